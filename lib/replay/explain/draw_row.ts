// Draws a row of a golden of screens, by turning its style words back into escape codes.

import { printable } from "../../core/text.ts";
import { fillsCell, stretchesOf } from "../transcript/screens.ts";

/** Stands for a coloured space where there is no colour. */
const FILLED = "▒";
const COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
/** Each has its place as its code. */
const EFFECTS = [
  "",
  "bold",
  "dim",
  "italic",
  "underline",
  "",
  "",
  "reverse",
  "invisible",
  "strike",
];

/** A golden may come from anyone, so a code is made of numbers alone. */
function codesOf(word: string): number[] {
  if (word !== "" && EFFECTS.includes(word)) return [EFFECTS.indexOf(word)];
  const [, on, bright, name] = /^(on-)?(bright-)?(.*)$/s.exec(word) ?? [];
  const base = on ? 40 : 30;
  if (COLOURS.includes(name)) return [base + (bright ? 60 : 0) + COLOURS.indexOf(name)];
  if (/^colour-\d{1,3}$/.test(name)) return [base + 8, 5, Number(name.slice("colour-".length))];
  return /^#[\da-f]{6}$/.test(name) ? [base + 8, 2, ...Uint8Array.fromHex(name.slice(1))] : [];
}

function inStyle(text: string, style: string): string {
  const codes = style.split(" ").flatMap(codesOf);
  return codes.length > 0 ? `\x1b[${codes.join(";")}m${text}\x1b[0m` : text;
}

export function drawRow(row: string, hasColour: boolean): string {
  return stretchesOf(printable(row)).map(({ text, style }) => {
    if (hasColour) return inStyle(text, style);
    return fillsCell(style) && text.trim() === "" ? FILLED.repeat(text.length) : text;
  }).join("");
}
