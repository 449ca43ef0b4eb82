// Lays one set of files over another: a later attempt, or the marker's mended files.

import { posix } from "node:path";
import type { SubmittedFile } from "../file_kinds.ts";

/** A file replaces the one with its path, or else the only one with its name. */
export function laidOver(
  files: readonly SubmittedFile[],
  earlier: readonly SubmittedFile[],
): SubmittedFile[] {
  const byPath = new Map(earlier.map((file) => [file.path, file]));
  const byName = Map.groupBy(earlier, ({ path }) => posix.basename(path));
  for (const file of files) {
    const namesakes = byName.get(posix.basename(file.path));
    const path = namesakes?.length === 1 ? namesakes[0].path : file.path;
    byPath.set(path, { ...file, path });
  }
  return [...byPath.values()].sort((a, b) => a.path < b.path ? -1 : 1);
}
