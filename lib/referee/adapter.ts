// An adapter is a JSON object of settings for an odd program. It is data, and starts nothing.

import { causeOf, UserError } from "../core/errors.ts";
import { printable, quote } from "../core/text.ts";

export interface Setting<Value> {
  /** What the value must be, in words that follow "must be". */
  readonly expects: string;
  readonly example: Value;
  accepts(value: unknown): boolean;
}

/** How to check each setting of a game's adapter. All of them are optional. */
export type Settings<Adapter> = {
  readonly [Name in keyof Adapter]-?: Setting<Exclude<Adapter[Name], undefined>>;
};

const LONGEST_LINE = 200;
const LONGEST_LIST = 50;

/** Text that can be typed as one line. */
export function isLine(value: unknown): value is string {
  return typeof value === "string" && value.length <= LONGEST_LINE && !/\p{Cc}/u.test(value);
}

export function isListOf(value: unknown, isEntry: (entry: unknown) => boolean): boolean {
  return Array.isArray(value) && value.length <= LONGEST_LIST && value.every(isEntry);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An object with no other names than these. */
export function isTableOf(
  value: unknown,
  names: readonly string[],
  isEntry: (entry: unknown) => boolean,
): boolean {
  return isObject(value) &&
    Object.entries(value).every(([name, entry]) => names.includes(name) && isEntry(entry));
}

/** An adapter that holds only a setting's example, to show in an `unread` finding. */
export function exampleOf<Adapter>(
  settings: Settings<Adapter>,
  name: keyof Adapter & string,
): string {
  return JSON.stringify({ [name]: settings[name].example });
}

/** Checks the text of an adapter file against a game's settings. */
export function parseAdapter<Adapter>(
  text: string,
  path: string,
  settings: Settings<Adapter>,
): Adapter {
  const refuse = (problem: string): UserError => new UserError(`the adapter ${path} ${problem}`);
  let adapter: unknown;
  try {
    adapter = JSON.parse(text);
  } catch (error) {
    throw refuse(`is not JSON: ${printable(causeOf(error))}`);
  }
  const names = Object.keys(settings) as (keyof Adapter & string)[];
  if (!isObject(adapter)) {
    throw refuse(`must be an object, such as ${exampleOf(settings, names[0])}`);
  }
  for (const [key, value] of Object.entries(adapter)) {
    const name = names.find((known) => known === key);
    if (!name) {
      throw refuse(`has an unknown setting ${quote(key)}; the settings are ${names.join(", ")}`);
    }
    if (!settings[name].accepts(value)) {
      const example = exampleOf(settings, name);
      throw refuse(`has a wrong "${name}": it must be ${settings[name].expects}, as in ${example}`);
    }
  }
  return adapter as Adapter;
}
