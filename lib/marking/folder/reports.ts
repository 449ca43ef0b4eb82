// The files in the folder of marks.

import { dirname, join } from "node:path";
import { causeOf, UserError } from "../../core/errors.ts";
import { makeFolder, readFile, writeAtomically } from "../../hosts/files.ts";
import { marksCsv } from "../report/csv.ts";
import { feedbackPage } from "../report/feedback.ts";
import { gradescopeJson } from "../report/gradescope.ts";
import type { Mark, MarkingScheme, MarkSheet } from "../grading/marks.ts";
import { overviewPage } from "../report/overview.ts";

export function prepareFolder(path: string): void {
  try {
    makeFolder(path);
  } catch (error) {
    throw new UserError(`cannot make the folder ${path}: ${causeOf(error)}`);
  }
}

/** A file that is right already keeps its date, which then tells whose feedback changed. */
export function writeOutput(path: string, text: string): void {
  const bytes = new TextEncoder().encode(text);
  const old = readFile(path, Infinity);
  if (old?.length === bytes.length && old.every((byte, index) => byte === bytes[index])) return;
  prepareFolder(dirname(path));
  writeAtomically(path, bytes);
}

export function writeStudent(out: string, mark: Mark, scheme: MarkingScheme): void {
  const folder = join(out, "students", mark.folder);
  writeOutput(join(folder, "feedback.html"), feedbackPage(mark, scheme));
  writeOutput(join(folder, "results.json"), gradescopeJson(mark, scheme));
}

export function writeClass(out: string, sheet: MarkSheet, scheme: MarkingScheme): void {
  writeOutput(join(out, "marks.csv"), marksCsv(sheet.marks, scheme));
  writeOutput(join(out, "index.html"), overviewPage(sheet, scheme));
}
