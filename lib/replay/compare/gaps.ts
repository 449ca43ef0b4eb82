// A golden of format 2 may have gaps: lines of `[...]`. They cut it into parts, which must come in
// order. Taking each part at its first place never rules out a match, so nothing backtracks.

import type { ByteString } from "../../hosts/encoding.ts";
import {
  commonPrefix,
  type Difference,
  findDifference,
  Lines,
  linesFrom,
  linesMatch,
  type Span,
  trimEnding,
} from "./compare.ts";
import { ANY_LINES } from "./wildcard.ts";

/** Lines that start with fewer bytes in common than this are taken to be unrelated. */
const LEAST_LIKENESS = 3;

export function isGap(line: ByteString): boolean {
  return line.startsWith(ANY_LINES) && trimEnding(line) === ANY_LINES;
}

/** A part of the golden, and the output that it matches or is most like. */
export interface PlacedPart {
  readonly golden: Span;
  readonly output: Span;
  /** How many of its lines match, from its first. */
  readonly matched: number;
  /** `lost` means that nothing in the output is like it. */
  readonly fit: "whole" | "partial" | "lost";
}

function* partsOf(golden: Lines): Generator<Span> {
  let from = 0;
  for (let index = 0; index <= golden.length; index++) {
    if (index < golden.length && !isGap(golden.at(index))) continue;
    yield [from, index];
    from = index + 1;
  }
}

function place(golden: Lines, [from, to]: Span, output: Lines, earliest: number): PlacedPart {
  const length = to - from;
  const [isFirst, isLast] = [from === 0, to === golden.length];

  /** How many lines match from these on, plus a fraction for how alike the next two start. */
  function likeness(goldenAt: number, outputAt: number, step: 1 | -1): number {
    for (let run = 0; run < length; run++, goldenAt += step, outputAt += step) {
      if (outputAt < earliest || outputAt >= output.length) return run;
      const [expected, actual] = [golden.at(goldenAt), output.at(outputAt)];
      if (linesMatch(expected, actual, false)) continue;
      const shared = commonPrefix(expected, actual);
      return shared < LEAST_LIKENESS ? run : run + shared / (shared + 1);
    }
    return length;
  }

  function best(first: number, last: number, score: (at: number) => number): [number, number] {
    let found: [number, number] = [first, 0];
    const step = first <= last ? 1 : -1;
    for (let at = first; at !== last + step && found[1] < length; at += step) {
      const value = score(at);
      if (value > found[1]) found = [at, value];
    }
    return found;
  }

  const forwards = (at: number): number => likeness(from, at, 1);
  const flush = Math.max(earliest, output.length - length);
  let [start, score] = isFirst
    ? [0, forwards(0)]
    : isLast
    ? best(flush, earliest, forwards)
    : best(earliest, output.length, forwards);
  const matched = Math.floor(score);
  if (matched === length && (!isLast || start === flush)) {
    return { golden: [from, to], output: [start, start + length], matched, fit: "whole" };
  }

  const backwards = (end: number): number => likeness(to - 1, end - 1, -1);
  const [end, endScore] = isLast
    ? [output.length, 1]
    : best(Math.min(start + matched, output.length), output.length, backwards);
  if (score === 0 && !isFirst && endScore > 0) start = Math.max(earliest, end - length);
  return {
    golden: [from, to],
    output: [start, endScore > 0 ? end : Math.min(start + length, output.length)],
    matched,
    fit: isFirst || score + endScore > 0 ? "partial" : "lost",
  };
}

/** Finds each part of the golden in the output, ignoring empty lines at the end of either. */
export function* placeParts(goldenText: ByteString, outputText: ByteString): Generator<PlacedPart> {
  const [golden, output] = [goldenText, outputText].map((text) => new Lines(trimEnding(text)));
  let earliest = 0;
  for (const part of partsOf(golden)) {
    const placed = place(golden, part, output, earliest);
    yield placed;
    earliest = placed.output[1];
  }
}

/** Like `findDifference`, for a golden that may have gaps. */
export function findDifferenceAroundGaps(
  goldenBytes: Uint8Array,
  outputBytes: Uint8Array,
): Difference | undefined {
  const plain = findDifference(goldenBytes, outputBytes, false);
  if (!plain?.golden.text.includes(ANY_LINES)) return plain;
  const [golden, output] = [plain.golden, plain.output].map(({ text }) => new Lines(text));
  if (!linesFrom({ text: golden.text, start: 0 }).some(isGap)) return plain;
  const misfit = placeParts(golden.text, output.text).find(({ fit }) => fit !== "whole");
  if (!misfit) return undefined;
  const [line, outputLine] = [misfit.golden[0], misfit.output[0]].map((n) => n + misfit.matched);
  return {
    line: line + 1,
    outputLine: outputLine + 1,
    golden: { text: golden.text, start: golden.startOf(line) },
    output: { text: output.text, start: output.startOf(outputLine) },
    strict: false,
  };
}
