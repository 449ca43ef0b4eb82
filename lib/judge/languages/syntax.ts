// Tells code from comments and strings, with patterns that several languages share.

import type { Source } from "./language.ts";

/** A string or a character on one line. One that is never closed ends with its line. */
export const QUOTED = /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/;
export const C_COMMENTS = /\/\*[^]*?(?:\*\/|$)|\/\/.*/;

/** Matches whatever one of these does, and is global. */
export function anyOf(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "g");
}

/** Puts a space for each comment, and gives each string to `keep`. */
export function withoutComments(
  text: string,
  comments: RegExp,
  keep: (quoted: string) => string = (quoted) => quoted,
): string {
  const pattern = new RegExp(`(${comments.source})|${QUOTED.source}`, "g");
  return text.replace(pattern, (whole, comment) => comment ? " " : keep(whole));
}

/** Replaces a pattern wherever it is not in a comment or a string. */
export function replaceInCode(
  text: string,
  comments: RegExp,
  pattern: RegExp,
  replacement: string,
): string {
  const either = new RegExp(`(${comments.source}|${QUOTED.source})|${pattern.source}`, "g");
  return text.replace(either, (_, skipped) => skipped ?? replacement);
}

export function startsProgram({ language, bareCode }: Source): boolean {
  return language.start.test(bareCode);
}

/** The names that a source defines for others to use. */
export function definedIn({ language: { definitions }, bareCode }: Source): Set<string> {
  return new Set(definitions && bareCode.matchAll(definitions).map(([, name]) => name));
}
