// A transcript is a `# run:` line and what the player typed; docs/formats.md has the details.
// It stays as bytes, so that one huge line or millions of short ones cost no more than the file.

import { isUtf8 } from "node:buffer";
import { hasFlag } from "../../core/args.ts";
import { UserError } from "../../core/errors.ts";
import { CR, LF } from "../../core/lines.ts";
import { printableWithTabs, quote, trimBlanks } from "../../core/text.ts";
import { asPlainUtf8 } from "./encoding.ts";
import { joinWords, splitWords } from "../../core/words.ts";

const FORMAT = 1;
const LONGEST_HEADER = 4096;
const FLAGS_THAT_WRITE = ["--log", "--record"];
const HASH = "#".charCodeAt(0);
const BACKSLASH = "\\".charCodeAt(0);

export interface Transcript {
  /** What messages call it. */
  readonly name: string;
  /** The first word of the command. */
  readonly program: string;
  readonly args: readonly string[];
  readonly text: Uint8Array;
}

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  /** With its ending, if it has one. */
  readonly bytes: Uint8Array;
}

function* linesOf(text: Uint8Array): Generator<Line> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const end = text.indexOf(LF, start) + 1 || text.length;
    yield { number, bytes: text.subarray(start, end) };
    start = end;
  }
}

/** The start of a line as text, without its ending or the blanks around it. */
export function textOf({ bytes }: Line): string {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(
    bytes.subarray(0, LONGEST_HEADER + 2),
  );
  return trimBlanks(text.replace(/\r?\n?$/, ""));
}

function isBlank(bytes: Uint8Array): boolean {
  return bytes.every((byte) => byte === 0x20 || byte === 0x09 || byte === CR || byte === LF);
}

export function* inputLines({ text }: Transcript): Generator<Line> {
  for (const line of linesOf(text)) {
    if (line.bytes[0] === BACKSLASH) yield { ...line, bytes: line.bytes.subarray(1) };
    else if (line.bytes[0] !== HASH && !isBlank(line.bytes)) yield line;
  }
}

/** The input line at an index, counted from 0. */
export function inputLine(transcript: Transcript, index: number): Line | undefined {
  return inputLines(transcript).drop(index).next().value;
}

/** What a program reads on stdin: each input line, ended by an LF however the file was saved. */
export function* inputBytes(transcript: Transcript): Generator<Uint8Array> {
  const ending = Uint8Array.of(LF);
  for (const { bytes } of inputLines(transcript)) {
    let end = bytes.length;
    if (bytes[end - 1] === LF) end--;
    if (bytes[end - 1] === CR) end--;
    yield bytes.subarray(0, end);
    yield ending;
  }
}

function parseCommand(command: string, where: string): string[] {
  const words = splitWords(command);
  if (!words) throw new UserError(`${where}: a quote is not closed in ${quote(command)}`);
  if (words.length === 0) {
    throw new UserError(`${where}: the command is empty; try: rpsls --seed 7`);
  }
  const refused = FLAGS_THAT_WRITE.find((flag) => hasFlag(words, flag));
  if (refused) throw new UserError(`${where}: remove ${refused}; a replay writes no files`);
  return words;
}

function findCommand(name: string, text: Uint8Array): string[] | undefined {
  let found: { line: Line; command: string; isExact: boolean } | undefined;
  for (const line of linesOf(text)) {
    const header = line.bytes[0] === HASH && /^#\s*(run|format)\s*:\s*(.*)$/is.exec(textOf(line));
    if (!header) continue;
    const [, key, value] = header;
    const where = `${name}:${line.number}`;
    if (key.toLowerCase() === "format") {
      if (!(parseFloat(value) > FORMAT)) continue;
      throw new UserError(
        `${where}: this is format ${parseFloat(value)}, and this release reads format ${FORMAT}`,
      );
    }
    // Beside a `# run:` line, one such as `# Run: the tie case` is a comment.
    const isExact = key === "run";
    if (isExact && found?.isExact) {
      throw new UserError(`${where}: a second "# run:" line; a transcript has one`);
    }
    if (isExact || !found) found = { line, command: value, isExact };
  }
  if (!found) return undefined;
  const where = `${name}:${found.line.number}`;
  if (found.line.bytes.length > LONGEST_HEADER) {
    throw new UserError(`${where}: the "# run:" line is over ${LONGEST_HEADER} bytes`);
  }
  return parseCommand(found.command, where);
}

/** Reads a transcript. `fallback` is the command for one that has no `# run:` line. */
export function parseTranscript(name: string, saved: Uint8Array, fallback?: string): Transcript {
  const text = asPlainUtf8(saved);
  const advice = "save it as UTF-8, or as UTF-16 with a byte order mark";
  if (!isUtf8(text)) {
    const line = linesOf(text).find(({ bytes }) => !isUtf8(bytes));
    throw new UserError(`${name}:${line?.number}: this is not UTF-8 text; ${advice}`);
  }
  let command = findCommand(name, text);
  if (!command && text.includes(0)) {
    throw new UserError(`${name}: this is not text, as it holds NUL bytes; ${advice}`);
  }
  if (fallback !== undefined) command ??= parseCommand(fallback, `${name}: --run`);
  if (!command) {
    throw new UserError(
      `${name}: no "# run:" line; keep only what the player typed, and above it add one like ` +
        `"# run: rpsls --seed 7", ` +
        `or pass --run "rpsls --seed 7"`,
    );
  }
  return { name, program: command[0], args: command.slice(1), text };
}

export function formatHeader(command: readonly string[]): string {
  return `# format: ${FORMAT}\n# run: ${joinWords(command)}\n`;
}

/** A typed line as a transcript holds it. No prompt tells a control character from its echo, `?`. */
export function formatInput(line: string): string {
  // The space, which a game ignores, stops a typed U+FEFF from passing for a byte order mark.
  const prefix = /^($|[#\\])/.test(line) ? "\\" : line.startsWith("\ufeff") ? " " : "";
  return `${prefix}${printableWithTabs(line)}\n`;
}
