// Who a download's students are in the class, and the id under which each is kept.

import { sha256 } from "../../hosts/sha256.ts";
import { UserError } from "../../core/errors.ts";
import { oneOf, quote } from "../../core/text.ts";
import type { Enrolment, Identity } from "../folder/class_record.ts";
import { caseless } from "../folder/decision_files.ts";
import type { MarkedAttempt, MarkedStudent } from "../grading/marks.ts";

const LONGEST_ID = 60;

/** A name made safe for a folder on any system. A shared one gets the site's id, or else a hash. */
function idFor({ key, name, siteId }: Identity, isTaken: (id: string) => boolean): string {
  const safe = (text: string): string =>
    [...text.replace(/[\p{C}\\/:*?"<>|]|^\.|[. ]$/gu, "_")].slice(0, LONGEST_ID).join("");
  const hash = sha256(key);
  const choices = [
    ...safe(name) === name ? [name] : [],
    ...[...siteId ? [safe(siteId)] : [], hash.slice(0, 6)].map((ending) =>
      `${safe(name)}-${ending}`
    ),
  ];
  return choices.find((id) => !isTaken(id)) ?? `${safe(name)}-${hash}`;
}

/** The student whom the marker means by a name: their id here or at the site, or a name that only they have. */
export function studentCalled(name: string, students: readonly Enrolment[]): Enrolment | undefined {
  const fitting = students.filter((student) =>
    [student.id, student.name, student.siteId].some((each) =>
      each && caseless(each) === caseless(name)
    )
  );
  if (fitting.length <= 1) return fitting.at(0);
  const choices = fitting.map(({ id, siteId }) => quote(siteId ?? id));
  // Without a site's ids, the exact id is all that can tell namesakes apart.
  const exact = fitting.find(({ id, siteId }) => id === name && !siteId);
  if (exact) return exact;
  throw new UserError(`${quote(name)} could be several students; use ${oneOf(choices)}`);
}

/** The class with these students in it. Each keeps their id for good, whoever joins or leaves. */
export function enrol(earlier: readonly Enrolment[], present: readonly Identity[]): Enrolment[] {
  const byKey = new Map(earlier.map((student) => [student.key, student]));
  const { compare } = new Intl.Collator("en", { numeric: true });
  const byName = (a: Identity, b: Identity): number =>
    compare(a.name, b.name) || compare(a.key, b.key);
  const taken = new Set(earlier.map(({ id }) => caseless(id)));
  const namesakes = Map.groupBy(present, ({ name }) => caseless(name));
  const isTaken = (id: string): boolean =>
    taken.has(caseless(id)) || (namesakes.get(caseless(id))?.length ?? 0) > 1;
  for (const { key, name, siteId, login, given, members } of present.toSorted(byName)) {
    const identity = { key, name, siteId, login, given, members };
    const known = byKey.get(key) ?? { id: idFor(identity, isTaken), attempts: [] };
    taken.add(caseless(known.id));
    byKey.set(key, { ...known, ...identity });
  }
  return [...byKey.values()].sort(byName);
}

/** A time in the sheet that no attempt has may be of newer work, so it counts against the latest. */
function markedAttempts({ attempts, timeRows = [] }: Enrolment): MarkedAttempt[] {
  const latest = attempts.findLast(({ isByMail }) => !isByMail);
  const unclaimed = timeRows.map(({ time }) => time)
    .filter((time) => !attempts.some(({ sheetTime }) => sheetTime === time));
  return attempts.map((attempt) => {
    const { id, submittedAt, sheetTime, siteSays } = attempt;
    const isLate = timeRows.some(({ time, isLate }) => isLate && time === sheetTime);
    const times = [submittedAt, sheetTime, ...attempt === latest ? unclaimed : []];
    return {
      id,
      submittedAt: submittedAt ?? sheetTime,
      times: times.filter((time) => time !== undefined),
      siteSays: siteSays ?? (isLate ? "late" : undefined),
      siteDues: timeRows.map(({ due }) => due),
    };
  });
}

/** These students as their marks know them. */
export function markedStudents(students: readonly Enrolment[]): MarkedStudent[] {
  const namesakes = Map.groupBy(students, ({ name }) => caseless(name));
  return students.map((student) => {
    const { id, name, siteId, attempts } = student;
    const isShared = namesakes.get(caseless(name))?.length !== 1;
    const { sheetTime: last, isAdded } = attempts[attempts.length - 1];
    const rival = 1 +
      attempts.findLastIndex(({ id, sheetTime }) =>
        id === student.returned || (!isAdded && last && sheetTime && sheetTime > last)
      );
    return {
      ...{ id, name, siteId, attempts: markedAttempts(student), rival: rival || undefined },
      label: !isShared ? name : siteId ? `${name} (${siteId})` : id,
    };
  });
}
