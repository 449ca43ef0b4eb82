// The two kinds of test: NAME.txt, whose lines are typed, and NAME.in, which is standard input.

import { dirname, join } from "node:path";
import { UserError } from "../../../core/errors.ts";
import { concatBytes, utf16Label, withoutBom } from "../../../core/lines.ts";
import { lowerAscii, quote } from "../../../core/text.ts";
import { asPlainUtf8, fromByteString, toByteString } from "../../../hosts/encoding.ts";
import { isComment, numberedLines, textOf } from "../../../replay/transcript/lines.ts";
import { isPasswordWord } from "../../../replay/transcript/passwords.ts";
import { WHOLE_FOLDER } from "../../../replay/transcript/settings.ts";
import { headersOf, inputsOf, parseTranscript } from "../../../replay/transcript/transcript.ts";
import { CTRL_C, type Input } from "../../../report/result.ts";
import { stemOf } from "../../file_kinds.ts";
import type { Test } from "../test.ts";

const MOST_INPUTS = 1000;
const USUAL_PIN = 1;
const KEYS = new Map<string, Input>([["enter", ""], ["ctrl-d", null], ["ctrl-c", CTRL_C]]);
/** A test that is shown by mistake cannot be taken back, so any comment to this effect hides it. */
const HIDES = /\bhid+en\b|^\W*(hide|secret|private)\b(?!\s+(?!test|case|this)[\w=])/i;
const SHOWS = /^\W*(not hidden|hidden\W+(no|false))\W*$|^#\s*(run|files|compare|wait|input)\s*:/i;
const EXACT = /^#\s*exact\b(?!\W+(no|false)\W*$)/i;

/** A test as its files give it, before any model has answered it. */
export interface WrittenTest extends Test {
  /** The folder that `# files:` names, whose contents are not read yet. */
  readonly dataFolder?: string;
  /** Its NAME.out. */
  readonly expected?: { readonly path: string; readonly text: string };
}

/** Without the paths of this machine, which belong in no pack and no cache key. */
export function asTest(written: WrittenTest): Test {
  const { dataFolder: _folder, expected: _output, ...test } = written;
  return test;
}

/** Plain lines get the headers that they lack. These go last, so that line numbers hold. */
function asTranscript(saved: Uint8Array): Uint8Array {
  const text = asPlainUtf8(saved);
  const hasTerminal = headersOf(text).some(({ name }) => lowerAscii(name) === "terminal");
  const headers = `\n# format: 3\n${hasTerminal ? "" : "# terminal: 80x24\n"}`;
  return concatBytes([text, new TextEncoder().encode(headers)]);
}

/** `saved` is a transcript, or just the lines to type. */
export function parseTest(path: string, saved: Uint8Array): WrittenTest {
  const transcript = parseTranscript(path, asTranscript(saved));
  function refuse(why: string): never {
    throw new UserError(`${path}: ${why}`);
  }
  if (!transcript.settings) refuse(`a test cannot have "# format: 1"`);
  const { pin = USUAL_PIN, files, env, compare, status } = transcript.settings;
  if (Object.keys(env).length > 0) refuse(`a test cannot have "# env:"`);
  const inputOf = (key: string): Input => {
    if (isPasswordWord(key)) refuse(`write the password that ${key} stands for as a plain line`);
    const input = KEYS.get(lowerAscii(key));
    return input !== undefined
      ? input
      : refuse(`a test types whole lines, and cannot press ${quote(key)}`);
  };
  const inputs = [...inputsOf(transcript)]
    .flatMap((input) => typeof input === "string" ? [input.trimEnd()] : input.keys.map(inputOf));
  if (inputs.length > MOST_INPUTS) refuse(`a test types ${MOST_INPUTS} lines at most`);
  const lines = [...numberedLines(transcript.text)];
  const comments = lines.filter(isComment).map(textOf);
  const setsStatus = comments.some((text) => /^#\s*status\s*:/i.test(text));
  const indented = lines.find((line) => !isComment(line) && /^#\s*hidden/i.test(textOf(line)));
  if (indented) refuse(`line ${indented.number} would be typed; remove the blanks before its "#"`);
  return {
    id: stemOf(path).normalize(),
    inputs,
    args: transcript.args,
    pin,
    compare: compare.filter((path) => path !== WHOLE_FOLDER),
    files: {},
    isExact: comments.some((text) => EXACT.test(text)),
    isHidden: comments.some((text) => HIDES.test(text) && !SHOWS.test(text)),
    dataFolder: files && join(dirname(path), files),
    expectedStatus: setsStatus && typeof status === "number" ? status : undefined,
  };
}

function withUnixLines(saved: Uint8Array): Uint8Array {
  return fromByteString(toByteString(asPlainUtf8(saved)).replaceAll("\r\n", "\n"));
}

/** A program that was run on Windows read LF for each CRLF, and wrote CRLF for each LF. */
function isFromWindows(input: Uint8Array, output: Uint8Array = new Uint8Array()): boolean {
  const text = toByteString(asPlainUtf8(output));
  const isUtf16 = utf16Label(input) !== undefined && input.includes(0);
  return isUtf16 || (text.includes("\r\n") && !/(?<!\r)\n/.test(text));
}

/** A test from the bytes of NAME.in, and of NAME.out if it has one. */
export function stdinTest(
  path: string,
  input: Uint8Array,
  output?: { readonly path: string; readonly bytes: Uint8Array },
): WrittenTest {
  const stdin = isFromWindows(input, output?.bytes) ? withUnixLines(input) : withoutBom(input);
  return {
    id: stemOf(path).normalize(),
    inputs: [],
    stdin: stdin.toBase64(),
    args: [],
    pin: USUAL_PIN,
    compare: [],
    files: {},
    isExact: false,
    isHidden: false,
    expected: output &&
      { path: output.path, text: new TextDecoder().decode(withUnixLines(output.bytes)) },
  };
}
