import { count, quote } from "../../../lib/core/text.ts";
import { type Finding, pass, unread } from "../../../lib/report/result.ts";
import type { Mistake } from "../playing/bad_input_games.ts";
import type { Move } from "../playing/moves.ts";
import { hasKind, sumOf } from "../playing/tiles.ts";
import { signOf } from "../reading/marks.ts";
import { failAbnormalEnd, failAt, placeOf } from "./evidence.ts";
import type { BomberCheck } from "./observed.ts";

const RULE = "A bomb uncovers its own tile and all that touch it, and shows + or - for each value.";
function expectedSquare({ reached, game, range }: Move): string {
  const [first, last] = [reached[0], reached[reached.length - 1]].map((i) => placeOf(i, game));
  return `Range ${range}: every tile from ${first} to ${last} uncovered, and no other.`;
}

function hasCrashed({ turn, due, kinds }: Move): boolean {
  return turn.outcome === "abnormal-end" && turn.questions.length === 0 &&
    turn.shownMarks.length === 0 &&
    !hasKind("exit", due, kinds);
}

/** Whether the score may have fallen below zero, after which a new life may start afresh. */
export function mayGoNegative({ due, board, kinds, reached }: Move): boolean {
  return Math.min(sumOf(due, board, kinds), sumOf(reached, board, kinds)) <= 0;
}

export function wrongShape(move: Move, rule: string): Finding | undefined {
  const { turn, marks, due, uncovered, game, kinds, board } = move;
  const expected = expectedSquare(move);
  if (hasCrashed(move)) {
    return failAbnormalEnd(game, `On the bomb at ${quote(turn.typed)}`, rule, expected);
  }
  const isRefused = turn.outcome === "playing" &&
    turn.printed.trim().split("\n").length < board.rows;
  // A program may stop uncovering once it meets the exit.
  if (move.isExact || (!marks && !isRefused) || hasKind("exit", due, kinds)) {
    return undefined;
  }
  if (uncovered.length === 0) {
    const isOnUncovered = !due.includes(turn.at.row * board.cols + turn.at.col);
    return isOnUncovered || (marks && mayGoNegative(move))
      ? undefined
      : failAt(move, "uncovered nothing", rule, expected);
  }
  const missed = due.filter((index) => !uncovered.includes(index));
  const extra = uncovered.filter((index) => !due.includes(index));
  const some = (tiles: number[]): string =>
    `${count(tiles.length, "tile")}, such as ${placeOf(tiles[0], game)},`;
  const faults = [
    ...missed.length ? [`left ${some(missed)} covered`] : [],
    ...extra.length ? [`uncovered ${some(extra)} out of its range`] : [],
  ];
  const cause = move.isBeforeRewards
    ? ""
    : move.previous
    ? `came after one that found ${count(move.rewards, "reward")}, and `
    : "kept a range from the game before, and ";
  return failAt(move, cause + faults.join(" and "), rule, expected);
}

function wrongSign(move: Move): Finding | undefined {
  const { uncovered, kinds, marks, board: { tiles }, game } = move;
  const index = uncovered.find((index) =>
    kinds[index] === "value" && signOf(marks![index]) * Number(tiles[index]) < 0
  );
  if (index === undefined) return undefined;
  const tile = `${placeOf(index, game)}, whose value is ${tiles[index]}`;
  const expected = `${Number(tiles[index]) < 0 ? "-" : "+"} at ${placeOf(index, game)}.`;
  return failAt(move, `showed ${marks![index]} at ${tile}`, RULE, expected);
}

/** Whether the marks of negative and of positive tiles differ, whatever symbols they are. */
function showsSigns(moves: readonly Move[]): boolean {
  const marksOf = (sign: number): Set<string> =>
    new Set(
      moves.flatMap(({ uncovered, kinds, marks, board, turn: { at } }) =>
        uncovered.filter((i) => kinds[i] === "value" && i !== at.row * board.cols + at.col)
          .filter((i) => Math.sign(Number(board.tiles[i])) === sign).map((i) => marks![i])
      ),
    );
  return marksOf(1).isDisjointFrom(marksOf(-1));
}

/** What is wrong with the area of a bomb before any reward, if anything is. */
export function wrongArea(moves: readonly Move[]): Finding | undefined {
  return moves.filter(({ isBeforeRewards }) => isBeforeRewards).map((move) =>
    wrongShape(move, RULE)
  ).find(Boolean);
}

/** With its bounds mixed up, a program refuses some good positions as it takes some bad ones. */
export function withinBounds(moves: readonly Move[], mistakes: readonly Mistake[]): Move[] {
  const isMisbounded = mistakes.some(({ kind, hasUncovered }) => kind === "beyond" && hasUncovered);
  return moves.filter(({ marks }) => marks || !isMisbounded);
}

export const blastCheck: BomberCheck = {
  id: "blast",
  title: "A bomb uncovers its square, at edges and corners too, with the right signs",
  judge({ moves, mistakes }) {
    const problem = wrongArea(withinBounds(moves, mistakes)) ?? moves.map(wrongSign).find(Boolean);
    if (problem) return problem;
    const exact = moves.filter(({ isExact }) => isExact);
    const having = (tiles: number): number =>
      exact.filter(({ reached }) => reached.length === tiles).length;
    if (!having(4) || !having(6)) {
      return unread("No bomb could be judged at an edge and in a corner.");
    }
    if (!showsSigns(exact)) {
      const summary = "The signs of the uncovered tiles could not be told apart.";
      return unread(summary, exact[0].turn.printed);
    }
    return pass(
      `${exact.length} bombs, at edges and in corners too, uncovered the right tiles and signs.`,
    );
  },
};
