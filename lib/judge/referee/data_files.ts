// Each game starts in a new folder, where a program would miss the files that it keeps beside it.

import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, extname, isAbsolute, relative, sep } from "node:path";
import { MB, tryStat, walk, type WalkEntry } from "../../hosts/files.ts";
import { holdsHome } from "../../driver/sandbox/tools.ts";
import { languageOf } from "../languages/all.ts";
import { SCORE_LOGS } from "./folder.ts";
import type { Files } from "./program.ts";

const MOST_ENTRIES = 500;
const MOST_CODE_BYTES = 16 * MB;
const MOST_DATA_BYTES = 4 * MB;

/** A compiled program names its own sources, but does not open them. */
function isBuildFile(path: string): boolean {
  const language = languageOf(path);
  return language ? !language.isInterpreted : /\.(o|rs|class)$/i.test(path);
}

function filesUnder(folder: string, depth: "top" | "all"): string[] {
  const select = (entries: WalkEntry[]): WalkEntry[] =>
    entries.filter(({ name }) => !name.startsWith("."));
  const enter = ({ isDirectory }: WalkEntry): boolean => isDirectory && depth === "all";
  return [...walk(folder, { select, enter, breadthFirst: true, onError() {} }).take(MOST_ENTRIES)]
    .filter(({ isFile }) => isFile).map(({ path }) => path);
}

/** The files that fit within a number of bytes in all, less those that cannot be read. */
function readWithin(paths: Iterable<string>, room: number): [string, Uint8Array][] {
  return [...new Set(paths)].flatMap((path) => {
    try {
      if (tryStat(path)!.size > room) return [];
      const bytes = readFileSync(path);
      room -= bytes.length;
      return [[path, bytes]];
    } catch {
      return [];
    }
  });
}

/** A program, or a script and its modules, or the classes in a folder. */
function codeAt(path: string): string[] {
  const isFolder = tryStat(path)!.isDirectory;
  const ending = isFolder ? ".class" : extname(path);
  const beside = ending ? filesUnder(isFolder ? path : dirname(path), "top") : [];
  return [...isFolder ? [] : [path], ...beside.filter((other) => other.endsWith(ending))];
}

function filesFrom(
  folders: readonly string[],
  isWanted: (name: string, path: string) => boolean,
): Files {
  return Object.fromEntries([...new Set(folders)].flatMap((folder) => {
    const wanted = filesUnder(folder, "all")
      .filter((path) => !isBuildFile(path) && isWanted(relative(folder, path), path));
    const read = readWithin(wanted, MOST_DATA_BYTES);
    return read.map(([path, bytes]) => [relative(folder, path), bytes]);
  }));
}

/** The words of a resolved command that are the program's own files and folders. */
function ownPaths(words: readonly string[]): string[] {
  return words.filter((word) => isAbsolute(word) && tryStat(word));
}

/** A folder that holds all of a user's files, or everyone's, is no program's own. */
function foldersOf(paths: readonly string[]): string[] {
  return paths.map((path) => tryStat(path)!.isDirectory ? path : dirname(path))
    .filter((folder) => !holdsHome(folder) && folder !== tmpdir());
}

/**
 * The files that a program's code names, or whose folder it names, from beside it and from `here`.
 * `words` are its resolved command, less an interpreter. Old scores stay behind.
 */
export function namedFiles(words: readonly string[], here?: string): Files {
  const own = ownPaths(words);
  const code = readWithin(own.flatMap(codeAt), MOST_CODE_BYTES)
    .map(([, bytes]) => new TextDecoder().decode(bytes)).join("\n");
  return filesFrom([...foldersOf(own), ...here ? [here] : []], (name) => {
    const [top] = name.split(sep);
    const isNamed = name === top
      ? name.includes(".") && code.includes(name)
      : code.includes(`${top}/`) || (code.includes(top) && code.includes(basename(name)));
    return isNamed && !SCORE_LOGS.test(name);
  });
}

/** All that lies beside a program, for one that makes up its files' names or needs its scores. */
export function neighbouringFiles(words: readonly string[]): Files {
  const own = ownPaths(words);
  return filesFrom(foldersOf(own), (_, path) => !own.includes(path));
}
