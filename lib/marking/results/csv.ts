// Our own sheets, written so that a spreadsheet shows each text as it is.

import { stringify } from "npm:csv-stringify@6.9.0/sync";
import { printable } from "../../core/text.ts";
import type { Mark, MarkingScheme } from "../grading/marks.ts";

/** The byte order mark is what makes Excel read accents rightly. */
const FOR_SPREADSHEETS = {
  bom: true,
  record_delimiter: "windows",
  escape_formulas: true,
  quoted_match: /;|^ /,
} as const;

/** A spreadsheet would drop its zeros, round it, or make a date of it. */
const TAKEN_FOR_A_NUMBER = /^(0\d+|\d{12,}|\d+e\d+|\d\d?[-/]\d\d?)$/i;

export function spreadsheetCsv(rows: (string | number | undefined)[][]): string {
  return stringify(rows, {
    ...FOR_SPREADSHEETS,
    cast: { string: (text) => TAKEN_FOR_A_NUMBER.test(text) ? `'${text}` : text },
  });
}

export function marksCsv(marks: readonly Mark[], { checks }: MarkingScheme): string {
  const ids = checks.map(({ id }) => id);
  const rows = marks.map(({ student, judgement, points, open, outOf, reason, lateDays, final }) => [
    printable(student.name),
    ...ids.map((id) => judgement.findings[id].verdict),
    ...[points, open, outOf, printable(reason), printable(student.id ?? ""), lateDays, final],
  ]);
  return spreadsheetCsv(
    [
      ["student", ...ids, "points", "open", "out-of", "needs-a-look", "id", "late-days", "final"],
      ...rows,
    ],
  );
}
