// Joins students to the rows of a sheet: by ids where there are any, and else by names. Where a row
// could be another person's, it is nobody's.

import { quote } from "../../core/text.ts";
import type { Enrolment, Person } from "../folder/class_record.ts";
import type { Member } from "../intake/gradescope.ts";
import type { LayoutName } from "../intake/layouts.ts";

/**
 * What the download's ids mean in a sheet: `site` is the id of each row, `any` may stand in any of its
 * columns, and `none` is private to another site. Canvas's and Moodle's are `site` ids that may be a group's.
 */
export type IdKind = "site" | "canvas" | "moodle" | "any" | "none";

export interface Match<Row> {
  /** One row, or one for each member of a group who has one. */
  readonly rows: readonly Row[];
  /** Why the student, or a member, has none. It follows the student's name in a sentence. */
  readonly fault?: string;
}

type Student =
  & Pick<Enrolment, "id" | "name" | "siteId" | "login" | "members">
  & Partial<Pick<Enrolment, "attempts">>;

/** One person to be found in the sheet. */
interface Seeker extends Member {
  /** Any other ids of theirs. */
  readonly labels: readonly string[];
  /** Their latest work came with a name alone, so their id does not show that it is theirs. */
  readonly isByName?: boolean;
}

const NO_ROW = "fits no row";
const SHARED = "fits the same row as another student";

export function idsIn(site: string, layout: LayoutName): IdKind {
  if (site === layout && layout !== "d2l") {
    return layout === "canvas" || layout === "moodle" ? layout : "site";
  }
  return ["d2l", "canvas", "moodle"].includes(layout) ? "none" : "any";
}

