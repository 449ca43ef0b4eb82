// A difference between two screens: both are shown, with marks under the cells that differ.

import stringWidth from "npm:string-width@9.0.0";
import { printable } from "../../core/text.ts";
import type { Paint } from "../../tui/style.ts";
import { type ComparedText, type Difference, linesMatch } from "../compare/compare.ts";
import { isGap } from "../compare/gaps.ts";
import { fromByteString } from "../../hosts/encoding.ts";
import { isLabel, ROW } from "../transcript/screens.ts";

const MOST_LINES = 1002;

interface Cell {
  readonly text: string;
  readonly style: string;
}

/** The label and the lines of the last screen that starts before the difference. */
function screenAt({ text, start }: ComparedText): string[] {
  const from = text.lastIndexOf("\n=== ", start - 2) + 1;
  const end = /\n(=== |--- |$)/.exec(text.slice(from))?.index;
  const lines = text.slice(from).slice(0, end).split("\n", MOST_LINES);
  return lines.map((line) => new TextDecoder().decode(fromByteString(line)).replace(/[ \r]+$/, ""));
}

/** One for each column. The second of a wide character has no text. */
function cellsOf(row: string): Cell[] {
  let style = "";
  return row.split(/(««|«[^«»]+»)/).flatMap((piece, n) => {
    if (n % 2 === 1 && piece !== "««") return style = piece.slice(1, -1).replace("/", ""), [];
    return [...new Intl.Segmenter().segment(printable(piece.replace("««", "«")))].flatMap((
      { segment },
    ) => [segment, ...stringWidth(segment) > 1 ? [""] : []].map((text) => ({ text, style })));
  });
}

function plainText(cells: readonly Cell[]): string {
  return cells.map(({ text }) => text).join("");
}

/** Marks under the cells that are not as in `other`, and their styles if those differ. */
function marksUnder(cells: readonly Cell[], other: readonly Cell[]): string {
  const blank: Cell = { text: " ", style: "" };
  const styles = new Set<string>();
  const marks = Array.from({ length: Math.max(cells.length, other.length) }, (_, x) => {
    const [ours, theirs] = [cells[x] ?? blank, other[x] ?? blank];
    if (ours.style !== theirs.style) styles.add(ours.style || "plain");
    return ours.text === theirs.text && ours.style === theirs.style ? " " : "^";
  });
  return `${marks.join("").trimEnd()} ${[...styles].join(", ")}`.trimEnd();
}

/** Undefined if the difference does not lie within one screen. */
export function screenLines({ golden, output }: Difference, paint: Paint): string[] | undefined {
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
  const draw = (lines: string[], others: string[], colour: "red" | "green"): string[] =>
    lines.flatMap((line, y) => {
      const cells = cellsOf(line);
      const marks = differs[y] ? [paint(marksUnder(cells, cellsOf(others[y])), colour)] : [];
      return line ? [plainText(cells), ...marks].map((text) => `    ${text}`) : [];
    });
  return [
    "  expected:",
    ...draw(wanted, found, "red"),
    "  actual:",
    ...draw(found, wanted, "green"),
  ];
}
