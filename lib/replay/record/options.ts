import { basename, dirname, isAbsolute, relative } from "node:path";
import { readArgs, writeArgs } from "../../core/args.ts";
import { UserError } from "../../core/errors.ts";
import { type Host, isInteractive, type Size } from "../../core/host.ts";
import type { Manual } from "../../core/program.ts";
import { freshSeed } from "../../core/random.ts";
import { parseWhole, quote } from "../../core/text.ts";
import { splitWords } from "../../core/words.ts";
import { USUAL_TIMEOUT_SECONDS } from "../../process/timeout.ts";
import { execWords, resolveCommand } from "../../process/command.ts";
import { commandLine } from "../../hosts/shell.ts";
import { checkDestination, checkWritable } from "./destination.ts";
import type { Program } from "../run/format2.ts";
import { timeoutArg } from "../options.ts";
import { innerPath, LARGEST_PIN, LARGEST_SIDE } from "../transcript/settings.ts";
import type { Script } from "../transcript/write.ts";

const USUAL_TERMINAL: Size = { columns: 80, rows: 24 };
/** Short enough to read out. */
const CHOSEN_PINS = 10_000n;

const FLAGS = {
  exec: { value: "COMMAND", help: "the program to play" },
  run: { value: "COMMAND", help: "a name for it and then its arguments, which are saved" },
  files: { value: "FOLDER", help: "copy this folder, which is beside FILE.txt, into each run" },
  pin: { value: "N", help: "fix its clock and its chance by this number (a new one)" },
  timeout: {
    value: "SECONDS",
    help: `how long it may take over one input (${USUAL_TIMEOUT_SECONDS})`,
  },
  force: { help: "replace FILE.txt and its golden" },
} as const;

export const MANUAL: Manual = {
  name: "record",
  summary: "Play any program once, and keep the session as a transcript that `replay` repeats.",
  usage: ["FILE.txt --exec COMMAND [FLAGS]"],
  flags: FLAGS,
  example: `mine.txt --exec ./mygame --run "mygame alice 10 10"`,
};

export interface Options {
  readonly path: string;
  /** It has no inputs yet. */
  readonly script: Script;
  readonly program: Program;
  /** The arguments that would replay the recording. */
  readonly replayArgs: string;
}

function runArg(text: string): string[] {
  const words = splitWords(text);
  if (words?.length && !/[\r\n]/.test(text)) return words;
  throw new UserError(
    `--run must be a name and then arguments, on one line and with every quote closed, not ${
      quote(text)
    }`,
  );
}

function pinArg(text: string | undefined, host: Host): number | undefined {
  if (text === undefined) {
    if (Deno.build.os === "linux") return Number(1n + freshSeed() % CHOSEN_PINS);
    return void host.warn(
      "Warning: a pin works only on Linux, so a game of chance will not repeat",
    );
  }
  const pin = parseWhole(text) ?? Infinity;
  if (pin <= LARGEST_PIN) return pin;
  throw new UserError(`--pin must be a whole number from 0 to ${LARGEST_PIN}, not ${quote(text)}`);
}

function filesArg(folder: string, path: string): string {
  const inner = innerPath(relative(dirname(path), folder));
  if (inner) return inner;
  throw new UserError(`--files must be a folder beside ${path}, not ${quote(folder)}`);
}

function terminalOf(host: Host): Size {
  const { columns, rows } = isInteractive(host) ? host.terminal.size() : USUAL_TERMINAL;
  const within = (side: number): number => Math.max(2, Math.min(side, LARGEST_SIDE));
  return { columns: within(columns), rows: within(rows) };
}

export async function readOptions(args: readonly string[], host: Host): Promise<Options> {
  const { positionals, flags } = await readArgs(args, FLAGS);
  const [path, extra] = positionals;
  const { exec, timeout } = flags;
  if (path === undefined || exec === undefined) {
    throw new UserError(
      `name a file and a program, as in: ${host.command} mine.txt --exec ./mygame`,
    );
  }
  if (extra !== undefined) {
    throw new UserError(
      `${
        quote(extra)
      } is one word too many; a program's arguments go in --run "mygame alice 10 10"`,
    );
  }
  const words = execWords(exec);
  const command = resolveCommand(words);
  const named = command.filter((word) => isAbsolute(word));
  // An interpreter's script says more than the interpreter does.
  const label = basename(words.findLast((word) => /^[\w./-]+\.[a-z]+$/i.test(word)) ?? words[0]);
  const script = {
    run: flags.run === undefined ? [label.replace(/\p{Cc}/gu, "")] : runArg(flags.run),
    terminal: terminalOf(host),
    pin: pinArg(flags.pin, host),
    files: flags.files && filesArg(flags.files, path),
    inputs: [],
  };
  const program = { command, timeoutSeconds: timeoutArg(timeout) };
  checkDestination(path, flags.force === true, named.map((file) => ["part of --exec", file]));
  checkWritable(path);
  return { path, script, program, replayArgs: commandLine(writeArgs([path], { exec, timeout })) };
}
