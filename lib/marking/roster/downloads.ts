// Joins what a class's downloads hold of each student: the whole class's, and those that were added.

import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { findName, quote } from "../../core/text.ts";
import { isPresent, MB } from "../../hosts/files.ts";
import type { Assignment } from "../../judge/assignment.ts";
import type { EarlierClass } from "../folder/claim.ts";
import type { Enrolment } from "../folder/class_record.ts";
import {
  type Attempt,
  type Identity,
  readClass,
  type Roster,
  type Student,
} from "../intake/class.ts";
import { isCodeOrArchive } from "../../judge/submission/entry.ts";
import type { LayoutName } from "../intake/layouts.ts";

/** Beyond this, names and sizes alone tell attempts apart. */
const MOST_HASHED_MB = 8;

export interface DownloadOptions {
  readonly assignment: Assignment;
  readonly submissions: string;
  readonly layout?: LayoutName;
  /** The download adds to the class, and whoever is not in it stays as they are. */
  readonly isAdding: boolean;
}

interface SignedAttempt extends Attempt {
  /** The same in every download that holds this attempt. */
  readonly signature: string;
}

interface Downloads extends Roster {
  /** The path of the whole class, then of each download that was added. */
  readonly paths: readonly string[];
  readonly students: readonly (Identity & { readonly attempts: readonly SignedAttempt[] })[];
}

async function signed(attempt: Attempt): Promise<SignedAttempt> {
  const { entries, ...arrival } = attempt;
  const files = entries.filter(({ kind }) => kind !== "folder")
    .sort((a, b) => a.path.join("/") < b.path.join("/") ? -1 : 1);
  const hash = createHash("sha256")
    .update(JSON.stringify([arrival, files.map(({ path, size }) => [path, size])]));
  // A fix of one character leaves the sizes as they were.
  const code = files.filter(({ path }) => isCodeOrArchive(path.at(-1)!));
  if (code.reduce((total, { size }) => total + size, 0) <= MOST_HASHED_MB * MB) {
    for (const file of code) hash.update(await file.read().catch(() => ""));
  }
  return { ...attempt, signature: hash.digest("hex").slice(0, 12) };
}

/** Each attempt once: by their times, or else in the order in which they were `seen`. */
function inOrder(attempts: readonly SignedAttempt[], seen: readonly string[]): SignedAttempt[] {
  const place = ({ signature }: SignedAttempt): number =>
    seen.includes(signature) ? seen.indexOf(signature) : seen.length;
  return [...new Map(attempts.map((each) => [each.signature, each])).values()].sort((a, b) =>
    a.submittedAt && b.submittedAt
      ? a.submittedAt.localeCompare(b.submittedAt)
      : place(a) - place(b)
  );
}

/** Added work that no site named, such as a mail's, belongs to the student whose folder it is named as. */
function withOwner(student: Student, known: ReadonlyMap<string, Enrolment>): Student {
  if (student.id || known.has(student.key)) return student;
  const byFolder = new Map(
    known.values().filter(({ id }) => id).map((each) => [each.folder, each]),
  );
  const folder = findName([...byFolder.keys()], student.name);
  if (!folder) return student;
  const { key, name, id, login, feedbackAs } = byFolder.get(folder)!;
  return { key, name, id, login, feedbackAs, attempts: student.attempts };
}

/** The students whose work is to be read: those of the given download, and those added before. */
export async function readDownloads(
  { assignment: { name, hints }, submissions, isAdding, ...options }: DownloadOptions,
  earlier: EarlierClass,
  zone: string,
  warn: (message: string) => void,
): Promise<Downloads> {
  const known = earlier.students ?? [];
  const byKey = new Map(known.map((student) => [student.key, student]));
  const programNames = ["main", name, hints.program, hints.makeTarget ?? name]
    .map((each) => each.toLowerCase());
  const given = await readClass(submissions, {
    layout: options.layout ?? earlier.layout,
    known,
    zone,
    programNames: isAdding ? programNames : undefined,
  });
  if (given.found !== given.layout && given.found !== "plain" && !options.layout) {
    warn(`The class stays plain, though this download fits --layout ${given.found}.`);
  }
  const current = given.students.map((student) => {
    const owned = isAdding ? withOwner(student, byKey) : student;
    if (owned !== student) warn(`${quote(student.given!)} is taken as the work of ${owned.id}.`);
    return owned;
  });

  const path = resolve(submissions);
  const [first = path, ...added] = earlier.downloads ?? [];
  const paths = [...new Set(isAdding ? [first, ...added, path] : [path, ...added])];
  const others: Student[] = [];
  for (const other of paths.filter((each) => each !== path && isPresent(each))) {
    const roster = await readClass(other, { layout: given.layout, known, zone, programNames })
      .catch(() => undefined);
    others.push(...roster?.students.map((student) => withOwner(student, byKey)) ?? []);
  }

  const keys = new Set(current.map(({ key }) => key));
  const students = [];
  for (const [key, found] of Map.groupBy([...others, ...current], ({ key }) => key)) {
    const { folder, isAdded, attempts: before = [] } = byKey.get(key) ?? {};
    if (!keys.has(key) && (isAdding || !isAdded)) continue;
    const seen = before.map(({ signature }) => signature);
    const all = await Array.fromAsync(found.flatMap(({ attempts }) => attempts), signed);
    const attempts = inOrder(all, seen);
    // If the added download is gone, the older work in the first must not take its place.
    if (!isAdding && isAdded && seen.slice(0, -1).includes(attempts.at(-1)!.signature)) continue;
    if (
      isAdding && seen.length > 0 && !attempts.some(({ signature }) => seen.includes(signature))
    ) {
      warn(`The earlier work of ${folder} is gone, so what is added is judged on its own.`);
    }
    students.push({ ...found.at(-1)!, attempts });
  }
  return { ...given, paths, students };
}
