import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { GAMES } from "../games/all.ts";
import { writeArgs } from "../lib/core/args.ts";
import { causeOf, STATUS, UserError } from "../lib/core/errors.ts";
import { type Host, isInteractive, type Size } from "../lib/core/host.ts";
import { freshSeed } from "../lib/core/random.ts";
import { allOf, count, joinLines, parseWhole, printable, quote } from "../lib/core/text.ts";
import { splitWords } from "../lib/core/words.ts";
import { ignoreClosedStdout } from "../lib/hosts/closed_stdout.ts";
import { tryStat } from "../lib/hosts/files.ts";
import { commandLine } from "../lib/hosts/terminal.ts";
import { demandAllAccess, execWords, resolveCommand } from "../lib/driver/command.ts";
import { explainFailure } from "../lib/replay/explain/failure.ts";
import { checkDestination, checkWritable } from "../lib/replay/record/destination.ts";
import { recordProgram } from "../lib/replay/record/program.ts";
import { goldenOf } from "../lib/replay/record/proposal.ts";
import { repeat, type Repetition } from "../lib/replay/record/repeat.ts";
import { saveInputs, transcriptOf, writeRecording } from "../lib/replay/record/save.ts";
import { describeChecks, wildcardShare } from "../lib/replay/record/summary.ts";
import { captureRun } from "../lib/replay/run/driven.ts";
import { projectProgram } from "../lib/replay/run/project.ts";
import { goldenPathOf } from "../lib/replay/transcript/files.ts";
import {
  innerPath,
  LARGEST_PIN,
  LARGEST_SIDE,
  variableOf,
  WHOLE_FOLDER,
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
    compare: {
      value: "FILE",
      help: `compare only these files, or "none" (all); it may be repeated`,
      repeats: true,
    },
    screens: { help: "keep whole screens, even if their colours seem to add nothing" },
    "no-password": { help: "save hidden input as it is, such as the moves of a game" },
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

/** The folder may be named from here, or from the transcript's folder. */
function filesArg(folder: string, path: string): string {
  const home = dirname(path);
  const inner = [innerPath(relative(home, folder)), innerPath(folder)]
    .find((inner) => inner && tryStat(join(home, inner))?.isDirectory);
  if (inner) return inner;
  const wanted = `a folder beside ${path}, such as ${join(home, basename(folder) || "files")}`;
  const isElsewhere = tryStat(folder)?.isDirectory;
  throw new UserError(
    `--files must be ${wanted}; ${
      isElsewhere ? `move ${quote(folder)} there` : "there is no such folder"
    }`,
  );
}

function compareArg(names: readonly string[] = [WHOLE_FOLDER]): string[] {
  if (names.length === 1 && names[0] === "none") return [];
  if (names.some((name) => resolve(name) === resolve(WHOLE_FOLDER))) return [WHOLE_FOLDER];
  return names.map((name) => {
    const inner = innerPath(name);
    if (inner) return inner;
    throw new UserError(`--compare must be a path within the program's folder, not ${quote(name)}`);
  });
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

function isScript(path: string): boolean {
  return /\.[a-z]+$/i.test(path) && !path.endsWith(".json") && tryStat(path)?.isFile === true;
}

/** Gives a function that lists those of the files that have been changed since. */
function watchFiles(paths: readonly string[]): () => string[] {
  const files = paths.filter((path) => tryStat(path)?.isFile);
  const timeOf = (path: string): number | undefined => tryStat(path)?.mtime?.getTime();
  const times = files.map(timeOf);
  return () => files.filter((path, at) => timeOf(path) !== times[at]);
}

function terminalOf(host: Host): Size {
  const { columns, rows } = isInteractive(host) ? host.terminal.size() : USUAL_TERMINAL;
  const within = (side: number): number => Math.max(2, Math.min(side, LARGEST_SIDE));
  return { columns: within(columns), rows: within(rows) };
}

/** `limit` is what the driver could not do for the program, which is then the likely cause. */
async function whyNoTest(
  path: string,
  { proposal, failure }: Repetition,
  limit: string | undefined,
  { terminal }: Host,
): Promise<string[]> {
  const paint = painter(terminal?.colour);
  const golden = goldenPathOf(path);
  if (proposal?.isEmptied) {
    return [
      paint("This is not a test: the program shows something else in every run.", "red"),
      `Wildcards would cover ${wildcardShare(proposal)}, so there is no ${golden}.`,
      limit ?? "Give the program a seed or fixed data, or record a part of it that stays the same.",
    ];
  }
  const advice = limit ?? `Where text changes from run to run, put [..] in its place in ${golden}.`;
  return [
    paint(proposal ? "The program did not repeat." : "The run has no golden.", "red"),
    ...failure ? await explainFailure(path, failure, { paint, terminal }) : [],
    ...failure?.kind === "difference" ? [advice] : [],
  ];
}

export const run = command(MANUAL, async ({ positionals: [path, extra], flags }, processHost) => {
  const host = ignoreClosedStdout(processHost);
  demandAllAccess();
  const { exec, timeout } = flags;
  const name = flags.run === undefined ? undefined : runArg(flags.run);
  const ofProject = path !== undefined && exec === undefined && name
    ? await projectProgram(name[0], dirname(path), GAMES)
    : undefined;
  const words = exec === undefined ? ofProject?.command : execWords(exec);
  if (path === undefined || !words) {
    throw new UserError(
      `name a file and a program, as in: ${host.command} mine.txt --exec ./mygame`,
    );
  }
  if (extra !== undefined) {
    const advice = `a program's arguments go in --run "mygame alice 10 10"`;
    throw new UserError(`${quote(extra)} is one word too many; ${advice}`);
  }
  const program = {
    ...ofProject ?? { command: resolveCommand(words) },
    timeoutSeconds: timeoutArg(timeout),
  };
  const named = program.command.filter((word) => isAbsolute(word));
  // `python3 game.py` is named after its script.
  const label = basename(named.slice(1).find(isScript) ?? words[0]);
  const pin = pinArg(flags.pin, host);
  const script = {
    run: name ?? [label.replace(/\p{Cc}/gu, "")],
    terminal: terminalOf(host),
    pin,
    pinsFileTimes: pin !== undefined,
    files: flags.files && filesArg(flags.files, path),
    env: Object.fromEntries((flags.env ?? []).map(envArg)),
    compare: compareArg(flags.compare),
    golden: flags.screens && "screens" as const,
    inputs: [],
  };
  checkDestination(path, flags.force === true, named.map((file) => ["part of --exec", file]));
  checkWritable(path);

  const changedFiles = watchFiles(named);
  const recorded = await recordProgram(path, script, program, !flags["no-password"], host);
  const [changed] = changedFiles();
  if (changed) {
    // A replay would change the user's own file again, and would not start as this run did.
    writeRecording(path, recorded.script);
    const flags = `--files data --run "edit ${basename(changed)}"`;
    throw new UserError(
      `the program changed ${changed}, so ${path} has no golden; ` +
        `keep that file in a folder that each run gets a copy of, as with ${flags}`,
    );
  }
  const limits = recorded.capture.limits?.().map(printable) ?? [];
  for (const limit of limits) host.warn(`Warning: ${limit}`);
  // A real clock that the program shows must have moved before a replay can tell that it does.
  if (limits.length > 0) await delay(1000);

  let latest = recorded.script;
  const withdraw = host.lifetime.atExit(() => saveInputs(path, latest, host));
  const result = await repeat(path, recorded, (script, session) => {
    if (!session.mustRest) latest = script;
    const options = { ...program, ...session, keepsScreens: true };
    return captureRun(transcriptOf(path, script), options, host.lifetime);
  });
  withdraw();
  const { proposal } = result;
  writeRecording(
    path,
    result.script,
    proposal && !proposal.isEmptied ? goldenOf(proposal) : undefined,
  );
  host.warn(`Recorded ${count(result.script.inputs.length, "input")} in ${path}`);
  const variables = result.passwords.keys().map((word) => word.slice(1)).toArray();
  if (variables.length > 0) {
    const [noun, them] = variables.length > 1 ? ["passwords are", "them"] : ["password is", "it"];
    host.warn(`The ${noun} not saved. A replay takes ${them} from ${allOf(variables)}.`);
    host.warn("If you typed nothing secret, record again with --no-password.");
  }

  if (!proposal || proposal.isEmptied || result.failure) {
    host.write(joinLines(await whyNoTest(path, result, limits[0], host)));
    return STATUS.failed;
  }
  const replay = commandLine(host, "replay", writeArgs([path], { exec, timeout }));
  // Without a pin, a second run may be the same by luck.
  const verdict = limits.length > 0 ? "It repeated this time." : "It repeats.";
  host.write(joinLines([
    `${painter(host.terminal?.colour)(verdict, "green")} To check it again: ${replay}`,
    ...describeChecks(proposal, recorded.unchosen),
  ]));
  return STATUS.ok;
});
