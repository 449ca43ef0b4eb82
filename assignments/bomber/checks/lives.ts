import { count } from "../../../lib/core/text.ts";
import { fail, type Finding, pass, unread } from "../../../lib/report/result.ts";
import type { Adapter } from "../adapter.ts";
import type { Move } from "./move.ts";
import { evidenceOf, failAt, points } from "./evidence.ts";
import { choose, type Fit, notFound, type Slot, slotsFor } from "../playing/counters.ts";
import { type ScoreFit, workings } from "./score.ts";

const RULE =
  "A player starts with three lives. A score below zero costs one, and the score returns to zero.";
const STARTING_LIVES = 3;

export interface LivesFit extends Fit {
  /** The lives that are left before and after a move. */
  had(move: Move): number | undefined;
  has(move: Move): number | undefined;
}

/** Whether a move took the score below zero. It is undefined if that is too close to call. */
export function falls(move: Move, score?: ScoreFit): boolean | undefined {
  const sum = score?.sum(move);
  return sum && Math.abs(sum.total) > sum.slack ? sum.total < 0 : undefined;
}

/** With `isLate`, a negative score is shown first, and its life is gone from the next screen. */
function fitOf(slot: Slot, isLate: boolean, moves: readonly Move[], score?: ScoreFit): LivesFit {
  const has = (move: Move): number | undefined => {
    const lives = slot.after(move);
    return lives !== undefined && isLate && score!.slot.after(move)! < 0 ? lives - 1 : lives;
  };
  const had = (move: Move): number | undefined =>
    move.previous ? has(move.previous) : slot.before(move) ?? STARTING_LIVES;
  const { right = [], wrong = [] } = Object.groupBy(moves, (move) => {
    const [before, after, fell] = [had(move), has(move), falls(move, score)];
    if (before === undefined || after === undefined) return "open";
    if (!move.previous && before !== STARTING_LIVES) return "wrong";
    if (fell === undefined || before <= 0) return "open";
    return after === before - Number(fell)
      ? "right"
      : move.isExact && !move.hasOddValue
      ? "wrong"
      : "open";
  });
  return { slot, right, wrong, had, has };
}

export function findLives(
  moves: readonly Move[],
  adapter: Adapter,
  score?: ScoreFit,
): LivesFit | undefined {
  const fits = slotsFor("lives", moves, adapter).filter(({ decimals }) => decimals === 0)
    .flatMap((slot) =>
      (score ? [false, true] : [false]).map((isLate) => fitOf(slot, isLate, moves, score))
    );
  const drops = ({ right }: LivesFit): boolean => right.some((move) => falls(move, score));
  // In unknown words, the lives are the number that stays put until the score falls.
  const isLikely = ({ right, wrong, had, has }: LivesFit): boolean =>
    right.length > moves.length / 2 &&
    [...right, ...wrong].some((move) => falls(move, score) && has(move)! < had(move)!);
  return choose(fits, drops, isLikely);
}

function wrongLives(move: Move, { had, has }: LivesFit, score: ScoreFit): Finding {
  const [before, sum] = [had(move)!, score.sum(move)!];
  const due = before - Number(sum.total < 0);
  return failAt(
    move,
    `brought the score to ${points(sum.total)}, and the lives went from ${before} to ${has(move)}`,
    RULE,
    `${count(due, "life", "lives")}, since ${workings(sum)} is ${
      sum.total < 0 ? "" : "not "
    }below zero.`,
  );
}

function notReset(move: Move, score: ScoreFit): Finding {
  const what = `left the score at ${
    points(score.slot.after(move)!)
  }, so a new life did not start at zero`;
  const sum = score.sum(move)!;
  return failAt(
    move,
    what,
    RULE,
    `${sum.total < 0 ? "A score of 0, since " : ""}${workings(sum)}.`,
  );
}

/** A score that is itself wrong leaves it unknown when a life is due. */
export function judgeLives(
  fit: LivesFit | undefined,
  moves: readonly Move[],
  score: ScoreFit | undefined,
  isScoreWrong: boolean,
): Finding {
  if (!fit) return notFound("lives", moves);
  const start = fit.wrong.find((move) => !move.previous && fit.had(move) !== STARTING_LIVES);
  if (start) {
    const evidence = evidenceOf(start.game, start.game.opening, RULE, "3 lives.");
    return fail(`The game starts with ${count(fit.had(start)!, "life", "lives")}.`, evidence);
  }
  if (!score) return unread("When a life is due cannot be told without the score.");
  // A life that went for a debt carried over is explained by the debt.
  const wrong = fit.wrong.find((move) => falls(move, score) || !score.unreset.includes(move));
  const [unreset] = score.unreset;
  if (wrong || unreset) {
    if (isScoreWrong) return unread("When a life is due cannot be told while the score is wrong.");
    return wrong ? wrongLives(wrong, fit, score) : notReset(unreset, score);
  }
  // A life that goes late is seen to go only on the screen after.
  const lost = fit.right.filter((move) =>
    falls(move, score) &&
    (fit.has(move) === fit.slot.after(move) || fit.right.some(({ previous }) => previous === move))
  ).length;
  return lost > 0
    ? pass(`It started with three lives, and ${count(lost, "negative score")} cost one each.`)
    : unread("No game went on after a negative score.");
}
