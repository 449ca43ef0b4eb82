// upload/: the site's gradebook with the final grades in it, and the feedback that the site takes.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../core/errors.ts";
import { count, quote } from "../../core/text.ts";
import { readFile, writeAtomically } from "../../hosts/files.ts";
import { lockFolder } from "../folder/claim.ts";
import { type Enrolment, readClassRecord } from "../folder/class_record.ts";
import { writeOutput } from "../folder/output.ts";
import { readMarkSheet, type WriteReports } from "../folder/mark_sheet.ts";
import type { Mark } from "../grading/marks.ts";
import { sum } from "../grading/points.ts";
import { zipOf } from "../../judge/submission/archive.ts";
import type { LayoutName } from "../intake/layouts.ts";
import {
  filledIn,
  type Gradebook,
  type GradebookRow,
  numberIn,
  readGradebook,
} from "./gradebook.ts";
import { rowsOf } from "../roster/people.ts";
import { columnsLike } from "./sheet.ts";

export interface UploadOptions {
  readonly out: string;
  readonly gradebook: string;
  readonly column?: string;
  /** The sheet's maximum, to which the grades are scaled. */
  readonly outOf?: number;
  readonly isPartial: boolean;
  readonly writeReports: WriteReports;
}

interface Grade {
  readonly student: Enrolment;
  readonly row: GradebookRow;
  readonly points: number;
}

function refuseOtherMaximum({ maximum }: Gradebook, total: number, outOf?: number): void {
  if (outOf !== undefined && total === 0) throw new UserError("a total of 0 cannot be scaled");
  if (maximum === undefined || maximum === (outOf ?? total)) return;
  const ours = outOf === undefined ? `the rubric's total is ${total}` : `--out-of is ${outOf}`;
  throw new UserError(
    `the gradebook's maximum is ${maximum}, but ${ours}; pass --out-of ${maximum} to scale to it`,
  );
}

/** What a download's ids mean in a site's sheet. D2L's, Canvas's and Moodle's are private to each. */
function idsIn({ site }: Gradebook, layout: LayoutName): "site" | "any" | "none" {
  if (site === layout && site !== "d2l") return "site";
  return ["d2l", "canvas", "moodle"].includes(layout) ? "none" : "any";
}

function whyOpen(mark?: Mark): string {
  if (!mark) return "is not judged yet; run mark again.";
  const points = mark.unsettled > 0 ? [`${count(mark.unsettled, "point")} to give.`] : [];
  return ["is open:", ...points, mark.reason].join(" ").trim();
}

function listed(heading: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${heading}:`, ...items.map((item) => `  ${item}`)] : [];
}

async function writeFeedback(out: string, grades: readonly Grade[]): Promise<string[]> {
  const path = join(out, "upload", "feedback.zip");
  const pages = grades.flatMap(({ student: { feedbackAs, folder } }) =>
    feedbackAs
      ? [[feedbackAs, readFile(join(out, "students", folder, "feedback.html"), Infinity)!] as const]
      : []
  );
  if (pages.length === 0) {
    rmSync(path, { force: true });
    return [];
  }
  writeAtomically(path, await zipOf(pages));
  return [
    `Wrote ${path}, with ${count(pages.length, "page")}.`,
    ...listed(
      "Without a page in it, since the site has no file of theirs to attach it to",
      grades.filter(({ student }) => !student.feedbackAs).map(({ student }) => student.folder),
    ),
  ];
}

/** Writes the upload, and gives the lines that say what is in it. */
export async function writeUpload(
  options: UploadOptions,
  warn: (message: string) => void,
): Promise<string[]> {
  const { out, outOf } = options;
  using _lock = readClassRecord(out) && lockFolder(out);
  const sheet = readMarkSheet(out);
  const { layout, students } = readClassRecord(out)!;
  const book = readGradebook(options.gradebook, options.column);
  const total = sum(
    sheet.scheme.rubric.flatMap(({ checks, open }) => [...Object.values(checks), open]),
  );
  refuseOtherMaximum(book, total, outOf);
  options.writeReports(out, sheet);
  sheet.warnings.forEach(warn);
  if (book.maximum === undefined) {
    warn(`The gradebook has no maximum that can be read; check that it is ${outOf ?? total}.`);
  }
  if (book.site === "d2l" && columnsLike(book.headings, /^(first|last)[ _]?name$/i).length < 2) {
    warn("D2L's rows are found by name, so export the first and last names too.");
  }

  const marks = new Map(sheet.marks.map((mark) => [mark.student.folder, mark]));
  const rows = rowsOf(
    students.filter(({ isMissing }) => !isMissing),
    book.people,
    idsIn(book, layout),
  );
  const grades: Grade[] = [];
  const leftOut: string[] = [];
  for (const [student, row] of rows) {
    const mark = marks.get(student.folder);
    if (typeof row === "string") leftOut.push(`${student.folder} ${row} in the gradebook.`);
    else if (mark?.final === undefined) leftOut.push(`${student.folder} ${whyOpen(mark)}`);
    else {
      const points = Math.round(sum([mark.final * (outOf ? outOf / total : 1) * 100])) / 100;
      grades.push({ student, row, points });
    }
  }
  if (leftOut.length > 0 && !options.isPartial) {
    leftOut.forEach(warn);
    const fault = `${count(leftOut.length, "grade")} cannot be entered, so no upload was written`;
    throw new UserError(`${fault}; settle what is above, or pass --partial to write the rest`);
  }

  const path = join(out, "upload", "grades.csv");
  writeOutput(path, filledIn(book, new Map(grades.map(({ row, points }) => [row, points]))));
  const old = ({ cells }: GradebookRow): string => cells[book.column]?.trim() ?? "";
  const maximum = outOf ?? total;
  const claimed = new Set(rows.values());
  const hasStrays = rows.values().some((row) => typeof row === "string");
  return [
    `Wrote ${path}, with ${count(grades.length, "grade")} out of ${maximum} under ${
      quote(book.headings[book.column])
    }.`,
    ...await writeFeedback(out, book.site === layout ? grades : []),
    ...listed(
      "Replaced",
      grades.filter(({ row, points }) => old(row) !== "" && numberIn(old(row)) !== points)
        .map(({ student, row, points }) => `${student.folder}: ${old(row)} is now ${points}`),
    ),
    ...listed(
      "Above the maximum, which the site may refuse",
      grades.filter(({ points }) => points > maximum).map(({ student, points }) =>
        `${student.folder}: ${points}`
      ),
    ),
    ...listed("Left out", leftOut),
    ...listed(
      `${hasStrays ? "Absent or not matched" : "Absent"}, and left as they were`,
      book.people.filter((row) => !claimed.has(row)).map(({ name }) => name),
    ),
  ];
}
