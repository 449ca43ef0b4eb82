// Lays one set of files over another: a later attempt, or the marker's mended files.

import { posix } from "node:path";
import { isSideFile, type SubmittedFile } from "../file_kinds.ts";

/** With more files of one name than this, only a whole path tells which is meant. */
const MOST_NAMESAKES = 100;

function nameOf(path: string): string {
  return posix.basename(path).toLowerCase();
}

/** How surely a path means an earlier one of its name. A backup never means the work itself. */
function fit(path: string, earlier: string): number {
  const [isSide, wasSide] = [path, earlier].map(isSideFile);
  if (isSide && !wasSide) return 0;
  const [a, b] = [path, earlier].map((each) => each.split("/").reverse());
  const shared = [...a, ""].findIndex((part, n) => part !== b[n]);
  return 1 + 4 * shared + 2 * Number(isSide === wasSide) + Number(a.length === b.length);
}

/** The one that scores above all of the others, and above zero. */
function best(paths: readonly string[], score: (path: string) => number): string | undefined {
  const top = Math.max(1, ...paths.map(score));
  const found = paths.filter((path) => score(path) === top);
  return found.length === 1 ? found[0] : undefined;
}

/** Where each file goes: to its own path, or else to the one of its name that fits it best. */
export function placed(
  files: readonly SubmittedFile[],
  earlier: readonly SubmittedFile[],
): SubmittedFile[] {
  const [now, before] = [files, earlier].map((some) => new Set(some.map(({ path }) => path)));
  const [arriving, free] = [now.difference(before), before.difference(now)]
    .map((paths) => Map.groupBy(paths, nameOf));
  return files.map((file) => {
    const [own, places] = [arriving, free].map((byName) => byName.get(nameOf(file.path)) ?? []);
    if (before.has(file.path) || own.length + places.length > MOST_NAMESAKES) return file;
    const path = best(places, (place) => fit(file.path, place));
    return path && best(own, (each) => fit(each, path)) === file.path ? { ...file, path } : file;
  });
}

export function laidOver(
  files: readonly SubmittedFile[],
  earlier: readonly SubmittedFile[],
): SubmittedFile[] {
  const byPath = new Map([...earlier, ...placed(files, earlier)].map((file) => [file.path, file]));
  return [...byPath.values()].sort((a, b) => a.path < b.path ? -1 : 1);
}
