// The pieces that findings are written from.

import { quote } from "../../../lib/core/text.ts";
import { abnormalEnd } from "../../../lib/referee/play.ts";
import { type Evidence, fail, type Finding } from "../../../lib/report/result.ts";
import type { Extent } from "../../../games/bomber/rules/area.ts";
import type { Game } from "../playing/game.ts";
import { coordinatesOf } from "../playing/controls.ts";
import type { Reply } from "../playing/reply.ts";
import { positionOf } from "../playing/tiles.ts";
import { type Move, numberOf } from "./move.ts";

export function points(value: number): string {
  return value.toFixed(2);
}

export function size({ rows, cols }: Extent): string {
  return `${rows}×${cols}`;
}

/** A tile by the program's own x and y. */
export function placeOf(index: number, { board, manners }: Game): string {
  const { x, y } = coordinatesOf(positionOf(index, board!), manners.axes, board!);
  return `(${x}, ${y})`;
}

export function bombOf(move: Move): string {
  return `Bomb ${numberOf(move)}, at ${quote(move.turn.typed)},`;
}

export function evidenceOf(game: Game, reply: Reply, rule: string, expected: string): Evidence {
  return game.play.evidence({ rule, expected, printed: reply.printed }, reply.length);
}

export function failAt(move: Move, what: string, rule: string, expected: string): Finding {
  return fail(`${bombOf(move)} ${what}.`, evidenceOf(move.game, move.turn, rule, expected));
}

/** A crash, hang or flood, after the words that say `when` it came. */
export function failByMishap(game: Game, when: string, rule: string, expected: string): Finding {
  const summary = `${when}, the program ${abnormalEnd(game.play.last)}.`;
  return fail(summary, game.play.evidence({ rule, expected }));
}

/** Evidence that shows a game's board of values. */
export function boardEvidence(game: Game, rule: string, expected: string): Evidence {
  return game.play.evidence({ rule, expected, printed: game.board!.text }, game.opening.length);
}
