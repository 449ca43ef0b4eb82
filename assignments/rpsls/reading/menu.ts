// What a menu says to type for each item. It gives guesses, which are then tried on the program.

import { itemName } from "../../../games/rpsls/rules/items.ts";
import { ABOUT_QUITTING } from "../../../lib/judge/referee/prompts/answers.ts";
import { menuReadings, type Offer } from "../../../lib/judge/referee/prompts/offers.ts";
import { type Aliases, ALL_ITEMS, type Lexer, nonEmptyLines } from "./tokens.ts";

export interface ItemKeys {
  /** What to type for each item, in the order Rock to Spock. */
  readonly keys: readonly string[];
  /** Whether a menu gives them, or they are the names, or letters with no names, or the usual numbers. */
  readonly source: "menu" | "names" | "letters" | "guess" | "adapter";
}

/** The one number that four keys leave out of a run of five. */
function missingNumber(keys: readonly (string | undefined)[]): string | undefined {
  const numbers = keys.filter(Boolean).map(Number);
  const first = numbers.includes(0) ? 0 : 1;
  const left = ALL_ITEMS.map((item) => item - 1 + first).filter((key) => !numbers.includes(key));
  return left.length === 1 ? String(left[0]) : undefined;
}

function keysOf(
  entries: readonly Offer[],
  itemOf: (label: string) => number | undefined,
): { keys: string[]; isWhole: boolean }[] {
  const found = ALL_ITEMS.map((item) =>
    entries.findLast(({ label }) => itemOf(label) === item)?.key
  );
  const filler = found.filter(Boolean).length === 4 ? missingNumber(found) : undefined;
  const keys = found.flatMap((key) => key ?? filler ?? []);
  return new Set(keys).size === 5 ? [{ keys, isWhole: !filler }] : [];
}

/** The keys that a screen's menu gives to the items, in each way that it can be read. */
export function menuKeys(text: string, lexer: Lexer): string[][] {
  const first = (label: string): number | undefined => lexer.items(label)[0];
  const last = (label: string): number | undefined => lexer.items(label).at(-1);
  const [leading, trailing, marked] = menuReadings(text);
  const alone = leading.filter(({ label }) => new Set(lexer.items(label)).size === 1);
  const ways = [[alone, first], [trailing, last], [leading, first], [marked, first]] as const;
  const readings = ways.flatMap(([entries, itemOf]) => keysOf(entries, itemOf));
  const whole = readings.filter(({ isWhole }) => isWhole);
  return (whole.length > 0 ? whole : readings).map(({ keys }) => keys);
}

/** Whether a text gives these numbers as a range, such as "1-5" or "from 1 to 5". */
export function offersRange(text: string, keys: readonly string[]): boolean {
  const sorted = keys.toSorted();
  return [...text.matchAll(/(?<!\d)(?=(\d) ?(?:[-–]|\.\.+|\p{L}+) ?(\d)\b)/gu)]
    .some(([, first, last]) => first === sorted[0] && last === sorted.at(-1));
}

/** Everything that might pick the five items, the likeliest first. */
export function guessKeys(text: string, lexer: Lexer): ItemKeys[] {
  const named = nonEmptyLines(text).flatMap((line) => lexer.tokens(line))
    .filter(({ item, raw }) => item && /^\p{L}/u.test(raw));
  const usual = ALL_ITEMS.map((item) => itemName(item).toLowerCase());
  const spelt = ALL_ITEMS.map((item) =>
    named.findLast((token) => token.item === item)?.raw ?? usual[item - 1]
  );
  const listed = [...new Set([...named.map(({ item }) => item!).reverse(), ...ALL_ITEMS])]
    .reverse();
  const numbered = (first: number): string[] =>
    ALL_ITEMS.map((item) => String(first + (named.length < 5 ? item - 1 : listed.indexOf(item))));
  const cases = (keys: string[]): string[][] => [
    keys,
    keys.map((key) => key.toLowerCase()),
    keys.map((key) => key.toUpperCase()),
  ];
  const letters = /(?<!\p{L})\p{L}(?:(?:[^\p{L}\d]+|\W+or\W+)\p{L}){4}(?!\p{L})/u.exec(text)?.[0]
    .match(/\b\p{L}\b/gu);
  const guesses = Object.entries({
    menu: menuKeys(text, lexer).flatMap(cases),
    names: [...cases(spelt), usual, ALL_ITEMS.map(itemName)],
    letters: named.length < 5 && letters ? cases(letters) : [],
    guess: [numbered(1), numbered(0)],
  }).flatMap(([source, ways]) => ways.map((keys) => ({ keys, source }) as ItemKeys));
  return guesses.filter((guess, index) =>
    index === guesses.findIndex(({ keys }) => keys.join() === guess.keys.join())
  );
}

/**
 * Names for the items that a numbered menu calls by unknown words, taken in the assignment's order.
 * Five unknown words in our own alphabet are more likely some other menu.
 */
export function guessAliases(text: string, lexer: Lexer): Aliases {
  const [entries] = menuReadings(text);
  for (let start = entries.length - 5; start >= 0; start--) {
    const five = entries.slice(start, start + 5);
    const first = Number(five[0].key);
    if (first > 1 || five.some(({ key }, index) => Number(key) !== first + index)) continue;
    const before = entries[start - 1];
    // In a menu from 0, the entry after the items is none of them.
    if (first === 1 && before?.key === "0" && lexer.items(before.label).length > 0) continue;
    const items = five.map(({ label }) => lexer.items(label)[0]);
    const unnamed = ALL_ITEMS.filter((item) => !items.includes(item));
    const labels = five.filter((_, index) => !items[index])
      .map(({ label }) => /^[\p{L}\p{M}]+/u.exec(label)?.[0] ?? "");
    const areNames = labels.every((label) => label !== "" && !ABOUT_QUITTING.test(label)) &&
      (labels.length < 5 || !/[a-z]/i.test(labels.join("")));
    if (areNames && labels.length === unnamed.length && new Set(labels).size === labels.length) {
      return new Map(labels.map((label, index) => [label, unnamed[index]]));
    }
  }
  return new Map();
}
