// Runs a transcript of format 1 against any program, with no shell.

import { UserError } from "../../core/errors.ts";
import { TemporaryFolder } from "../../hosts/files.ts";
import type { Lifetime } from "../../hosts/lifetime.ts";
import { runToLimit } from "../../driver/run.ts";
import { isSuccess } from "../../driver/stop.ts";
import { type Run, tailOf } from "../result.ts";
import { inputBytes, type Transcript } from "../transcript/transcript.ts";

const MOST_OUTPUT_MB = 64;

export async function runFormat1(
  transcript: Transcript,
  command: readonly string[],
  seconds: number,
  lifetime: Lifetime,
): Promise<Run> {
  // A folder that was made after the clean-ups would be left behind.
  if (lifetime.ending) await lifetime.ending;
  await using folder = new TemporaryFolder(lifetime);
  const { stop, stdout, stderr } = await runToLimit({
    command: [...command, ...transcript.args],
    env: { REPRISE_LOG: `${folder.path}/scores.jsonl`, REPRISE_CLOCK: "fixed" },
    input: inputBytes(transcript),
    seconds,
    megabytes: MOST_OUTPUT_MB,
  }, lifetime).catch((error) => {
    throw error instanceof UserError
      ? new UserError(`${transcript.name}: ${error.message}`)
      : error;
  });
  if (isSuccess(stop)) return { stdout };
  const tails = { printed: tailOf(stdout), stderr: tailOf(stderr) };
  return { stdout, fault: { ...stop, hasAllInput: true, ...tails } };
}
