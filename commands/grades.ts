import { UserError } from "../lib/core/errors.ts";
import { joinLines, printable, quote } from "../lib/core/text.ts";
import { writeReports } from "../lib/desk/reports.ts";
import { numberIn } from "../lib/marking/sheets/gradebook.ts";
import { writeUpload } from "../lib/marking/sheets/upload.ts";
import { command } from "./command.ts";

const MANUAL = {
  name: "grades",
  summary: "Puts a class's final grades into the course site's own exported sheet, to upload.",
  usage: ["[MARKS] --gradebook FILE [FLAGS]"],
  flags: {
    "gradebook": { value: "FILE", help: "the export from D2L, Canvas, Moodle or Blackboard" },
    "column": { value: "NAME", help: "which column to fill, if there are several" },
    "out-of": { value: "POINTS", help: "scale the grades to the sheet's maximum" },
    "groups": { value: "FILE", help: "a sheet of each group's members, with Group and Student" },
    "partial": { help: "leave out what is open or fits no row, and write the rest" },
  },
  example: "marks --gradebook exported.csv",
} as const;

export const run = command(MANUAL, async ({ positionals, flags }, host) => {
  const [out = "marks", ...extra] = positionals;
  const { gradebook, column, groups, partial, "out-of": scale } = flags;
  if (gradebook === undefined || extra.length > 0) {
    throw new UserError(
      `name one folder of marks and the gradebook, as in: grades ${MANUAL.example}`,
    );
  }
  const outOf = numberIn(scale);
  if (scale !== undefined && !outOf) {
    throw new UserError(`--out-of must be a number above 0, not ${quote(scale)}`);
  }
  const lines = await writeUpload(
    { out, gradebook, column, groups, outOf, isPartial: !!partial, writeReports },
    host.warn,
  );
  host.write(joinLines(lines.map(printable)));
});
