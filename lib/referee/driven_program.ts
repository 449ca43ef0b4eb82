// Referees a real program, through the driver.

import { settingsSchema } from "../core/schema.ts";
import { USUAL_TIMEOUT_SECONDS } from "../process/timeout.ts";
import { type Launch, start } from "../process/driver.ts";
import type { Running } from "../process/running.ts";
import { copyFolder } from "../process/copy.ts";
import { temporaryFolder } from "../hosts/files.ts";
import { readJsonFile } from "../hosts/json_file.ts";
import type { Lifetime } from "../hosts/lifetime.ts";
import type { Files, ProgramUnderTest } from "./program.ts";
import { writeFiles } from "./folder.ts";
import { RealInstance } from "./real_instance.ts";
import { judge, type OnProgress, type Referee } from "./referee.ts";
import type { Report } from "../report/result.ts";

const DELAY_MS = 1100;

const MOST_OUTPUT_BYTES = 2 ** 18;

export interface Entry {
  /** The program and its own arguments, made to work from any folder. */
  readonly command: readonly string[];
  readonly adapter?: object;
  /** A folder whose contents every game starts with. */
  readonly files?: string;
  readonly confine?: Launch["confine"];
  /** How long each answer may take. */
  readonly timeoutSeconds?: number;
  readonly onProgress?: OnProgress;
}

export function readAdapter(path: string, referee: Referee): object {
  return readJsonFile(path, "adapter", settingsSchema(referee.settings));
}

/** Starts a program in a folder that holds these files too. */
async function startWith(files: Files, launch: Launch, lifetime: Lifetime): Promise<Running> {
  const { path, remove } = temporaryFolder();
  const withdraw = lifetime.atExit(remove);
  try {
    if (launch.files) copyFolder(launch.files, path);
    writeFiles(path, files);
    return await start({ ...launch, files: path }, lifetime);
  } finally {
    withdraw();
    remove();
  }
}

function realContestant(referee: Referee, entry: Entry, lifetime: Lifetime): ProgramUnderTest {
  const { command, confine, timeoutSeconds = USUAL_TIMEOUT_SECONDS } = entry;
  let slowestSeconds = 0;
  let hasHung = false;
  // A program that has hung will most likely hang again. Its own pace tells when it has.
  const shortLimit = (): number =>
    Math.min(timeoutSeconds, Math.max(timeoutSeconds / 10, 10 * slowestSeconds));
  return async ({ pin, isUnpinned, isDelayed, args = [], files, impatient }) => {
    if (isDelayed) await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
    const launch = {
      command: [...command, ...args],
      terminal: referee.terminal,
      pin: isUnpinned ? undefined : pin,
      confine,
      files: entry.files,
      timeoutSeconds: impatient || hasHung ? shortLimit() : timeoutSeconds,
      mostOutputBytes: MOST_OUTPUT_BYTES,
    };
    const running = await (files ? startWith(files, launch, lifetime) : start(launch, lifetime));
    return new RealInstance(running, referee.pressesKeys ?? false, ({ stop }, seconds) => {
      if (stop.kind === "timeout") hasHung ||= !impatient;
      else slowestSeconds = Math.max(slowestSeconds, seconds);
    });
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
