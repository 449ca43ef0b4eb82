// Types what is no position, and then a good one to see whether the game is unharmed.

import type { Extent } from "../../../games/bomber/rules/area.ts";
import { NOT_NUMBERS, numbersAround, ODD_NUMBERS } from "../../../lib/judge/referee/boundaries.ts";
import { type Coordinates, coordinatesOf } from "./controls.ts";
import type { BombReply, PlayedGame, Reply } from "./game.ts";
import { gainPoints } from "./goals.ts";
import type { GameSeries } from "./series.ts";

export interface Mistake {
  readonly game: PlayedGame;
  /** The assignment says nothing of what is `odd`. */
  readonly kind: "letters" | "beyond" | "below" | "odd";
  readonly lines: readonly string[];
  readonly reply: Reply;
  readonly hasUncovered: boolean;
  /** The good bomb that came after it. */
  readonly next?: BombReply;
}

type Try = [Mistake["kind"], (game: PlayedGame) => string[]];
type Bound = keyof ReturnType<typeof numbersAround>;

function offBoard(down?: Bound, across?: Bound): Try {
  const at = (side: number, bound?: Bound): number => bound ? numbersAround(0, side - 1)[bound] : 3;
  return [/below/i.test(`${down} ${across}`) ? "below" : "beyond", (game) => {
    const { board, controls: { axes } } = game;
    const position = { row: at(board!.rows, down), col: at(board!.cols, across) };
    return game.linesFor(coordinatesOf(position, { ...axes, upwards: false }, board!));
  }];
}

function typing(kind: Mistake["kind"], coordinates: Coordinates): Try {
  return [kind, (game) => game.linesFor(coordinates)];
}

/** Two for each game, since a program may give few bombs. What may be left unread comes second. */
const TRIES: readonly (readonly Try[])[] = [
  [offBoard("above"), typing("letters", { x: NOT_NUMBERS.letters, y: NOT_NUMBERS.letters })],
  [offBoard(undefined, "above"), ["odd", () => [NOT_NUMBERS.nothing]]],
  [offBoard("farAbove", "farAbove"), typing("odd", { x: ODD_NUMBERS[0].text, y: 3 })],
  [offBoard("below"), typing("odd", { x: 3, y: ODD_NUMBERS[1].text })],
  [offBoard(undefined, "below"), offBoard("farBelow", "farBelow")],
];

/** Makes these mistakes in one game, for as long as they seem to do no harm. */
async function makeMistakes(series: GameSeries, tries: Try[], sides: Extent): Promise<Mistake[]> {
  const mistakes: Mistake[] = [];
  await using game = await series.openTrial({ sides });
  const planner = game.isPlaying && series.planner(game);
  for (const [kind, linesIn] of tries) {
    if (!planner || !game.isPlaying) break;
    const lines = linesIn(game);
    const reply = await game.enter(lines, "retry");
    const { asking } = game;
    const hasUncovered = game.uncovers(reply);
    const isDropped = reply.outcome === "playing" && await planner.drop(gainPoints(20));
    if (isDropped) series.learnQuestion(asking!, true);
    const next = isDropped ? game.turns.at(-1) : undefined;
    mistakes.push({ game, kind, lines, reply, hasUncovered, next });
    if (hasUncovered || !isDropped) break;
  }
  return mistakes;
}

/** On a board that is not square, the shorter side may be checked against the longer. */
export async function playBadInputGames(
  series: GameSeries,
  shapes: readonly Extent[],
): Promise<Mistake[]> {
  series.launcher.announce("bad input");
  const mistakes: Mistake[] = [];
  for (const [index, pair] of TRIES.entries()) {
    for (const tries = [...pair]; tries.length > 0;) {
      const made = await makeMistakes(series, tries, shapes[index + 1] ?? shapes[0]);
      mistakes.push(...made);
      if (made.length === 0 || made[0].game.play.hasHung) return mistakes;
      tries.splice(0, made.length);
    }
  }
  return mistakes;
}
