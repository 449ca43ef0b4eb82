import { pass, unread } from "../../../lib/report/result.ts";
import type { Move } from "../playing/moves.ts";
import { tilesInRange } from "../playing/tiles.ts";
import { mayGoNegative, withinBounds, wrongArea, wrongShape } from "./blast.ts";
import type { BomberCheck } from "./observed.ts";
import { needsSetting } from "./suggestions.ts";

const RULE = "n rewards give the next bomb a range of 2^n. The one after it has range 1 again.";

/** After more rewards than this, a program may cap the range. */
const MOST_REWARDS = 3;

/** A new life may start with the usual range. */
function isRangeLost({ previous, uncovered, turn, board, due }: Move): boolean {
  const plain = tilesInRange(turn.at, 1, board).filter((index) => due.includes(index));
  return previous !== undefined && mayGoNegative(previous) && uncovered.join() === plain.join();
}

/** A pack may add to a blast or block a part of it, but does not make it a smaller square. */
function fallsShort({ range, turn, board, due, uncovered }: Move): boolean {
  return Array.from({ length: range - 1 }, (_, index) => tilesInRange(turn.at, index + 1, board))
    .some((smaller) => smaller.filter((index) => due.includes(index)).join() === uncovered.join());
}

function canBeBlamed(move: Move): boolean {
  return !isRangeLost(move) && (!move.hasPack || fallsShort(move));
}

export const rangeCheck: BomberCheck = {
  id: "range",
  title: "n rewards give the next bomb range 2^n, and the one after is back to normal",
  judge({ moves, movesWithPacks, mistakes, symbols: { reward } }) {
    const later = withinBounds(movesWithPacks, mistakes).filter((move) =>
      !move.isBeforeRewards && move.rewards <= MOST_REWARDS
    );
    const right = later.filter(({ isExact }) => isExact);
    const problem = later.filter(canBeBlamed).map((move) => wrongShape(move, RULE)).find(Boolean);
    if (!reward) {
      const screen = movesWithPacks[0]?.board.text;
      return needsSetting("tiles", "No tile is known to be a reward.", screen);
    }
    if (problem && wrongArea(withinBounds(moves, mistakes))) {
      return unread("The range cannot be judged while the blast is wrong.");
    }
    if (problem) return problem;
    const amounts = new Set(right.map(({ rewards }) => rewards));
    const wentBack = right.some(({ previous, range }) => previous!.range > range);
    const wentOn = right.some(({ previous, range }) => previous!.range > 1 && range > 1);
    if (!amounts.has(1) || !wentBack || !wentOn || !(amounts.has(2) || amounts.has(3))) {
      return unread(
        "The range was not seen after one reward, after several, twice running, and back at 1.",
      );
    }
    return pass(
      `The range was right on ${right.length} bombs after rewards, and went back to normal.`,
    );
  },
};
