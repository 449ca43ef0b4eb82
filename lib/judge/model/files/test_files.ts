// tests/NAME.txt: a transcript, or just the lines to type.

import { basename, dirname, join } from "node:path";
import { UserError } from "../../../core/errors.ts";
import { concatBytes } from "../../../core/lines.ts";
import { lowerAscii, quote } from "../../../core/text.ts";
import { readFile, tryStat, walk } from "../../../hosts/files.ts";
import { filesIn } from "../../referee/folder.ts";
import { asPlainUtf8 } from "../../../hosts/encoding.ts";
import { isTranscriptPath } from "../../../replay/transcript/files.ts";
import { numberedLines, textOf } from "../../../replay/transcript/lines.ts";
import { headersOf, inputsOf, parseTranscript } from "../../../replay/transcript/transcript.ts";
import { CTRL_C, type Input } from "../../../report/result.ts";
import { CODE_CHECK_IDS } from "../assignment.ts";
import type { Test } from "../test.ts";

const LARGEST_MB = 1;
const MOST_INPUTS = 1000;
const MOST_TESTS = 200;
const USUAL_PIN = 1;
const KEYS = new Map<string, Input>([["enter", ""], ["ctrl-d", null], ["ctrl-c", CTRL_C]]);
/** The ids of the other checks and notes, the rubric's own words, and the columns of marks.csv. */
const TAKEN = [
  ...CODE_CHECK_IDS,
  ..."crash memory warnings open bonus".split(" "),
  ..."student points out-of needs-a-look id late-days final".split(" "),
];

/** Plain lines get the headers that they lack. These go last, so that line numbers hold. */
function asTranscript(saved: Uint8Array): Uint8Array {
  const text = asPlainUtf8(saved);
  const hasTerminal = headersOf(text).some(({ name }) => lowerAscii(name) === "terminal");
  const headers = `\n# format: 3\n${hasTerminal ? "" : "# terminal: 80x24\n"}`;
  return concatBytes([text, new TextEncoder().encode(headers)]);
}

export function parseTest(path: string, saved: Uint8Array): Test {
  const transcript = parseTranscript(path, asTranscript(saved));
  const { pin = USUAL_PIN, files, env, compare } = transcript.settings!;
  const refuse = (why: string): never => {
    throw new UserError(`${path}: ${why}`);
  };
  if (Object.keys(env).length > 0) refuse(`a test cannot have "# env:"`);
  const inputs = [...inputsOf(transcript)].flatMap((input) =>
    typeof input === "string"
      ? [input.trimEnd()]
      : input.keys.map((key) =>
        KEYS.has(lowerAscii(key))
          ? KEYS.get(lowerAscii(key)) as Input
          : refuse(`a test types whole lines, and cannot press ${quote(key)}`)
      )
  );
  if (inputs.length > MOST_INPUTS) refuse(`a test types ${MOST_INPUTS} lines at most`);
  const folder = files && join(dirname(path), files);
  if (folder && !tryStat(folder)?.isDirectory) {
    refuse(`"# files:" names ${folder}, and there is no such folder`);
  }
  const given = Object.entries(folder ? filesIn(folder) : {});
  const isMarked = (word: string): boolean =>
    numberedLines(transcript.text).some((line) =>
      new RegExp(`^#\\s*${word}(\\s*:\\s*(yes|true))?$`, "i").test(textOf(line))
    );
  return {
    id: basename(path).slice(0, -".txt".length).normalize(),
    inputs,
    args: transcript.args,
    pin,
    compare,
    files: Object.fromEntries(given.map(([name, bytes]) => [name, bytes.toBase64()])),
    isExact: isMarked("exact"),
    isHidden: isMarked("hidden"),
  };
}

export function readTests(folder: string): Test[] {
  const entries = tryStat(folder)?.isDirectory ? [...walk(folder, { enter: () => false })] : [];
  const paths = entries.filter(({ name }) => isTranscriptPath(name) && !/^(\.|~\$)/.test(name))
    .map(({ path }) => path);
  if (paths.length === 0) {
    throw new UserError(
      `there are no tests; put the lines to type for each in ${join(folder, "NAME.txt")}`,
    );
  }
  if (paths.length > MOST_TESTS) throw new UserError(`${folder} has over ${MOST_TESTS} tests`);
  const ids = [...TAKEN];
  return paths.map((path) => {
    const saved = readFile(path, LARGEST_MB);
    if (!saved) throw new UserError(`cannot read ${path}: there is no such file`);
    const test = parseTest(path, saved);
    if (ids.includes(test.id.toLowerCase())) {
      throw new UserError(`${path}: the name ${quote(test.id)} is taken; rename this test`);
    }
    ids.push(test.id.toLowerCase());
    return test;
  });
}
