// A sheet that says when each student submitted: Moodle's worksheet, or one with names and times.

import { UserError } from "../../core/errors.ts";
import { oneOf, quote } from "../../core/text.ts";
import type { Enrolment, TimeRow } from "../folder/class_record.ts";
import type { LayoutName } from "../intake/layouts.ts";
import { timesIn } from "../intake/site_time.ts";
import { labelsOf, participantIn, rowsOf } from "../roster/people.ts";
import { columnsLike, readSheet, type SheetRow } from "./sheet.ts";

const FORM = `write it as in "2026-10-09 20:03"`;
const NO_TIME = /^(|-|n\/?a|none)$/i;

/** Moodle has two like `Last modified (submission)`, in any language. The second is the grade's. */
function worksheetColumn(headings: readonly string[]): number | undefined {
  const starts = headings.map((heading) => /^(.+)\(.+\)$/.exec(heading.trim())?.[1]);
  return columnsLike(headings, /\(submission\)$/i).at(0) ??
    [...starts.keys()].find((at) => starts[at] && starts.lastIndexOf(starts[at]) > at);
}

function plainColumn(
  headings: readonly string[],
  body: readonly SheetRow[],
  zone: string,
): number[] {
  const timed = [...(body[0]?.cells ?? []).keys()].filter((column) =>
    !/due|deadline|grade/i.test(headings[column] ?? "") &&
    body.some(({ cells }) => timesIn(cells[column] ?? "", zone).length > 0)
  );
  const named = columnsLike(headings, /submi/i).filter((column) => timed.includes(column));
  if (timed.length > 0) return named.length > 0 ? named : timed;
  // The error can then quote the cell that cannot be read.
  return columnsLike(headings, /^(time|date|submitted)/i).slice(0, 1);
}

export function readTimes(path: string, zone: string): TimeRow[] {
  const source = `the sheet of times ${path}`;
  const { rows } = readSheet(path, "sheet of times");
  // A title has one cell, and a student's row has a number in it.
  const start = rows.findIndex(({ cells }) => cells.filter((cell) => cell.trim()).length > 1);
  const hasHeadings = start >= 0 && !rows[start].cells.some((cell) => /\d\d/.test(cell));
  const headings = hasHeadings ? rows[start].cells : [];
  const body = rows.slice(hasHeadings ? start + 1 : start);
  const ofWorksheet = worksheetColumn(headings);
  const [column, ...more] = ofWorksheet === undefined
    ? plainColumn(headings, body, zone)
    : [ofWorksheet];
  if (column === undefined) {
    throw new UserError(`${source} has no column of times of submission; ${FORM}`);
  }
  if (more.length > 0) {
    throw new UserError(`${source} has several columns of times; head one "Submitted"`);
  }
  const idColumn = columnsLike(headings, /^identifier$/i).at(0) ?? 0;
  return body.map(({ line, cells }) => {
    const text = cells[column]?.trim() ?? "";
    const times = timesIn(text, zone);
    if (times.length !== 1 && !NO_TIME.test(text)) {
      const fault = times.length > 0 ? `may be ${oneOf(times)}` : "is no date and time";
      throw new UserError(`in ${source}, line ${line}: ${quote(text)} ${fault}; ${FORM}`);
    }
    const labels = labelsOf(headings, cells).filter((label) => label !== text);
    return {
      siteId: ofWorksheet === undefined ? undefined : participantIn(cells[idColumn]),
      labels: labels.length > 0 ? labels : cells.filter((_, at) => at !== column),
      time: times.at(0),
    };
  });
}

/** The time of each student whom the sheet names, by their key. */
export function timesOf(
  students: readonly Enrolment[],
  rows: readonly TimeRow[],
  layout: LayoutName,
  warn: (message: string) => void,
): Map<string, string> {
  const isWorksheet = rows.some(({ siteId }) => siteId);
  const found = rowsOf(
    students,
    rows,
    !isWorksheet ? "any" : layout === "moodle" ? "site" : "none",
  );
  const times = new Map<string, string>();
  for (const [{ key, folder, attempts }, row] of found) {
    const { submittedAt, isLate } = attempts?.at(-1) ?? {};
    if (typeof row !== "string") {
      if (row.time) times.set(key, row.time);
    } else if (row !== "fits no row" || (!submittedAt && isLate !== false)) {
      warn(`${folder} ${row} in the sheet of times.`);
    }
  }
  return times;
}