/** Without D2L's `#`, marks.csv's `'`, or the zeros that a spreadsheet drops or adds. */
function exact(label: string): string {
  return label.trim().normalize().toLowerCase().replace(/^[#']/, "")
    .replace(/^0*(\d+)(\.0+)?$/, "$1");
}

/** The words of a name, the given name first: `One, Student` is turned round. */
function words(name: string): string[] {
  const [family, ...given] = exact(name).split(",");
  const isTurned = given.length === 1 && !/^\s*(jr|sr|i+)\.?$/.test(given[0]);
  return (isTurned ? [...given, family] : [family, ...given]).join(" ").match(/\S+/g) ?? [];
}

/** The same, as a site may spell them in the name of a file. */
function bareWords(name: string): string[] {
  const bare = words(name).join(" ").normalize("NFKD").replace(/[\p{M}'’.]/gu, "");
  return bare.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** In a sheet of the marker's, an id may stand where the name would. */
function hasName({ name }: Person, { siteId = "" }: Seeker): boolean {
  return name !== undefined && name !== "" && exact(name) !== exact(siteId);
}

/** Whether two names cannot be one person's. */
function areStrangers(seeker: Seeker, row: Person, ids: IdKind): boolean {
  const [{ name, siteId }, { name: other = "", labels }] = [seeker, row];
  if (!hasName(row, seeker) || name === "" || name === siteId || ids === "site") return false;
  if (labels.some((label) => exact(label) === exact(name))) return false;
  // In blind marking, the name is only Moodle's word for a participant.
  const isBlind = [other, ...labels].some((each) => exact(each).startsWith(exact(name)));
  if (ids === "moodle" && isBlind) return false;
  const [ours, theirs] = [name, other].map(bareWords);
  if (ids !== "canvas" && theirs.some((word) => ours.includes(word))) return false;
  // Canvas runs the words together, and drops some letters. A group's name has more than a member's.
  return [theirs, words(other).map((word) => word.replace(/\W/g, ""))].every((own) =>
    own.toSorted((a, b) => b.length - a.length)
      .reduce((left, word) => left.replace(word, ""), ours.join("")) !== ""
  );
}

function indexBy<Row>(
  rows: Iterable<Row>,
  keysOf: (row: Row) => readonly string[],
): Map<string, Row[]> {
  const index = new Map<string, Row[]>();
  for (const row of rows) {
    for (const key of new Set(keysOf(row))) if (key !== "") index.getOrInsert(key, []).push(row);
  }
  return index;
}

/** The forms in which a row's name may be written: as it is, or with the family name moved to the front. */
function spellings(row: Person, spell: (name: string) => string[], isReversed: boolean): string[] {
  const names = [row.name ?? "", ...row.labels].map(spell);
  if (isReversed) {
    return names.flatMap((all) =>
      all.slice(1).map((_, at) => [...all.slice(at + 1), ...all.slice(0, at + 1)].join(" "))
    );
  }
  // D2L can put a username before the name.
  const withLogin = row.name ? names.slice(1).map((label) => [...label, ...names[0]]) : [];
  return [...names, ...withLogin].map((all) => all.join(" "));
}

/** Whether the class's names have the family name first. It is settled once, by those that fit one way only. */
function isClassReversed(seekers: readonly Seeker[], rows: readonly Person[]): boolean | undefined {
  const [straight, reversed] = [false, true].map((way) =>
    indexBy(rows, (row) => spellings(row, bareWords, way))
  );
  const names = seekers.filter(({ name }) => !name.includes(",")).map(({ name }) =>
    bareWords(name).join(" ")
  );
  const [given, family] = [[straight, reversed], [reversed, straight]]
    .map(([one, other]) => names.filter((name) => one.has(name) && !other.has(name)).length);
  if (family <= given || family === 1) return false;
  return family > 2 * given ? true : undefined;
}

/** Whether a name is another, perhaps with accents or, if a person typed it, some words left out. */
function mayStandFor(name: string[], whole: string[], isTyped: boolean): boolean {
  const kept = isTyped ? whole.filter((word) => name.includes(word)) : whole;
  return kept.join(" ") === name.join(" ");
}

/** Each person's row, or why they have none. */
function findPeople<Row extends Person>(
  seekers: readonly Seeker[],
  rows: readonly Row[],
  ids: IdKind,
): Map<Seeker, Row | string> {
  const found = new Map<Seeker, Row | string>();
  const free = new Set(rows);
  function join(
    ofSeeker: (seeker: Seeker) => readonly string[],
    ofRow: (row: Row) => readonly string[],
  ): void {
    const index = indexBy(free, ofRow);
    const fits = seekers.filter((seeker) => !found.has(seeker)).map((seeker) => {
      const fitting = new Set(ofSeeker(seeker).flatMap((key) => index.get(key) ?? []));
      return { seeker, fitting: [...fitting] };
    }).filter(({ fitting }) => fitting.length > 0);
    const claims = Map.groupBy(fits.flatMap(({ fitting }) => fitting), (row) => row);
    for (const { seeker, fitting } of fits) {
      const isShared = claims.get(fitting[0])?.length !== 1;
      const only = isShared ? SHARED : fitting[0];
      found.set(seeker, fitting.length > 1 ? `fits ${fitting.length} rows` : only);
    }
    for (const row of claims.keys()) free.delete(row);
  }

  if (ids !== "none") {
    join(
      ({ siteId = "" }) => [exact(siteId)],
      ({ siteId = "", labels }) => (ids === "any" ? labels : [siteId]).map(exact),
    );
  }
  // Where the sheet has the class's ids or logins, someone whose own is not there can only have a namesake.
  const hasIds = ids !== "none" &&
    (ids !== "any" ||
      found.entries().some(([seeker, row]) => typeof row === "string" || hasName(row, seeker)));
  if (ids === "any" || ids === "none") {
    join(
      ({ labels, login = "" }) => [login, ...labels].map(exact),
      ({ labels }) => labels.map(exact),
    );
  }
  const hasLogins = ids === "none" && found.keys().some(({ login }) => login);
  for (const seeker of seekers) {
    const row = found.get(seeker);
    if (!row && ((hasIds && seeker.siteId) || (hasLogins && seeker.login))) {
      found.set(seeker, NO_ROW);
    }
    // In Canvas, a group's work has one member's id. That matters only if someone is left without a grade.
    if (typeof row !== "object" || (ids === "canvas" && free.size === 0)) continue;
    if (areStrangers(seeker, row, ids)) {
      found.set(seeker, `has the id of ${quote(row.name ?? "")}, but another name`);
    }
  }

  const byName = seekers.filter((seeker) => seeker.isByName || !found.has(seeker));
  const isReversed = isClassReversed(seekers, rows);
  for (const spell of [words, bareWords]) {
    const plain = (row: Row): string[] => spellings(row, spell, false);
    const isClear = ({ name }: Seeker): boolean =>
      isReversed === false || name.includes(",") || spell(name).length === 1;
    join((seeker) => isClear(seeker) ? [spell(seeker.name).join(" ")] : [], plain);
    if (isReversed) {
      join(
        (seeker) => isClear(seeker) ? [] : [spell(seeker.name).join(" ")],
        (row) => spellings(row, spell, true),
      );
    }
  }
  // A name settles nothing while someone who is left without work could go by it too.
  const absentees = indexBy([...free].map(({ name = "" }) => name), bareWords);
  for (const seeker of byName) {
    const row = found.get(seeker);
    const name = bareWords(typeof row === "object" && row.name || "");
    const isTyped = seeker.isByName || !seeker.siteId;
    const twin = absentees.get(name[0])?.find((other) =>
      mayStandFor(name, bareWords(other), isTyped)
    );
    if (twin) found.set(seeker, `has work whose name also fits ${quote(twin)}`);
  }
  return found;
}

function seekersOf({ id, name, siteId, login, members, attempts }: Student): Seeker[] {
  return members?.map((member) => ({ ...member, labels: [] })) ??
    [{
      name,
      siteId,
      login,
      labels: id === name ? [] : [id],
      isByName: attempts?.at(-1)?.isByName,
    }];
}

/** D2L writes the member who handed the work in after the group's name. */
function groupOf<Group>(name: string, groups: ReadonlyMap<string, Group>): Group | undefined {
  return groups.get(groupKey(name)) ?? groups.get(groupKey(name.split(" - ")[0]));
}

/** Sites drop a name's spaces and signs, or change them. */
function groupKey(name: string = ""): string {
  return name.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The rows of each student. `members` says who is in which group, if the sheet itself does not. */
export function rowsOf<Each extends Student, Row extends Person>(
  students: readonly Each[],
  rows: readonly Row[],
  ids: IdKind,
  members: readonly Person[] = [],
): Map<Each, Match<Row>> {
  const inSheet = indexBy(rows, ({ group }) => [groupKey(group)]);
  const listed = indexBy(members, ({ group }) => [groupKey(group)]);
  // Moodle's worksheet names groups only when they hand in together, and then its numbers are groups'.
  const isTeamWork = ids === "moodle" && inSheet.size > 0;
  const byMember = indexBy(
    isTeamWork ? rows : [],
    ({ siteId, group, name }) => [`${siteId} ${groupKey(`${group}${name}`)}`],
  );
  const plans = students.map((student) => {
    const { id, name, siteId } = student;
    const given = listed.get(groupKey(id)) ?? groupOf(name, listed);
    // An older Moodle gives each member a copy of the work, as `Team Red-Ann One`.
    const group = given
      ? []
      : byMember.get(`${siteId} ${groupKey(name)}`) ?? groupOf(name, inSheet);
    const named = given?.map(({ name, labels }): Seeker => ({ name: name ?? labels[0], labels }));
    const seekers = group || (isTeamWork && siteId) ? [] : seekersOf(student);
    const isMixed = new Set((given ?? group)?.map(({ group }) => group?.toLowerCase())).size > 1;
    return { student, named, group, seekers, isMixed };
  });
  const found = new Map([
    ...findPeople(plans.flatMap(({ seekers }) => seekers), rows, ids),
    ...findPeople(plans.flatMap(({ named }) => named ?? []), rows, "none"),
  ]);
  const byId = new Map(ids === "canvas" ? rows.map((row) => [row.siteId, row]) : []);
  const results = plans.map(({ student, named, group = [], seekers, isMixed }) => {
    if (isMixed) return { student, rows: [], fault: "fits several groups" };
    const [own, people] = [[...group], named ?? seekers];
    let fault: string | undefined;
    for (const seeker of people) {
      const row = found.get(seeker) ?? NO_ROW;
      const member = quote(seeker.name || `${seeker.siteId}`);
      if (typeof row !== "string") own.push(row);
      else fault ??= people.length > 1 ? `has the member ${member}, who ${row}` : row;
    }
    // Canvas has the same names in each set of groups, and the sheet may be of another.
    const sender = named && byId.get(student.siteId);
    if (sender && !fault && !own.includes(sender)) {
      const fault = `has the id of ${quote(sender.name ?? "")}, but other members`;
      return { student, rows: [], fault };
    }
    return { student, rows: own, fault: fault ?? (own.length === 0 ? NO_ROW : undefined) };
  });
  const claims = Map.groupBy(results.flatMap(({ rows }) => rows), (row) => row);
  return new Map(results.map(({ student, rows, fault }) => {
    const own = rows.filter((row) => claims.get(row)?.length === 1);
    return [student, { rows: own, fault: own.length < rows.length ? SHARED : fault }];
  }));
}
