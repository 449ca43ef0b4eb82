// Writes the files that show a class's marks: marks.csv, index.html and each student's feedback.

import { readdirSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { tryStat } from "../hosts/files.ts";
import type { Mark, MarkingScheme, MarkSheet } from "../marking/grading/marks.ts";
import { classQuestions } from "../marking/grading/questions.ts";
import { indexPage } from "./class_page.ts";
import { marksCsv } from "../marking/results/csv.ts";
import { feedbackPage } from "./feedback.ts";
import { gradescopeJson } from "../marking/results/gradescope.ts";
import type { ClassToShow } from "./views/frame.ts";
import { readSimilarWork } from "../marking/similar/similar_work.ts";
import { highlightedSource } from "./highlighted.ts";
import { storedSources } from "../marking/folder/judged.ts";
import { writeOutput } from "../marking/folder/output.ts";

export function writeStudent(out: string, mark: Mark, scheme: MarkingScheme): void {
  const folder = join(out, "students", mark.student.id);
  const sources = mark.decisions.lines ? storedSources(out, mark.student.id) : [];
  writeOutput(join(folder, "feedback.html"), feedbackPage(mark, scheme, sources));
  writeOutput(join(folder, "results.json"), gradescopeJson(mark, scheme, sources));
}

/** Removes the feedback of everyone without a mark, and leaves any other file that lies with it. */
function removeStaleFeedback(out: string, { marks }: MarkSheet): void {
  const current = new Set(marks.map(({ student }) => student.id));
  const students = join(out, "students");
  if (!tryStat(students)?.isDirectory) return;
  for (const entry of readdirSync(students, { withFileTypes: true })) {
    if (!entry.isDirectory() || current.has(entry.name)) continue;
    const folder = join(students, entry.name);
    for (const name of ["feedback.html", "results.json"]) {
      rmSync(join(folder, name), { force: true });
    }
    if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
}

export function classToShow(out: string, sheet: MarkSheet): ClassToShow {
  const places = new Map(sheet.marks.map(({ student }, index) => [student.id, index]));
  return {
    sheet,
    questions: classQuestions(sheet),
    similar: readSimilarWork(out),
    markOf: (id) => sheet.marks[places.get(id) ?? -1],
    sourcesOf: (id) => storedSources(out, id),
    highlighted: (id) => highlightedSource(out, id),
  };
}

export function writeReports(out: string, sheet: MarkSheet): void {
  removeStaleFeedback(out, sheet);
  for (const mark of sheet.marks) writeStudent(out, mark, sheet.scheme);
  writeOutput(join(out, "marks.csv"), marksCsv(sheet.marks, sheet.scheme));
  writeOutput(join(out, "index.html"), indexPage(classToShow(out, sheet)));
}
