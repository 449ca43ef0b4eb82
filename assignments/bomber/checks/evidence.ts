// The pieces that findings are written from.

import type { Extent } from "../../../games/bomber/rules/area.ts";
import { quote } from "../../../lib/core/text.ts";
import { abnormalEnd } from "../../../lib/judge/referee/play.ts";
import { type Evidence, fail, type Finding, unread } from "../../../lib/report/result.ts";
import type { CounterName } from "../adapter.ts";
import { coordinatesOf } from "../playing/controls.ts";
import type { PlayedGame, Reply } from "../playing/game.ts";
import { bombNumber, type Move } from "../playing/moves.ts";
import { positionOf } from "../playing/tiles.ts";
import { needsSetting } from "./suggestions.ts";

export function twoDecimals(value: number): string {
  return value.toFixed(2);
}

export function sizeText({ rows, cols }: Extent): string {
  return `${rows}×${cols}`;
}

/** A tile by the program's own x and y. */
export function placeOf(index: number, { board, controls }: PlayedGame): string {
  const { x, y } = coordinatesOf(positionOf(index, board!), controls.axes, board!);
  return `(${x}, ${y})`;
}

export function bombOf(move: Move): string {
  const game = move.game.earlier ? " of a second game" : "";
  return `Bomb ${bombNumber(move)}${game}, at ${quote(move.turn.typed)},`;
}

export function replyEvidence(
  game: PlayedGame,
  reply: Reply,
  rule: string,
  expected: string,
): Evidence {
  return game.play.evidence({ rule, expected, printed: reply.printed }, reply.length);
}

export function failAt(move: Move, what: string, rule: string, expected: string): Finding {
  return fail(`${bombOf(move)} ${what}.`, replyEvidence(move.game, move.turn, rule, expected));
}

export function failAtStart(game: PlayedGame, what: string, rule: string, due: string): Finding {
  const summary = `${game.earlier ? "A second" : "The"} game starts with ${what}.`;
  return fail(summary, replyEvidence(game, game.opening, rule, due));
}

/** A crash, hang or flood, after the words that say `when` it came. */
export function failAbnormalEnd(
  game: PlayedGame,
  when: string,
  rule: string,
  expected: string,
): Finding {
  const summary = `${when}, the program ${abnormalEnd(game.play.last)}.`;
  return fail(summary, game.play.evidence({ rule, expected }));
}

/** Evidence that shows a game's board of values. */
export function boardEvidence(game: PlayedGame, rule: string, expected: string): Evidence {
  return replyEvidence(game, { ...game.opening, printed: game.board!.text }, rule, expected);
}

export function counterNotFound(name: CounterName, moves: readonly Move[]): Finding {
  if (moves.length === 0) return unread("No game went on after a bomb that could be judged.");
  const summary = `No number on the screen was recognised as the ${name}.`;
  return needsSetting("words", summary, moves[0].turn.printed);
}
