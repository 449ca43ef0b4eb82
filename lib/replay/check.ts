import { UserError } from "../core/errors.ts";
import { readFile, writeAtomically } from "../hosts/files.ts";
import { LARGEST_FILE_MB } from "../hosts/memory.ts";
import { findFailure, findLeftover } from "./failure.ts";
import type { Failure, Outcome, Result } from "./result.ts";
import type { Run, Runner } from "./run.ts";
import { goldenPathOf, loadTranscript } from "./transcript/paths.ts";
import type { Transcript } from "./transcript/transcript.ts";

export interface CheckOptions {
  readonly runner: Runner;
  readonly strict: boolean;
  /** The command for a transcript that has none. */
  readonly run?: string;
  /** Decides whether output that differs, or has no golden, becomes the golden. */
  accept?(path: string, failure: Failure): Promise<boolean>;
}

async function judge(transcript: Transcript, run: Run, options: CheckOptions): Promise<Outcome> {
  const name = goldenPathOf(transcript.name);
  const golden = { name, read: () => readFile(name, LARGEST_FILE_MB) };
  const failure = findFailure(transcript, run, golden, options.strict);
  if (!failure) return { verdict: "passed" };
  if (failure.kind === "fault" || !options.accept) return { verdict: "failed", failure };
  if (!await options.accept(transcript.name, failure)) return { verdict: "failed" };

  const revised = failure.kind === "difference"
    ? (await import("./compare/update.ts")).revisedGolden(run.stdout, failure.difference)
    : run.stdout;
  writeAtomically(name, revised);
  return { verdict: "updated" };
}

/** Replays one file. Whatever is wrong with it is in the result, so that the others can go on. */
export async function checkFile(path: string, options: CheckOptions): Promise<Result> {
  try {
    const transcript = loadTranscript(path, options.run);
    const run = await options.runner(transcript);
    const outcome = await judge(transcript, run, options);
    return { path, ...outcome, leftover: findLeftover(transcript, run) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { path, verdict: "unusable", error };
  }
}
