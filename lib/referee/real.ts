// Referees a real program, through the driver.

import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../core/errors.ts";
import { type Launch, start } from "../driver/driver.ts";
import type { Running } from "../driver/running.ts";
import { readFile, temporaryFolder } from "../hosts/files.ts";
import type { Lifetime } from "../hosts/lifetime.ts";
import { parseAdapter } from "./adapter.ts";
import type { Contestant, Files } from "./contestant.ts";
import { judge, type Progress, type Referee } from "./referee.ts";
import { CTRL_C, type Report } from "./verdicts.ts";

const LARGEST_ADAPTER_MB = 1;
const USUAL_SECONDS = 10;
/** The part of the time limit that an impatient game gets. */
const IMPATIENCE = 1 / 5;
const MOST_OUTPUT_BYTES = 2 ** 18;
/** What is read of a game's folder: enough for any log, and no more. */
const MOST_ENTRIES = 500;
const MOST_FILE_BYTES = 2 ** 20;

export interface Entry {
  /** The program and its own arguments, made to work from any folder. */
  readonly command: readonly string[];
  readonly adapter?: object;
  /** A folder whose contents every game starts with. */
  readonly files?: string;
  readonly confine?: Launch["confine"];
  /** How long each answer may take. */
  readonly timeoutSeconds?: number;
  readonly onProgress?: (progress: Progress) => void;
}

export function readAdapter(path: string, referee: Referee): object {
  const bytes = readFile(path, LARGEST_ADAPTER_MB);
  if (!bytes) throw new UserError(`cannot read the adapter ${path}: there is no such file`);
  return parseAdapter(new TextDecoder().decode(bytes), path, referee.settings);
}

/** The ordinary files in a folder. A link or a pipe that the program left is never opened. */
function filesIn(folder: string): Files {
  const files: Record<string, Uint8Array> = Object.create(null);
  const waiting = [""];
  for (let index = 0; index < Math.min(waiting.length, MOST_ENTRIES); index++) {
    const name = waiting[index];
    const path = join(folder, name);
    try {
      const info = statSync(path);
      if (info.isFile() && info.size <= MOST_FILE_BYTES) files[name] = readFileSync(path);
      if (!info.isDirectory()) continue;
      const entries = readdirSync(path, { withFileTypes: true })
        .filter((entry) => !entry.isSymbolicLink()).map((entry) => join(name, entry.name));
      waiting.push(...entries.sort().slice(0, MOST_ENTRIES));
    } catch {
      // The program has locked it or removed it.
    }
  }
  return files;
}

/** Starts a program in a folder that holds these files too. */
async function startWith(files: Files, launch: Launch, lifetime: Lifetime): Promise<Running> {
  const { path, remove } = temporaryFolder();
  const withdraw = lifetime.atExit(remove);
  try {
    if (launch.files) cpSync(launch.files, path, { recursive: true, dereference: true });
    for (const [name, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), bytes);
    }
    return await start({ ...launch, files: path }, lifetime);
  } finally {
    withdraw();
    remove();
  }
}

function realContestant(referee: Referee, entry: Entry, lifetime: Lifetime): Contestant {
  const { command, confine, timeoutSeconds = USUAL_SECONDS } = entry;
  return async ({ pin, args = [], files, impatient }) => {
    const launch = {
      command: [...command, ...args],
      terminal: referee.terminal,
      pin,
      confine,
      files: entry.files,
      timeoutSeconds: impatient ? timeoutSeconds * IMPATIENCE : timeoutSeconds,
      mostOutputBytes: MOST_OUTPUT_BYTES,
    };
    const running = await (files ? startWith(files, launch, lifetime) : start(launch, lifetime));
    return {
      async next() {
        const { printed, stop } = await running.next();
        return { printed, stop };
      },
      send(input) {
        if (input === null || input === CTRL_C) running.press(input ? "ctrl-c" : "ctrl-d");
        else running.type(input);
      },
      files: () => filesIn(running.folder),
      [Symbol.asyncDispose]: () => running[Symbol.asyncDispose](),
    };
  };
}

/** Plays and judges a program. One that cannot be started at all is a `UserError`. */
export function refereeProgram(
  referee: Referee,
  entry: Entry,
  lifetime: Lifetime,
): Promise<Report> {
  return judge(referee, realContestant(referee, entry, lifetime), entry.adapter, entry.onProgress);
}
