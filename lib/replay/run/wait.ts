// The text of a `# wait:` line: whether it is there, and which to choose while recording.

import { fitsPattern, WILDCARD } from "../compare/wildcard.ts";

const MOST_WORDS = /^(\s*\S{1,60}){0,12}/u;

export function shows(lines: readonly string[], text: string): boolean {
  return lines.some((line) => fitsPattern(WILDCARD + text + WILDCARD, line));
}

/** Times, counts and ids are what most often differs between runs. */
export function withoutNumbers(text: string): string {
  return text.replace(/\S+/g, (word) => /\d/.test(word) ? WILDCARD : word)
    .replace(/\[\.\.\](\s+\[\.\.\])+/g, WILDCARD);
}

function hasLetters(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** For lines that were only added: the last text that had not been shown before it. */
export function waitAfterLines(lines: readonly string[]): string | undefined {
  for (let at = lines.length - 1; at >= 0; at--) {
    const text = MOST_WORDS.exec(lines[at].trim())![0];
    const found = [withoutNumbers(text)].filter(hasLetters).concat(text || [])
      .find((candidate) => !shows(lines.slice(0, at), candidate));
    if (found) return found;
  }
  return undefined;
}

/** For a screen that was redrawn: a new row, if possible without its frame or its spinner. */
export function waitAfterRedraw(
  rows: readonly string[],
  before: readonly string[],
): string | undefined {
  const texts = rows.flatMap((row) =>
    [/[\p{L}\d](.*[\p{L}\d])?/u.exec(row)?.[0] ?? "", row.trim()]
      .map((text) => MOST_WORDS.exec(text)![0])
      .find((text) => hasLetters(text) && !shows(before, text)) ?? []
  );
  return texts.findLast((text) => !/\d/.test(text)) ??
    texts.map(withoutNumbers).findLast(hasLetters) ??
    texts.at(-1);
}
