import { pass, unread } from "../../../lib/report/result.ts";
import type { ScoreSum } from "../playing/counters.ts";
import type { Move } from "../playing/moves.ts";
import { counterNotFound, failAt, twoDecimals } from "./evidence.ts";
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

export const scoreCheck: BomberCheck = {
  id: "score",
  title: "The score follows the uncovered values",
  judge({ score: fit, lives, midGame }) {
    const keptLife = (move: Move): boolean =>
      lives !== undefined && lives.has(move) === lives.had(move);
    if (!fit) return counterNotFound("score", midGame);
    const [move] = [...fit.wrong, ...fit.zeroed.filter(keptLife)];
    if (move) {
      const sum = fit.sum(move)!;
      const what = `made the score ${twoDecimals(fit.counter.after(move)!)} instead of ${
        twoDecimals(sum.total)
      }`;
      return failAt(move, what, RULE, `${arithmeticOf(sum)}.`);
    }
    return fit.right.some(({ previous }) => previous)
      ? pass(`The score followed the uncovered values on ${fit.right.length} bombs.`)
      : unread("No game showed the score after two bombs that could be judged.");
  },
};
