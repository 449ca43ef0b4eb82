// A decision that is written by hand does not say what it was made on. It counts as made on the marks
// that were last shown when Reprise first reads it, and the class keeps a note of that.

import type { Answers } from "../../report/questions.ts";
import type { Decisions } from "../grading/decisions.ts";
import { placed, type SourceText } from "../grading/lines.ts";
import {
  confirmationOf,
  type Decision,
  decisionsIn,
  firstVersionStamp,
  type MendedHashes,
  onOtherWork,
  recordOf,
} from "../grading/made_on.ts";
import { type ClassJudgement, factsOf, type MarkedStudent } from "../grading/marks.ts";
import { hashOf } from "../hash.ts";
import type { ClassRecord, Notes } from "./class_record.ts";

/** All that the folder holds of one student. */
export interface Reading {
  readonly student: MarkedStudent;
  readonly judgement: ClassJudgement;
  readonly written: Decisions | Error;
  readonly mended: MendedHashes;
}

export function unlessEmpty(entries: (readonly string[])[]): Record<string, string> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The decisions with each comment on a line where its code is now, and the code to keep a note of. */
export function withCode(
  written: Decisions,
  { code: noted }: Notes,
  readSources: () => readonly SourceText[],
): [Decisions, Notes["code"]] {
  if (!written.lines) return [written, undefined];
  const sources = readSources();
  const code: [string, string][] = [];
  const lines = written.lines.map((each) => {
    const key = hashOf([each.file, each.line, each.comment], 8);
    const now = placed({ ...each, code: each.code ?? noted?.[key] }, sources);
    if (each.code === undefined && now.code !== undefined) code.push([key, now.code]);
    return now;
  });
  return [{ ...written, lines }, unlessEmpty(code)];
}

/** The notes with every new decision in them. */
export function notesOn(
  { student, judgement, written, mended }: Reading & { readonly written: Decisions },
  old: Notes,
  { scheme, shownAnswers }: ClassRecord,
  answers: Answers | Error,
): Notes {
  const [now, asShown] = [answers, shownAnswers]
    .map((each) => decisionsIn(written, mended, factsOf(student, judgement, scheme, each)));
  const isConfirmed = written.submission === confirmationOf(now);
  // Decisions that come with a stamp and nothing else may be from version 1, or another folder.
  const stamp = old.madeOn || written["made-on"] ? old.stamp : written.submission ?? old.stamp;
  const passedOver = student.attempts.length - (written.attempt ?? student.attempts.length);
  const isOnOtherWork = stamp && stamp !== firstVersionStamp(judgement, scheme.rubric, passedOver);

  function noteOn(decision: Decision, index: number): string | undefined {
    const { key, record } = decision;
    if (!record) return old.madeOn?.[key];
    if (isConfirmed) return record;
    const noted = recordOf(decision, old.madeOn);
    // The desk's record is the later word, unless it was confirmed by hand since: the desk drops the stamp.
    if (recordOf(decision, written["made-on"])) return written.submission ? noted : undefined;
    return noted ?? (isOnOtherWork ? onOtherWork(record) : asShown[index].record);
  }
  const madeOn = now.flatMap((decision, index) => {
    const note = noteOn(decision, index);
    return note ? [[decision.key, note] as const] : [];
  });
  // A decision with a misspelt name cannot be noted yet.
  const isPending = now.some(({ record }) => !record) && isOnOtherWork;
  return { madeOn: unlessEmpty(madeOn), stamp: isPending ? stamp : undefined };
}
