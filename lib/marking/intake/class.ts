// Finds the students, and the attempts of each, in a folder or an archive.

import { basename, resolve } from "node:path";
import { causeOf, UserError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { inspect, MB } from "../../hosts/files.ts";
import { isArchive, isMakefile, isOtherArchive, stemOf } from "../../judge/file_kinds.ts";
import { isCode, isSource } from "../../judge/languages/all.ts";
import { archiveEntries, archiveLimits } from "../../judge/submission/archive.ts";
import {
  byTopName,
  fileEntry,
  folderEntries,
  inside,
  leadsOutside,
  type TreeEntry,
} from "../../judge/submission/entry.ts";
import type { Attempt, Identity } from "../folder/class_record.ts";
import { clockTime } from "../grading/late.ts";
import {
  type Download,
  LAYOUT_NAMES,
  layoutCalled,
  type LayoutName,
  LAYOUTS,
  type Part,
} from "./layouts.ts";
import { timesIn } from "./site_time.ts";

const MOST_CLASS_MB = 4096;
const MOST_CLASS_TAR_MB = 1024;
const MOST_ENTRIES = 100_000;
const SERIAL_DIGITS = 20;
const NOBODYS = /^(index\.html?|readme(\.\w+)?|.*\.(csv|json|ya?ml))$/i;

export interface FoundAttempt extends Omit<Attempt, "id"> {
  readonly entries: readonly TreeEntry[];
  /** The site's own word, in a download that has no times. */
  readonly isLate?: boolean;
}

export interface FoundStudent extends Identity {
  /** The oldest first. */
  readonly attempts: readonly FoundAttempt[];
}

export interface Roster {
  readonly layout: LayoutName;
  /** The layout that the names suggest. */
  readonly found: LayoutName;
  readonly students: readonly FoundStudent[];
  readonly warnings: readonly string[];
}

export interface RosterOptions {
  /** Without one, the names decide. */
  readonly layout?: LayoutName;
  /** Those who are in the class already. */
  readonly known?: readonly Identity[];
  /** With these usual names of the program, the path may be one student's work and not a class. */
  readonly programNames?: readonly string[];
  /** Whether a folder or an archive of this name is one student's work, whatever it holds. */
  isStudent?(name: string): boolean;
}

function isFolder(entries: readonly TreeEntry[]): boolean {
  return entries.some((entry) => entry.kind === "folder" || entry.path.length > 1);
}

function isWork(name: string): boolean {
  return isSource(name) || isArchive(name) || isOtherArchive(name);
}

function isOneProject(entries: readonly TreeEntry[]): boolean {
  return byTopName(entries).keys()
    .some((name) => isMakefile(name) || (isCode(name) && !isSource(name)) || name === "src");
}

/** The site whose pattern fits at least half of the names. */
function layoutOf(download: Download): LayoutName {
  return LAYOUT_NAMES.find((name) => {
    const layout = layoutCalled(name);
    const names = [...byTopName(download.entries).keys()].filter((each) =>
      !NOBODYS.test(each) || layout?.pattern.test(each)
    );
    const fitting = names.filter((each) => layout?.pattern.test(each)).length;
    return fitting > 0 && fitting * 2 >= names.length && (layout?.isFound?.(download) ?? true);
  }) ?? "plain";
}

/** The download, then the one folder in it, and so on: zipping puts a folder around a class. */
function levelsOf(download: Download): Download[] {
  const tops = [...byTopName(download.entries)];
  const { work = [], loose = [] } = Object.groupBy(
    tops,
    ([name, entries]) => isFolder(entries) || isWork(name) ? "work" : "loose",
  );
  if (work.length !== 1) return [download];
  const [[name, wrapped]] = work;
  const inner = inside(wrapped);
  // Beside a document, a folder of sources is a student as the document is.
  const isStudent = loose.some(([name]) => !NOBODYS.test(name)) &&
    byTopName(inner).keys().some(isSource);
  if (!isFolder(wrapped) || isStudent) return [download];
  const entries = [...inner, ...loose.flatMap(([, entries]) => entries)];
  return [download, ...levelsOf({ name, entries })];
}

/** The level that holds the students. */
function topOf(
  download: Download,
  isUnpacked: boolean,
  { known = [], layout }: RosterOptions,
): Download {
  const levels = levelsOf(download);
  const names = new Set(known.map(({ given }) => given));
  const innermost = levels.at(-1)!;
  const count = byTopName(innermost.entries).keys().filter((name) => !NOBODYS.test(name)).toArray();
  const mayBeWrapped = !isUnpacked || byTopName(download.entries).has("index.html");
  return levels.find((level) => layout !== "plain" && layoutOf(level) !== "plain") ??
    levels.find(({ entries }) => entries.some(({ path }) => names.has(path[0]))) ??
    (mayBeWrapped && count.length > 1 && !isOneProject(innermost.entries) ? innermost : download);
}

async function openDownload(
  path: string,
  options: RosterOptions,
  warnings: string[],
): Promise<Download> {
  const info = inspect(path);
  if (!info) throw new Error("there is no such folder or zip");
  const given = basename(resolve(path));
  const name = info.isDirectory ? given : stemOf(given);
  let entries: TreeEntry[];
  if (info.isDirectory) entries = folderEntries(path);
  else if (options.programNames && isSource(path)) entries = [fileEntry(path)];
  else if (!info.isFile || !isArchive(path)) {
    const hint = isSource(path) ? "; for one student's file, pass --add" : "";
    throw new Error(`it is neither a folder nor a .zip or .tar.gz file${hint}`);
  } else if (info.size > MOST_CLASS_MB * MB) throw new Error(`it is over ${MOST_CLASS_MB} MB`);
  else entries = await archiveEntries(path, path, archiveLimits(MOST_ENTRIES, MOST_CLASS_TAR_MB));

  for (const entry of entries.filter(({ path }) => leadsOutside(path))) {
    warnings.push(`Refused ${quote(entry.path.join("/"))}: it leads outside its folder.`);
  }
  entries = entries.filter(({ path }) => !leadsOutside(path));
  const top = topOf({ name, entries }, info.isDirectory, options);
  const { programNames } = options;
  const isOne = programNames && (isOneProject(top.entries) ||
    byTopName(top.entries).keys().some((each) =>
      isSource(each) && programNames.includes(stemOf(each).toLowerCase())
    ));
  const isNamed = (info.isDirectory || isArchive(path)) && options.isStudent?.(name);
  if (!(isOne || isNamed) || layoutOf(top) !== "plain") return top;
  return { name, entries: entries.map((entry) => ({ ...entry, path: [name, ...entry.path] })) };
}

/** Names that no site gave. A student who is known by such a name keeps their key, whoever joins. */
function plainStudents(
  tops: readonly (readonly [string, TreeEntry[]])[],
  known: readonly Identity[],
  isByMail: true | undefined,
  warnings: string[],
): FoundStudent[] {
  const found = tops.flatMap(([given, entries]) => {
    const whole = given.normalize();
    if (isFolder(entries)) {
      return { given, whole, short: whole, entries: inside(entries), isWork: true };
    }
    const isLink = entries[0].kind === "link";
    if (isWork(given) || !(isLink || NOBODYS.test(given) || isOneProject(entries))) {
      return { given, whole, short: stemOf(whole), entries, isWork: isWork(given) };
    }
    const why = isLink ? "it is a link" : "it is no folder, zip or source";
    warnings.push(`Skipped ${quote(given)}: ${why}.`);
    return [];
  });
  const earlier = new Map(known.map((student) => [student.given, student]));
  const keys = new Set(found.map(({ given }) => earlier.get(given)?.key));
  const sharing = Map.groupBy(found, ({ short }) => short);
  // Of two spellings of one name, the composed one comes first.
  return found.toSorted((a, b) => Number(b.given === b.whole) - Number(a.given === a.whole))
    .map(({ given, whole, short, entries }) => {
      // Of `ada.zip` and `ada.c`, each keeps its ending. A document gives way to either.
      const isShared = sharing.get(short)!.some((other) =>
        other.given !== given && (other.isWork || !isWork(given))
      );
      const name = isShared || keys.has(short) ? whole : short;
      const spelling = `${name}/${new TextEncoder().encode(given).toHex()}`;
      const student = earlier.get(given) ?? { name, key: keys.has(name) ? spelling : name };
      keys.add(student.key);
      return { key: student.key, name: student.name, given, attempts: [{ entries, isByMail }] };
    });
}

function siteStudent(layout: LayoutName, parts: Part[], warnings: string[]): FoundStudent {
  const sent = [...Map.groupBy(parts, ({ time }) => time ?? "")].map(([time, parts]) => {
    const times = timesIn(time);
    if (time && times.length !== 1) {
      warnings.push(`The time of ${quote(parts[0].given)} cannot be read; check its attempt.`);
    }
    const submittedAt = times.length === 1 ? times[0] : undefined;
    const serials = parts.flatMap(({ attachment }) =>
      attachment?.padStart(SERIAL_DIGITS, "0") ?? []
    );
    const attempt = {
      entries: parts.flatMap(({ entries }) => entries),
      mayBePartial: layoutCalled(layout)?.hasEveryAttempt,
      // Within one minute, the text has the seconds.
      order: submittedAt ? `${clockTime(submittedAt, "UTC")} ${time}` : serials.sort().at(-1),
      submittedAt,
      isLate: parts[0].isLate,
      feedbackAs: parts.find((part) => part.feedbackAs)?.feedbackAs,
    };
    return { parts, attempt };
  }).sort((a, b) => `${a.attempt.order}` < `${b.attempt.order}` ? -1 : 1);
  const [{ id: siteId, login, members }] = sent[sent.length - 1].parts;
  const name = sent.findLast(({ parts }) => parts[0].name)?.parts[0].name?.normalize() ?? siteId;
  const attempts = sent.map(({ attempt }) => attempt);
  return { key: `${layout}/${siteId}`, name, siteId, login, members, attempts };
}

/** What does not fit the site's pattern, such as work that came by mail, is a plain student. */
async function studentsOf(
  download: Download,
  name: LayoutName,
  { known = [], programNames }: RosterOptions,
  warnings: string[],
): Promise<FoundStudent[]> {
  const layout = layoutCalled(name);
  const parts: Part[] = [];
  const others: [string, TreeEntry[]][] = [];
  for (const [given, entries] of byTopName(download.entries)) {
    const groups = layout?.pattern.exec(given)?.groups;
    if (groups) {
      const own = groups.file ?? (isFolder(entries) ? undefined : given);
      const moved = own
        ? entries.map((each) => ({ ...each, path: [own, ...each.path.slice(1)] }))
        : inside(entries);
      parts.push({ ...groups, id: groups.id ?? groups.name, given, entries: moved });
    } else if (given !== layout?.ownFile) others.push([given, entries]);
  }
  if (layout && parts.length === 0 && !programNames) {
    throw new Error(
      `it is not laid out as by ${layout.title}; use --layout, --add or another --out`,
    );
  }
  for (const [given] of parts.length > 0 ? others : []) {
    warnings.push(`${quote(given)} is not named as ${layout?.title} names work.`);
  }
  const byId = Map.groupBy(await layout?.complete?.(parts, download) ?? parts, ({ id }) => id);
  return [
    ...byId.values().map((parts) => siteStudent(name, parts, warnings)),
    ...plainStudents(others, known, layout && true, warnings),
  ];
}

export async function readClass(path: string, options: RosterOptions = {}): Promise<Roster> {
  const warnings: string[] = [];
  try {
    const download = await openDownload(path, options, warnings);
    const found = layoutOf(download);
    const layout = options.layout ?? found;
    if (found !== layout && found !== "plain" && layout !== "plain") {
      const cause = `it is laid out as by ${LAYOUTS[found].title}, but the class is ${layout}`;
      throw new Error(`${cause}; use --layout ${found}, or another --out`);
    }
    const students = await studentsOf(download, layout, options, warnings);
    if (students.length === 0) {
      throw new Error("it holds no submission: no folder, zip or source file");
    }
    return { layout, found, students, warnings: warnings.sort() };
  } catch (error) {
    throw new UserError(`cannot read ${path}: ${causeOf(error)}`);
  }
}
