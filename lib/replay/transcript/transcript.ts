// A transcript is a `# run:` line and what the player typed; docs/reference/transcripts.md has
// the details.
// It stays as bytes, so that one huge line or millions of short ones cost no more than the file.

import { isUtf8 } from "node:buffer";
import { hasFlag } from "../../core/args.ts";
import { UserError } from "../../core/errors.ts";
import { concatBytes, LF } from "../../core/lines.ts";
import { lowerAscii, quote } from "../../core/text.ts";
import { splitWords } from "../../core/words.ts";
import { asPlainUtf8 } from "../../hosts/encoding.ts";
import {
  type Header,
  headerOf,
  isComment,
  type Line,
  LONGEST_LINE,
  numberedLines,
  textOf,
  typedBy,
  wholeText,
  withoutEnding,
} from "./lines.ts";
import {
  drivenHeaderWarning,
  type DrivenSettings,
  format1HeaderWarning,
  FORMAT_3_NAMES,
  type HeaderWarning,
  keyWords,
  readSettings,
  SETTING_NAMES,
} from "./settings.ts";

const LONGEST_COMMAND = 4096;
const PIECES_PER_CHUNK = 4096;
const MOST_WARNINGS = 10;
const FLAGS_THAT_WRITE = ["--log", "--record"];

interface TranscriptFile {
  /** What messages call it. */
  readonly name: string;
  /** The first word of the command. */
  readonly program: string;
  readonly args: readonly string[];
  readonly text: Uint8Array;
  readonly headerWarnings: readonly HeaderWarning[];
}

/** Format 1: all of the input goes to the program at once, on a pipe. */
export interface PipedTranscript extends TranscriptFile {
  readonly settings?: undefined;
}

/** Formats 2 and 3: the driver gives each input when the program waits for it. */
export interface DrivenTranscript extends TranscriptFile {
  readonly settings: DrivenSettings;
}

export type Transcript = PipedTranscript | DrivenTranscript;

export function hasScreens({ settings }: Transcript): boolean {
  return (settings?.golden ?? "text") !== "text";
}

/** A line to type, or keys to press. */
export type TranscriptInput = string | { readonly keys: readonly string[] };

/** The characters that an input types, without the keys that have names. */
export function typedText(input: TranscriptInput): string {
  if (typeof input === "string") return input;
  return input.keys.map((key) => key === "space" ? " " : /^.$/u.test(key) ? key : "").join("");
}

/** The lines that are input. From format 2 on, a `# key:` line is one too, and comes with its keys. */
export function* inputLines(
  { text, settings }: Transcript,
): Generator<Line & { readonly keys?: string[] }> {
  for (const line of numberedLines(text)) {
    const typed = typedBy(line);
    const header = settings && headerOf(line);
    if (typed) yield typed;
    else if (header && lowerAscii(header.name) === "key") {
      yield { ...line, keys: keyWords(header.value) };
    }
  }
}

export function inputsOf(transcript: Transcript): Iterable<TranscriptInput> {
  return inputLines(transcript).map((line) => line.keys ? { keys: line.keys } : wholeText(line));
}

/** What a program reads on stdin: each input line, ended by an LF however the file was saved. */
export function* inputBytes(transcript: Transcript): Generator<Uint8Array> {
  const ending = Uint8Array.of(LF);
  let pieces: Uint8Array[] = [];
  for (const line of inputLines(transcript)) {
    if (pieces.push(withoutEnding(line), ending) < PIECES_PER_CHUNK) continue;
    yield concatBytes(pieces);
    pieces = [];
  }
  if (pieces.length > 0) yield concatBytes(pieces);
}

function parseCommand(command: string, where: string, format: number): string[] {
  const words = splitWords(command);
  if (!words) throw new UserError(`${where}: a quote is not closed in ${quote(command)}`);
  if (words.length === 0) {
    const example = format === 1 ? "rpsls --seed 7" : "mygame alice 10 10";
    throw new UserError(`${where}: the command is empty; try: ${example}`);
  }
  if (format === 1) {
    const refused = FLAGS_THAT_WRITE.find((flag) => hasFlag(words, flag));
    if (refused) throw new UserError(`${where}: remove ${refused}; a replay writes no files`);
  } else if (command.includes("\0")) throw new UserError(`${where}: the command holds a NUL byte`);
  return words;
}

