// A golden of whole screens. Each is a label, its rows behind a bar, and where the cursor stands.

import { joinLines, quote } from "../../core/text.ts";
import type { TranscriptInput } from "./transcript.ts";

export const ROW = "|";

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
  rows: readonly string[],
  cursor: { row: number; column: number; isShown: boolean },
): string {
  return joinLines([
    label,
    ...rows.slice(0, rows.findLastIndex(Boolean) + 1).map((row) => ROW + row),
    ...cursor.isShown ? [`cursor: row ${cursor.row + 1}, column ${cursor.column + 1}`] : [],
  ]);
}
