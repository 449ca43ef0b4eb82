// Finds the students in a folder or a zip.

import { causeOf, UserError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { inspect, MB } from "../../hosts/files.ts";
import { isHeader, isMakefile, isOtherArchive, isZip, languageOf, stemOf } from "../file_kinds.ts";
import { folderEntries, leadsOutside, type TreeEntry } from "./entry.ts";
import { zipEntries } from "./zip.ts";

const MOST_CLASS_MB = 4096;

export interface Student {
  readonly name: string;
  /** What the download knows them by, which is the same in the next one. */
  readonly key: string;
  readonly entries: readonly TreeEntry[];
}

export interface Roster {
  readonly students: readonly Student[];
  readonly warnings: readonly string[];
}

function byTopName(entries: readonly TreeEntry[]): Map<string, TreeEntry[]> {
  return Map.groupBy(entries, (entry) => entry.path[0]);
}

function inside(entries: readonly TreeEntry[]): TreeEntry[] {
  return entries.filter(({ path }) => path.length > 1)
    .map((entry) => ({ ...entry, path: entry.path.slice(1) }));
}

/** Zipping a folder of submissions puts that folder around them. */
function withoutWrapper(entries: readonly TreeEntry[]): readonly TreeEntry[] {
  let inner = entries;
  while (byTopName(inner).size === 1) inner = inside(inner);
  const isOneProject = byTopName(inner).keys()
    .some((name) => isMakefile(name) || isHeader(name) || name === "src");
  return inner.length === 0 || isOneProject ? entries : inner;
}

async function listEntries(path: string, warnings: string[]): Promise<readonly TreeEntry[]> {
  const info = inspect(path);
  try {
    if (!info) throw new Error("there is no such folder or zip");
    if (info.isDirectory) return folderEntries(path);
    if (!info.isFile || !isZip(path)) throw new Error("it is neither a folder nor a .zip file");
    if (info.size > MOST_CLASS_MB * MB) throw new Error(`it is over ${MOST_CLASS_MB} MB`);
    const { refused = [], kept = [] } = Object.groupBy(
      await zipEntries(path),
      (entry) => leadsOutside(entry.path) ? "refused" : "kept",
    );
    for (const entry of refused) {
      warnings.push(`Refused ${quote(entry.path.join("/"))}: it leads outside its folder.`);
    }
    return withoutWrapper(kept);
  } catch (error) {
    throw new UserError(`cannot read ${path}: ${causeOf(error)}`);
  }
}

export async function readClass(path: string): Promise<Roster> {
  const warnings: string[] = [];
  const found: { given: string; short: string; entries: TreeEntry[] }[] = [];
  for (const [given, entries] of byTopName(await listEntries(path, warnings))) {
    if (entries.some((entry) => entry.kind === "folder" || entry.path.length > 1)) {
      found.push({ given, short: given, entries: inside(entries) });
    } else if (languageOf(given) || isZip(given) || isOtherArchive(given)) {
      found.push({ given, short: stemOf(given), entries });
    } else {
      const why = entries[0].kind === "link" ? "it is a link" : "it is no folder, zip or source";
      warnings.push(`Skipped ${quote(given)}: ${why}.`);
    }
  }
  if (found.length === 0) {
    throw new UserError(`${path} holds no submission: no folder, zip or source file`);
  }
  // Of `ada.zip` and `ada.c`, each keeps its ending.
  const uses = Map.groupBy(
    found.flatMap(({ given, short }) => [...new Set([given, short])]),
    String,
  );
  const named = found.map(({ given, short, entries }) => ({
    name: uses.get(short)!.length > 1 ? given : short,
    entries,
  }));
  const students = named.map((student) => ({ ...student, key: student.name }));
  const { compare } = new Intl.Collator("en", { numeric: true });
  return { students: students.sort((a, b) => compare(a.name, b.name)), warnings: warnings.sort() };
}
