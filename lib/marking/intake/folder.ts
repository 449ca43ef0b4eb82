import { join } from "node:path";
import { isHeader, isZip, languageOf } from "../file_kinds.ts";
import { isClutter, type TreeEntry } from "./entry.ts";

function isNeeded(name: string): boolean {
  return languageOf(name) !== undefined || isHeader(name) || isZip(name);
}

function unreadable(path: readonly string[], error: unknown): TreeEntry {
  return { path, kind: "file", size: 0, isExecutable: false, read: () => Promise.reject(error) };
}

/** Everything under a folder but clutter and special files. No link is followed. */
export function* folderEntries(
  folder: string,
  above: readonly string[] = [],
): Generator<TreeEntry> {
  for (const { name } of [...Deno.readDirSync(folder)]) {
    if (isClutter(name)) continue;
    const place = join(folder, name);
    const path = [...above, name.normalize()];
    try {
      const { isFile, isDirectory, isSymlink, size, mode } = Deno.lstatSync(place);
      if (!isFile && !isDirectory && !isSymlink) continue;
      yield {
        path,
        kind: isFile ? "file" : isSymlink ? "link" : "folder",
        size: isFile ? size : 0,
        isExecutable: ((mode ?? 0) & 0o100) !== 0,
        read: async () =>
          isFile
            ? await Deno.readFile(place)
            : new TextEncoder().encode(await Deno.readLink(place)),
      };
      if (isDirectory) yield* folderEntries(place, path);
    } catch (error) {
      // Deno cannot open a name that is not UTF-8. That matters only if the build may need it.
      const isMisnamed = name.includes("\ufffd");
      if (isMisnamed && name.includes(".") && !isNeeded(name)) continue;
      // It is one student's trouble, and comes up when that student is read.
      const cause = isMisnamed ? new Error("its name is not UTF-8; rename it") : error;
      yield unreadable(above.length > 0 ? path : [...path, ...path], cause);
    }
  }
}
