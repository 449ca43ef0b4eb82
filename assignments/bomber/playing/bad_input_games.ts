// Types what is no position, and then a good one to see whether the game is unharmed.

import type { Position } from "../../../games/bomber/rules/area.ts";
import type { Campaign } from "./series.ts";
import type { Game } from "./game.ts";
import { coordinatesOf } from "./controls.ts";
import type { Reply } from "./reply.ts";
import { Pilot } from "./planner.ts";
import { gain } from "./goals.ts";
import { uncovers } from "./quit_games.ts";

export interface Mistake {
  readonly game: Game;
  readonly kind: "letters" | "beyond" | "negative";
  readonly typed: string;
  readonly reply: Reply;
  readonly hasUncovered: boolean;
}

/** A game for each mistake. Its only turn, if it has one, is the good bomb that came after. */
export async function playBadInput(campaign: Campaign): Promise<Mistake[]> {
  campaign.table.announce("bad input");
  const mistakes: Mistake[] = [];
  const tries: [Mistake["kind"], ((rows: number, cols: number) => Position)?][] = [
    ["letters"],
    ["beyond", (rows) => ({ row: rows, col: 3 })],
    ["beyond", (_, cols) => ({ row: 3, col: cols })],
    ["beyond", () => ({ row: 500, col: 500 })],
    ["negative", () => ({ row: -3, col: -3 })],
  ];
  for (const [kind, place] of tries) {
    await using game = await campaign.try();
    if (!game.isOn) break;
    const { board, manners: { axes } } = game;
    const at = place?.(board!.rows, board!.cols);
    const lines = game.linesFor(
      at ? coordinatesOf(at, { ...axes, upwards: false }, board!) : { x: "zz", y: "zz" },
    );
    const reply = await game.say(lines, "retry");
    if (reply.outcome === "on") {
      const positions = new Map([...campaign.manners.positions, [game.asking!.key, true]]);
      campaign.manners = { ...campaign.manners, positions };
    }
    const hasUncovered = uncovers(reply, game);
    mistakes.push({ game, kind, typed: lines.join(" "), reply, hasUncovered });
    if (reply.outcome === "on") await new Pilot(game, campaign.legend).follow(gain(20));
    if (game.play.last.stop.kind === "timeout") break;
  }
  return mistakes;
}
