import { basename, dirname, isAbsolute, relative } from "node:path";
import { GAMES } from "../games/all.ts";
import { writeArgs } from "../lib/core/args.ts";
import { causeOf, STATUS, UserError } from "../lib/core/errors.ts";
import { type Host, isInteractive, type Size } from "../lib/core/host.ts";
import { freshSeed } from "../lib/core/random.ts";
import { count, joinLines, parseWhole, printable, quote } from "../lib/core/text.ts";
import { splitWords } from "../lib/core/words.ts";
import { ignoreClosedStdout } from "../lib/hosts/closed_stdout.ts";
import { commandLine } from "../lib/hosts/terminal.ts";
import { demandAllAccess, execWords, resolveCommand } from "../lib/driver/command.ts";
import { explainFailure } from "../lib/replay/explain/failure.ts";
import { checkDestination, checkWritable } from "../lib/replay/record/destination.ts";
import { recordProgram } from "../lib/replay/record/program.ts";
import { repeat } from "../lib/replay/record/repeat.ts";
import { writeRecording } from "../lib/replay/record/save.ts";
import { runDriven } from "../lib/replay/run/driven.ts";
import { projectProgram } from "../lib/replay/run/project.ts";
import { goldenPathOf } from "../lib/replay/transcript/files.ts";
import {
  innerPath,
  LARGEST_PIN,
  LARGEST_SIDE,
  variableOf,
} from "../lib/replay/transcript/settings.ts";
import { painter } from "../lib/tui/style.ts";
import { command, TIMEOUT_FLAG, timeoutArg } from "./command.ts";

const USUAL_TERMINAL: Size = { columns: 80, rows: 24 };
/** A pin that we choose is short enough to read out. */
const LARGEST_CHOSEN_PIN = 10_000n;

const MANUAL = {
  name: "record",
  summary: "Play any program once, and keep the session as a transcript that `replay` repeats.",
  usage: [
    "FILE.txt --exec COMMAND [FLAGS]",
    "FILE.txt --run NAME [FLAGS]   (a program in reprise.json)",
  ],
  flags: {
    exec: { value: "COMMAND", help: "the program to play" },
    run: { value: "COMMAND", help: "a name for it and then its arguments, which are saved" },
    files: { value: "FOLDER", help: "copy this folder, which is beside FILE.txt, into each run" },
    pin: { value: "N", help: "fix its clock and its chance by this number (a new one)" },
    env: {
      value: "NAME=VALUE",
      help: "set a variable, which is saved; it may be repeated",
      repeats: true,
    },
    screens: { help: "make a golden of whole screens, with their colours" },
    timeout: TIMEOUT_FLAG,
    force: { help: "replace FILE.txt and its golden" },
  },
  example: `mine.txt --exec ./mygame --run "mygame alice 10 10"`,
} as const;

function runArg(text: string): string[] {
  const words = splitWords(text);
  if (words?.length && !/[\r\n]/.test(text)) return words;
  const wanted = "a name and then arguments, on one line and with every quote closed";
  throw new UserError(`--run must be ${wanted}, not ${quote(text)}`);
}

function pinArg(text: string | undefined, host: Host): number | undefined {
  if (text === undefined) {
    if (Deno.build.os === "linux") return Number(1n + freshSeed() % LARGEST_CHOSEN_PIN);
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

function envArg(text: string): [string, string] {
  try {
    if (/\p{Cc}|=\s|\s$/u.test(text)) {
      throw new Error("can't hold a control character, or spaces around its value");
    }
    return variableOf(text);
  } catch (error) {
    throw new UserError(`--env ${causeOf(error)}`);
  }
}

function terminalOf(host: Host): Size {
  const { columns, rows } = isInteractive(host) ? host.terminal.size() : USUAL_TERMINAL;
  const within = (side: number): number => Math.max(2, Math.min(side, LARGEST_SIDE));
  return { columns: within(columns), rows: within(rows) };
}

export const run = command(MANUAL, async ({ positionals: [path, extra], flags }, processHost) => {
  const host = ignoreClosedStdout(processHost);
  demandAllAccess();
  const { exec, timeout } = flags;
  const name = flags.run === undefined ? undefined : runArg(flags.run);
  const ofProject = path !== undefined && exec === undefined && name
    ? await projectProgram(name[0], dirname(path), GAMES)
    : undefined;
  if (path === undefined || (exec === undefined && !ofProject)) {
    throw new UserError(
      `name a file and a program, as in: ${host.command} mine.txt --exec ./mygame`,
    );
  }
  if (extra !== undefined) {
    const advice = `a program's arguments go in --run "mygame alice 10 10"`;
    throw new UserError(`${quote(extra)} is one word too many; ${advice}`);
  }
  const words = ofProject?.command ?? execWords(exec!);
  const program = {
    ...ofProject ?? { command: resolveCommand(words) },
    timeoutSeconds: timeoutArg(timeout),
  };
  const named = program.command.filter((word) => isAbsolute(word));
  // `python3 game.py` is named after its script.
  const label = basename(words.findLast((word) => /^[\w./-]+\.[a-z]+$/i.test(word)) ?? words[0]);
  const script = {
    format: 3 as const,
    run: name ?? [label.replace(/\p{Cc}/gu, "")],
    terminal: terminalOf(host),
    pin: pinArg(flags.pin, host),
    files: flags.files && filesArg(flags.files, path),
    env: Object.fromEntries((flags.env ?? []).map(envArg)),
    golden: flags.screens && "screens" as const,
    inputs: [],
  };
  checkDestination(path, flags.force === true, named.map((file) => ["part of --exec", file]));
  checkWritable(path);

  const recorded = await recordProgram(path, script, program, host);
  const limits = recorded.run.limits!().map(printable);
  for (const limit of limits) host.warn(`Warning: ${limit}`);
  const result = await repeat(
    path,
    recorded,
    (transcript) => runDriven(transcript, program, host.lifetime),
  );
  if (!recorded.run.fault) writeRecording(path, result.script, result.golden);

  const { failure, movingRows } = result;
  const golden = goldenPathOf(path);
  const paint = painter(host.terminal?.colour);
  if (movingRows) {
    host.write(
      `Its runs differed, so ${golden} holds the screen at each input, with wildcards in ` +
        `${movingRows.count} of ${
          count(movingRows.of, "row")
        }. Check that it still tests what you care about.\n`,
    );
  }
  if (!failure) {
    const replay = commandLine(host, "replay", writeArgs([path], { exec, timeout }));
    // Without a pin, a second run may be the same by luck.
    const verdict = limits.length > 0 ? "It repeated this time." : "It repeats.";
    return host.write(`${paint(verdict, "green")} To check it again: ${replay}\n`);
  }
  const advice = limits[0] ??
    `Where text changes from run to run, put [..] in its place in ${golden}.`;
  host.write(joinLines([
    paint(recorded.run.fault ? "The run has no golden." : "The program did not repeat.", "red"),
    ...await explainFailure(path, failure, { paint }),
    ...failure.kind === "difference" ? [advice] : [],
  ]));
  return STATUS.failed;
});
