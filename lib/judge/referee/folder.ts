// The files of a game's folder, on their way from one game to another.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { causeOf } from "../../core/errors.ts";
import { MachineFault } from "../../driver/machine_fault.ts";
import { makeFolder, walk } from "../../hosts/files.ts";
import type { Replayable } from "../../report/result.ts";
import type { Files } from "./program.ts";

/** Names that a score log goes by. Old scores in one would crowd out the referee's games. */
export const SCORE_LOGS = /\.log$|((?<![a-z])log(s|file)?(?![a-z])|score|leader)[^/]*\.(txt|csv)$/i;
/** Enough for any log, and no more. */
const MOST_ENTRIES = 500;
const MOST_FILE_BYTES = 2 ** 20;

/** The ordinary files in a folder. A link or a pipe that the program left is never opened. */
export function filesIn(folder: string): Files {
  const files: Record<string, Uint8Array> = Object.create(null);
  // The program may have locked or removed any part of it.
  const entries = walk(folder, { breadthFirst: true, onError() {} }).take(MOST_ENTRIES);
  for (const { path } of entries.filter(({ isFile }) => isFile)) {
    try {
      if (statSync(path).size <= MOST_FILE_BYTES) {
        files[relative(folder, path)] = readFileSync(path);
      }
    } catch (error) {
      const { code = "" } = error as { code?: string };
      // It must not seem that the program did not write it.
      if (!["ENOENT", "EACCES", "ENOTDIR"].includes(code)) {
        throw new MachineFault(`cannot read ${path}: ${causeOf(error)}`);
      }
    }
  }
  return files;
}

/** The files that a game started with, from the form in which its evidence keeps them. */
export function filesOf({ files = {} }: Replayable): Files {
  const decoded = Object.entries(files).map(([name, text]) => [name, Uint8Array.fromBase64(text)]);
  return Object.fromEntries(decoded);
}

export function writeFiles(folder: string, files: Files): void {
  try {
    for (const [name, bytes] of Object.entries(files)) {
      makeFolder(dirname(join(folder, name)));
      writeFileSync(join(folder, name), bytes);
    }
  } catch (error) {
    throw new MachineFault(`cannot write in ${folder}: ${causeOf(error)}`);
  }
}
