import { CR, LF } from "../../core/lines.ts";
import { trimBlanks } from "../../core/text.ts";

/** In bytes. A terminal drops the rest of a longer line, and a setting has no need of one. */
export const LONGEST_LINE = 4095;
const HASH = "#".charCodeAt(0);
const BACKSLASH = "\\".charCodeAt(0);
const DECODER = new TextDecoder("utf-8", { ignoreBOM: true });

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  /** With its ending, if it has one. */
  readonly bytes: Uint8Array;
}

export function* numberedLines(text: Uint8Array): Generator<Line> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const end = text.indexOf(LF, start) + 1 || text.length;
    yield { number, bytes: text.subarray(start, end) };
    start = end;
  }
}

export function withoutEnding({ bytes }: Line): Uint8Array {
  let end = bytes.length;
  if (bytes[end - 1] === LF) end--;
  if (bytes[end - 1] === CR) end--;
  return bytes.subarray(0, end);
}

export function wholeText(line: Line): string {
  return DECODER.decode(withoutEnding(line));
}

/** The start of a line as text, without its ending or the blanks around it. */
export function textOf(line: Line): string {
  return trimBlanks(DECODER.decode(withoutEnding(line).subarray(0, LONGEST_LINE + 3)));
}

export function isComment({ bytes }: Line): boolean {
  return bytes[0] === HASH;
}

function isBlank({ bytes }: Line): boolean {
  return bytes.every((byte) => byte === 0x20 || byte === 0x09 || byte === CR || byte === LF);
}

/** What a line types, if it types anything. */
export function typedBy(line: Line): Line | undefined {
  if (line.bytes[0] === BACKSLASH) return { ...line, bytes: line.bytes.subarray(1) };
  return isComment(line) || isBlank(line) ? undefined : line;
}

/** A comment in the shape of a setting, `# name: value`. */
export interface Header {
  readonly line: Line;
  /** As it was spelt. */
  readonly name: string;
  readonly value: string;
  /** How many inputs stand above it, if they were counted. */
  readonly inputsBefore?: number;
}

export function headerOf(line: Line): Header | undefined {
  const match = isComment(line) && /^#\s*([a-z][\w-]*)\s*:\s*(.*)$/is.exec(textOf(line));
  return match ? { line, name: match[1], value: match[2] } : undefined;
}
