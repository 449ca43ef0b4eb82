// Text made safe for the two formats that test runners read: JUnit's XML, and TAP.

import { joinLines, printable } from "./text.ts";

export function escapeXml(text: string): string {
  return text.toWellFormed()
    .replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, "?")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A bare # would start a directive, and "# TODO" turns a failure into a pass. */
export function escapeTap(text: string): string {
  return printable(text).replace(/[\\#]/g, "\\$&");
}

/** A TAP test line, with its details as comments. */
export function tapLines(line: string, details: readonly string[]): string {
  // Some parsers end a line at these separators too.
  return joinLines([line, ...details.map((detail) => `# ${detail}`)])
    .replace(/[\u2028\u2029]/g, "?");
}
