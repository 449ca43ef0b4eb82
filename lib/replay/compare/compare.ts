import { asPlainUtf8, type ByteString, sameBytes, toByteString } from "../../hosts/encoding.ts";
import { fitsPattern, WILDCARD } from "./wildcard.ts";

/** One of the two texts, and where its first differing line starts. */
export interface ComparedText {
  readonly text: ByteString;
  readonly start: number;
}

export interface Difference {
  /** In the golden, counted from 1. */
  readonly line: number;
  /** The same in the output. It is there only if the golden has gaps, which set the two apart. */
  readonly outputLine?: number;
  readonly golden: ComparedText;
  readonly output: ComparedText;
  readonly strict: boolean;
}

/** The line that starts there, with its ending. Past the end of the text it is empty. */
export function lineAt({ text, start }: ComparedText): ByteString {
  return text.slice(start, text.indexOf("\n", start) + 1 || text.length);
}

export function* linesFrom({ text, start }: ComparedText): Generator<ByteString> {
  for (let line; (line = lineAt({ text, start })) !== ""; start += line.length) yield line;
}

/** Drops the line endings and spaces at the end, which count only under `--strict`. */
export function trimEnding(text: ByteString): ByteString {
  let end = text.length;
  while (end > 0 && " \r\n".includes(text[end - 1])) end--;
  return text.slice(0, end);
}

export function linesMatch(golden: ByteString, output: ByteString, strict: boolean): boolean {
  if (golden === output || strict) return golden === output;
  const pattern = trimEnding(golden);
  const line = trimEnding(output);
  if (!pattern.includes(WILDCARD)) return pattern === line;
  if (fitsPattern(pattern, line)) return true;
  // `Name: [..]` must also fit `Name: `, whose space may have been trimmed by anyone.
  return pattern.endsWith(WILDCARD) &&
    fitsPattern(trimEnding(pattern.slice(0, -WILDCARD.length)), line);
}

export function findDifference(
  goldenBytes: Uint8Array,
  outputBytes: Uint8Array,
  strict: boolean,
): Difference | undefined {
  if (sameBytes(goldenBytes, outputBytes)) return undefined;
  const open = (bytes: Uint8Array): { text: ByteString; start: number } => ({
    text: toByteString(strict ? bytes : asPlainUtf8(bytes)),
    start: 0,
  });
  const golden = open(goldenBytes);
  const output = open(outputBytes);
  for (
    let line = 1;
    golden.start < golden.text.length || output.start < output.text.length;
    line++
  ) {
    const expected = lineAt(golden);
    const actual = lineAt(output);
    // A wildcard stands for any text in a line, but not for a line that is not there.
    const isMissing = actual === "" && trimEnding(expected) !== "";
    if (isMissing || !linesMatch(expected, actual, strict)) return { line, golden, output, strict };
    golden.start += expected.length;
    output.start += actual.length;
  }
  return undefined;
}

export function commonPrefix(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** From the first line up to, but not including, the second. */
export type Span = readonly [from: number, to: number];

/** A text's lines by number. It keeps only where each starts: a string for each costs far more. */
export class Lines {
  readonly text: ByteString;
  readonly length: number = 0;
  readonly #starts: Uint32Array;

  constructor(text: ByteString) {
    const after = (start: number): number => text.indexOf("\n", start) + 1 || text.length;
    for (let start = 0; start < text.length; start = after(start)) this.length++;
    this.text = text;
    this.#starts = new Uint32Array(this.length + 1);
    for (let n = 0; n < this.length; n++) this.#starts[n + 1] = after(this.#starts[n]);
  }

  startOf(index: number): number {
    return this.#starts[Math.min(index, this.length)];
  }

  /** With its ending. Past the last line it is empty. */
  at(index: number): ByteString {
    return this.between(index, index + 1);
  }

  between(from: number, to: number): ByteString {
    return this.text.slice(this.startOf(from), this.startOf(to));
  }
}
