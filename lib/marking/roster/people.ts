// Joins students to the rows of a sheet. Where two could be meant, neither is.

import type { Enrolment, Person } from "../folder/class_record.ts";
import { columnsLike } from "../sheets/sheet.ts";

const NAMING = /(\b|_|defined)id$|^id\b|identifier|user|login|e-?mail|student|name|folder|\bsid\b/i;

/** `Participant 2001` is how Moodle writes the id 2001, in the site's language. */
export function participantIn(cell: string = ""): string | undefined {
  return /^\p{L}[\p{L}\p{M}/:*() .-]*?(\d+)$/u.exec(cell.trim())?.[1];
}

export function labelsOf(headings: readonly string[], cells: readonly string[]): string[] {
  const at = (pattern: RegExp): string[] =>
    columnsLike(headings, pattern).map((column) => cells[column]?.trim() ?? "");
  const parts = [...at(/^(first|given)[ _]?name$/i), ...at(/^(last|family|sur)[ _]?name$/i)];
  const whole = at(NAMING).filter((label) => parts.length < 2 || !parts.includes(label));
  const name = parts.length < 2 ? [] : [parts.join(" ")];
  // D2L can put a username before the name.
  return [...whole, ...name, ...whole.flatMap((id) => name.map((each) => `${id} ${each}`))];
}

/** Without D2L's `#`, marks.csv's `'`, or the zeros that a spreadsheet drops or adds. */
function exact(label: string): string {
  return label.trim().normalize().toLowerCase().replace(/^[#']/, "").replace(
    /^0*(\d+)(\.0+)?$/,
    "$1",
  );
}

/** The words in any order, as in `One, Student`. */
function words(label: string): string {
  return exact(label).split(/[\s,]+/).sort().join(" ");
}

/** As a site may spell a name in the name of a file. */
function letters(label: string): string {
  const bare = exact(label).normalize("NFKD").replace(/[\p{M}'’.]/gu, "");
  return (bare.match(/[\p{L}\p{N}]+/gu) ?? []).sort().join(" ");
}

/**
 * Each student's row, or why they have none. With `ids` as `site`, an id must be a row's `siteId`.
 * As `any`, it is looked for in all of a row before the name is. As `none`, it means nothing here.
 */
export function rowsOf<Row extends Person>(
  students: readonly Enrolment[],
  rows: readonly Row[],
  ids: "site" | "any" | "none",
): Map<Enrolment, Row | string> {
  const found = new Map<Enrolment, Row | string>();
  const free = new Set(rows);
  function join(
    spell: (label: string) => string,
    ofStudent: (student: Enrolment) => readonly (string | false | undefined)[],
    ofRow: (row: Row) => readonly string[] = ({ labels }) => labels,
  ): void {
    const byLabel = new Map<string, Row[]>();
    for (const row of free) {
      for (const label of ofRow(row)) byLabel.getOrInsert(spell(label), []).push(row);
    }
    byLabel.delete("");
    const fits = students.filter((student) => !found.has(student)).map((student) => {
      const fitting = ofStudent(student).flatMap((label) =>
        label && byLabel.get(spell(label)) || []
      );
      return { student, fitting: [...new Set(fitting)] };
    }).filter(({ fitting }) => fitting.length > 0);
    const claims = Map.groupBy(fits.flatMap(({ fitting }) => fitting), (row) => row);
    for (const { student, fitting: [row, ...more] } of fits) {
      if (more.length > 0) found.set(student, `fits ${more.length + 1} rows`);
      else {found.set(
          student,
          claims.get(row)!.length > 1 ? "fits the same row as another student" : row,
        );}
    }
    for (const row of claims.keys()) free.delete(row);
  }

  if (ids === "site") {
    join(exact, ({ id }) => [id], ({ siteId = "" }) => [siteId]);
    for (const each of students) if (each.id && !found.has(each)) found.set(each, "fits no row");
  }
  join(
    exact,
    ({ id, login, name, folder }) => [ids === "any" && id, login, folder !== name && folder],
  );
  join(words, ({ name }) => [name]);
  join(letters, ({ name }) => [name]);
  return new Map(students.map((student) => [student, found.get(student) ?? "fits no row"]));
}
