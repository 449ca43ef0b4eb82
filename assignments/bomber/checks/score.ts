import { type Finding, note, pass, unread } from "../../../lib/report/result.ts";
import type { CounterFit, ScoreFit, ScoreSum } from "../playing/counters.ts";
import type { Move } from "../playing/moves.ts";
import { counterNotFound, failAt, failAtStart, twoDecimals } from "./evidence.ts";
import type { BomberCheck } from "./observed.ts";

const RULE = "The score grows by the sum of the values that a bomb uncovers.";

export function arithmeticOf({ base, tiles, total }: ScoreSum): string {
  const terms = tiles.length > 12
    ? ` + ${tiles.length} values worth ${twoDecimals(total - base)}`
    : tiles.map((tile) =>
      tile.startsWith("-") ? ` - ${tile.slice(1)}` : ` + ${tile.replace("+", "")}`
    ).join("");
  return `${twoDecimals(base)}${terms} = ${twoDecimals(total)}`;
}

function wrongWorth({ counter, wrong }: CounterFit, score: ScoreFit): Finding {
  const sum = score.sum(wrong[0])!;
  const what = `was said to be worth ${twoDecimals(counter.after(wrong[0])!)}`;
  const expected = arithmeticOf({ ...sum, base: 0, total: sum.total - sum.base });
  const found = failAt(wrong[0], what, RULE, `${expected}.`);
  // "Total uncovered score" can also be read as that of all the bombs so far.
  const isRunning = wrong.every((move) => {
    const { base, total, slack } = score.sum(move)!;
    return [total, counter.before(move)! + total - base]
      .some((running) => Math.abs(counter.after(move)! - running) <= 2 * slack);
  });
  return isRunning ? note(`${found.summary} That is the total so far.`, found.evidence!) : found;
}

export const scoreCheck: BomberCheck = {
  id: "score",
  title: "The score follows the uncovered values",
  judge({ score: fit, worth, lives, midGame, games }) {
    const keptLife = (move: Move): boolean =>
      lives !== undefined && lives.has(move) === lives.had(move);
    if (!fit) return counterNotFound("score", midGame);
    const { atStart } = fit.counter;
    const second = games.find((it) => it.earlier && atStart(it.earlier) === 0 && atStart(it));
    if (second) return failAtStart(second, `a score of ${atStart(second)}`, RULE, "A score of 0.");
    const [move] = [...fit.wrong, ...fit.zeroed.filter(keptLife)];
    if (move) {
      const sum = fit.sum(move)!;
      const what = `made the score ${twoDecimals(fit.counter.after(move)!)} instead of ${
        twoDecimals(sum.total)
      }`;
      return failAt(move, what, RULE, `${arithmeticOf(sum)}.`);
    }
    if (worth?.wrong.length) return wrongWorth(worth, fit);
    const both = worth ? "The score, and the total stated for each bomb," : "The score";
    return fit.right.some(({ previous }) => previous)
      ? pass(`${both} followed the uncovered values on ${fit.right.length} bombs.`)
      : unread("No game showed the score after two bombs that could be judged.");
  },
};
