// A golden of whole screens. Each is a label, the lines that were gone by then, its rows behind a
// bar, and where the cursor stands.

import { joinLines, quote } from "../../core/text.ts";
import type { TranscriptInput } from "./transcript.ts";

export const ROW = "|";
/** Starts a line that was printed, but had scrolled off or been wiped before the next input. */
export const GONE = ">";
const STYLE_OR_GUILLEMET = /««|«([^«»]+)»/;

export function isLabel(line: string): boolean {
  return line.startsWith("=== ");
}

/** Counted from 1, if the line says where the cursor stands. */
export function cursorRowOf(line: string): number | undefined {
  return Number(/^cursor: row (\d+)/.exec(line)?.[1]) || undefined;
}

export function labelOf(input: TranscriptInput | undefined, isHidden: boolean = false): string {
  if (input === undefined) return "=== start ===";
  const words = typeof input === "string" ? quote(input) : input.keys.join(" ");
  return `=== after ${isHidden ? "a hidden input" : words} ===`;
}

export function screenText(
  label: string,
  gone: readonly string[],
  rows: readonly string[],
  cursor: { row: number; column: number; isShown: boolean },
): string {
  return joinLines([
    label,
    ...gone.map((line) => GONE + line),
    ...rows.slice(0, rows.findLastIndex(Boolean) + 1).map((row) => ROW + row),
    ...cursor.isShown ? [`cursor: row ${cursor.row + 1}, column ${cursor.column + 1}`] : [],
  ]);
}

export function withoutGoneLines(screen: string): string {
  return screen.replace(/(?<=\n)>[^\n]*\n/g, "");
}

/** The lines of `printed` that came before those which the rows still show. */
export function goneLines(printed: string, rows: readonly string[]): string[] {
  // Without its spaces, a line is found even where it has wrapped.
  const squeeze = (text: string): string => text.replace(/\s/g, "");
  const lines = printed.split("\n");
  let shown = squeeze(rows.join(""));
  while (lines.length > 0) {
    const at = shown.lastIndexOf(squeeze(lines[lines.length - 1]));
    if (at < 0) break;
    shown = shown.slice(0, at);
    lines.pop();
  }
  return lines;
}

/** The rows of a screen, without their bars. */
export function rowsOf(screen: string): string[] {
  return screen.split("\n").filter((line) => line.startsWith(ROW)).map((line) => line.slice(1));
}

export interface StyledText {
  readonly text: string;
  /** Words such as `bold red on-blue`. It is empty for plain text. */
  readonly style: string;
}

export function stretchesOf(row: string): StyledText[] {
  let style = "";
  return row.split(STYLE_OR_GUILLEMET).flatMap((piece: string | undefined, index) => {
    if (index % 2 === 0 || piece === undefined) {
      return piece === "" ? [] : { text: piece ?? "«", style };
    }
    style = piece === "/" ? "" : piece;
    return [];
  });
}

/** Whether a style can be seen on a space. */
export function fillsCell(style: string): boolean {
  return /\bon-|reverse/.test(style);
}
