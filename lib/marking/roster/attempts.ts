// A run changes a class in two ways only: it adds attempts, or it takes them out.

import { resolve } from "node:path";
import { UserError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import type { Attempt, Enrolment, TimeRow } from "../folder/class_record.ts";
import { studentCalled } from "./enrol.ts";

/** Within this, files are downloaded and copied in any order, so their dates tell nothing. */
const ONE_SITTING_MS = 60 * 60 * 1000;

/** An attempt that a download holds, once the class has its copy. */
export type Arriving = Omit<Attempt, "id"> & { readonly fingerprint: string };

function isBefore(a: Pick<Attempt, "order">, b: Pick<Attempt, "order">): boolean {
  return a.order !== undefined && b.order !== undefined && a.order < b.order;
}

/** Whether one file's date is clearly before another's. */
function predates(a?: number, b?: number): boolean {
  return a !== undefined && b !== undefined && a < b - ONE_SITTING_MS;
}

/** The site's order decides. Without one, a download's files may still be older than known ones. */
function goesBefore(found: Arriving, known: Attempt): boolean {
  if (found.order !== undefined && known.order !== undefined) return isBefore(found, known);
  return !found.isAdded && !known.isAdded && predates(found.savedAt, known.savedAt);
}

/** A site drops its word for late once an extension is granted, but has no cause to put it back. */
function seenAgain(known: Attempt, found: Arriving): Attempt {
  const isDisputed = found.siteSays === "late" && known.siteSays !== undefined &&
    known.siteSays !== "late";
  const { id, sheetTime, from = found.from, savedAt = found.savedAt } = known;
  if (found.isAdded && !known.isAdded && !known.signature) return known;
  const siteSays = isDisputed ? "both" : found.siteSays;
  return { ...found, id, sheetTime, from, savedAt, siteSays, signature: undefined };
}

/** Completes the attempts that version 1 knew, and adds none. */
export function withCopies(student: Enrolment, arriving: readonly Arriving[]): Enrolment {
  const attempts = student.attempts.map((known) => {
    const found = arriving.find(({ signature }) => signature && signature === known.signature);
    return found ? seenAgain(known, found) : known;
  });
  return { ...student, attempts };
}

/**
 * A known attempt keeps its place. A new one comes last, unless it seems to be older. Where
 * students `canGoBack` to an attempt, its time does not show that the download is an older one.
 */
export function withAttempts(
  student: Enrolment,
  arriving: readonly Arriving[],
  canGoBack: boolean,
): Enrolment {
  const attempts = [...student.attempts];
  let place = -1;
  for (const found of arriving) {
    place = attempts.findIndex(({ fingerprint, signature }) =>
      fingerprint === found.fingerprint ||
      (signature !== undefined && signature === found.signature)
    );
    if (place >= 0) {
      attempts[place] = seenAgain(attempts[place], found);
      continue;
    }
    const later = attempts.findIndex((known) => goesBefore(found, known));
    place = later < 0 ? attempts.length : later;
    attempts.splice(place, 0, { ...found, id: found.fingerprint, signature: undefined });
  }
  // This is an older download, or the student went back to older work.
  const newest = attempts[place];
  const isAdding = arriving.some(({ isAdded }) => isAdded);
  const isInDoubt = attempts.slice(place + 1)
    .some((later) => (isAdding || !later.isAdded) && (canGoBack || !isBefore(newest, later)));
  return { ...student, attempts, returned: isInDoubt ? newest.id : undefined };
}

/**
 * Takes out what `--remove` names: every attempt that one download brought, or a student's work by
 * mail, or else whatever was added for them, or else all of theirs.
 */
export function withoutAttempts(students: readonly Enrolment[], name: string): Enrolment[] {
  const named = studentCalled(name, students.filter(({ attempts }) => attempts.length > 0));
  const added = named?.attempts.filter(({ isAdded }) => isAdded);
  const theirs = [added?.filter(({ isByMail }) => isByMail), added, named?.attempts]
    .find((each) => each?.length);
  const isRemoved = (attempt: Attempt): boolean =>
    theirs?.includes(attempt) ?? attempt.from === resolve(name);
  if (!students.some(({ attempts }) => attempts.some(isRemoved))) {
    throw new UserError(`--remove takes a student or a download of this class, not ${quote(name)}`);
  }
  return students.map((student) => {
    const attempts = student.attempts.filter((each) => !isRemoved(each));
    return attempts.length < student.attempts.length
      ? { ...student, attempts, returned: undefined }
      : student;
  });
}

/**
 * A time in the sheet belongs to the attempt that was the latest when it was first seen, and never
 * to a later one. The marker may correct or delete a time of their own, but a site's new time is
 * for new work. A sheet that was saved before the work cannot know its time.
 */
export function withTimes(
  student: Enrolment,
  given: readonly TimeRow[],
  isSameSheet: boolean,
  sheetSavedAt?: number,
): Enrolment {
  const isFromSite = given.some(({ siteId }) => siteId);
  const latest = student.attempts.findLast(({ isByMail }) => !(isFromSite && isByMail));
  const isTooOld = !latest?.submittedAt && !latest?.sheetTime &&
    predates(sheetSavedAt, latest?.savedAt);
  const rows = isTooOld ? given.map((row) => ({ ...row, time: undefined })) : given;
  // An extension that an earlier sheet had stays as a source, since this sheet may be the older one.
  const dropped = (student.timeRows ?? []).map(({ due }) => ({ due }))
    .filter(({ due }) => due && !rows.some((row) => row.due && row.due >= due));
  const timeRows = [...rows.map(({ time, due, isLate }) => ({ time, due, isLate })), ...dropped];
  const time = rows.find(({ time }) => time)?.time;
  const isNew = time === undefined
    ? isSameSheet && !isFromSite && student.timeRows?.some(({ time }) => time)
    : !student.attempts.some(({ sheetTime }) => sheetTime === time);
  const attempts = student.attempts.map((each) =>
    each === latest && isNew && !(isFromSite && each.sheetTime)
      ? { ...each, sheetTime: time }
      : each
  );
  return { ...student, attempts, timeRows };
}

export function withoutTimes(student: Enrolment): Enrolment {
  const attempts = student.attempts.map((each) => ({ ...each, sheetTime: undefined }));
  return { ...student, attempts, timeRows: undefined };
}
