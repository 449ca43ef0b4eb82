// The points that a rubric gives for a judgement.

import type { Judgement } from "../../judge/judgement.ts";
import type { Rubric, RubricRow } from "../../judge/rubric.ts";

/** A judgement with the marker's verdicts in it. */
export interface MarkedJudgement extends Judgement {
  /** Part credit, by check: the share of its points that a `fail` earns all the same. */
  readonly shares?: Readonly<Record<string, number>>;
}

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

/** The share of its points that a check earned. There is none while it is `unread`. */
export function shareOf(
  { findings, shares = {} }: MarkedJudgement,
  id: string,
): number | undefined {
  const usual = { pass: 1, note: 1, fail: 0, unread: undefined }[findings[id].verdict];
  return Object.hasOwn(shares, id) ? shares[id] : usual;
}

function rowPoints(row: RubricRow, judgement: MarkedJudgement, given?: number): Points {
  const checks = Object.entries(row.checks)
    .map(([id, worth]) => ({ worth, share: shareOf(judgement, id) }));
  const left = sum(checks.map(({ worth, share }) => share === undefined ? worth : 0));
  const [unread, byHand, bonus] = given === undefined ? [left, row.open, row.bonus] : [0, 0, 0];
  return {
    points: sum(checks.map(({ worth, share = 0 }) => worth * share)) + (given ?? 0),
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
  judgement: MarkedJudgement,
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
