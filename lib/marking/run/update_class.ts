// The class as it will be after a download: who is in it, with which attempt, and when it came in.

import { resolve } from "node:path";
import { UserError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { isPresent } from "../../hosts/files.ts";
import type { Assignment } from "../assignment.ts";
import type { EarlierClass } from "../folder/claim.ts";
import { type ClassRecord, enrol, type Enrolment } from "../folder/class_record.ts";
import { decisionFiles, readDecisions } from "../folder/decision_files.ts";
import { restsOnWork } from "../grading/decisions.ts";
import { type Attempt, readClass, type Roster, type Student } from "../intake/class.ts";
import type { LayoutName } from "../intake/layouts.ts";
import { timesOf } from "../sheets/times.ts";
import { type RememberedFlags, settingsOf } from "./remembered.ts";

export interface ClassOptions extends RememberedFlags {
  readonly assignment: Assignment;
  readonly submissions: string;
  readonly out: string;
  readonly layout?: LayoutName;
  /** The download adds to the class, and whoever is not in it stays as they are. */
  readonly isAdding: boolean;
}

export interface UpdatedClass {
  readonly record: ClassRecord;
  /** By key, for each student who is to be read: their attempts, up to the one to judge. */
  readonly attempts: ReadonlyMap<string, readonly Attempt[]>;
}

function programNamesOf({ name, hints }: Assignment): string[] {
  return ["main", name, hints.program, hints.makeTarget ?? name].map((each) => each.toLowerCase());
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

/** Attempts from several downloads: by their times, or else in the order in which they were seen. */
function inOrder(attempts: readonly Attempt[], earlier?: Enrolment): Attempt[] {
  const seen = earlier?.attempts?.map(({ signature }) => signature) ?? [];
  const place = ({ signature }: Attempt): number =>
    seen.includes(signature) ? seen.indexOf(signature) : seen.length;
  return [...new Map(attempts.map((each) => [each.signature, each])).values()].sort((a, b) =>
    a.submittedAt && b.submittedAt
      ? a.submittedAt.localeCompare(b.submittedAt)
      : place(a) - place(b)
  );
}

/** The students of the given download, with what the class's other downloads hold of theirs. */
async function gather(
  given: Roster,
  others: readonly string[],
  { students: known = [] }: EarlierClass,
  { isAdding, assignment }: ClassOptions,
  zone: string,
): Promise<Student[]> {
  const rosters: Roster[] = [];
  for (const path of others.filter(isPresent)) {
    const options = { layout: given.layout, known, zone, programNames: programNamesOf(assignment) };
    rosters.push(...await readClass(path, options).then((roster) => [roster], () => []));
  }
  const keys = new Set(given.students.map(({ key }) => key));
  const byKey = new Map(known.map((student) => [student.key, student]));
  const all = [...rosters, given].flatMap(({ students }) => students)
    .filter(({ key }) => keys.has(key) || (!isAdding && byKey.get(key)?.isAdded));
  return [...Map.groupBy(all, ({ key }) => key)].map(([key, found]) => ({
    ...found.at(-1)!,
    attempts: inOrder(found.flatMap(({ attempts }) => attempts), byKey.get(key)),
  })).filter(({ key, attempts }) => {
    // If the added download is gone, the older work in the first must not take its place.
    const { isAdded, attempts: seen = [] } = byKey.get(key) ?? {};
    const last = seen.findIndex(({ signature }) => signature === attempts.at(-1)!.signature);
    return isAdding || !isAdded || last < 0 || last === seen.length - 1;
  });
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
  const { assignment, out, isAdding, submissions } = options;
  const earlier = inLayout(found, options);
  const known = earlier.students ?? [];
  if (isAdding && known.length === 0) {
    throw new UserError(`--add needs a class that is marked already, and ${quote(out)} holds none`);
  }
  const { settings, rubric } = await settingsOf(options, assignment, earlier.settings, warn);
  const { zone, due } = settings;
  const layout = options.layout ?? earlier.layout;
  const given = await readClass(submissions, {
    layout,
    known,
    zone,
    programNames: isAdding ? programNamesOf(assignment) : undefined,
  });
  if (given.found !== given.layout && given.found !== "plain" && !options.layout) {
    warn(`The class stays plain, though this download fits --layout ${given.found}.`);
  }
  const path = resolve(submissions);
  const [first = path, ...added] = earlier.downloads ?? [];
  const downloads = [...new Set(isAdding ? [first, ...added, path] : [path, ...added])];
  const present = await gather(
    given,
    downloads.filter((each) => each !== path),
    earlier,
    options,
    zone,
  );

  const read = new Map(present.map(({ key, attempts }) => [key, attempts]));
  const enrolled = enrol(
    known,
    present.map(({ attempts, ...identity }) => ({
      ...identity,
      attempts: attempts.map(({ entries: _, ...attempt }) => attempt),
    })),
    isAdding,
  );
  const warnings = [...new Set([...isAdding ? earlier.warnings ?? [] : [], ...given.warnings])];
  const times = settings.times && timesOf(
    enrolled.filter(({ isMissing }) => !isMissing),
    settings.times.value,
    given.layout,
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
      layout: given.layout,
      downloads,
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
