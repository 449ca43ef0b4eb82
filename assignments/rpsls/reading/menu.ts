// What a menu says to type. It gives guesses, which are then tried on the program.

import { type Aliases, ALL_ITEMS, type Lexer, nonEmptyLines, WORD_WITH_KEY } from "./tokens.ts";
import { foldText, QUIT_WORDS } from "./vocabulary.ts";

/** A key, and the words that a screen puts with it. */
export interface MenuEntry {
  readonly key: string;
  readonly label: string;
}

export interface ItemKeys {
  /** What to type for each item, in the order Rock to Spock. */
  readonly keys: readonly string[];
  /** Whether a menu gives them, or they are the names, or they are only the usual numbers. */
  readonly source: "menu" | "names" | "guess" | "adapter";
}

const KEY = String.raw`-?\d{1,2}|\p{L}{1,2}`;
const OPEN = String.raw`[(\[<{"'‘“]`;
const CLOSE = String.raw`[)\]>}"'’”]`;
const LINK = String.raw`for|to|is|if|para|pour|für|per|voor`;

/** `1:`, `[q]`, `2 for`, `"exit" to`, `3 `. */
const KEY_BEFORE = new RegExp(
  String.raw`(?<![\p{L}\d])(?:${OPEN}(-?\d{1,2}|\p{L}{1,8})${CLOSE}|(${KEY})(?=\s*[-–:=.)\]>→|])|` +
    String.raw`(-?\d{1,2}|(?<!['’])\p{L})(?=\s))[\s\-–:=.)\]>→|]*(?:(?:${LINK})\s+)?(?=[^\s\d,;])`,
  "gu",
);

/** `(r)`, `= 1`, `..... 2`, `, press 3`. */
const KEY_AFTER = new RegExp(
  String.raw`(?:\s*${OPEN}|[\s\-–:=.>→|]+|,?\s+(?:press|enter|type)\s+${OPEN}?)(${KEY})` +
    String.raw`(?![\p{L}\d'’])${CLOSE}?`,
  "gu",
);

/** The entries of a screen that puts each key before its label, or inside it. */
export function leadingEntries(text: string): MenuEntry[] {
  return nonEmptyLines(text.replaceAll("*", "")).flatMap((line) => {
    const found = [...line.matchAll(KEY_BEFORE)];
    return found.map((match, index) => ({
      key: match[1] ?? match[2] ?? match[3],
      label: line.slice(match.index + match[0].length, found[index + 1]?.index).split(/[,;]/)[0],
    }));
  });
}

export function trailingEntries(text: string): MenuEntry[] {
  return nonEmptyLines(text).flatMap((line) => {
    let start = 0;
    return [...line.matchAll(KEY_AFTER)].map((match) => {
      const label = line.slice(start, match.index).split(/[,;:?]/).at(-1)!;
      start = match.index + match[0].length;
      return { key: match[1], label };
    });
  });
}

export function markedEntries(text: string): MenuEntry[] {
  const bracketed = [...text.matchAll(WORD_WITH_KEY)].filter(([, before, , after]) =>
    before || after
  )
    .map(([, before, key, after]) => ({ key, label: before + key + after }));
  const capitals = [...text.matchAll(/(?<![\p{L}(\[])\p{Ll}*(\p{Lu})\p{Ll}*(?![\p{L})\]])/gu)]
    .map(([label, key]) => ({ key, label }));
  return bracketed.length > 0 ? bracketed : capitals;
}

/** The one number that four keys leave out of a run of five. */
function missingNumber(keys: readonly (string | undefined)[]): string | undefined {
  const numbers = keys.filter(Boolean).map(Number);
  const first = numbers.includes(0) ? 0 : 1;
  const left = ALL_ITEMS.map((item) => item - 1 + first).filter((key) => !numbers.includes(key));
  return left.length === 1 ? String(left[0]) : undefined;
}

function keysOf(
  entries: readonly MenuEntry[],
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
  const leading = leadingEntries(text);
  const alone = leading.filter(({ label }) => new Set(lexer.items(label)).size === 1);
  const readings = [
    ...keysOf(alone, first),
    ...keysOf(trailingEntries(text), last),
    ...keysOf(leading, first),
    ...keysOf(markedEntries(text), first),
  ];
  const whole = readings.filter(({ isWhole }) => isWhole);
  return (whole.length > 0 ? whole : readings).map(({ keys }) => keys);
}

/** Everything that might pick the five items, the likeliest first. */
export function guessKeys(text: string, lexer: Lexer): ItemKeys[] {
  const named = nonEmptyLines(text).flatMap((line) => lexer.tokens(line))
    .filter(({ item, raw }) => item && /^\p{L}/u.test(raw));
  const usual = ["rock", "paper", "scissors", "lizard", "spock"];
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
  const capitalised = usual.map((name) => name[0].toUpperCase() + name.slice(1));
  const guesses: ItemKeys[] = [
    ...menuKeys(text, lexer).flatMap(cases).map((keys) => ({ keys, source: "menu" } as const)),
    ...[...cases(spelt), usual, capitalised].map((keys) => ({ keys, source: "names" } as const)),
    ...[numbered(1), numbered(0)].map((keys) => ({ keys, source: "guess" } as const)),
  ];
  return guesses.filter((guess, index) =>
    index === guesses.findIndex(({ keys }) => keys.join() === guess.keys.join())
  );
}

/**
 * Names for the items that a numbered menu calls by unknown words, taken in the assignment's order.
 * Five unknown words in our own alphabet are more likely some other menu.
 */
export function guessAliases(text: string, lexer: Lexer): Aliases {
  const entries = leadingEntries(text);
  for (let start = entries.length - 5; start >= 0; start--) {
    const five = entries.slice(start, start + 5);
    const first = Number(five[0].key);
    if (first > 1 || five.some(({ key }, index) => Number(key) !== first + index)) continue;
    const items = five.map(({ label }) => lexer.items(label)[0]);
    const unnamed = ALL_ITEMS.filter((item) => !items.includes(item));
    const labels = five.filter((_, index) => !items[index])
      .map(({ label }) => /^[\p{L}\p{M}]+/u.exec(label)?.[0] ?? "");
    const areNames = labels.every((label) => label !== "" && !QUIT_WORDS.test(foldText(label))) &&
      (labels.length < 5 || !/[a-z]/i.test(labels.join("")));
    if (areNames && labels.length === unnamed.length && new Set(labels).size === labels.length) {
      return new Map(labels.map((label, index) => [label, unnamed[index]]));
    }
  }
  return new Map();
}
