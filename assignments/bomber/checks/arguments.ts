import { fail, type Finding, note, pass, unread } from "../../../lib/report/result.ts";
import type { PlayedGame } from "../playing/game.ts";
import { hasSides } from "../playing/size_games.ts";
import { readMarks } from "../reading/marks.ts";
import { failAbnormalEnd, replyEvidence, sizeText } from "./evidence.ts";
import type { BomberCheck, ObservedBoards } from "./observed.ts";

const RULE =
  "The program takes a name and two sides of 10 or more, and builds a board of that size.";
const SMALLEST = 10;

/** A covered board of the size asked for means that fewer values than that were misread. */
export function isMisread({ board, opening, setup: { sides } }: PlayedGame): boolean {
  const tiles = Array(sides.rows * sides.cols).fill("");
  return board !== undefined && board.tiles.length < tiles.length &&
    readMarks(opening.printed, { ...board, ...sides, tiles }).some((marks) =>
      new Set(marks).size === 1
    );
}

function wrongSize(game: PlayedGame, isTurned: boolean): Finding | undefined {
  const { board, opening, setup: { sides } } = game;
  const expected = `A board of ${sizeText(sides)} tiles.`;
  if (hasSides(game, isTurned)) return undefined;
  if (!board && opening.outcome === "abnormal-end" && !opening.guessed) {
    return failAbnormalEnd(game, `Asked for a ${sizeText(sides)} board`, RULE, expected);
  }
  const evidence = replyEvidence(game, opening, RULE, expected);
  if (!board) {
    const isRefusal = opening.outcome === "ended" &&
      opening.printed.split("\n").length < sides.rows;
    return isRefusal
      ? fail(`It refused a ${sizeText(sides)} board.`, evidence)
      : unread(`The values of a ${sizeText(sides)} board could not be read.`, opening.printed);
  }
  return isMisread(game)
    ? unread(`Only some values of a ${sizeText(sides)} board could be read.`, opening.printed)
    : fail(`Asked for a ${sizeText(sides)} board, it built one of ${sizeText(board)}.`, evidence);
}

function tooSmall(game: PlayedGame): Finding | undefined {
  const { board, opening } = game;
  if (!board || Math.min(board.rows, board.cols) >= SMALLEST) return undefined;
  return fail(
    `It built a ${sizeText(board)} board.`,
    replyEvidence(
      game,
      opening,
      RULE,
      "A message that no side may be under 10, and no such board.",
    ),
  );
}

export const argumentsCheck: BomberCheck<ObservedBoards> = {
  id: "arguments",
  title: "It takes a name and two sides, builds that board, and accepts no side under 10",
  judge({ sizes: { allowed, large, small } }) {
    const isTurned = allowed.some((game) => hasSides(game, true) && !hasSides(game, false));
    const problems = [...allowed.map((game) => wrongSize(game, isTurned)), ...small.map(tooSmall)];
    const problem = problems.find((found) => found?.verdict === "fail") ?? problems.find(Boolean);
    if (problem) return problem;
    // A board need only be built if it fits the screen, so a program may set itself a limit.
    const limit = wrongSize(large, isTurned);
    if (limit?.evidence) {
      return large.opening.outcome === "abnormal-end" ? limit : note(limit.summary, limit.evidence);
    }
    return pass("It built each board that it was asked for, and none with a side of 9.");
  },
};
