import { type Finding, pass, unread } from "../../../lib/report/result.ts";
import type { Adapter } from "../adapter.ts";
import { sumOf } from "../playing/tiles.ts";
import { decimalsOf } from "../reading/numbers.ts";
import type { Move } from "./move.ts";
import { failAt, points } from "./evidence.ts";
import { choose, type Fit, notFound, type Slot, slotsFor } from "../playing/counters.ts";

const RULE = "The score grows by the sum of the values that a bomb uncovers.";

/** One bomb's arithmetic. */
export interface Sum {
  readonly base: number;
  readonly tiles: readonly string[];
  readonly total: number;
  /** How far rounding may take the score from the total. */
  readonly slack: number;
}

export interface ScoreFit extends Fit {
  /** Moves that show zero for a total above it. A life wrongly taken explains them. */
  readonly zeroed: readonly Move[];
  /** Moves that show that a total below zero did not return to zero. */
  readonly unreset: readonly Move[];
  sum(move: Move): Sum | undefined;
}

function sumFor(move: Move, slot: Slot, countsAgain: boolean): Sum | undefined {
  const { board, kinds, previous, marks } = move;
  const shown = previous ? slot.before(move) : 0;
  if (shown === undefined) return undefined;
  const fresh = marks ? move.fresh : move.due;
  const isAsDue = move.isExact || !marks;
  const hit = (countsAgain && isAsDue ? move.reached : fresh).filter((i) => kinds[i] === "value");
  const base = Math.max(shown, 0);
  const tiles = hit.map((index) => board.tiles[index]);
  const decimals = Math.min(2, Math.max(0, ...board.tiles.map(decimalsOf)));
  return {
    base,
    tiles,
    total: base + sumOf(hit, board, kinds),
    // The values may have more decimals than are shown.
    slack: 0.5 * 10 ** -decimals * hit.length + 2.001 * 10 ** -Math.min(slot.decimals, 2),
  };
}

function fitOf(slot: Slot, countsAgain: boolean, moves: readonly Move[]): ScoreFit {
  const sum = (move: Move): Sum | undefined => sumFor(move, slot, countsAgain);
  const { right = [], wrong = [], zeroed = [], unreset = [] } = Object.groupBy(moves, (move) => {
    const [shown, due] = [slot.after(move), sum(move)];
    if (shown === undefined || !due) return "open";
    const isNear = (value: number): boolean => Math.abs(shown - value) <= due.slack;
    if (isNear(due.total)) return due.total > due.slack ? "right" : "open";
    // What was counted is not known if the wrong tiles were uncovered.
    if (!move.isExact || move.hasOddValue) return "open";
    const debt = move.previous ? Math.min(slot.before(move)!, 0) : 0;
    if (debt < 0 && isNear(due.total + debt)) return "unreset";
    if (due.total <= due.slack) return shown === 0 ? "open" : "unreset";
    return shown === 0 ? "zeroed" : "wrong";
  });
  return { slot, right, wrong, zeroed, unreset, sum };
}

export function findScore(moves: readonly Move[], adapter: Adapter): ScoreFit | undefined {
  const doubts = ({ zeroed, unreset }: ScoreFit): number => zeroed.length + unreset.length;
  const fits = slotsFor("score", moves, adapter)
    .flatMap((slot) => [false, true].map((countsAgain) => fitOf(slot, countsAgain, moves)))
    .sort((a, b) => doubts(a) - doubts(b));
  return choose(
    fits,
    ({ right }) => right.some(({ previous }) => previous),
    // In unknown words, the score is a number with decimals that starts at zero and then moves.
    ({ slot }) =>
      slot.decimals > 0 && moves.filter((move) =>
          slot.after(move) !== slot.before(move)
        ).length > moves.length / 2 &&
      moves.some((move) => !move.previous && slot.before(move) === 0),
  );
}

export function workings({ base, tiles, total }: Sum): string {
  const terms = tiles.length > 12
    ? ` + ${tiles.length} values worth ${points(total - base)}`
    : tiles.map((tile) =>
      tile.startsWith("-") ? ` - ${tile.slice(1)}` : ` + ${tile.replace("+", "")}`
    ).join("");
  return `${points(base)}${terms} = ${points(total)}`;
}

/** `keptLife` says that a move surely cost no life. */
export function judgeScore(
  fit: ScoreFit | undefined,
  moves: readonly Move[],
  keptLife: (move: Move) => boolean,
): Finding {
  if (!fit) return notFound("score", moves);
  const [move] = [...fit.wrong, ...fit.zeroed.filter(keptLife)];
  if (move) {
    const sum = fit.sum(move)!;
    const what = `made the score ${points(fit.slot.after(move)!)} instead of ${points(sum.total)}`;
    return failAt(move, what, RULE, `${workings(sum)}.`);
  }
  return fit.right.some(({ previous }) => previous)
    ? pass(`The score followed the uncovered values on ${fit.right.length} bombs.`)
    : unread("No game showed the score after two bombs that could be judged.");
}
