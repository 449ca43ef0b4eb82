// A rubric, and the points that it gives for a result.

import { UserError } from "../core/errors.ts";
import { quote } from "../core/text.ts";
import { isObject } from "../core/schema.ts";
import type { Result } from "./judgement.ts";

/** Points that the marker gives: `bonus` ones are beyond the total. */
const BY_HAND = ["open", "bonus"];
const MOST_POINTS = 10_000;

export interface Row {
  readonly name: string;
  /** The points for each check. */
  readonly checks: Readonly<Record<string, number>>;
  readonly open: number;
  readonly bonus: number;
}

export type Rubric = readonly Row[];

export interface Points {
  readonly points: number;
  /** Left for the marker to give, the bonus included. */
  readonly open: number;
  /** The part of `open` that is there because a check is `unread`. */
  readonly unread: number;
  readonly outOf: number;
  readonly bonus: number;
}

/** Checks what a rubric file holds. `source` names it in an error. */
export function parseRubric(file: unknown, ids: readonly string[], source: string): Rubric {
  const refuse = (problem: string): UserError => new UserError(`the rubric ${source} ${problem}`);
  if (!isObject(file) || Object.keys(file).length === 0) {
    throw refuse(`must be an object of rows, such as {"Builds": {"build": 10}, "Style": 5}`);
  }
  const counted = new Set<string>();
  return Object.entries(file).map(([name, row]) => {
    const id = name.toLowerCase();
    const parts = isObject(row) ? row : { [ids.includes(id) || id === "bonus" ? id : "open"]: row };
    const entries = Object.entries(parts).map(([given, points]): [string, number] => {
      const key = given.toLowerCase();
      if (typeof points !== "number" || points < 0 || points > MOST_POINTS) {
        const found = typeof points === "string"
          ? `the text ${quote(points)}`
          : quote(JSON.stringify(points));
        throw refuse(
          `has ${found} in ${quote(name)}; points are a number from 0 to ${MOST_POINTS}`,
        );
      }
      if (BY_HAND.includes(key)) return [key, points];
      if (!ids.includes(key)) {
        const known = [...ids, ...BY_HAND].join(", ");
        throw refuse(`has an unknown check ${quote(given)} in ${quote(name)}; use ${known}`);
      }
      if (counted.has(key)) throw refuse(`counts the check ${quote(key)} twice`);
      counted.add(key);
      return [key, points];
    });
    const { open = 0, bonus = 0, ...checks } = Object.fromEntries(entries);
    return { name, checks, open, bonus };
  });
}

/** Adds up, without the noise of binary fractions. */
function sum(amounts: readonly number[]): number {
  return Math.round(amounts.reduce((total, amount) => total + amount, 0) * 1e6) / 1e6;
}

/** The points for some rows. A `note` costs nothing, and an `unread` check stays open. */
export function pointsFor(rows: Rubric, { outcomes }: Result): Points {
  const checks = rows.flatMap((row) => Object.entries(row.checks));
  const worth = (...verdicts: string[]): number =>
    sum(checks.filter(([id]) => verdicts.includes(outcomes[id].verdict)).map(([, each]) => each));
  const byHand = sum(rows.map((row) => row.open));
  const bonus = sum(rows.map((row) => row.bonus));
  return {
    points: worth("pass", "note"),
    open: sum([worth("unread"), byHand, bonus]),
    unread: worth("unread"),
    outOf: sum([...checks.map(([, each]) => each), byHand]),
    bonus,
  };
}
