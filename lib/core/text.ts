const LONGEST_QUOTE = 60;

/** Replaces control characters with `?`, so that a user's text cannot drive a terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, "?");
}

/** Like `printable`, but tabs stay. */
export function printableWithTabs(text: string): string {
  return text.replace(/[^\P{Cc}\t]/gu, "?");
}

/** A user's value for a message: in quotes, on one line, and cut short if it is long. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return `"${printable(shown).toWellFormed()}"`;
}

/** Lowers A to Z alone: `toLowerCase` would also turn the Kelvin sign into a `k`. */
export function lowerAscii(text: string): string {
  return /[A-Z]/.test(text) ? text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase()) : text;
}

/** Drops the spaces and tabs around a line; `trim` would drop other characters too. */
export function trimBlanks(line: string): string {
  const isBlank = (index: number): boolean => line[index] === " " || line[index] === "\t";
  let start = 0;
  let end = line.length;
  while (isBlank(start)) start++;
  while (end > start && isBlank(end - 1)) end--;
  return line.slice(start, end);
}

/** The value of ASCII digits with no sign. A huge number stays huge. */
export function parseWhole(text: string): number | undefined {
  return /^\d+$/.test(text) ? Number(text) : undefined;
}

/** `1 game`, `2 games`. */
export function count(amount: number, noun: string, plural: string = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

/** `a`, `a or b`, `a, b or c`. */
export function oneOf(choices: readonly string[]): string {
  return [choices.slice(0, -1).join(", "), ...choices.slice(-1)].filter(Boolean).join(" or ");
}

/** Joins lines, ending each with a newline. */
export function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}

/** `a`, `a and b`, `a, b and c`. */
export function allOf(words: readonly string[]): string {
  return [words.slice(0, -1).join(", "), ...words.slice(-1)].filter(Boolean).join(" and ");
}

/** Replaces what would be invisible, or would reorder the text around it. */
export function legible(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "\ufffd")
    .toWellFormed();
}

/** The one of `names` that `name` spells, in any letter case. */
export function findName(names: readonly string[], name: string): string | undefined {
  const plain = (text: string): string => text.trim().normalize().toLowerCase();
  return names.includes(name) ? name : names.find((each) => plain(each) === plain(name));
}
