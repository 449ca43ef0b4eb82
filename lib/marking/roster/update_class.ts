// The class as it will be after a download: who is in it, with which attempt, and when it came in.

import { UserError } from "../../core/errors.ts";
import { findName, oneOf, quote } from "../../core/text.ts";
import type { EarlierClass } from "../folder/claim.ts";
import { type ClassRecord, enrol, type Enrolment } from "../folder/class_record.ts";
import { decisionFiles, readDecisions } from "../folder/decision_files.ts";
import { restsOnWork } from "../grading/decisions.ts";
import type { Attempt } from "../intake/class.ts";
import { timesOf } from "../sheets/times.ts";
import { type DownloadOptions, readDownloads } from "./downloads.ts";
import { type RememberedFlags, settingsOf } from "../folder/remembered_flags.ts";

export interface ClassOptions extends DownloadOptions, RememberedFlags {
  readonly out: string;
  /** The folder of someone who was added by mistake. */
  readonly remove?: string;
}

export interface UpdatedClass {
  readonly record: ClassRecord;
  /** By key, for each student who is to be read: their attempts, up to the one to judge. */
  readonly attempts: ReadonlyMap<string, readonly Attempt[]>;
}

/** A change of layout renames everyone, so the class starts afresh. */
function inLayout(earlier: EarlierClass, { layout, out }: ClassOptions): EarlierClass {
  if (!layout || !earlier.layout || layout === earlier.layout) return earlier;
  const files = decisionFiles(out);
  if (!earlier.students?.some(({ folder }) => files.find(folder))) {
    return { settings: earlier.settings };
  }
  throw new UserError(
    `${out} has decisions on students of the layout ${earlier.layout}; for ${layout}, name another --out`,
  );
}

/** They are missing from now on, which keeps their name and their decisions. */
function withoutAdded(earlier: EarlierClass, { remove }: ClassOptions): EarlierClass {
  if (remove === undefined) return earlier;
  const { students = [] } = earlier;
  const added = students.filter(({ isAdded }) => isAdded).map(({ folder }) => folder);
  const folder = findName(added, remove);
  if (!folder) {
    const choices = added.length > 0 ? oneOf(added.map(quote)) : "there is nobody";
    throw new UserError(`--remove takes someone who came with --add: ${choices}`);
  }
  return {
    ...earlier,
    students: students.map((each) =>
      each.folder === folder ? { ...each, isAdded: undefined, isMissing: true } : each
    ),
  };
}

/** A sheet's `time` is for the attempt that was the latest when the time was given or first seen. */
function withArrival(student: Enrolment, time: string | undefined, isGivenNow: boolean): Enrolment {
  const { attempts = [], attempt = 1 } = student;
  const isNew = time !== undefined && (isGivenNow || time !== student.timed?.time);
  const timed = isNew ? { time, signature: attempts.at(-1)?.signature } : student.timed;
  const { submittedAt, isLate, signature } = attempts[attempt - 1] ?? {};
  const isTimed = time !== undefined && timed?.signature === signature;
  return { ...student, timed, isLate, submittedAt: isTimed ? time : submittedAt };
}

export async function updateClass(
  options: ClassOptions,
  found: EarlierClass,
  warn: (message: string) => void,
): Promise<UpdatedClass> {
  const { assignment, out, isAdding } = options;
  const earlier = withoutAdded(inLayout(found, options), options);
  const known = earlier.students ?? [];
  // A folder from before class.json does not say where the others' work is.
  if (isAdding && !earlier.downloads) {
    throw new UserError(
      `--add needs a class that is marked already; mark the whole class into ${quote(out)} first`,
    );
  }
  const { settings, rubric } = await settingsOf(options, assignment, earlier.settings, warn);
  const { zone, due } = settings;
  const downloads = await readDownloads(options, earlier, zone, warn);
  const { layout, students: present } = downloads;

  const read = new Map(present.map(({ key, attempts }) => [key, attempts]));
  const enrolled = enrol(
    known,
    present.map(({ attempts, ...identity }) => ({
      ...identity,
      attempts: attempts.map(({ entries: _, ...attempt }) => attempt),
    })),
    isAdding,
  );
  const warnings = [...new Set([...isAdding ? earlier.warnings ?? [] : [], ...downloads.warnings])];
  const times = settings.times && timesOf(
    enrolled.filter(({ isMissing }) => !isMissing),
    settings.times.value,
    layout,
    warn,
  );

  const files = decisionFiles(out);
  const students = enrolled.map((student) => {
    const written = readDecisions(files, student.folder);
    const decisions = written instanceof Error ? undefined : written;
    const latest = student.attempts?.length ?? 1;
    const chosen = read.has(student.key) ? decisions?.attempt : student.attempt;
    const attempt = Math.min(chosen ?? latest, latest);
    // This notes which submission the decisions were made on, before any is judged again.
    const hasDecided = !decisions || restsOnWork(decisions);
    const decidedOn = hasDecided ? student.decidedOn ?? student.stamp : undefined;
    return withArrival(
      { ...student, attempt, decidedOn },
      times?.get(student.key),
      !!options.times,
    );
  });
  const { name, title, late } = assignment;
  const checks = assignment.checks.map(({ id, title, isHidden }) => ({ id, title, isHidden }));
  const scheme = { title, checks, rubric, late, due };
  return {
    record: {
      version: 1,
      assignment: name,
      layout,
      downloads: downloads.paths,
      settings,
      scheme,
      students,
      warnings,
    },
    attempts: new Map(
      students.flatMap(({ key, attempt }) =>
        read.has(key) ? [[key, read.get(key)!.slice(0, attempt)]] : []
      ),
    ),
  };
}
