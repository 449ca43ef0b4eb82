// Each game starts in a new folder, where a program would miss the files that it keeps beside it.

import { readFileSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, relative, sep } from "node:path";
import { MB, tryStat, walk, type WalkEntry } from "../hosts/files.ts";
import { SCORE_LOGS } from "./folder.ts";
import type { Files } from "./program.ts";

const MOST_ENTRIES = 500;
const MOST_CODE_BYTES = 16 * MB;
const MOST_DATA_BYTES = 4 * MB;
/** A compiled program names its own sources, but does not open them. */
const BUILD_FILES = /\.(c|cc|cpp|h|hpp|s|asm|o|rs|java|class)$/i;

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

/**
 * The files that a program's code names, or whose folder it names, from beside it and from `here`.
 * `words` are its resolved command, less an interpreter. Old scores stay behind.
 */
export function dataFilesOf(words: readonly string[], here: string): Files {
  const own = words.filter((word) => isAbsolute(word) && tryStat(word));
  const code = readWithin(own.flatMap(codeAt), MOST_CODE_BYTES)
    .map(([, bytes]) => new TextDecoder().decode(bytes)).join("\n");
  function isData(name: string): boolean {
    const [top] = name.split(sep);
    const isNamed = name === top
      ? name.includes(".") && code.includes(name)
      : code.includes(`${top}/`) || (code.includes(top) && code.includes(basename(name)));
    return isNamed && !BUILD_FILES.test(name) && !SCORE_LOGS.test(name);
  }
  const folders = [...own.map((path) => tryStat(path)!.isDirectory ? path : dirname(path)), here];
  return Object.fromEntries([...new Set(folders)].flatMap((folder) => {
    const named = filesUnder(folder, "all").filter((path) => isData(relative(folder, path)));
    return readWithin(named, MOST_DATA_BYTES).map((
      [path, bytes],
    ) => [relative(folder, path), bytes]);
  }));
}
