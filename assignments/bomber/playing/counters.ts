// Finds which of the numbers on the screen is a gauge, by how each behaves from bomb to bomb.

import { exampleOf } from "../../../lib/core/schema.ts";
import { type Finding, unread } from "../../../lib/report/result.ts";
import { type Adapter, type Gauge, SETTINGS } from "../adapter.ts";
import { names } from "../reading/numbers.ts";
import { amountOf, type Move } from "../checks/move.ts";

/** A number that is on nearly every screen. */
export interface Slot {
  readonly label: string;
  /** Its label is the gauge's name. */
  readonly isNamed: boolean;
  readonly decimals: number;
  before(move: Move): number | undefined;
  after(move: Move): number | undefined;
}

/** How one slot fares as a gauge, under one reading of the rules. */
export interface Fit {
  readonly slot: Slot;
  readonly right: readonly Move[];
  readonly wrong: readonly Move[];
}

/** The moves after which the game went on. What the last screen shows is left open. */
export function midGame(moves: readonly Move[]): Move[] {
  return moves.filter(({ turn, fresh, kinds }) =>
    turn.outcome === "on" && fresh.length > 0 && amountOf("exit", fresh, kinds) === 0
  );
}

export function slotsFor(gauge: Gauge, moves: readonly Move[], adapter: Adapter): Slot[] {
  const keys = new Set(moves.flatMap(({ after }) => [...after.keys()]));
  return [...keys].flatMap((key) => {
    const figures = moves.flatMap(({ after }) => after.get(key) ?? []);
    if (figures.length < 0.9 * moves.length) return [];
    return {
      label: figures[0].label,
      isNamed: figures.every(({ label }) => names(label, gauge, adapter)),
      decimals: Math.max(...figures.map(({ decimals }) => decimals)),
      before: ({ before }) => before.get(key)?.value,
      after: ({ after }) => after.get(key)?.value,
    };
  });
}

/**
 * The fit to judge by. A faultless one is the gauge whatever it is called. A faulty one must be
 * named, or `isLikely`, before the program is blamed for it.
 */
export function choose<F extends Fit>(
  fits: readonly F[],
  isTelling: (fit: F) => boolean,
  isLikely: (fit: F) => boolean,
): F | undefined {
  const ranked = fits.toSorted((a, b) =>
    a.wrong.length - b.wrong.length || Number(b.slot.isNamed) - Number(a.slot.isNamed)
  );
  return ranked.find((fit) => fit.wrong.length === 0 && isTelling(fit)) ??
    ranked.find(({ slot }) => slot.isNamed) ?? ranked.find(isLikely);
}

export function notFound(gauge: Gauge, moves: readonly Move[]): Finding {
  if (moves.length === 0) return unread("No game went on after a bomb that could be judged.");
  const summary = `No number on the screen could be taken for the ${gauge}.`;
  return unread(summary, moves[0].turn.printed, exampleOf(SETTINGS, "words"));
}
