// A course site's exported gradebook: who is in it, where a grade goes, and how it is taken back.

import { stringify } from "npm:csv-stringify@6.9.0/sync";
import { UserError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import type { Person } from "../folder/class_record.ts";
import { participantIn, personIn } from "./person.ts";
import { type Cells, columnsLike, readSheet, type Sheet, type SheetRow } from "./sheet.ts";

interface Site {
  /** The heading of the column that its import matches rows on. */
  readonly id: RegExp;
  /** The columns that take points. */
  gradeColumns(headings: Cells, body: readonly Cells[]): number[];
  /** A column's maximum, as the sheet writes it. */
  maximum(column: number, headings: Cells, body: readonly Cells[]): string | undefined;
}

const MOODLE_ID = /^(Identifier|Identifiant|Identificador|Identificativo|Identificatie|ID)$/i;
const NUMBER = /^\s*\d+([.,]\d+)?\s*$/;

const SITES = {
  d2l: {
    id: /^(OrgDefinedId|Org Defined ID|Username)$/i,
    gradeColumns: (headings) => columnsLike(headings, /\sPoints Grade\s*(<.*>)?$/i),
    maximum: (column, headings) => /MaxPoints: ?([\d.,]+)/i.exec(headings[column])?.[1],
  },
  canvas: {
    id: /^ID$/i,
    gradeColumns: (headings) => columnsLike(headings, /\(\d+\)$/),
    // It is in the row of possible points, which has no id.
    maximum: (column, headings, body) =>
      body.find((cells) =>
        !cells[columnsLike(headings, /^ID$/i)[0]]?.trim() && NUMBER.test(cells[column] ?? "")
      )?.[column],
  },
  blackboard: {
    id: /^Username$/i,
    // A total is "up to" its points, and takes no grade.
    gradeColumns: (headings) => columnsLike(headings, /^(?!.*(: up to |\bText\])).*\|\s*\d+$/is),
    maximum: (column, headings) => /\[[^[]*: ?([\d.,]+)[^[]*$/.exec(headings[column])?.[1],
  },
  // The headings are in the site's language. The maximum follows the grade, and is in every row.
  moodle: {
    id: MOODLE_ID,
    gradeColumns(headings, body) {
      const [id] = columnsLike(headings, MOODLE_ID);
      const students = body.filter((cells) => participantIn(cells[id]));
      const isMaximum = (column: number): boolean =>
        students.every((cells) => numberIn(cells[column]) && cells[column] === students[0][column]);
      const named = columnsLike(headings, /^Grade$/i);
      const beforeMaximum = [...headings.keys()].filter((at) => isMaximum(at + 1)).slice(-1);
      return students.length === 0 ? [] : named.length > 0 ? named : beforeMaximum;
    },
    maximum(column, headings, body) {
      const [at = column + 1] = columnsLike(headings, /^Maximum Grade$/i);
      return body.map((cells) => cells[at]).find(numberIn);
    },
  },
} satisfies Record<string, Site>;

type SiteName = keyof typeof SITES;

export interface GradebookRow extends Person {
  readonly cells: Cells;
  readonly line: number;
}

export interface Gradebook {
  readonly site: SiteName;
  readonly sheet: Sheet;
  readonly headings: Cells;
  readonly column: number;
  readonly maximum?: number;
  readonly people: readonly GradebookRow[];
}

/** A number as a sheet has it, with a point or a comma. */
export function numberIn(text: string = ""): number | undefined {
  return NUMBER.test(text) ? Number(text.replace(",", ".")) : undefined;
}

/** The column with this heading, or this name in its heading, or else this part of one. */
function chosenColumn(
  headings: Cells,
  columns: number[],
  wanted: string | undefined,
  source: string,
): number {
  const plain = (text: string): string => text.trim().normalize().toLowerCase();
  const name = (text: string): string =>
    plain(text).replace(/\s*(points grade.*|\(\d+\)|\[[^[]*)$/s, "");
  const text = plain(wanted ?? "");
  const fitting = [
    (heading: string) => plain(heading) === text,
    (heading: string) => name(heading) === text,
    (heading: string) => plain(heading).includes(text),
  ].map((fits) => columns.filter((column) => fits(headings[column]))).find(({ length }) =>
    length > 0
  );
  if (fitting?.length === 1) return fitting[0];
  const fault = fitting
    ? "has several columns of grades"
    : `has no column of grades like ${quote(wanted!)}`;
  const choices = (fitting ?? columns).map((column) => quote(headings[column])).join(", ");
  throw new UserError(`${source} ${fault}; choose with --column among ${choices}`);
}

/** A row with no id, such as a total, is nobody's. */
function studentIn(site: SiteName, headings: Cells, row: SheetRow): GradebookRow[] {
  const ids = columnsLike(headings, SITES[site].id).map((column) => row.cells[column]?.trim());
  const id = ids.find(Boolean);
  const siteId = site === "moodle" ? participantIn(id) : id;
  // In any language, Moodle's name follows the id.
  const person = personIn(headings, row.cells, site === "moodle" ? row.cells[1] : undefined);
  return siteId ? [{ ...person, ...row, siteId }] : [];
}

export function readGradebook(path: string, wanted?: string): Gradebook {
  const source = `the gradebook ${path}`;
  const whole = readSheet(path, "gradebook");
  // A title above the headings is no part of what the site takes back.
  for (const [start, { cells: headings }] of whole.rows.slice(0, 10).entries()) {
    const sheet = { ...whole, rows: whole.rows.slice(start) };
    const body = sheet.rows.slice(1).map(({ cells }) => cells);
    for (const site of Object.keys(SITES) as SiteName[]) {
      const { id, gradeColumns, maximum }: Site = SITES[site];
      const columns = gradeColumns(headings, body);
      if (columns.length === 0 || columnsLike(headings, id).length === 0) continue;
      const column = chosenColumn(headings, columns, wanted, source);
      const people = sheet.rows.slice(1).flatMap((row) => studentIn(site, headings, row));
      const most = numberIn(maximum(column, headings, body));
      return { site, sheet, headings, column, people, maximum: most };
    }
  }
  throw new UserError(
    `${source} is no export of D2L, Canvas, Moodle or Blackboard with a column of points; Moodle's is the grading worksheet`,
  );
}

/** The sheet with these grades in it, and every other cell as it was. */
export function filledIn(
  { site, sheet, column }: Gradebook,
  grades: ReadonlyMap<GradebookRow, number>,
): string {
  // Canvas pairs semicolons with decimal commas. The other sites take commas and points.
  const delimiter = site === "canvas" && sheet.separator === ";" ? ";" : ",";
  const hasCommas = site === "canvas" &&
    sheet.rows.some(({ cells }) => cells.some((cell) => /^\d+,\d\d?$/.test(cell)));
  const byCells = new Map(grades.entries().map(([{ cells }, grade]) => [cells, grade]));
  const rows = sheet.rows.map(({ cells }) => {
    const grade = byCells.get(cells)?.toString().replace(".", hasCommas ? "," : ".");
    return grade === undefined ? cells : Array.from(Object.assign([...cells], { [column]: grade }));
  });
  const quoted = site === "blackboard";
  return stringify(rows, {
    ...{ delimiter, quoted, quoted_empty: quoted, quoted_match: /[\r\n]/ },
    ...{ record_delimiter: sheet.lineEnd, bom: sheet.hasBom },
  });
}
