// The checks of what a bomb uncovers: with the usual range, and after rewards.

import { count, quote } from "../../../lib/core/text.ts";
import { exampleOf } from "../../../lib/core/schema.ts";
import { type Finding, pass, unread } from "../../../lib/report/result.ts";
import { SETTINGS } from "../adapter.ts";
import { type Legend, square, sumOf } from "../playing/tiles.ts";
import { signOf } from "../reading/marks.ts";
import { amountOf, type Move } from "./move.ts";
import { failAt, failByMishap, placeOf } from "./evidence.ts";

const BLAST_RULE =
  "A bomb uncovers its own tile and all that touch it, and shows + or - for each value.";
const RANGE_RULE =
  "n rewards give the next bomb a range of 2^n. The one after it has range 1 again.";

/** Beyond this a program may fairly hold that the range is as large as it can be. */
const MOST_REWARDS = 3;

function expectedSquare({ reached, game, range }: Move): string {
  const [first, last] = [reached[0], reached[reached.length - 1]].map((i) => placeOf(i, game));
  return `Range ${range}: every tile from ${first} to ${last} uncovered, and no other.`;
}

function hasCrashed({ turn, due, kinds }: Move): boolean {
  return turn.outcome === "mishap" && turn.questions.length === 0 &&
    turn.showings.length === 0 &&
    amountOf("exit", due, kinds) === 0;
}

/** Whether the score may have fallen below zero, after which a new life may start afresh. */
function mayFall({ due, board, kinds, reached }: Move): boolean {
  return Math.min(sumOf(due, board, kinds), sumOf(reached, board, kinds)) <= 0;
}

function wrongShape(move: Move, rule: string): Finding | undefined {
  const { turn, marks, due, fresh, game, kinds, board } = move;
  const expected = expectedSquare(move);
  if (hasCrashed(move)) {
    return failByMishap(game, `On the bomb at ${quote(turn.typed)}`, rule, expected);
  }
  const isRefused = turn.outcome === "on" && turn.printed.trim().split("\n").length < board.rows;
  // A program may stop uncovering once it meets the exit.
  if (move.isExact || (!marks && !isRefused) || amountOf("exit", due, kinds) > 0) return undefined;
  if (fresh.length === 0) {
    const isOnUncovered = !due.includes(turn.at.row * board.cols + turn.at.col);
    return isOnUncovered || (marks && mayFall(move))
      ? undefined
      : failAt(move, "uncovered nothing", rule, expected);
  }
  const missed = due.filter((index) => !fresh.includes(index));
  const extra = fresh.filter((index) => !due.includes(index));
  const some = (tiles: number[]): string =>
    `${count(tiles.length, "tile")}, such as ${placeOf(tiles[0], game)},`;
  const faults = [
    ...missed.length ? [`left ${some(missed)} covered`] : [],
    ...extra.length ? [`uncovered ${some(extra)} out of its range`] : [],
  ];
  const cause = move.isPlain
    ? ""
    : `came after one that found ${count(move.rewards, "reward")}, and `;
  return failAt(move, cause + faults.join(" and "), rule, expected);
}

function wrongSign(move: Move): Finding | undefined {
  const { fresh, kinds, marks, board: { tiles }, game } = move;
  const index = fresh.find((index) =>
    kinds[index] === "value" && signOf(marks![index]) * Number(tiles[index]) < 0
  );
  if (index === undefined) return undefined;
  const tile = `${placeOf(index, game)}, whose value is ${tiles[index]}`;
  const expected = `${Number(tiles[index]) < 0 ? "-" : "+"} at ${placeOf(index, game)}.`;
  return failAt(move, `showed ${marks![index]} at ${tile}`, BLAST_RULE, expected);
}

/** Whether the marks of negative and of positive tiles differ, whatever symbols they are. */
function showsSigns(moves: readonly Move[]): boolean {
  const marksOf = (sign: number): Set<string> =>
    new Set(
      moves.flatMap(({ fresh, kinds, marks, board, turn: { at } }) =>
        fresh.filter((i) => kinds[i] === "value" && i !== at.row * board.cols + at.col)
          .filter((i) => Math.sign(Number(board.tiles[i])) === sign).map((i) => marks![i])
      ),
    );
  return marksOf(1).isDisjointFrom(marksOf(-1));
}

/** What is wrong with the area of a plain bomb, if anything is. */
function wrongArea(moves: readonly Move[]): Finding | undefined {
  return moves.filter(({ isPlain, hasPack }) => isPlain && !hasPack).map((move) =>
    wrongShape(move, BLAST_RULE)
  ).find(
    Boolean,
  );
}

export function judgeBlast(moves: readonly Move[]): Finding {
  const problem = wrongArea(moves) ?? moves.map(wrongSign).find(Boolean);
  if (problem) return problem;
  const exact = moves.filter(({ isExact }) => isExact);
  const having = (tiles: number): number =>
    exact.filter(({ reached }) => reached.length === tiles).length;
  if (!having(4) || !having(6)) {
    return unread("No bomb could be judged at an edge and in a corner.");
  }
  if (!showsSigns(exact)) {
    return unread(
      "The signs of the uncovered tiles could not be told apart.",
      exact[0].turn.printed,
    );
  }
  return pass(
    `${exact.length} bombs, at edges and in corners too, uncovered the right tiles and signs.`,
  );
}

/** A new life may start with the usual range. */
function isRangeLost({ previous, fresh, turn, board, due }: Move): boolean {
  const plain = square(turn.at, 1, board).filter((index) => due.includes(index));
  return previous !== undefined && mayFall(previous) && fresh.join() === plain.join();
}

/** A pack may add to a blast or block a part of it, but does not make it a smaller square. */
function fallsShort({ range, turn, board, due, fresh }: Move): boolean {
  return Array.from({ length: range - 1 }, (_, index) => square(turn.at, index + 1, board))
    .some((smaller) => smaller.filter((index) => due.includes(index)).join() === fresh.join());
}

export function judgeRange(moves: readonly Move[], { reward, marks }: Legend): Finding {
  const later = moves.filter((move) => !move.isPlain && move.rewards <= MOST_REWARDS);
  const right = later.filter(({ isExact }) => isExact);
  const problem = later.filter((move) => !isRangeLost(move) && (!move.hasPack || fallsShort(move)))
    .map((move) => wrongShape(move, RANGE_RULE)).find(Boolean);
  const isKnown = reward === "$" || marks.get(reward ?? "") === "$" ||
    moves[0]?.game.manners.adapter.tiles?.reward || right.some(({ rewards }) => rewards > 0);
  if (!isKnown) {
    const screen = moves[0]?.board.text;
    return unread("No tile is known to be a reward.", screen, exampleOf(SETTINGS, "tiles"));
  }
  if (problem) {
    return wrongArea(moves)
      ? unread("The range cannot be told while the blast is wrong.")
      : problem;
  }
  const amounts = new Set(right.map(({ rewards }) => rewards));
  const wentBack = right.some(({ previous, range }) => previous!.range > range);
  if (!amounts.has(1) || !wentBack || !(amounts.has(2) || amounts.has(3))) {
    return unread(
      "The games did not reach a bomb after one reward, after several, and after those.",
    );
  }
  return pass(
    `The range was right on ${right.length} bombs after rewards, and went back to normal.`,
  );
}
