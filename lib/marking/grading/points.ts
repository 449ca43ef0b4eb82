// The points that a rubric gives for a judgement.

import type { Judgement } from "../../judge/judgement.ts";
import type { Rubric, RubricRow } from "../../judge/rubric.ts";

export interface Points {
  readonly points: number;
  /** Left for the marker to give, the bonus included. */
  readonly open: number;
  /** The part of `open` that is no bonus. */
  readonly unsettled: number;
  /** The part of `open` that is there because a check is `unread`. */
  readonly unread: number;
  readonly outOf: number;
  readonly bonus: number;
}

/** Adds up, without the noise of binary fractions. */
export function sum(amounts: readonly number[]): number {
  return Math.round(amounts.reduce((total, amount) => total + amount, 0) * 1e6) / 1e6;
}

function rowPoints(row: RubricRow, { findings }: Judgement, given?: number): Points {
  const checks = Object.entries(row.checks);
  const worth = (...verdicts: string[]): number =>
    sum(checks.filter(([id]) => verdicts.includes(findings[id].verdict)).map(([, each]) => each));
  const [unread, byHand, bonus] = given === undefined
    ? [worth("unread"), row.open, row.bonus]
    : [0, 0, 0];
  return {
    points: worth("pass", "note") + (given ?? 0),
    open: unread + byHand + bonus,
    unsettled: unread + byHand,
    unread,
    outOf: sum(Object.values(row.checks)) + row.open,
    bonus: row.bonus,
  };
}

/**
 * The points for some rows. A `note` costs nothing, and an `unread` check stays open.
 * `given` holds the marker's points by row, each in place of all that its row had open.
 */
export function pointsFor(
  rows: Rubric,
  judgement: Judgement,
  given: Readonly<Record<string, number>> = {},
): Points {
  const byRow = new Map(Object.entries(given));
  const each = rows.map((row) => rowPoints(row, judgement, byRow.get(row.name)));
  const total = (name: keyof Points): number => sum(each.map((points) => points[name]));
  return {
    points: total("points"),
    open: total("open"),
    unsettled: total("unsettled"),
    unread: total("unread"),
    outOf: total("outOf"),
    bonus: total("bonus"),
  };
}
