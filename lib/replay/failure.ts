// Compares a run with its golden, and finds the input after which it went wrong.

import { UserError } from "../core/errors.ts";
import {
  commonPrefix,
  type ComparedText,
  type Difference,
  findDifference,
  lineAt,
} from "./compare/compare.ts";
import { findEchoes } from "./compare/echoes.ts";
import { findDifferenceAroundGaps } from "./compare/gaps.ts";
import { isAllWildcards } from "./compare/wildcard.ts";
import type { Golden, LastInput, NumberedInput, ReplayFailure, Run, Warning } from "./result.ts";
import { fromByteString, toByteString } from "../hosts/encoding.ts";
import { fileStartedBy } from "./transcript/file_sections.ts";
import { textOf } from "./transcript/lines.ts";
import { hasScreens, inputLines, type Transcript } from "./transcript/transcript.ts";

const BUFFER_BYTES = 4096;

function inputAt(transcript: Transcript, index: number): NumberedInput | undefined {
  const line = inputLines(transcript).drop(index).next().value;
  if (line && transcript.settings?.cues?.get(index)?.isHidden) {
    return { number: line.number, text: "[hidden]" };
  }
  return line && { number: line.number, text: line.keys?.join(" ") ?? textOf(line) };
}

function lastOf(transcript: Transcript, inputs: number | undefined): LastInput | undefined {
  if (inputs === undefined) return undefined;
  return (inputs > 0 && inputAt(transcript, inputs - 1)) || "start";
}

/** The last input that a run is known to have read. */
export function lastInput(transcript: Transcript, run: Run): LastInput | undefined {
  if (run.readAt) return lastOf(transcript, run.readAt.length);
  // Output of whole blocks was probably cut at a buffer's end, so the last echoes are missing.
  if (run.stdout.length % BUFFER_BYTES === 0) return undefined;
  return lastOf(transcript, findEchoes(transcript, toByteString(run.stdout))?.length);
}

function inputBefore(
  transcript: Transcript,
  run: Run,
  { golden, output }: Difference,
): LastInput | undefined {
  const column = commonPrefix(lineAt(golden), lineAt(output));
  // A screen's label, or an echo, that the golden has further on has come early: what is missing
  // belongs before its input.
  const hasComeEarly = (offset: number): boolean => {
    if (offset < output.start || (transcript.settings && !transcript.settings.terminal)) {
      return false;
    }
    const rest = lineAt({ text: output.text, start: offset });
    return rest.trim() !== "" && golden.text.includes(rest, golden.start + column + 1);
  };
  const countIn = (side: ComparedText): number | undefined =>
    (run.readAt ?? findEchoes(transcript, side.text))
      ?.filter((offset) =>
        offset <= side.start + column && !(side === output && hasComeEarly(offset))
      ).length;
  return lastOf(transcript, countIn(output) ?? countIn(golden));
}

/** The compared file in which a difference lies, if it lies in one. */
function fileOf({ filesAt = Infinity }: Run, { golden, output }: Difference): string | undefined {
  if (output.start < filesAt) return undefined;
  const started = [golden, output].flatMap((side) => fileStartedBy(lineAt(side)) ?? []).sort();
  const above = output.text.slice(filesAt, output.start).split("\n").map(fileStartedBy);
  // A line that starts no file, on either side, is one more line of the file above.
  const isBetweenFiles = [golden, output].map(lineAt).every((line) => !line || fileStartedBy(line));
  const name = isBetweenFiles ? started[0] : above.findLast(Boolean);
  return name && new TextDecoder().decode(fromByteString(name));
}

export function findFailure(
  transcript: Transcript,
  run: Run,
  golden: Golden,
  strict: boolean,
): ReplayFailure | undefined {
  if (run.fault) return { kind: "fault", fault: run.fault, after: lastInput(transcript, run) };
  const expected = golden.read();
  if (!expected) return { kind: "no golden", golden: golden.name, output: run.stdout };
  const difference = transcript.settings && !strict
    ? findDifferenceAroundGaps(expected, run.stdout)
    : findDifference(expected, run.stdout, strict);
  if (!difference) return undefined;
  const after = inputBefore(transcript, run, difference);
  const file = fileOf(run, difference);
  return {
    kind: "difference",
    golden: golden.name,
    difference,
    after,
    hasScreens: hasScreens(transcript),
    file,
  };
}

/**
 * A golden of only wildcards is no test, and throws. Stored transcripts must replay as they did, so
 * one with no `# file-times:`, which `record` writes, gets only a warning.
 */
export function checkWildcards({ settings }: Transcript, golden: Golden): Warning[] {
  if (!isAllWildcards(golden.read())) return [];
  if (!settings?.pinsFileTimes) return [{ kind: "only wildcards" }];
  throw new UserError(
    `${golden.name} holds only wildcards, so it is not a test; replay --update --strict writes it anew`,
  );
}

export function findLeftover(transcript: Transcript, { readAt, fault }: Run): Warning[] {
  const input = readAt && !fault && inputAt(transcript, readAt.length);
  const reader = transcript.settings ? "program" : "game";
  return input ? [{ kind: "leftover", reader, ...input }] : [];
}
