// What a download holds, on disk or in an archive.

import { relative, sep } from "node:path";
import { walk } from "../../hosts/files.ts";
import { isHeader, isZip, languageOf } from "../file_kinds.ts";

/** A file, link or folder, on disk or in a zip. */
export interface TreeEntry {
  /** As it was found, so it may still lead outside. */
  readonly path: readonly string[];
  readonly kind: "file" | "link" | "folder";
  readonly size: number;
  readonly isExecutable: boolean;
  /** A file's bytes, or a link's target. */
  read(): Promise<Uint8Array>;
}

const CLUTTER =
  /^(__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini|.*\.dSYM|\.(?!\.$).+)$/i;

/** What systems and editors leave about, hidden files included. */
export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

export function leadsOutside(path: readonly string[]): boolean {
  return path.includes("..") || path[0] === "" || /^[a-z]:$/i.test(path[0]);
}

function isNeeded(name: string): boolean {
  return languageOf(name) !== undefined || isHeader(name) || isZip(name);
}

/** Everything under a folder but clutter and special files. No link is followed. */
export function folderEntries(root: string): TreeEntry[] {
  const entries: TreeEntry[] = [];
  const pathOf = (place: string): string[] => relative(root, place).normalize().split(sep);
  /** It is one student's trouble, and comes up when that student is read. */
  function onError(error: unknown, place: string): void {
    const path = pathOf(place);
    if (path[0] === "") throw error;
    // Deno cannot open a name that is not UTF-8. That matters only if the build may need it.
    const name = path.at(-1)!;
    const isMisnamed = name.includes("\ufffd");
    if (isMisnamed && name.includes(".") && !isNeeded(name)) return;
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
    select: (all) => all.filter(({ name }) => !isClutter(name)),
    onError,
  });
  for (const { path: place, isFile, isDirectory, isSymlink } of found) {
    if (!isFile && !isDirectory && !isSymlink) continue;
    try {
      const { size, mode } = Deno.lstatSync(place);
      entries.push({
        path: pathOf(place),
        kind: isFile ? "file" : isSymlink ? "link" : "folder",
        size: isFile ? size : 0,
        isExecutable: ((mode ?? 0) & 0o100) !== 0,
        read: async () =>
          isFile
            ? await Deno.readFile(place)
            : new TextEncoder().encode(await Deno.readLink(place)),
      });
    } catch (error) {
      onError(error, place);
    }
  }
  return entries;
}
