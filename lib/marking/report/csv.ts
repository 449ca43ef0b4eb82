// The one module that writes CSV.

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

export function spreadsheetCsv(rows: (string | number | undefined)[][]): string {
  return stringify(rows, FOR_SPREADSHEETS);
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
