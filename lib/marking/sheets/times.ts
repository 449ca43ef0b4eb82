// A sheet that says when each student submitted: Moodle's worksheet, or one with names and times.

import { UserError } from "../../core/errors.ts";
import { oneOf, quote } from "../../core/text.ts";
import type { Enrolment, TimeRow } from "../folder/class_record.ts";
import type { LayoutName } from "../intake/layouts.ts";
import { timesIn } from "../intake/site_time.ts";
import { idsIn, rowsOf } from "../roster/people.ts";
import { participantIn, personIn } from "./person.ts";
import { type Cells, columnsLike, readSheet, type SheetRow } from "./sheet.ts";

const FORM = `write it as in "2026-10-09 20:03"`;
const STATUS = /^(Status|Statut|Estado|Estatus|Stato)$/i;
const NO_TIME = /^(|-|n\/?a|none)$/i;

/** Moodle has two like `Last modified (submission)`, in any language. The second is the grade's. */
function worksheetColumn(headings: Cells): number | undefined {
  const starts = headings.map((heading) => /^(.+)\(.+\)$/.exec(heading.trim())?.[1]);
  return columnsLike(headings, /\(submission\)$/i).at(0) ??
    [...starts.keys()].find((at) => starts[at] && starts.lastIndexOf(starts[at]) > at);
}

function plainColumn(headings: Cells, body: readonly SheetRow[]): number[] {
  const timed = [...(body[0]?.cells ?? []).keys()].filter((column) =>
    !/due|deadline|grade/i.test(headings[column] ?? "") &&
    body.some(({ cells }) => timesIn(cells[column] ?? "").length > 0)
  );
  const named = columnsLike(headings, /submi/i).filter((column) => timed.includes(column));
  if (timed.length > 0) return named.length > 0 ? named : timed;
  // The error can then quote the cell that cannot be read.
  return columnsLike(headings, /^(time|date|submitted)/i).slice(0, 1);
}

function timeIn(cell: string = "", { line }: SheetRow, source: string): string | undefined {
  const text = cell.trim();
  const times = timesIn(text);
  if (times.length === 1 || NO_TIME.test(text)) return times.at(0);
  const fault = times.length > 0 ? `may be ${oneOf(times)}` : "is no date and time";
  throw new UserError(`in ${source}, line ${line}: ${quote(text)} ${fault}; ${FORM}`);
}

/** When the work came in, by a row of Moodle's worksheet. */
export function handedInAt(headings: Cells, row: SheetRow, source: string): string | undefined {
  return timeIn(row.cells[worksheetColumn(headings) ?? -1], row, source);
}

/** The student's own due time in Moodle's worksheet: an extension in the status, or an override. */
export function ownDueIn(headings: Cells, row: SheetRow, source: string): string | undefined {
  const [status = "", override] = [STATUS, /^Due date$/i]
    .map((heading) => row.cells[columnsLike(headings, heading)[0]]?.normalize("NFKC"));
  // In every language, the time follows a colon. A status that may hold one must be read.
  const [, extension] = /(?<!\d):(.*\d{4}.*?\d:\d\d(?:\s?[ap]\.?m\.?)?)/is.exec(status) ??
    /^(.*(?:\bextension\b|\d{4}).*)/is.exec(status) ?? [];
  return [extension, override].flatMap((text) => timeIn(text, row, source) ?? []).sort().at(-1);
}

export function isCalledLate(headings: Cells, { cells }: SheetRow): boolean {
  return /\blate\b/i.test(cells[columnsLike(headings, STATUS)[0]] ?? "");
}

export function readTimes(path: string): TimeRow[] {
  const source = `the sheet of times ${path}`;
  const { rows } = readSheet(path, "sheet of times");
  // A student's row has a number in it.
  const hasHeadings = rows.length > 0 && !rows[0].cells.some((cell) => /\d\d/.test(cell));
  const [headings, body] = hasHeadings ? [rows[0].cells, rows.slice(1)] : [[], rows];
  if (worksheetColumn(headings) !== undefined) {
    const id = columnsLike(headings, /^identifier$/i).at(0) ?? 0;
    return body.map((row) => ({
      ...personIn(headings, row.cells, row.cells[1]),
      siteId: participantIn(row.cells[id]),
      time: handedInAt(headings, row, source),
      due: ownDueIn(headings, row, source),
      isLate: isCalledLate(headings, row) || undefined,
    }));
  }
  const [column, ...more] = plainColumn(headings, body);
  if (column === undefined) {
    throw new UserError(`${source} has no column of times of submission; ${FORM}`);
  }
  if (more.length > 0) {
    throw new UserError(`${source} has several columns of times; head one "Submitted"`);
  }
  return body.map((row) => {
    const { cells } = row;
    const person = personIn(headings.map((each, at) => at === column ? "" : each), cells);
    const labels = person.labels.length > 0
      ? person.labels
      : cells.filter((_, at) => at !== column);
    return { ...person, labels, time: timeIn(cells[column], row, source) };
  });
}

/** The rows that the sheet has for each student: one, or one for each member of a group. */
export function timeRowsOf(
  students: readonly Enrolment[],
  rows: readonly TimeRow[],
  layout: LayoutName,
  warn: (message: string) => void,
): Map<Enrolment, readonly TimeRow[]> {
  const ids = rows.some(({ siteId }) => siteId) ? idsIn("moodle", layout) : "any";
  const present = students.filter(({ attempts }) => attempts.length > 0);
  const found = new Map<Enrolment, readonly TimeRow[]>();
  for (const [student, match] of rowsOf(present, rows, ids)) {
    const { submittedAt, siteSays } = student.attempts.at(-1) ?? {};
    found.set(student, match.rows);
    if (match.rows.length === 0 && !submittedAt && siteSays !== "on time") {
      warn(`${student.id} ${match.fault} in the sheet of times.`);
    }
  }
  return found;
}
