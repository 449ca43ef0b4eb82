// Searches a folder for transcripts and goldens.

import { dirname, extname, join, sep } from "node:path";
import { causeOf } from "../../core/errors.ts";
import { lowerAscii } from "../../core/text.ts";
import { isWithin, readFile, tryStat } from "../../hosts/files.ts";
import { LARGEST_FILE_MB } from "../../hosts/memory.ts";
import { asPlainUtf8 } from "./encoding.ts";
import { innerPath } from "./settings.ts";
import { headersOf } from "./transcript.ts";

/** What editors, archivers, version control and desktops leave in a folder. */
const DROPPINGS =
  /^(\.#|\._|\.~|~\$|\.Trash)|^(__MACOSX|\$RECYCLE\.BIN|\.(AppleDouble|git|hg|svn|history|ipynb_checkpoints))$/;

/** What a search could not look into. */
export interface Unsearched {
  /** Links that lead to a folder above the one searched. */
  readonly upwardLinks: string[];
  /** Why some folders could not be read. */
  readonly errors: string[];
}

export function isTranscriptPath(path: string): boolean {
  return extname(path).toLowerCase() === ".txt";
}

export function isFolder(path: string): boolean {
  // If it cannot be looked at, reading it as a transcript will report the cause.
  return tryStat(path)?.isDirectory === true;
}

/** The folder that a transcript copies in, even if the transcript is otherwise unusable. */
function fixturesOf(path: string): string[] {
  try {
    const headers = headersOf(asPlainUtf8(readFile(path, LARGEST_FILE_MB)!));
    const values = (setting: string): string[] =>
      headers.filter(({ name }) => lowerAscii(name) === setting).map(({ value }) => value);
    if (!values("format").some((value) => parseFloat(value) >= 2)) return [];
    return values("files").flatMap((value) => innerPath(value) ?? [])
      .map((folder) => join(dirname(path), folder));
  } catch {
    return [];
  }
}

/** Every file under `root` that may be a transcript or a golden, in a fixed order. */
export function search(root: string, { upwardLinks, errors }: Unsearched): string[] {
  const realRoot = Deno.realPathSync(root);
  const followed = [realRoot];
  const fixtures = new Set<string>();

  function* filesIn(folder: string): Generator<string> {
    const entries = Array.from(Deno.readDirSync(folder)).filter(({ name }) => !DROPPINGS.test(name))
      .sort((a, b) => a.name < b.name ? -1 : 1).map(({ name, isDirectory, isSymlink }) => {
        const path = folder === "." ? name : folder + (folder.endsWith(sep) ? "" : sep) + name;
        return { path, isSymlink, isDirectory: isDirectory || (isSymlink && isFolder(path)) };
      });
    // Only where there are subfolders is it worth reading each transcript twice.
    if (entries.some(({ isDirectory }) => isDirectory)) {
      entries.filter(({ path }) => isTranscriptPath(path)).flatMap(({ path }) => fixturesOf(path))
        .forEach((path) => fixtures.add(path));
    }
    for (const { path, isDirectory, isSymlink } of entries) {
      if (!isDirectory) yield path;
      else if (!fixtures.has(path) && (!isSymlink || shouldFollow(path))) yield* safely(path);
    }
  }

  function shouldFollow(link: string): boolean {
    const target = Deno.realPathSync(link);
    if (followed.some((folder) => isWithin(target, folder))) return false;
    const isUpward = isWithin(realRoot, target);
    if (isUpward) upwardLinks.push(link);
    else followed.push(target);
    return !isUpward;
  }

  function* safely(folder: string): Generator<string> {
    try {
      yield* filesIn(folder);
    } catch (error) {
      errors.push(`cannot read ${folder}: ${causeOf(error)}`);
    }
  }

  return [...safely(root)];
}
