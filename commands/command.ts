// The skeleton of every command that is not a game, and the flags that several of them share.

import { type Args, type Flags, readArgs, wantsHelp, wholeArg } from "../lib/core/args.ts";
import { UserError } from "../lib/core/errors.ts";
import { helpText, type Manual } from "../lib/core/program.ts";
import { quote } from "../lib/core/text.ts";
import type { ProcessHost } from "../lib/hosts/process.ts";
import { USUAL_TIMEOUT_SECONDS } from "../lib/driver/stop.ts";

const LONGEST_TIMEOUT_SECONDS = 86_400;

/** `project` is this project's folder, when the command was started as one of its tasks. */
export type Command<Given = string[]> = (
  args: Given,
  host: ProcessHost,
  project?: string,
) => Promise<number | void>;

/** A command that answers `--help` from its manual, and gives `run` its flags sorted out. */
export function command<F extends Flags>(
  manual: Manual & { readonly flags: F },
  run: Command<Args<F>>,
): Command {
  return async (args, host, project) =>
    wantsHelp(args)
      ? host.write(helpText(manual, host.command))
      : await run(await readArgs(args, manual.flags), host, project);
}

export const TIMEOUT_FLAG = {
  value: "SECONDS",
  help: `how long the program may take over one answer (${USUAL_TIMEOUT_SECONDS})`,
} as const;

export function timeoutArg(text: string | undefined): number {
  if (text === undefined) return USUAL_TIMEOUT_SECONDS;
  const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT_SECONDS) return seconds;
  const range = `above 0 and up to ${LONGEST_TIMEOUT_SECONDS}`;
  throw new UserError(`--timeout must be a number of seconds ${range}, not ${quote(text)}`);
}

export const JOBS_FLAG = {
  value: "N",
  help: "how many programs to run at once (one for each core)",
} as const;

export function jobsArg(text: string | undefined): number {
  return text === undefined ? navigator.hardwareConcurrency : wholeArg("--jobs", text, 1);
}
