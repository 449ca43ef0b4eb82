/**
 * Checks a recorded program from `Deno.test`. This is apart from the rest of the library because it
 * needs packages and `--allow-all`.
 *
 * @module
 */

import { fileURLToPath } from "node:url";
import { GAMES } from "./games/all.ts";
import { joinLines } from "./lib/core/text.ts";
import { Lifetime } from "./lib/hosts/lifetime.ts";
import { execWords } from "./lib/driver/command.ts";
import { USUAL_TIMEOUT_SECONDS } from "./lib/driver/stop.ts";
import { explainFailure } from "./lib/replay/explain/failure.ts";
import { checkWildcards, findFailure } from "./lib/replay/failure.ts";
import { transcriptRunner } from "./lib/replay/run/runner.ts";
import { goldenBeside, loadTranscript } from "./lib/replay/transcript/files.ts";
import { painter } from "./lib/tui/style.ts";

/** The flags of `replay` that bear on one transcript. */
export interface TranscriptOptions {
  /** The program to run. Without it, `reprise.json` names one. */
  readonly exec?: string;
  /** How many seconds the program may take over one input. */
  readonly timeout?: number;
  /** Compare bytes: spaces, line endings and wildcards all count. */
  readonly strict?: boolean;
}

/**
 * Replays a transcript of any format against the golden beside it, and throws the report if they
 * differ.
 *
 * ```ts
 * Deno.test("the sample still plays", () => assertTranscript("replays/sample.txt"));
 * ```
 */
export async function assertTranscript(
  file: string | URL,
  options: TranscriptOptions = {},
): Promise<void> {
  const path = file instanceof URL ? fileURLToPath(file) : file;
  const transcript = loadTranscript(path);
  const run = await transcriptRunner({
    games: GAMES,
    exec: options.exec === undefined ? undefined : execWords(options.exec),
    timeoutSeconds: options.timeout ?? USUAL_TIMEOUT_SECONDS,
    lifetime: new Lifetime(),
  })(transcript);
  const golden = goldenBeside(path);
  const failure = findFailure(transcript, run, golden, options.strict === true);
  if (!failure) return void checkWildcards(transcript, golden);
  const updateCommand = (): string => `reprise replay ${path} --update`;
  const lines = await explainFailure(path, failure, { paint: painter(false), updateCommand });
  throw new Error(joinLines(lines));
}
