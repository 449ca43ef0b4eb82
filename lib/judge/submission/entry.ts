// What a download holds, on disk or in an archive.

import { basename, relative, sep } from "node:path";
import { walk } from "../../hosts/files.ts";
import { isArchive } from "../file_kinds.ts";
import { isCode } from "../languages/all.ts";

/** A file, link or folder, on disk or in an archive. */
export interface TreeEntry {
  /** As it was found, so it may still lead outside. */
  readonly path: readonly string[];
  readonly kind: "file" | "link" | "folder";
  readonly size: number;
  readonly isExecutable: boolean;
  readonly modified?: Date | null;
  /** A file's bytes, or a link's target. */
  read(): Promise<Uint8Array>;
}

const CLUTTER =
  /^(__MACOSX|__pycache__|node_modules|\.?venv|Thumbs\.db|desktop\.ini|.*\.dSYM|\._.*)$/i;
const TOOL_FOLDERS =
  /^\.(git|github|hg|svn|idea|vs|vscode|.*cache|.*checkpoints|Trash.*|Spotlight.*|fseventsd)$/i;

export function startsWithDot(name: string): boolean {
  return /^\.(?!\.$)./s.test(name);
}

/** What systems and editors leave about. Another hidden folder may be a student's. */
export function isClutter(name: string, isFolder: boolean): boolean {
  return CLUTTER.test(name) || (isFolder ? TOOL_FOLDERS.test(name) : startsWithDot(name));
}

/** The entries under each name at the top. */
export function byTopName(entries: readonly TreeEntry[]): Map<string, TreeEntry[]> {
  return Map.groupBy(entries, (entry) => entry.path[0]);
}

/** What the folders at the top hold. */
export function inside(entries: readonly TreeEntry[]): TreeEntry[] {
  return entries.filter(({ path }) => path.length > 1)
    .map((entry) => ({ ...entry, path: entry.path.slice(1) }));
}

export function leadsOutside(path: readonly string[]): boolean {
  return path.includes("..") || path[0] === "" || /^[a-z]:$/i.test(path[0]);
}

function entryOnDisk(place: string, path: string[], info: Deno.FileInfo): TreeEntry {
  const { isFile, isSymlink, size, mode, mtime } = info;
  return {
    path,
    kind: isFile ? "file" : isSymlink ? "link" : "folder",
    size: isFile ? size : 0,
    isExecutable: ((mode ?? 0) & 0o100) !== 0,
    modified: mtime,
    read: async () =>
      isSymlink ? new TextEncoder().encode(await Deno.readLink(place)) : await Deno.readFile(place),
  };
}

export function fileEntry(path: string): TreeEntry {
  return entryOnDisk(path, [basename(path)], Deno.statSync(path));
}

/** Everything under a folder but clutter and special files. No link is followed. */
export function folderEntries(root: string, isLeftOut: typeof isClutter = isClutter): TreeEntry[] {
  const entries: TreeEntry[] = [];
  const pathOf = (place: string): string[] => relative(root, place).split(sep);
  /** It is one student's trouble, and comes up when that student is read. */
  function onError(error: unknown, place: string): void {
    const path = pathOf(place);
    if (path[0] === "") throw error;
    // Deno cannot open a name that is not UTF-8. That matters only if the build may need it.
    const name = path.at(-1)!;
    const isMisnamed = name.includes("\ufffd");
    if (isMisnamed && name.includes(".") && !isCode(name) && !isArchive(name)) return;
    const cause = isMisnamed ? new Error("its name is not UTF-8; rename it") : error;
    entries.push({
      path: path.length > 1 ? path : [name, name],
      kind: "file",
      size: 0,
      isExecutable: false,
      read: () => Promise.reject(cause),
    });
  }
  const found = walk(root, {
    select: (all) => all.filter(({ name, isDirectory }) => !isLeftOut(name, isDirectory)),
    onError,
  });
  for (const { path: place, isFile, isDirectory, isSymlink } of found) {
    if (!isFile && !isDirectory && !isSymlink) continue;
    try {
      entries.push(entryOnDisk(place, pathOf(place), Deno.lstatSync(place)));
    } catch (error) {
      onError(error, place);
    }
  }
  return entries;
}
