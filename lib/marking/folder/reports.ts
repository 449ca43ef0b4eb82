// The marks of a folder as they stand, and the files that show them.

import { readdirSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../core/errors.ts";
import { tryStat } from "../../hosts/files.ts";
import { type Mark, type MarkingScheme, markOf, type MarkSheet } from "../grading/marks.ts";
import { indexPage } from "../report/class_page.ts";
import { marksCsv } from "../report/csv.ts";
import { feedbackPage } from "../report/feedback.ts";
import { gradescopeJson } from "../report/gradescope.ts";
import type { ClassToShow } from "../report/views/frame.ts";
import { readSimilarWork } from "../similar/similar_work.ts";
import { readClassRecord } from "./class_record.ts";
import { decisionFiles, readDecisions, readMeanings } from "./decision_files.ts";
import { highlightedSource } from "./highlighted.ts";
import { storedJudgement, storedSources } from "./judged.ts";
import { writeOutput } from "./output.ts";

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

export function writeStudent(out: string, mark: Mark, scheme: MarkingScheme): void {
  const folder = join(out, "students", mark.student.folder);
  const sources = mark.decisions.lines ? storedSources(out, mark.student.folder) : [];
  writeOutput(join(folder, "feedback.html"), feedbackPage(mark, scheme, sources));
  writeOutput(join(folder, "results.json"), gradescopeJson(mark, scheme, sources));
}

/** Removes the feedback of everyone without a mark, and leaves any other file that lies with it. */
export function removeStaleFeedback(out: string, { marks }: MarkSheet): void {
  const current = new Set(marks.map(({ student }) => student.folder));
  const students = join(out, "students");
  for (
    const entry of tryStat(students)?.isDirectory
      ? readdirSync(students, { withFileTypes: true })
      : []
  ) {
    if (!entry.isDirectory() || current.has(entry.name)) continue;
    const folder = join(students, entry.name);
    for (const name of ["feedback.html", "results.json"]) {
      rmSync(join(folder, name), { force: true });
    }
    if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
}

export function classToShow(out: string, sheet: MarkSheet, isWritable = false): ClassToShow {
  const sourceOf: ClassToShow["sourceOf"] = (folder) => highlightedSource(out, folder);
  return { sheet, similar: readSimilarWork(out), isWritable, sourceOf };
}

export function writeReports(out: string, sheet: MarkSheet): void {
  for (const mark of sheet.marks) writeStudent(out, mark, sheet.scheme);
  writeOutput(join(out, "marks.csv"), marksCsv(sheet.marks, sheet.scheme));
  writeOutput(join(out, "index.html"), indexPage(classToShow(out, sheet)));
}
