// upload/: the site's gradebook with the final grades in it, and the feedback that the site takes.

import { join } from "node:path";
import { UserError } from "../../core/errors.ts";
import { count, quote } from "../../core/text.ts";
import { lockFolder } from "../folder/claim.ts";
import type { ClassRecord } from "../folder/class_record.ts";
import { storeUpload } from "../folder/output.ts";
import { hashOfMarks, type Mark } from "../grading/marks.ts";
import { sum, totalOf } from "../grading/points.ts";
import { MarksFolder, type WriteReports } from "../marks_folder.ts";
import { idsIn, rowsOf } from "../roster/people.ts";
import { feedbackZip } from "./feedback_zip.ts";
import {
  filledIn,
  type Gradebook,
  type GradebookRow,
  numberIn,
  readGradebook,
} from "./gradebook.ts";
import { readGroups } from "./person.ts";
import { columnsLike } from "./sheet.ts";
import { handedInAt, isCalledLate, ownDueIn } from "./times.ts";

const HOW_TO_MATCH =
  "To say whose rows a group's or a student's grade goes in, pass --groups with a sheet that has " +
  'the columns "Group" and "Student". To take someone out of the class, run mark with --remove.';

export interface UploadOptions {
  readonly out: string;
  readonly gradebook: string;
  readonly column?: string;
  /** A sheet that names each group's members. */
  readonly groups?: string;
  /** The sheet's maximum, to which the grades are scaled. */
  readonly outOf?: number;
  readonly isPartial: boolean;
  readonly writeReports: WriteReports;
}

function refuseOtherMaximum({ maximum }: Gradebook, total: number, outOf?: number): void {
  if (outOf !== undefined && total === 0) throw new UserError("a total of 0 cannot be scaled");
  if (maximum === undefined || maximum === (outOf ?? total)) return;
  const ours = outOf === undefined ? `the rubric's total is ${total}` : `--out-of is ${outOf}`;
  throw new UserError(
    `the gradebook's maximum is ${maximum}, but ${ours}; pass --out-of ${maximum} to scale to it`,
  );
}

/** Why a grade cannot go into these rows, if it cannot. Moodle's may know more than the class. */
function whyOpen(
  mark: Mark | undefined,
  rows: readonly GradebookRow[],
  book: Gradebook,
  { layout, settings }: ClassRecord,
): string | undefined {
  if (!mark) return "is not judged yet; run mark again.";
  const points = mark.unsettled > 0 ? [`${count(mark.unsettled, "point")} to give.`] : [];
  if (mark.final === undefined) return ["is open:", ...points, mark.reason].join(" ").trim();
  if (book.site !== "moodle") return undefined;
  const { submittedAt, times, siteDues } = mark.student.attempts[mark.student.attempts.length - 1];
  const laterThan = (
    known: readonly (string | undefined)[],
    read: typeof ownDueIn,
  ): string | undefined =>
    rows.map((row) => read(book.headings, row, "the gradebook"))
      .find((time) => time && known.every((each = "") => time > each));
  const hasSiteTimes = layout === "moodle" && settings.times?.value.some(({ siteId }) => siteId);
  const again = hasSiteTimes && submittedAt && laterThan(times, handedInAt);
  if (again) return `handed in again at ${again}; mark a new download, with this sheet as --times.`;
  const isUntimed = mark.lateDays === undefined && !settings.isNeverLate;
  if (isUntimed && rows.some((row) => isCalledLate(book.headings, row))) {
    return "is late in the gradebook; run mark with it as --times and a --due, or with --due none.";
  }
  const extension = mark.penalty > 0 && laterThan([mark.due, ...siteDues], ownDueIn);
  return extension
    ? `has until ${extension} in the gradebook; run mark with it as --times.`
    : undefined;
}

