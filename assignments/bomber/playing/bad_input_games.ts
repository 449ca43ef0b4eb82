// Types what is no position, and then a good one to see whether the game is unharmed.

import type { Position } from "../../../games/bomber/rules/area.ts";
import { coordinatesOf } from "./controls.ts";
import type { PlayedGame, Reply } from "./game.ts";
import { gainPoints } from "./goals.ts";
import type { GameSeries } from "./series.ts";

export interface Mistake {
  readonly game: PlayedGame;
  readonly kind: "letters" | "beyond" | "negative";
  readonly typed: string;
  readonly reply: Reply;
  readonly hasUncovered: boolean;
}

/** A game for each mistake. Its only turn, if it has one, is the good bomb that came after. */
export async function playBadInputGames(series: GameSeries): Promise<Mistake[]> {
  series.launcher.announce("bad input");
  const mistakes: Mistake[] = [];
  const tries: [Mistake["kind"], ((rows: number, cols: number) => Position)?][] = [
    ["letters"],
    ["beyond", (rows) => ({ row: rows, col: 3 })],
    ["beyond", (_, cols) => ({ row: 3, col: cols })],
    ["beyond", () => ({ row: 500, col: 500 })],
    ["negative", () => ({ row: -3, col: -3 })],
  ];
  for (const [kind, place] of tries) {
    await using game = await series.openTrial();
    if (!game.isPlaying) break;
    const { board, controls: { axes } } = game;
    const at = place?.(board!.rows, board!.cols);
    const lines = game.linesFor(
      at ? coordinatesOf(at, { ...axes, upwards: false }, board!) : { x: "zz", y: "zz" },
    );
    const reply = await game.enter(lines, "retry");
    if (reply.outcome === "playing") series.learnQuestion(game.asking!, true);
    const hasUncovered = game.uncovers(reply);
    mistakes.push({ game, kind, typed: lines.join(" "), reply, hasUncovered });
    if (reply.outcome === "playing") {
      await series.planner(game).drop(gainPoints(20));
    }
    if (game.hasHung) break;
  }
  return mistakes;
}
