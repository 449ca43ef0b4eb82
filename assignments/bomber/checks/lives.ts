import { count } from "../../../lib/core/text.ts";
import { type Finding, pass, unread } from "../../../lib/report/result.ts";
import {
  goesNegative,
  type LivesFit,
  type ScoreFit,
  type ScoreSum,
  STARTING_LIVES,
} from "../playing/counters.ts";
import type { Move } from "../playing/moves.ts";
import { counterNotFound, failAt, failAtStart, twoDecimals } from "./evidence.ts";
import type { BomberCheck } from "./observed.ts";
import { arithmeticOf, scoreCheck } from "./score.ts";

const RULE =
  "A player starts with three lives. A score below zero costs one, and the score returns to zero.";

function wrongLives(move: Move, { had, has }: LivesFit, sum: ScoreSum): Finding {
  const [before, after, isNegative] = [had(move)!, has(move), sum.total < 0];
  const what = `brought the score to ${
    twoDecimals(sum.total)
  }, and the lives went from ${before} to ${after}`;
  const due = count(before - Number(isNegative), "life", "lives");
  const expected = `${due}, since ${arithmeticOf(sum)} is ${isNegative ? "" : "not "}below zero.`;
  return failAt(move, what, RULE, expected);
}

function notReset(move: Move, score: ScoreFit): Finding {
  const [shown, sum] = [twoDecimals(score.counter.after(move)!), score.sum(move)!];
  const what = `left the score at ${shown}, so a new life did not start at zero`;
  const expected = `${sum.total < 0 ? "A score of 0, since " : ""}${arithmeticOf(sum)}.`;
  return failAt(move, what, RULE, expected);
}

export const livesCheck: BomberCheck = {
  id: "lives",
  title: "It starts with three lives; a negative score costs one and returns to zero",
  judge(observed) {
    const { lives: fit, score, midGame, games } = observed;
    if (!fit) return counterNotFound("lives", midGame);
    const start = games.find((game) =>
      (game.turns.length > 0 || game.earlier) &&
      (fit.counter.atStart(game) ?? STARTING_LIVES) !== STARTING_LIVES
    );
    if (start) {
      const lives = count(fit.counter.atStart(start)!, "life", "lives");
      return failAtStart(start, lives, RULE, "3 lives.");
    }
    if (!score) return unread("The lives cannot be judged, since the score was not found.");
    // A life lost because a negative score carried over is the fault of that score.
    const wrong = fit.wrong.find((move) =>
      goesNegative(move, score) || !score.unreset.includes(move)
    );
    const [unreset] = score.unreset;
    if (wrong || unreset) {
      if (scoreCheck.judge(observed).verdict === "fail") {
        return unread("The lives cannot be judged while the score is wrong.");
      }
      return wrong ? wrongLives(wrong, fit, score.sum(wrong)!) : notReset(unreset, score);
    }
    // Where the lost life shows one screen late, that screen must have been seen.
    const lost = fit.right.filter((move) =>
      goesNegative(move, score) &&
      (fit.has(move) === fit.counter.after(move) ||
        fit.right.some(({ previous }) => previous === move))
    ).length;
    return lost > 0
      ? pass(`It started with three lives, and ${count(lost, "negative score")} cost one each.`)
      : unread("No game went on after a negative score.");
  },
};