function listed(heading: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${heading}:`, ...items.map((item) => `  ${item}`)] : [];
}

/** Writes the upload, and gives the lines that say what is in it. */
export async function writeUpload(
  options: UploadOptions,
  warn: (message: string) => void,
): Promise<string[]> {
  const { out, outOf } = options;
  const folder = new MarksFolder(out);
  using _lock = lockFolder(out);
  const sheet = folder.sheet();
  options.writeReports(out, sheet);
  const { layout, students } = folder.record;
  const members = options.groups === undefined ? [] : readGroups(options.groups);
  const book = readGradebook(options.gradebook, options.column);
  const total = totalOf(sheet.scheme.rubric);
  refuseOtherMaximum(book, total, outOf);
  const maximum = outOf ?? total;
  folder.record.warnings.forEach(warn);
  if (book.maximum === undefined) {
    warn(`The gradebook has no maximum that can be read; check that it is ${maximum}.`);
  }
  if (book.site === "d2l" && columnsLike(book.headings, /^(first|last)[ _]?name$/i).length < 2) {
    warn("D2L's rows are found by name, so export the first and last names too.");
  }

  const marks = new Map(sheet.marks.map((mark) => [mark.student.id, mark]));
  const present = students.filter(({ attempts }) => attempts.length > 0);
  const matches = rowsOf(present, book.people, idsIn(book.site, layout), members);
  const hasStrays = matches.values().some(({ fault }) => fault);
  const takesFeedback = book.site === layout && (layout === "canvas" || layout === "moodle");
  const grades: { id: string; row: GradebookRow; points: number }[] = [];
  const pages = new Map<string, string>();
  // Decisions under a misspelt name are missing from somebody's grade.
  const leftOut = folder.strays();
  for (const [{ id, attempts }, { rows, fault }] of matches) {
    const mark = marks.get(id);
    const why = rows.length > 0 && whyOpen(mark, rows, book, folder.record);
    if (fault) leftOut.push(`${id} ${fault} in the gradebook.`);
    if (why) leftOut.push(`${id} ${why}`);
    if (why || rows.length === 0 || mark?.final === undefined) continue;
    const points = Math.round(sum([mark.final * (outOf ? outOf / total : 1) * 100])) / 100;
    grades.push(...rows.map((row) => ({ id, row, points })));
    const feedbackAs = attempts.findLast(({ isByMail }) => !isByMail)?.feedbackAs;
    if (takesFeedback && feedbackAs) pages.set(id, feedbackAs);
  }
  const hints = hasStrays ? [HOW_TO_MATCH] : [];
  if (leftOut.length > 0 && !options.isPartial) {
    [...leftOut, ...hints].forEach(warn);
    const fault = `${count(leftOut.length, "grade")} cannot be entered, so no upload was written`;
    throw new UserError(`${fault}; settle what is above, or pass --partial to write the rest`);
  }

  const csv = filledIn(book, new Map(grades.map(({ row, points }) => [row, points])));
  const zip = pages.size > 0 ? await feedbackZip(out, pages) : undefined;
  storeUpload(out, hashOfMarks(sheet.marks), csv, zip);
  // A save from here on withdraws the upload. This does so for one that came while it was made.
  if (hashOfMarks(folder.sheet().marks) !== hashOfMarks(sheet.marks)) {
    throw new UserError("the marks changed while the upload was written; run grades again");
  }

  const old = ({ cells }: GradebookRow): string => cells[book.column]?.trim() ?? "";
  const claimed = new Set(matches.values().flatMap(({ rows }) => rows));
  const [csvPath, zipPath] = ["grades.csv", "feedback.zip"].map((name) =>
    join(out, "upload", name)
  );
  const heading = quote(book.headings[book.column]);
  return [
    `Wrote ${csvPath}, with ${count(grades.length, "grade")} out of ${maximum} under ${heading}.`,
    ...zip ? [`Wrote ${zipPath}, with ${count(pages.size, "page")}.`] : [],
    ...listed(
      "Without feedback to upload, since the site has no file of theirs to send it back as",
      [...new Set(grades.map(({ id }) => id))].filter((id) => takesFeedback && !pages.has(id)),
    ),
    ...listed(
      "Replaced",
      grades.filter(({ row, points }) => old(row) !== "" && numberIn(old(row)) !== points)
        .map(({ id, row, points }) => `${id}: ${old(row)} is now ${points}`),
    ),
    ...listed(
      "Above the maximum, which the site may refuse",
      grades.filter(({ points }) => points > maximum).map(({ id, points }) => `${id}: ${points}`),
    ),
    ...listed("Left out", leftOut),
    ...hints,
    ...listed(
      `${hasStrays ? "Absent or not matched" : "Absent"}, and left as they were`,
      book.people.filter((row) => !claimed.has(row)).map(({ name, siteId = "" }) => name ?? siteId),
    ),
  ];
}
