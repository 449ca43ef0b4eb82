// The marks of a folder as they stand now.

import { UserError } from "../../core/errors.ts";
import { markOf, type MarkSheet } from "../grading/marks.ts";
import { readClassRecord } from "./class_record.ts";
import { decisionFiles, readDecisions, readMeanings } from "./decision_files.ts";
import { storedJudgement } from "./judged.ts";

/** Writes marks.csv, index.html and each student's feedback. */
export type WriteReports = (out: string, sheet: MarkSheet) => void;

/** Reads the class, its judgements and its decisions afresh. */
export function readMarkSheet(out: string): MarkSheet {
  const record = readClassRecord(out);
  if (!record) throw new UserError(`${out} holds no class.json; run mark first, with --out ${out}`);
  const { scheme, students } = record;
  const files = decisionFiles(out);
  const meanings = readMeanings(out);
  const marks = students.flatMap((student) => {
    const decisions = readDecisions(files, student.folder);
    const stored = !student.isMissing && storedJudgement(out, student.folder, scheme.checks);
    return stored ? [markOf(student, stored.judgement, scheme, decisions, meanings)] : [];
  });
  const missing = students.filter(({ isMissing }) => isMissing);
  return {
    scheme,
    marks,
    meanings,
    waiting: students.length - missing.length - marks.length,
    warnings: [
      ...record.warnings,
      ...missing.map(({ folder }) => `${folder} is no longer in the download; any decisions stay.`),
      ...files.unclaimed().map((path) => `The decisions in ${path} are named for no student.`),
    ],
  };
}
