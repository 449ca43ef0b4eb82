// The class as it will be after a run: who is in it, with which attempts, and when they came in.

import { resolve } from "node:path";
import { UserError } from "../../core/errors.ts";
import { settingsSchema } from "../../core/schema.ts";
import { count, quote } from "../../core/text.ts";
import { isPresent } from "../../hosts/files.ts";
import { readJsonFile } from "../../hosts/json_file.ts";
import type { Assignment } from "../../judge/assignment.ts";
import type { ClassRecord, ClassSettings, Enrolment } from "../folder/class_record.ts";
import { storeCopy } from "../folder/copies.ts";
import { decisionFiles, StudentFiles } from "../folder/decision_files.ts";
import { adaptersFolder, fileHashesOf } from "../folder/file_hashes.ts";
import { workHash } from "../folder/judged.ts";
import { type RememberedFlags, settingsOf } from "../folder/remembered_flags.ts";
import { firstVersionSignature } from "../folder/upgrade.ts";
import { hashOf } from "../hash.ts";
import { readAttempt } from "../intake/attempts.ts";
import { type FoundStudent, readClass, type Roster } from "../intake/class.ts";
import type { LayoutName } from "../intake/layouts.ts";
import { timeRowsOf } from "../sheets/times.ts";
import {
  type Arriving,
  withAttempts,
  withCopies,
  withoutAttempts,
  withoutTimes,
  withTimes,
} from "./attempts.ts";
import { enrol, studentCalled } from "./enrol.ts";

export interface ClassOptions extends RememberedFlags {
  readonly assignment: Assignment;
  readonly out: string;
  /** Without a download, the class is marked from its own copies. */
  readonly submissions?: string;
  readonly layout?: LayoutName;
  /** The download is of a few students, or is one student's own file or folder. */
  readonly isAdding?: boolean;
  /** A student or a download whose attempts are taken out. */
  readonly remove?: string;
}

/** All of a record that a run decides. */
export type UpdatedClass = Omit<ClassRecord, "judgeHash" | "firstTests" | "notes" | "shownAnswers">;

type Warn = (message: string) => void;

/** A change of layout renames everyone, so the class starts afresh. */
function knownStudents(
  { layout, out, remove }: ClassOptions,
  earlier?: ClassRecord,
): readonly Enrolment[] {
  const { students = [] } = earlier ?? {};
  if (!earlier || (layout ?? earlier.layout) === earlier.layout) {
    return remove === undefined ? students : withoutAttempts(students, remove);
  }
  const files = decisionFiles(out);
  if (!students.some(({ id }) => isPresent(files.pathOf(id)))) return [];
  throw new UserError(
    `${out} has decisions on students of the layout ${earlier.layout}; for ${layout}, name another --out`,
  );
}

/** Added work that no site named, such as a mail's, is that of the student whom its name means. */
function withOwner(found: FoundStudent, known: readonly Enrolment[], warn: Warn): FoundStudent {
  const owner = found.siteId === undefined &&
    (known.find(({ key }) => key === found.key) ?? studentCalled(found.name, known));
  if (!owner) return found;
  if (owner.key !== found.key) {
    warn(`${quote(found.given ?? found.name)} is taken as the work of ${owner.id}.`);
  }
  const isByName = owner.siteId !== undefined && found.name !== owner.siteId;
  return { ...owner, attempts: found.attempts.map((each) => ({ ...each, isByName })) };
}

async function readDownload(
  path: string,
  { assignment: { name, hints }, isAdding, layout }: ClassOptions,
  known: readonly Enrolment[],
  earlierLayout: LayoutName | undefined,
  warn: Warn,
): Promise<Roster> {
  const names = ["main", name, hints.program, hints.makeTarget ?? name];
  const programNames = isAdding ? names.map((each) => each.toLowerCase()) : undefined;
  const roster = await readClass(path, {
    layout: layout ?? earlierLayout,
    known,
    programNames,
    isStudent: (name) => isAdding === true && studentCalled(name, known) !== undefined,
  });
  if (roster.found !== roster.layout && roster.found !== "plain" && !layout) {
    warn(`The class stays plain, though this download fits --layout ${roster.found}.`);
  }
  if (!isAdding) return roster;
  return { ...roster, students: roster.students.map((each) => withOwner(each, known, warn)) };
}

/** A wrong adapter stops the run before it starts. */
function withAdapters(
  { out, assignment }: ClassOptions,
  settings: ClassSettings,
  students: Enrolment[],
  warn: Warn,
): Enrolment[] {
  if (settings.adapters && !isPresent(settings.adapters)) {
    warn(`${settings.adapters} is gone, so the class's copies of its adapters are used.`);
    return students;
  }
  const files = new StudentFiles(adaptersFolder(out, { settings }), ".json");
  const schema = settingsSchema(assignment.adapterSettings);
  for (const path of files.otherThan(students.flatMap(({ id, name }) => [id, name]))) {
    warn(`The adapter ${path} is named for no student.`);
  }
  return students.map((student) => {
    const path = [student.id, student.name].map((name) => files.pathOf(name)).find(isPresent);
    return { ...student, adapter: path ? readJsonFile(path, "adapter", schema) : undefined };
  });
}

