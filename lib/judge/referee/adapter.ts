// An adapter is a JSON object of settings for an odd program. It is data, and starts nothing.
// These are the values that the settings of every game are made of.

import { isObject, v } from "../../core/schema.ts";

const LONGEST_LINE = 200;
const LONGEST_LIST = 50;

/** Text that can be typed as one line. */
export const LINE = v.pipe(v.string(), v.maxLength(LONGEST_LINE), v.regex(/^\P{Cc}*$/u));
/** A line that is not blank. */
export const WORD = v.pipe(LINE, v.regex(/\S/));
export const LINES = v.pipe(v.array(LINE), v.maxLength(LONGEST_LIST));
export const WORDS = v.pipe(v.array(WORD), v.maxLength(LONGEST_LIST));

/** An object with any of these names, and no others. */
export function objectOf<const Name extends string, Value>(
  names: readonly Name[],
  value: v.GenericSchema<Value>,
): v.GenericSchema<unknown, Partial<Record<Name, Value>>> {
  const entries = Object.fromEntries(names.map((name) => [name, v.optional(value)]));
  const schema: v.GenericSchema = v.pipe(v.custom(isObject), v.strictObject(entries));
  return schema as v.GenericSchema<unknown, Partial<Record<Name, Value>>>;
}
