// A difference between two screens: both are shown, with marks under the cells that differ.

import stringWidth from "npm:string-width@9.0.0";
import type { Terminal } from "../../core/host.ts";
import { printable } from "../../core/text.ts";
import type { Paint } from "../../tui/style.ts";
import { type ComparedText, type Difference, linesMatch } from "../compare/compare.ts";
import { isGap } from "../compare/gaps.ts";
import { fromByteString } from "../../hosts/encoding.ts";
import { GONE, isLabel, ROW, stretchesOf, type StyledText } from "../transcript/screens.ts";
import { drawRow } from "./draw_row.ts";

const MOST_LINES = 1002;
const INDENT = "    ";

/** The label and the lines of the last screen that starts before the difference. */
function screenAt({ text, start }: ComparedText): string[] {
  const from = text.lastIndexOf("\n=== ", start - 2) + 1;
  const end = /\n(=== |--- |$)/.exec(text.slice(from))?.index;
  const lines = text.slice(from).slice(0, end).split("\n").filter((line) => !line.startsWith(GONE))
    .slice(0, MOST_LINES);
  return lines.map((line) => new TextDecoder().decode(fromByteString(line)).replace(/[ \r]+$/, ""));
}

/** A space shows its background, but no colour of letters unless it is reversed or has a line. */
function styleOfSpace(style: string): string {
  return /reverse|underline|strike/.test(style) ? style : /on-\S+/.exec(style)?.[0] ?? "";
}

/** One for each column. The second of a wide character has no text. */
function cellsOf(row: string): StyledText[] {
  return stretchesOf(row).flatMap(({ text, style }) =>
    [...new Intl.Segmenter().segment(printable(text))].flatMap(({ segment }) =>
      [segment, ...stringWidth(segment) > 1 ? [""] : []].map((text) => ({
        text,
        style: text === " " ? styleOfSpace(style) : style,
      }))
    )
  );
}

/** Marks under the cells that are not as in `other`, and their styles if those differ. */
function marksUnder(cells: readonly StyledText[], other: readonly StyledText[]): string {
  const blank: StyledText = { text: " ", style: "" };
  const styles = new Set<string>();
  const marks = Array.from({ length: Math.max(cells.length, other.length) }, (_, x) => {
    const [ours, theirs] = [cells[x] ?? blank, other[x] ?? blank];
    if (ours.style !== theirs.style) styles.add(ours.style || "plain");
    return ours.text === theirs.text && ours.style === theirs.style ? " " : "^";
  });
  return `${marks.join("").trimEnd()} ${[...styles].join(", ")}`.trimEnd();
}

/** Undefined if the difference does not lie within one screen. */
export function screenLines(
  { golden, output }: Difference,
  paint: Paint,
  terminal?: Terminal,
): string[] | undefined {
  const [[label, ...expected], [outputLabel, ...actual]] = [golden, output].map(screenAt);
  if (!isLabel(label) || label !== outputLabel) return undefined;
  const gap = expected.findIndex(isGap);
  const height = Math.max(
    ...[expected, actual].map((lines) => lines.filter((line) => line.startsWith(ROW)).length),
  );
  const [wanted, found] = [expected, actual].map((lines) => {
    const rows = lines.filter((line) => line.startsWith(ROW));
    const rest = lines.filter((line) => line && !line.startsWith(ROW)).join(" ");
    return [...rows, ...Array(height - rows.length).fill(ROW), rest];
  });
  const differs = wanted.map((line, y) =>
    (gap < 0 || y < gap) && !linesMatch(line, found[y], false)
  );
  if (!differs.includes(true)) return undefined;
  // A screen as wide as the terminal has no room for a margin.
  const widest = Math.max(...[...wanted, ...found].map((line) => cellsOf(line).length));
  const hasMargin = INDENT.length + widest <= (terminal?.size().columns ?? Infinity);
  const [margin, cut] = hasMargin ? [INDENT, 0] : ["", ROW.length];
  const draw = (lines: string[], others: string[], colour: "red" | "green"): string[] =>
    lines.flatMap((line, y) => {
      if (y === height) {
        return line ? [INDENT + paint(printable(line), ...differs[y] ? [colour] : [])] : [];
      }
      const [row, other] = [line.slice(cut), others[y].slice(cut)];
      const marks = differs[y] ? [paint(marksUnder(cellsOf(row), cellsOf(other)), colour)] : [];
      return [drawRow(row, terminal?.colour ?? false), ...marks].map((text) => margin + text);
    });
  return [
    "  expected:",
    ...draw(wanted, found, "red"),
    "  actual:",
    ...draw(found, wanted, "green"),
  ];
}
