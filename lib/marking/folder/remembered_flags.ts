// The flags that a class remembers from one run to the next.

import { resolve } from "node:path";
import { causeOf, UserError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { inspect, isPresent, tryStat } from "../../hosts/files.ts";
import type { Assignment } from "../../judge/assignment.ts";
import type { ClassSettings, RememberedFile } from "./class_record.ts";
import { textsOf } from "./judged.ts";
import type { SourceText } from "../grading/lines.ts";
import { type Deadline, parseTime } from "../grading/late.ts";
import { readRubric, type Rubric } from "../../judge/rubric.ts";
import { fileEntry, folderEntries } from "../../judge/submission/entry.ts";
import { readSubmission } from "../../judge/submission/submission.ts";
import { readTimes } from "../sheets/times.ts";

/** As a flag's value, it makes the class forget that flag. */
const FORGET = "none";

export type RememberedFlags = Partial<
  Record<"due" | "times" | "rubric" | "starter" | "adapters" | "build" | "exec" | "timeout", string>
>;

/** How to build, start and time a program, from this command line or an earlier one. */
export function judgingFlags(
  flags: RememberedFlags,
  earlier: ClassSettings = {},
): Pick<ClassSettings, "build" | "exec" | "timeout"> {
  const recall = (flag: "build" | "exec" | "timeout"): string | undefined =>
    flags[flag] === FORGET ? undefined : flags[flag] ?? earlier[flag];
  return { build: recall("build"), exec: recall("exec"), timeout: recall("timeout") };
}

function zoneCalled(name: string): string | undefined {
  try {
    return Temporal.Now.zonedDateTimeISO(name).timeZoneId;
  } catch {
    return undefined;
  }
}

/** A due time that names no zone is meant in this machine's. */
function deadlineOf(text: string | undefined, earlier: Deadline): Deadline {
  const here = Temporal.Now.timeZoneId();
  const { due, zone = here, isZoneGiven, isNeverLate } = earlier;
  if (text === undefined) return { due, zone, isZoneGiven, isNeverLate };
  if (text === FORGET) return { zone, isNeverLate: true };
  if (parseTime(text)) return { due: parseTime(text), zone: here };
  const [, time = "", name = ""] = /^(.*?\d) *([a-z][\w/+-]+|[+-]\d\d:?\d\d)$/i.exec(text.trim()) ??
    [];
  const given = { due: parseTime(time), zone: zoneCalled(name), isZoneGiven: true };
  if (given.due && given.zone) return given;
  const examples = `"2026-10-09 23:59" or "2026-10-09 23:59 America/Edmonton"`;
  throw new UserError(`--due must be a time such as ${examples}, not ${quote(text)}`);
}

async function readStarter(path: string): Promise<readonly SourceText[]> {
  try {
    return textsOf(
      await readSubmission(inspect(path)?.isDirectory ? folderEntries(path) : [fileEntry(path)]),
    );
  } catch (error) {
    throw new UserError(`cannot read the starter code ${path}: ${causeOf(error)}`);
  }
}

/** A file is read again while it is there, so that a change to it counts. */
export async function settingsOf(
  flags: RememberedFlags,
  assignment: Assignment,
  earlier: ClassSettings = {},
  warn: (message: string) => void,
): Promise<{ settings: ClassSettings; rubric: Rubric }> {
  async function recall<Value>(
    flag: "times" | "rubric" | "starter",
    kept: RememberedFile<Value> | undefined,
    read: (path: string) => Value | Promise<Value>,
  ): Promise<RememberedFile<Value> | undefined> {
    const path = flags[flag] ?? kept?.path;
    if (path === undefined || path === FORGET) return undefined;
    const savedAt = tryStat(path)?.mtime?.getTime();
    if (flags[flag] || isPresent(path)) {
      return { path: resolve(path), value: await read(path), savedAt };
    }
    warn(`${path} is gone, so the class's copy is used. To forget it, pass --${flag} ${FORGET}.`);
    return kept;
  }

  const { adapters = earlier.adapters ?? FORGET } = flags;
  if (flags.adapters && adapters !== FORGET && !inspect(adapters)?.isDirectory) {
    throw new UserError(`--adapters must be a folder of NAME.json files, and ${adapters} is none`);
  }
  const ids = assignment.checks.map(({ id }) => id);
  const rubricIn = (path?: string): Rubric => readRubric(path, assignment.rubric, ids);
  const settings = {
    ...deadlineOf(flags.due, earlier),
    ...judgingFlags(flags, earlier),
    adapters: adapters === FORGET ? undefined : resolve(adapters),
    times: await recall("times", earlier.times, readTimes),
    rubric: await recall("rubric", earlier.rubric, rubricIn),
    starter: await recall("starter", earlier.starter, readStarter),
  };
  const rubric = settings.rubric?.value ?? rubricIn();
  const lost = rubric.flatMap(({ checks }) => Object.keys(checks)).find((id) => !ids.includes(id));
  if (lost) {
    throw new UserError(
      `the class's rubric names ${quote(lost)}, which is no longer a check; pass --rubric`,
    );
  }
  return { settings, rubric };
}
