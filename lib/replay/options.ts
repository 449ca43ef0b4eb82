import { choiceArg, readArgs, refuseConflicts, wholeArg, writeArgs } from "../core/args.ts";
import { UserError } from "../core/errors.ts";
import type { Manual } from "../core/program.ts";
import { quote } from "../core/text.ts";
import { USUAL_TIMEOUT_SECONDS } from "../process/timeout.ts";
import { commandLine } from "../hosts/shell.ts";
import type { ExecOptions } from "./exec.ts";
import { type ReporterName, REPORTERS } from "./report/reporters.ts";
import { execWords } from "../process/command.ts";

const LONGEST_TIMEOUT_SECONDS = 86_400;

const FLAGS = {
  update: { help: "write each golden that is missing or differs" },
  review: { help: "show each difference and ask: accept, skip or quit" },
  strict: { help: "compare bytes: spaces, line endings and wildcards all count" },
  run: { value: "COMMAND", help: `the command for a file with no "# run:" line` },
  exec: { value: "COMMAND", help: `run this program in place of the first word of "# run:"` },
  timeout: {
    value: "SECONDS",
    help: `stop that program if it takes this long (${USUAL_TIMEOUT_SECONDS})`,
  },
  jobs: { value: "N", help: "run that program N times at once (the cores)" },
  reporter: { value: "NAME", help: "text, tap or junit" },
  show: { help: "watch one transcript being played" },
} as const;

const CONFLICTS = [
  ["update", "review"],
  ["review", "reporter"],
  ["show", "update"],
  ["show", "review"],
  ["show", "reporter"],
] as const;

export const MANUAL: Manual = {
  name: "replay",
  summary:
    "Replay transcripts, and compare the output with their goldens. The usual PATH is replays/.",
  usage: ["[PATH...] [FLAGS]"],
  flags: FLAGS,
  example: "replays/sample.txt",
};

export interface Options {
  readonly paths: readonly string[];
  readonly action: "check" | "update" | "review" | "show";
  readonly strict: boolean;
  readonly run?: string;
  readonly exec?: ExecOptions;
  readonly jobs: number;
  readonly reporter: ReporterName;
  /** The flags that were given, and that the others leave nothing to do. */
  readonly idleFlags: readonly string[];
  /** The arguments that would write this transcript's golden. */
  updateArgs(path: string): string;
}

export function timeoutArg(text: string | undefined): number {
  if (text === undefined) return USUAL_TIMEOUT_SECONDS;
  const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT_SECONDS) return seconds;
  throw new UserError(
    `--timeout must be a number of seconds above 0 and up to ${LONGEST_TIMEOUT_SECONDS}, not ${
      quote(text)
    }`,
  );
}

export async function readOptions(args: readonly string[]): Promise<Options> {
  const { positionals, flags } = await readArgs(args, FLAGS);
  refuseConflicts(flags, CONFLICTS);

  if (positionals.includes("")) {
    throw new UserError("a PATH is empty; name a transcript or a folder");
  }

  const { run, exec } = flags;
  const timeoutSeconds = timeoutArg(flags.timeout);
  const jobs = flags.jobs ? wholeArg("--jobs", flags.jobs, 1) : navigator.hardwareConcurrency;
  return {
    paths: positionals,
    action: (["update", "review", "show"] as const).find((name) => flags[name]) ?? "check",
    strict: flags.strict === true,
    run,
    exec: exec ? { command: execWords(exec), timeoutSeconds } : undefined,
    // Our own games share one thread, and a review is one question at a time.
    jobs: exec && !flags.review ? jobs : 1,
    reporter: choiceArg(
      "--reporter",
      flags.reporter ?? "text",
      Object.keys(REPORTERS) as ReporterName[],
    ),
    idleFlags: Object.entries({
      timeout: !exec,
      jobs: !exec || flags.review || flags.show,
      strict: flags.show,
    }).filter(([name, isIdle]) => isIdle && name in flags).map(([name]) => `--${name}`),
    updateArgs: (path) =>
      commandLine(writeArgs([path], { run, exec, timeout: flags.timeout, update: true })),
  };
}
