// The files that several runs wrote, as far as they were the same.

import { commonPrefix } from "../compare/compare.ts";
import { WILDCARD } from "../compare/wildcard.ts";
import { isExcepted } from "../run/written_files.ts";
import { commonLines } from "./moving_parts.ts";

/** Tools keep here what they could make again, so it differs from machine to machine. */
export const CACHE_FOLDER = ".cache";
/** In one folder. */
const MOST_LISTED = 8;

type Files = ReadonlyMap<string, string>;

export interface CommonFiles {
  /** Each file's section, with wildcards where its lines differed. */
  readonly sections: Files;
  /** Patterns for the paths of the rest. */
  readonly leftOut: readonly string[];
}

/** A wildcard between the words with which all of these names start and end. */
function commonName(names: readonly string[]): string {
  const shared = (texts: readonly string[]): string =>
    texts.reduce((a, b) => a.slice(0, commonPrefix(a, b))).replace(/[\p{L}\p{N}]*$/u, "");
  const reversed = (text: string): string => [...text].reverse().join("");
  const start = shared(names);
  return start + WILDCARD +
    reversed(shared(names.map((name) => reversed(name.slice(start.length)))));
}

/** The paths, with one pattern for those of any folder that has more than `most` of them. */
function joinedByFolder(paths: Iterable<string>, most: number): string[] {
  const byFolder = Map.groupBy(paths, (path) => path.slice(0, path.lastIndexOf("/") + 1));
  return [...byFolder].flatMap(([folder, paths]) =>
    paths.length > most
      ? folder + commonName(paths.map((path) => path.slice(folder.length)))
      : paths
  );
}

/** Patterns for the files and folders that only some runs had, such as those with a random name. */
function unsteadyPaths(runs: readonly Files[]): string[] {
  const ancestry = (path: string): string[] =>
    path.split("/").map((_, at, parts) => parts.slice(0, at + 1).join("/"));
  const known = runs.map((files) => new Set(files.keys().flatMap(ancestry)));
  const paths = new Set(
    runs.flatMap((files) => [...files.keys()]).flatMap((path) =>
      ancestry(path).find((part) => !known.every((paths) => paths.has(part))) ?? []
    ),
  );
  return joinedByFolder(paths, 1);
}

export function commonFiles(runs: readonly Files[], isPinned: boolean): CommonFiles {
  const sections = new Map<string, string>();
  const leftOut = new Set<string>();
  const isCached = (path: string): boolean => isExcepted(path, [CACHE_FOLDER]);
  if (runs.some((files) => files.keys().some(isCached))) leftOut.add(CACHE_FOLDER);
  const kept = runs.map((files) => new Map(files.entries().filter(([path]) => !isCached(path))));
  for (const path of kept[0].keys()) {
    const versions = kept.flatMap((files) => files.get(path) ?? []);
    if (versions.length < runs.length) continue;
    const section = commonLines(versions, isPinned);
    if (section === undefined) leftOut.add(path);
    else sections.set(path, section);
  }
  const patterns = [...joinedByFolder(leftOut, MOST_LISTED), ...unsteadyPaths(kept)];
  // A setting's value has no backslash, and no space at either end.
  const writable = (path: string): string => path.replace(/\\|^\s+|\s+$/g, WILDCARD);
  return { sections, leftOut: [...new Set(patterns)].map(writable) };
}
