import { fail, type Finding, note, pass, unread } from "../../../lib/report/result.ts";
import { hasSides, type Sizes } from "../playing/size_games.ts";
import type { Game } from "../playing/game.ts";
import { readMarks } from "../reading/marks.ts";
import { evidenceOf, failByMishap, size } from "./evidence.ts";

const RULE =
  "The program takes a name and two sides of 10 or more, and builds a board of that size.";
const SMALLEST = 10;

/** A covered board of the size asked for means that fewer values than that were misread. */
export function isMisread({ board, opening, deal: { sides } }: Game): boolean {
  const tiles = Array(sides.rows * sides.cols).fill("");
  return board !== undefined && board.tiles.length < tiles.length &&
    readMarks(opening.printed, { ...board, ...sides, tiles }).some((marks) =>
      new Set(marks).size === 1
    );
}

function wrongSize(game: Game, isTurned: boolean): Finding | undefined {
  const { board, opening, deal: { sides } } = game;
  const expected = `A board of ${size(sides)} tiles.`;
  if (hasSides(game, isTurned)) return undefined;
  if (!board && opening.outcome === "mishap" && !opening.guessed) {
    return failByMishap(game, `Asked for a ${size(sides)} board`, RULE, expected);
  }
  const evidence = evidenceOf(game, opening, RULE, expected);
  if (!board) {
    const isRefusal = opening.outcome === "over" && opening.printed.split("\n").length < sides.rows;
    return isRefusal
      ? fail(`It refused a ${size(sides)} board.`, evidence)
      : unread(`The values of a ${size(sides)} board could not be read.`, opening.printed);
  }
  return isMisread(game)
    ? unread(`Only some values of a ${size(sides)} board could be read.`, opening.printed)
    : fail(`Asked for a ${size(sides)} board, it built one of ${size(board)}.`, evidence);
}

function tooSmall(game: Game): Finding | undefined {
  const { board, opening } = game;
  if (!board || Math.min(board.rows, board.cols) >= SMALLEST) return undefined;
  return fail(
    `It built a ${size(board)} board.`,
    evidenceOf(game, opening, RULE, "A message that no side may be under 10, and no such board."),
  );
}

export function judgeArguments({ allowed, large, small }: Sizes): Finding {
  const isTurned = allowed.some((game) => hasSides(game, true) && !hasSides(game, false));
  const problems = [...allowed.map((game) => wrongSize(game, isTurned)), ...small.map(tooSmall)];
  const problem = problems.find((found) => found?.verdict === "fail") ?? problems.find(Boolean);
  if (problem) return problem;
  // A board need only be built if it fits the screen, so a program may set itself a limit.
  const limit = wrongSize(large, isTurned);
  if (limit?.evidence) {
    return large.opening.outcome === "mishap" ? limit : note(limit.summary, limit.evidence);
  }
  return pass("It built each board that it was asked for, and none with a side of 9.");
}
