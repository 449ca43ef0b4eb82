// Reads one student's files into memory, leaving out what is stale, and what leads outside.

import { join, posix } from "node:path";
import { causeOf } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { isArchive, isOtherArchive, stemOf, type SubmittedFile } from "../file_kinds.ts";
import { isSource } from "../languages/all.ts";
import {
  fileEntry,
  folderEntries,
  isClutter,
  leadsOutside,
  startsWithDot,
  type TreeEntry,
} from "./entry.ts";
import { archiveEntries, archiveLimits, Limit } from "./archive.ts";
import { MB } from "../../hosts/files.ts";

export const MOST_MB = 64;
const MOST_FILES = 2000;
const MOST_LISTED = 10_000;
/** More than `MOST_MB`, since it counts what is then left out. */
const MOST_TAR_MB = 256;
const DEEPEST_ARCHIVE = 3;
const BUILT = /\.(o|obj|a|so|gch|exe|class|pyc)$/i;
const MEDIA = /\.(pdf|docx?|pptx?|png|jpe?g|gif|mp4|mov|mkv)$/i;
/** How the programs of Linux, macOS and Windows begin. */
const EXECUTABLE = /^(7f454c46|c[ef]faedfe|cafebabe|4d5a9000)/;

export interface Submission {
  readonly files: readonly SubmittedFile[];
  readonly remarks: readonly string[];
  /** The marker's adapter for it. */
  readonly adapter?: object;
  /** The marker's corrections. Every check but `build` judges `laidOver(mended, files)`. */
  readonly mended?: readonly SubmittedFile[];
  /** The files of earlier attempts, which were left out since this one seems to be whole. */
  readonly earlier?: readonly SubmittedFile[];
}

function pathOf(entry: TreeEntry): string {
  return entry.path.join("/").normalize();
}

/** Counts what a submission would take, before any of it is read. */
class SizeLimit {
  readonly #bytes = new Limit(MOST_MB * MB, `it unpacks to over ${MOST_MB} MB`);
  readonly #files = new Limit(MOST_FILES, `it has over ${MOST_FILES} files`);

  async read(entry: TreeEntry): Promise<Uint8Array> {
    this.#bytes.add(entry.size);
    this.#files.add(1);
    return await entry.read().catch(rethrowNaming(entry));
  }
}

function rethrowNaming(entry: TreeEntry): (error: unknown) => never {
  return (error) => {
    throw new Error(`${quote(pathOf(entry))} cannot be read (${causeOf(error)})`);
  };
}

function visible(entries: readonly TreeEntry[]): TreeEntry[] {
  return entries.filter(({ path }) => leadsOutside(path) || !path.some(startsWithDot));
}

/** An archive beside sources is taken for a backup and stays shut, unless it `isWanted`. */
async function openArchives(
  given: readonly TreeEntry[],
  limit: SizeLimit,
  isWanted: (path: string) => boolean,
): Promise<readonly TreeEntry[]> {
  const limits = archiveLimits(MOST_LISTED, MOST_TAR_MB);
  let entries = visible(given);
  for (let depth = 0; depth < DEEPEST_ARCHIVE; depth++) {
    const hasSources = entries.some((entry) => isSource(pathOf(entry)));
    const opened: TreeEntry[][] = [];
    for (const entry of entries) {
      const path = pathOf(entry);
      if (entry.kind !== "file" || !isArchive(path) || (hasSources && !isWanted(path))) {
        opened.push([entry]);
        continue;
      }
      const inner = await archiveEntries(path, await limit.read(entry), limits)
        .catch(rethrowNaming(entry));
      const place = entries.length === 1 ? [] : [...entry.path.slice(0, -1), stemOf(path)];
      opened.push(
        visible(inner).map((each) =>
          leadsOutside(each.path) ? each : { ...each, path: [...place, ...each.path] }
        ),
      );
    }
    entries = opened.flat();
  }
  return entries;
}

function remarkOn(what: string, paths: readonly string[]): string[] {
  const listed = paths.slice(0, 3).map(quote).join(", ") + (paths.length > 3 ? " and more" : "");
  return paths.length > 0 ? [`${what}: ${listed}.`] : [];
}

/**
 * Throws an error that says why, if the submission is too large or cannot be read.
 * `isWanted` picks the archives to open even though sources lie beside them.
 */
export async function readSubmission(
  given: readonly TreeEntry[],
  isWanted: (path: string) => boolean = () => false,
): Promise<Submission> {
  const limit = new SizeLimit();
  const entries = await openArchives(given, limit, isWanted);
  const byPath = new Map(entries.map((entry) => [pathOf(entry), entry]));
  const files: SubmittedFile[] = [];
  const refused: string[] = [];
  const unopened: string[] = [];

  /** A link becomes a copy of the submitted file that it names. */
  async function follow(entry: TreeEntry): Promise<TreeEntry | undefined> {
    if (entry.kind !== "link") return entry;
    const target = new TextDecoder().decode(await limit.read(entry));
    const found = byPath.get(posix.join(posix.dirname(pathOf(entry)), target.normalize()));
    return !posix.isAbsolute(target) && found?.kind === "file" ? found : undefined;
  }

  for (const path of [...byPath.keys()].sort()) {
    const entry = byPath.get(path)!;
    if (entry.kind === "folder") continue;
    const file = leadsOutside(entry.path) ? undefined : await follow(entry);
    if (!file) refused.push(path);
    else if (isArchive(path) || isOtherArchive(path)) unopened.push(path);
    else if (!BUILT.test(path) && !MEDIA.test(path)) {
      const bytes = await limit.read(file);
      const isStale = EXECUTABLE.test(bytes.subarray(0, 4).toHex());
      if (!isStale) files.push({ path, bytes, isExecutable: file.isExecutable });
    }
  }
  const remarks = [
    ...remarkOn("Refused, for leading outside the submission's own files", refused),
    ...remarkOn("Not opened", unopened),
  ];
  return { files, remarks };
}

/** The files that an assignment provides. Unlike a submission's, its libraries and media are kept. */
export async function readProvidedFolder(folder: string): Promise<SubmittedFile[]> {
  const limit = new SizeLimit();
  const files: SubmittedFile[] = [];
  const isLeftOut: typeof isClutter = (name, isFolder) =>
    name !== "node_modules" && isClutter(name, isFolder);
  const entries = folderEntries(folder, isLeftOut);
  for (const entry of visible(entries).filter(({ kind }) => kind !== "folder")) {
    // The teacher's own links are followed, such as the one from a shared library's short name.
    const file = entry.kind === "link" ? fileEntry(join(folder, ...entry.path)) : entry;
    const bytes = await limit.read({ ...file, path: entry.path });
    files.push({ path: pathOf(entry), bytes, isExecutable: file.isExecutable });
  }
  return files.sort((a, b) => a.path < b.path ? -1 : 1);
}