/** Copies what a download holds of one student into the class. */
async function copied(
  { attempts }: FoundStudent,
  student: Enrolment,
  { out, assignment, isAdding, submissions = "" }: ClassOptions,
  { zone = "UTC" }: ClassSettings,
): Promise<Arriving[]> {
  const arriving: Arriving[] = [];
  for (const found of attempts) {
    const { entries, isLate, ...arrival } = found;
    const files = entries.filter(({ kind }) => kind !== "folder");
    const listing = files.map(({ path, size }) => `${path.join("/").normalize()} ${size}`).sort();
    // A date that is yet to come is from a wrong clock, or another zone's.
    const dates = files.map(({ modified }) => Number(modified)).filter((at) => at <= Date.now());
    const work = await readAttempt(entries, assignment.hints);
    arriving.push({
      ...arrival,
      fingerprint: hashOf([found.order, listing, work instanceof Error ? "" : workHash(work)], 20),
      copy: storeCopy(out, work),
      signature: student.attempts.some(({ signature }) => signature)
        ? await firstVersionSignature(found, zone)
        : undefined,
      from: resolve(submissions),
      savedAt: dates.sort((a, b) => a - b).at(-1) || undefined,
      siteSays: isLate === undefined ? undefined : isLate ? "late" : "on time",
      isAdded: isAdding || undefined,
      mayBePartial: isAdding || found.mayBePartial,
    });
  }
  return arriving;
}

/** Version 1 kept no copies, so its attempts are looked for in the downloads that it was given. */
async function withOldCopies(
  students: readonly Enrolment[],
  { downloads = [], layout, settings }: ClassRecord,
  options: ClassOptions,
): Promise<Enrolment[]> {
  const byKey = new Map(students.map((student) => [student.key, student]));
  for (const [index, submissions] of downloads.entries()) {
    const run = { ...options, submissions, isAdding: index > 0 };
    const roster = await readDownload(submissions, run, students, layout, () => {}).catch(() => {});
    for (const found of roster?.students ?? []) {
      const student = byKey.get(found.key);
      if (!student) continue;
      const arriving = await copied(found, student, run, settings);
      byKey.set(found.key, withCopies(student, arriving));
    }
  }
  return [...byKey.values()];
}

/**
 * Reads all that the run is given, and throws if any of it is refused. Nothing is written until the
 * function that it gives is called, which copies the attempts in.
 */
export async function planUpdate(
  options: ClassOptions,
  earlier: ClassRecord | undefined,
  warn: Warn,
): Promise<() => Promise<UpdatedClass>> {
  const { assignment, out, submissions, isAdding } = options;
  const known = knownStudents(options, earlier);
  if ((isAdding || submissions === undefined) && known.length === 0) {
    throw new UserError(
      `${quote(out)} holds no class yet; mark the download of the whole class into it first`,
    );
  }
  const { settings, rubric } = await settingsOf(options, assignment, earlier?.settings, warn);
  const download = submissions === undefined
    ? undefined
    : await readDownload(submissions, options, known, earlier?.layout, warn);
  const layout = download?.layout ?? earlier?.layout ?? "plain";
  const found = Map.groupBy(download?.students ?? [], ({ key }) => key);
  const newcomers = [...found.values()].map(([first]) => first);
  const enrolled = withAdapters(options, settings, enrol(known, newcomers), warn);

  for (const [at, { id, attempts }] of earlier?.layout === layout ? known.entries() : []) {
    const lost = (earlier?.students[at].attempts.length ?? 0) - attempts.length;
    if (lost > 0) warn(`Taking out ${count(lost, "attempt")} of ${id}'s.`);
  }
  const isWhole = download && !isAdding;
  const absent = enrolled.filter(({ key, attempts }) =>
    isWhole && !found.has(key) && attempts.some(({ isAdded }) => !isAdded)
  );
  for (const { id } of absent) {
    const advice = `To take it out, pass --remove ${quote(id)}.`;
    warn(`${id} is not in this download, so their earlier work counts. ${advice}`);
  }

  return async () => {
    let students: Enrolment[] = [];
    for (let student of earlier ? await withOldCopies(enrolled, earlier, options) : enrolled) {
      for (const each of found.get(student.key) ?? []) {
        const arriving = await copied(each, student, options, settings);
        student = withAttempts(student, arriving, layout === "gradescope");
      }
      students.push(student);
    }
    const rows = settings.times && timeRowsOf(students, settings.times.value, layout, warn);
    const isSameSheet = settings.times?.path === earlier?.settings.times?.path;
    students = students.map((each) =>
      rows
        ? withTimes(each, rows.get(each) ?? [], isSameSheet, settings.times?.savedAt)
        : withoutTimes(each)
    );

    const { name, title, late, path } = assignment;
    const { due, zone, isZoneGiven, isNeverLate } = settings;
    const checks = assignment.checks.map(({ id, title, isHidden }) => ({ id, title, isHidden }));
    const record = { assignmentPath: path && resolve(path), settings };
    return {
      version: 2,
      assignment: name,
      layout,
      ...record,
      students,
      scheme: { title, checks, rubric, late, due, zone, isZoneGiven, isNeverLate },
      fileHashes: fileHashesOf(out, record),
      warnings: [
        ...new Set([...isWhole ? [] : earlier?.warnings ?? [], ...download?.warnings ?? []]),
      ],
    };
  };
}
