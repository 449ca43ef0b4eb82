import { isCrash } from "../../../lib/judge/referee/play.ts";
import { fail, type Finding, note, pass, unread } from "../../../lib/report/result.ts";
import type { PlayedGame } from "../playing/game.ts";
import { hasSides, SIDES } from "../playing/size_games.ts";
import { readMarks } from "../reading/marks.ts";
import { failAbnormalEnd, replyEvidence, sizeText } from "./evidence.ts";
import type { BomberCheck, ObservedBoards } from "./observed.ts";

const RULE =
  "The program takes a name and two sides of 10 or more, and builds a board of that size.";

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
  if (!board || Math.min(board.rows, board.cols) >= SIDES.least) return undefined;
  const due = "A message that no side may be under 10, and no such board.";
  return fail(`It built a ${sizeText(board)} board.`, replyEvidence(game, opening, RULE, due));
}

export const argumentsCheck: BomberCheck<ObservedBoards> = {
  id: "arguments",
  title: "It takes a name and two sides, builds that board, and accepts no side under 10",
  judge({ sizes: { allowed, large, small } }) {
    const isTurned = allowed.some((game) => hasSides(game, true) && !hasSides(game, false));
    const problems = [...allowed.map((game) => wrongSize(game, isTurned)), ...small.map(tooSmall)];
    const problem = problems.find((found) => found?.verdict === "fail") ?? problems.find(Boolean);
    if (problem) return problem;
    const tried = allowed.map(({ setup }) => sizeText(setup.sides)).join(", ");
    const example = sizeText(large.setup.sides);
    const limit = wrongSize(large, isTurned);
    if (limit?.evidence && isCrash(large.play.last)) return limit;
    if (["flood", "timeout"].includes(large.play.last.stop.kind)) {
      return unread(`A ${example} board took more time or output than the referee allows.`);
    }
    // A board need only be built if it fits the screen, so a program may set itself a limit.
    if (limit?.evidence) return note(limit.summary, limit.evidence);
    // Labels and frames that suit a small board may run together on this one.
    const values = large.opening.printed.match(/\d\.\d/g) ?? [];
    return limit && values.length < large.setup.sides.rows * large.setup.sides.cols / 2
      ? limit
      : pass(`It built boards of ${tried} and ${example}, and none with a side of ${SIDES.below}.`);
  },
};
