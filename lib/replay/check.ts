import { causeOf, UserError } from "../core/errors.ts";
import { inspect, readFile, writeAtomically } from "../hosts/files.ts";
import { LARGEST_FILE_MB } from "../hosts/memory.ts";
import { holdsWildcard } from "./compare/wildcard.ts";
import { findFailure, findLeftover } from "./failure.ts";
import type { Failure, Outcome, Result, Warning } from "./result.ts";
import type { Run, Runner } from "./run/game.ts";
import { goldenPathOf, loadTranscript } from "./transcript/paths.ts";
import type { Transcript } from "./transcript/transcript.ts";

export interface CheckOptions {
  readonly runner: Runner;
  readonly strict: boolean;
  /** The command for a transcript that has none. */
  readonly run?: string;
  /** Decides whether output that differs, or has no golden, becomes the golden. */
  accept?(path: string, failure: Failure): Promise<boolean>;
  /** Lets a waiting Ctrl-C through. */
  pause(): Promise<void>;
}

async function judge(
  transcript: Transcript,
  run: Run,
  options: CheckOptions,
  warnings: Warning[],
): Promise<Outcome> {
  const name = goldenPathOf(transcript.name);
  const golden = { name, read: () => readFile(name, LARGEST_FILE_MB) };
  const failure = findFailure(transcript, run, golden, options.strict);
  if (!failure) return { verdict: "passed" };
  if (failure.kind === "fault" || !options.accept) return { verdict: "failed", failure };
  if (!await options.accept(transcript.name, failure)) return { verdict: "failed" };

  const revision = failure.kind === "difference"
    ? (await import("./compare/update.ts")).revisedGolden(run.stdout, failure.difference)
    : { golden: run.stdout, lost: [] };
  const [ours, theirs] = [inspect(name), inspect(transcript.name)];
  if (ours?.ino && ours.ino === theirs?.ino && ours.dev === theirs.dev) {
    throw new UserError(`cannot write ${name}: it is also the transcript`);
  }
  await options.pause();
  writeAtomically(name, revision.golden);
  if (revision.lost.length > 0) warnings.push({ kind: "wildcards lost", lines: revision.lost });
  if (holdsWildcard(run.stdout)) warnings.push({ kind: "wildcard printed" });
  return { verdict: "updated" };
}

/** Replays one file. Whatever is wrong with it is in the result, so that the others can go on. */
export async function checkFile(path: string, options: CheckOptions): Promise<Result> {
  const warnings: Warning[] = [];
  try {
    const transcript = loadTranscript(path, options.run);
    warnings.push(...transcript.doubts);
    const run = await options.runner(transcript);
    const outcome = await judge(transcript, run, options, warnings);
    return { path, ...outcome, warnings: [...warnings, ...findLeftover(transcript, run)] };
  } catch (cause) {
    const error = cause instanceof UserError
      ? cause
      : new Error(`${path}: internal error: ${causeOf(cause)}`, { cause });
    return { path, verdict: "unusable", error, warnings };
  }
}
