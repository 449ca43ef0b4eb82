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

export function marksCsv(marks: readonly Mark[], { checks }: MarkingScheme): string {
  const ids = Object.keys(checks);
  const rows = marks.map(({ name, judgement, points, open, outOf, reason }) => [
    printable(name),
    ...ids.map((id) => judgement.findings[id].verdict),
    ...[points, open, outOf, printable(reason)],
  ]);
  return stringify(
    [["student", ...ids, "points", "open", "out-of", "needs-a-look"], ...rows],
    FOR_SPREADSHEETS,
  );
}
