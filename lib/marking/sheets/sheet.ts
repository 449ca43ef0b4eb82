// The one module that reads CSV: a course site's export, or what a spreadsheet saved of it.

import { parse } from "npm:csv-parse@7.0.3/sync";
import { causeOf, UserError } from "../../core/errors.ts";
import { readTextFile } from "../../hosts/json_file.ts";

const LARGEST_MB = 32;
const SEPARATORS = [",", ";", "\t"];
/** How many lines are looked at to tell the separator. */
const FIRST_LINES = 10;

export type Cells = readonly string[];

export interface SheetRow {
  /** The line of the file on which it ends. */
  readonly line: number;
  readonly cells: Cells;
}

export interface Sheet {
  /** Without empty ones, or a title above the headings. */
  readonly rows: readonly SheetRow[];
  readonly separator: string;
  readonly lineEnd: string;
  readonly hasBom: boolean;
}

/** `kind` names the file in an error, as "gradebook" does. */
export function readSheet(path: string, kind: string): Sheet {
  const { text, hasBom } = readTextFile(path, kind, LARGEST_MB);
  if (/[\0\ufffd]/.test(text)) {
    throw new UserError(`the ${kind} ${path} is not text in UTF-8; save it as "CSV UTF-8"`);
  }
  const options = {
    relax_column_count: true,
    relax_quotes: true,
    record_delimiter: ["\r\n", "\n", "\r"],
  };
  // Names and dates hold commas too. The separator is the one that cuts most rows alike.
  function score(delimiter: string): number {
    const first = parse(text, {
      ...options,
      delimiter,
      to: FIRST_LINES,
      skip_records_with_error: true,
    });
    const widths = first.map(({ length }) => length).filter((width) => width > 1);
    const rowsWith = (width: number): number => widths.filter((each) => each === width).length;
    return Math.max(0, ...widths.map((width) => rowsWith(width) + width / 1e4));
  }
  try {
    const separator = SEPARATORS.toSorted((a, b) => score(b) - score(a))[0];
    const rows: SheetRow[] = [];
    parse(text, {
      ...options,
      delimiter: separator,
      on_record(cells, { lines }) {
        const filled = cells.filter((cell) => cell.trim()).length;
        if (filled > (rows.length > 0 ? 0 : 1)) rows.push({ line: lines, cells });
        return null;
      },
    });
    return { rows, separator, lineEnd: text.includes("\r\n") ? "\r\n" : "\n", hasBom };
  } catch (error) {
    throw new UserError(`the ${kind} ${path} is not CSV: ${causeOf(error)}`);
  }
}

/** The columns whose headings fit. */
export function columnsLike(headings: Cells, pattern: RegExp): number[] {
  return headings.flatMap((heading, column) => pattern.test(heading.trim()) ? [column] : []);
}
