// A difference as a person reads it: the first line that changed, then a unified diff.

import stringWidth from "npm:string-width@9.0.0";
import type { Paint } from "../../tui/style.ts";
import { align } from "../compare/align.ts";
import {
  type ComparedText,
  type Difference,
  lineAt,
  linesFrom,
  linesMatch,
  trimEnding,
} from "../compare/compare.ts";
import { isGap } from "../compare/gaps.ts";
import type { ByteString } from "../../hosts/encoding.ts";
import { highlight, lookAlikeNote, visible } from "./visible.ts";

const CONTEXT = 3;
const TIME_LIMIT_MS = 1500;
const MOST_LINES_COMPARED = 1000;
const MOST_LINES_IN_A_CHANGE = 20;
const MOST_LINES_SHOWN = 80;

interface Block {
  readonly matches: boolean;
  readonly golden: readonly ByteString[];
  readonly output: readonly ByteString[];
}

interface Row {
  readonly sign: " " | "-" | "+";
  readonly line: ByteString;
  /** The line on the other side that this one changed from or into. */
  readonly partner?: ByteString;
}

function significant(line: ByteString, strict: boolean): ByteString {
  return strict ? line : trimEnding(line);
}

/** The first lines that differ, one above the other, with a mark under the change. */
export function firstChangeLines({ golden, output, strict }: Difference, paint: Paint): string[] {
  const [expected, actual] = [golden, output].map((side) => significant(lineAt(side), strict));
  const parts = [highlight(expected, actual, strict), highlight(actual, expected, strict)];
  const [wanted, found] = parts.map(({ before, changed, after }, index) => {
    if (lineAt([golden, output][index]) === "") return "(nothing more)";
    return before + paint(changed, "reverse") + after || "(an empty line)";
  });
  const width = Math.max(1, ...parts.map(({ changed }) => stringWidth(changed)));
  const mark = " ".repeat(stringWidth(parts[0].before)) + "^".repeat(width);
  const note = lookAlikeNote(expected, actual);
  return [
    `  expected: ${wanted}`,
    `  actual:   ${found}`,
    `            ${mark}${note ? ` ${note}` : ""}`,
  ];
}

/** The matching lines just before the difference, from a side that has not run out. */
function contextLines({ golden, output, line, strict }: Difference): ByteString[] {
  const { text, start: end } = lineAt(golden) === "" ? output : golden;
  let start = end;
  for (let back = 0; back < Math.min(CONTEXT, line - 1); back++) {
    start = start < 2 ? 0 : text.lastIndexOf("\n", start - 2) + 1;
  }
  return [...linesFrom({ text: text.slice(0, end), start })].map((line) =>
    significant(line, strict)
  );
}

/** The lines from the difference on, as many as are compared. */
function excerpt({ text, start }: ComparedText, strict: boolean): ByteString[] {
  return linesFrom({ text: significant(text, strict), start }).take(MOST_LINES_COMPARED)
    .map((line) => significant(line, strict)).toArray();
}

function rowsOf({ matches, golden, output }: Block): Row[] {
  if (matches) return golden.map((line) => ({ sign: " ", line }));
  return [
    ...golden.map((line, index): Row => ({ sign: "-", line, partner: output[index] })),
    ...output.map((line, index): Row => ({ sign: "+", line, partner: golden[index] })),
  ];
}

/** The blocks that fit a short report, the last of them cut down if it is a long change. */
function shortened(blocks: readonly Block[]): Block[] {
  const kept: Block[] = [];
  let shown = 0;
  for (const block of blocks) {
    const { matches, golden, output } = block;
    shown += matches ? Math.min(golden.length, 2 * CONTEXT) : golden.length + output.length;
    if (!matches && Math.max(golden.length, output.length) > MOST_LINES_IN_A_CHANGE) {
      const cut = (lines: readonly ByteString[]): ByteString[] =>
        lines.slice(0, MOST_LINES_IN_A_CHANGE);
      return [...kept, { matches, golden: cut(golden), output: cut(output) }];
    }
    kept.push(block);
    if (shown > MOST_LINES_SHOWN && matches) break;
  }
  return kept;
}

function formatRow({ sign, line, partner }: Row, strict: boolean, paint: Paint): string {
  if (sign === " ") return ` ${visible(line, strict)}`;
  const colour = sign === "-" ? "red" : "green";
  if (partner === undefined) return paint(sign + visible(line, strict), colour);
  const { before, changed, after } = highlight(line, partner, strict);
  return paint(sign + before, colour) + paint(changed, colour, "reverse") + paint(after, colour);
}

function hunkLines(
  rows: readonly Row[],
  [goldenLine, outputLine]: readonly number[],
  strict: boolean,
  paint: Paint,
): string[] {
  const isShown = (index: number): boolean =>
    index >= 0 && index < rows.length &&
    rows.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some(({ sign }) => sign !== " ");
  const lines: string[] = [];
  for (let start = 0; start < rows.length; start++) {
    if (!isShown(start)) continue;
    let end = start;
    while (isShown(end)) end++;
    const span = (firstLine: number, otherSign: string): string => {
      const countOf = (some: readonly Row[]): number =>
        some.filter(({ sign }) => sign !== otherSign).length;
      const length = countOf(rows.slice(start, end));
      return `${firstLine + countOf(rows.slice(0, start)) - (length === 0 ? 1 : 0)},${length}`;
    };
    lines.push(paint(`@@ -${span(goldenLine, "+")} +${span(outputLine, "-")} @@`, "cyan"));
    lines.push(...rows.slice(start, end).map((row) => formatRow(row, strict, paint)));
    start = end;
  }
  return lines;
}

/** A unified diff of bounded size and cost, starting at the first difference. */
export function unifiedDiff(difference: Difference, goldenName: string, paint: Paint): string[] {
  const { line, outputLine, strict } = difference;
  const before = contextLines(difference);
  const golden = excerpt(difference.golden, strict);
  // Beyond a gap, the two texts are no longer in step.
  const hasGaps = outputLine !== undefined;
  const context = hasGaps ? before.slice(before.findLastIndex(isGap) + 1) : before;
  const gap = hasGaps ? golden.findIndex(isGap) : -1;
  if (gap >= 0) golden.length = gap;
  const output = excerpt(difference.output, strict);
  if (gap >= 0) output.splice(gap);
  const isCut = Math.max(golden.length, output.length) >= MOST_LINES_COMPARED;

  const blocks = [
    { matches: true, golden: context, output: context },
    ...align(golden, output, {
      comparator: (expected, actual) => linesMatch(expected, actual, strict),
      timeout: TIME_LIMIT_MS,
    }).map((stretch) => ({
      matches: stretch.matches,
      golden: golden.slice(...stretch.golden),
      output: output.slice(...stretch.output),
    })),
  ];
  // Cutting both texts at the same length makes a change at the end that is not really there.
  if (isCut && blocks.length > 2 && !blocks.at(-1)!.matches) blocks.pop();
  const kept = shortened(blocks);
  const hasMore = isCut || gap >= 0 || kept.at(-1) !== blocks.at(-1);
  return [
    paint(`--- ${goldenName}`, "bold"),
    paint("+++ output", "bold"),
    ...hunkLines(
      kept.flatMap(rowsOf),
      [line, outputLine ?? line].map((n) => n - context.length),
      strict,
      paint,
    ),
    ...hasMore ? ["(the rest is not shown)"] : [],
  ];
}
