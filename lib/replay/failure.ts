// Holds a run against its golden.

import {
  commonPrefix,
  type Difference,
  findDifference,
  lineAt,
  type Side,
} from "./compare/compare.ts";
import { findEchoes } from "./compare/echoes.ts";
import type { Failure, Input } from "./result.ts";
import type { Run } from "./run.ts";
import { inputLine, textOf, type Transcript } from "./transcript/transcript.ts";

function inputAt(transcript: Transcript, index: number): Input | undefined {
  const line = inputLine(transcript, index);
  return line && { number: line.number, text: textOf(line) };
}

function inputBefore(
  transcript: Transcript,
  run: Run,
  { golden, output }: Difference,
): Input | "start" | undefined {
  const column = commonPrefix(lineAt(golden), lineAt(output));
  const countIn = (side: Side): number | undefined =>
    (run.readAt ?? findEchoes(transcript, side.text))
      ?.filter((offset) => offset <= side.start + column).length;
  const read = countIn(output) ?? countIn(golden);
  if (read === undefined) return undefined;
  return (read > 0 && inputAt(transcript, read - 1)) || "start";
}

/** A golden that may be missing. It is read only if the run itself went well. */
export interface Golden {
  readonly name: string;
  read(): Uint8Array | undefined;
}

export function findFailure(
  transcript: Transcript,
  run: Run,
  golden: Golden,
  strict: boolean,
): Failure | undefined {
  if (run.fault) return { kind: "fault", fault: run.fault };
  const expected = golden.read();
  if (!expected) return { kind: "no golden", golden: golden.name, output: run.stdout };
  const difference = findDifference(expected, run.stdout, strict);
  if (!difference) return undefined;
  const after = inputBefore(transcript, run, difference);
  return { kind: "difference", golden: golden.name, difference, after };
}

export function findLeftover(transcript: Transcript, { readAt }: Run): Input | undefined {
  return readAt && inputAt(transcript, readAt.length);
}