function findFormat(name: string, headers: readonly Header[]): 1 | 2 | 3 {
  let format: 1 | 2 | 3 = 1;
  for (const { line, value } of headers.filter((header) => lowerAscii(header.name) === "format")) {
    const number = parseFloat(value);
    if (number === 2 || number === 3) format = number;
    else if (number > 1) {
      throw new UserError(
        `${name}:${line.number}: this is format ${number}, and this release reads formats 1 to 3`,
      );
    }
  }
  return format;
}

function findCommand(
  name: string,
  headers: readonly Header[],
  format: number,
): string[] | undefined {
  // Beside a `# run:` line, one such as `# Run: the tie case` is a comment.
  const [exact, second] = headers.filter((header) => header.name === "run");
  if (second) {
    throw new UserError(
      `${name}:${second.line.number}: a second "# run:" line; a transcript has one`,
    );
  }
  const found = exact ?? headers.find((header) => lowerAscii(header.name) === "run");
  if (!found) return undefined;
  const where = `${name}:${found.line.number}`;
  if (found.line.bytes.length > LONGEST_COMMAND) {
    throw new UserError(`${where}: the "# run:" line is over ${LONGEST_COMMAND} bytes`);
  }
  return parseCommand(found.value, where, format);
}

/** A terminal would cut a long line short, and take a control character for a key. */
function checkTypable(name: string, line: Line): void {
  const where = `${name}:${line.number}`;
  if (withoutEnding(line).length > LONGEST_LINE) {
    throw new UserError(`${where}: a terminal takes no line of over ${LONGEST_LINE} bytes`);
  }
  if (/[^\P{Cc}\t]/u.test(wholeText(line))) {
    throw new UserError(
      `${where}: ${
        quote(textOf(line))
      } holds a control character; press it with "# key: ctrl-d" or the like`,
    );
  }
}

/** The comments that have a meaning in some format. */
export function headersOf(text: Uint8Array): Header[] {
  const names = ["run", "format", ...SETTING_NAMES, ...FORMAT_3_NAMES];
  const headers: Header[] = [];
  let inputsBefore = 0;
  for (const line of numberedLines(text)) {
    const header = headerOf(line);
    const name = lowerAscii(header?.name ?? "");
    if (header && names.includes(name)) headers.push({ ...header, inputsBefore });
    if (name === "key" || typedBy(line)) inputsBefore++;
  }
  return headers;
}

/** Reads a transcript. `fallback` is the command for one that has no `# run:` line. */
export function parseTranscript(name: string, saved: Uint8Array, fallback?: string): Transcript {
  const text = asPlainUtf8(saved);
  const advice = "save it as UTF-8, or as UTF-16 with a byte order mark";
  if (!isUtf8(text)) {
    const line = numberedLines(text).find(({ bytes }) => !isUtf8(bytes));
    throw new UserError(`${name}:${line?.number}: this is not UTF-8 text; ${advice}`);
  }
  const headers = headersOf(text);
  const format = findFormat(name, headers);
  let command = findCommand(name, headers, format);
  if (!command && text.includes(0)) {
    throw new UserError(`${name}: this is not text, as it holds NUL bytes; ${advice}`);
  }
  if (fallback !== undefined) command ??= parseCommand(fallback, `${name}: --run`, format);
  if (!command && format === 1) {
    throw new UserError(
      `${name}: no "# run:" line; keep only what the player typed, and above it add one like ` +
        `"# run: rpsls --seed 7", ` +
        `or pass --run "rpsls --seed 7"`,
    );
  }
  const [program, ...args] = command ?? ["program"];
  const headerWarnings = numberedLines(text).filter(isComment)
    .map((line) =>
      format === 1 ? format1HeaderWarning(line) : drivenHeaderWarning(name, line, format)
    )
    .filter((warning) => warning !== undefined).toArray().slice(0, MOST_WARNINGS);
  const file = { name, program, args, text, headerWarnings };
  if (format === 1) return file;
  const transcript = { ...file, settings: readSettings(name, headers, format) };
  if (transcript.settings.terminal) {
    for (const line of inputLines(transcript)) if (!line.keys) checkTypable(name, line);
  }
  return transcript;
}
