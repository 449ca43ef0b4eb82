// Whom a row of a sheet is about, going by its headings.

import { UserError } from "../../core/errors.ts";
import type { Person } from "../folder/class_record.ts";
import { type Cells, columnsLike, readSheet } from "./sheet.ts";

const NAMING =
  /(\b|_|defined)id$|^id\b|identifier|user|login|e-?mail|student|name|folder|^member$|\bsid\b/i;
const WHOLE_NAME = /^(student|(student|full)?[ _]?name)$/i;
const GROUP = /^((group|team)([ _]?name)?|Groupe|Gruppe|Grupo|Gruppo|Groep)$/i;

/** `Participant 2001` is how Moodle writes the id 2001, in the site's language. */
export function participantIn(cell: string = ""): string | undefined {
  return /^\p{L}[\p{L}\p{M}/:*() .-]*?(\d+)$/u.exec(cell.trim())?.[1];
}

/** `fullName` is the name, where its place tells it and its heading may not. */
export function personIn(headings: Cells, cells: Cells, fullName?: string): Person {
  const at = (pattern: RegExp): string[] =>
    columnsLike(headings, pattern).map((column) => cells[column]?.trim() ?? "");
  const parts = [/^(first|given)[ _]?name$/i, /^(last|family|sur)[ _]?name$/i];
  const [first, last] = parts.map((part) => at(part).at(0));
  const isSplit = first !== undefined && last !== undefined;
  const labels = columnsLike(headings, NAMING)
    .filter((column) =>
      ![/group|team/i, ...isSplit ? parts : []].some((other) => other.test(headings[column].trim()))
    )
    .map((column) => cells[column]?.trim() ?? "");
  const name = isSplit ? `${first} ${last}`.trim() : at(WHOLE_NAME).at(0) ?? fullName?.trim();
  return { labels, name: name || undefined, group: at(GROUP).find(Boolean) };
}

/** A sheet with a row for each member of a group. */
export function readGroups(path: string): Person[] {
  const [headings, ...body] = readSheet(path, "sheet of groups").rows.map(({ cells }) => cells);
  const people = body.map((cells) => personIn(headings, cells)).filter(({ group }) => group);
  if (people.length > 0 && people.every(({ labels, name }) => name || labels.some(Boolean))) {
    return people;
  }
  throw new UserError(
    `the sheet of groups ${path} needs the columns "Group" and "Student", with a row for each member`,
  );
}
