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

/** What some rows are out of. A bonus lies beyond it. */
export function totalOf(rows: Rubric): number {
  return sum(rows.flatMap(({ checks, open }) => [...Object.values(checks), open]));
}

/** The share of its points that a check earned. There is none while it is `unread`. */
export function shareOf(
  { findings, shares = {} }: MarkedJudgement,
  id: string,
): number | undefined {
  const usual = { pass: 1, note: 1, fail: 0, unread: undefined }[findings[id].verdict];
  return Object.hasOwn(shares, id) ? shares[id] : usual;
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
  const isGiven = ({ name }: RubricRow): boolean => Object.hasOwn(given, name);
  const checksOf = (some: Rubric): { worth: number; share?: number }[] =>
    some.flatMap(({ checks }) => Object.entries(checks))
      .map(([id, worth]) => ({ worth, share: shareOf(judgement, id) }));
  const left = rows.filter((row) => !isGiven(row));
  const earned = checksOf(rows).map(({ worth, share = 0 }) => worth * share);
  const unread = sum(checksOf(left).map(({ worth, share }) => share === undefined ? worth : 0));
  const unsettled = sum([unread, ...left.map(({ open }) => open)]);
  return {
    points: sum([...earned, ...rows.filter(isGiven).map(({ name }) => given[name])]),
    open: sum([unsettled, ...left.map(({ bonus }) => bonus)]),
    unsettled,
    unread,
    outOf: totalOf(rows),
    bonus: sum(rows.map(({ bonus }) => bonus)),
  };
}
