// The record of a game, in a log or a table: the numbers around a player's name, in any format.

import { numeralsIn, withPlainNumerals } from "../../../lib/judge/reading/numerals.ts";
import { decimalsOf } from "./board.ts";

/** Numbers by their place: 0 is the first after the name, and -1 the last before it. */
export type Fields = ReadonlyMap<number, string>;

const MOST_FIELDS = 12;
const PLACES = Array.from({ length: 2 * MOST_FIELDS }, (_, index) => index - MOST_FIELDS)
  .sort((a, b) => Math.abs(a + 0.4) - Math.abs(b + 0.4));

/** Where text has a name in it as a word. */
export function mentionsOf(text: string, name: string): number[] {
  return [...text.matchAll(new RegExp(`(?<![a-z])${name}(?![a-z])`, "gi"))].map(({ index }) =>
    index
  );
}

export function mentions(text: string, name: string): boolean {
  return mentionsOf(text, name).length > 0;
}

export function fieldsAround(text: string, index: number): Fields {
  // In "zoe,7,123.45" the commas part fields, and mark no thousands.
  const spaced = /\p{L}"?,\S|\S,"?\p{L}/u.test(text) ? text.replaceAll(",", " ") : text;
  const before = numeralsIn(spaced.slice(0, index)).slice(-MOST_FIELDS);
  const all = [...before, ...numeralsIn(spaced.slice(index)).slice(0, MOST_FIELDS)];
  return new Map(all.map(({ text }, place) => [place - before.length, withPlainNumerals(text)]));
}

/** Whether a record has a value at a place. */
export type FieldTest<R> = (record: R, place: number) => boolean;

/** The places that hold a value in every record, the nearest to the name first. */
export function placesHolding<R>(records: readonly R[], holds: FieldTest<R>): number[] {
  return PLACES.filter((place) => records.every((record) => holds(record, place)));
}

/** The records that have the value nowhere. Only that proves a fault, as formats may vary. */
export function lacking<R>(records: readonly R[], holds: FieldTest<R>): R[] {
  return records.filter((record) => !PLACES.some((place) => holds(record, place)));
}

/** Whether a number is a score, rounded or cut to its decimals, or else given in cents. */
export function isScore(number: string | undefined, score: number, slack: number): boolean {
  if (number === undefined) return false;
  const decimals = decimalsOf(number);
  return Math.abs(Number(number) - score) < 10 ** -decimals + slack ||
    (decimals === 0 && Math.abs(score) > 1 && Math.abs(Number(number) / 100 - score) < slack);
}

/** A time as it was written, and the size of its last digit. Both are in seconds. */
export interface Duration {
  readonly seconds: number;
  readonly step: number;
}

/** The ways to read a time: after its minutes, in seconds, in minutes, or in parts of a second. */
export const TIME_READINGS = [[1, 60], [1], [60], [1e-3], [1e-6], [1e-9]].map(
  ([unit, earlierUnit]) => (fields: Fields, place: number): Duration => {
    const number = fields.get(place);
    const earlier = earlierUnit ? earlierUnit * Number(fields.get(place - 1)) : 0;
    return {
      seconds: earlier + unit * Number(number),
      step: unit / 10 ** decimalsOf(number ?? ""),
    };
  },
);
