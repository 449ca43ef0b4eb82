// Our own sheets, written so that a spreadsheet shows each text as it is.

import { stringify } from "npm:csv-stringify@6.9.0/sync";
import { printable } from "../../core/text.ts";
import type { Mark, MarkingScheme } from "../grading/marks.ts";

/** A spreadsheet would drop its zeros, round it, or make a date of it. */
const TAKEN_FOR_A_NUMBER = /^(0\d+|\d{12,}|\d+e\d+|\d\d?[-/]\d\d?)$/i;

type Cell = string | number | undefined;

/** The byte order mark is what makes Excel read accents rightly. */
export function spreadsheetCsv(rows: Cell[][], bom: boolean = true): string {
  return stringify(rows, {
    bom,
    record_delimiter: "windows",
    escape_formulas: true,
    quoted_match: /;|^ /,
    cast: { string: (text) => TAKEN_FOR_A_NUMBER.test(text) ? `'${text}` : text },
  });
}

export function marksCsvHeader({ checks }: MarkingScheme): string {
  const totals = ["points", "open", "out-of", "needs-a-look", "id", "late-days", "final"];
  return spreadsheetCsv([["student", ...checks.map(({ id }) => id), ...totals]]);
}

/** Part credit stands as its share, in place of the verdict. */
export function marksCsvRow(mark: Mark, { checks }: MarkingScheme): string {
  const { student: { name, label, siteId = "" }, judgement, points, open, outOf } = mark;
  const shares = new Map(Object.entries(judgement.shares ?? {}));
  const verdicts = checks.map(({ id }) => shares.get(id) ?? judgement.findings[id].verdict);
  const [reason, id] = [mark.reason, siteId].map(printable);
  const totals = [points, open, outOf, reason, id, mark.lateDays, mark.final];
  return spreadsheetCsv([[printable(siteId ? name : label), ...verdicts, ...totals]], false);
}

export function marksCsv(marks: readonly Mark[], scheme: MarkingScheme): string {
  return marksCsvHeader(scheme) + marks.map((mark) => marksCsvRow(mark, scheme)).join("");
}
