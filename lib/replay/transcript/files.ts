// Where transcripts and goldens are: their names, and the search of a folder for them.

import { dirname, extname, join, normalize, sep } from "node:path";
import { causeOf, UserError } from "../../core/errors.ts";
import { lowerAscii } from "../../core/text.ts";
import {
  isWithin,
  readFile,
  realPathOf,
  tryStat,
  walk,
  type WalkEntry,
} from "../../hosts/files.ts";
import { LARGEST_FILE_MB } from "../../hosts/memory.ts";
import type { Golden } from "../result.ts";
import { asPlainUtf8 } from "../../hosts/encoding.ts";
import { innerPath } from "./settings.ts";
import { headersOf, parseTranscript, type Transcript } from "./transcript.ts";

function isGoldenPath(path: string): boolean {
  return extname(path) === ".golden";
}

function withExtension(path: string, extension: string): string {
  return path.slice(0, path.length - extname(path).length) + extension;
}

export function goldenPathOf(transcriptPath: string): string {
  return withExtension(transcriptPath, ".golden");
}

export function goldenBeside(transcriptPath: string): Golden {
  const name = goldenPathOf(transcriptPath);
  let bytes: Uint8Array | undefined;
  return { name, read: () => bytes ??= readFile(name, LARGEST_FILE_MB) };
}

/** The same for every name of one file, even of a file that is yet to be made. */
export function identityOf(path: string): string {
  const info = tryStat(path);
  return info?.ino ? `${info.dev}:${info.ino}` : realPathOf(path);
}

export function loadTranscript(path: string, fallbackCommand?: string): Transcript {
  const bytes = readFile(path, LARGEST_FILE_MB);
  if (!bytes) throw new UserError(`${path}: no such file or folder`);
  return parseTranscript(path, bytes, fallbackCommand);
}

export interface FoundTranscripts extends Unsearched {
  readonly transcripts: string[];
  /** Goldens in the folders that no transcript leads to. */
  readonly orphans: string[];
}

/** The transcripts that files and folders stand for, each once. A golden stands for its own. */
export function findTranscripts(paths: readonly string[]): FoundTranscripts {
  const unsearched: Unsearched = { upwardLinks: [], errors: [] };
  const transcripts = new Set<string>();
  const goldens = new Set<string>();
  for (const path of paths.map((path) => normalize(path))) {
    if (!isFolder(path)) {
      transcripts.add(isGoldenPath(path) ? withExtension(path, ".txt") : path);
      continue;
    }
    for (const file of search(path === `.${sep}` ? "." : path, unsearched)) {
      if (isTranscriptPath(file)) transcripts.add(file);
      if (isGoldenPath(file)) goldens.add(file);
    }
  }
  for (const transcript of transcripts) goldens.delete(goldenPathOf(transcript));
  return { ...unsearched, transcripts: [...transcripts], orphans: [...goldens] };
}

/** What editors, archivers, version control and desktops leave in a folder. */
const CLUTTER =
  /^(\.#|\._|\.~|~\$|\.Trash)|^(__MACOSX|\$RECYCLE\.BIN|\.(AppleDouble|git|hg|svn|history|ipynb_checkpoints))$/;

/** What a search could not look into. */
interface Unsearched {
  /** Links that lead to a folder above the one searched. */
  readonly upwardLinks: string[];
  /** Why some folders could not be read. */
  readonly errors: string[];
}

export function isTranscriptPath(path: string): boolean {
  return extname(path).toLowerCase() === ".txt";
}

function isFolder(path: string): boolean {
  // If it cannot be looked at, reading it as a transcript will report the cause.
  return tryStat(path)?.isDirectory === true;
}

/** The folder that a transcript copies in, even if the transcript is otherwise unusable. */
function fixturesOf(path: string): string[] {
  try {
    const headers = headersOf(asPlainUtf8(readFile(path, LARGEST_FILE_MB) ?? new Uint8Array()));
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
function search(root: string, { upwardLinks, errors }: Unsearched): string[] {
  const realRoot = Deno.realPathSync(root);
  const followed = [realRoot];
  const fixtures = new Set<string>();

  function select(all: WalkEntry[]): WalkEntry[] {
    const entries = all.filter(({ name }) => !CLUTTER.test(name))
      .map((entry) => entry.isSymlink ? { ...entry, isDirectory: isFolder(entry.path) } : entry);
    // Only where there are subfolders is it worth reading each transcript twice.
    if (entries.some(({ isDirectory }) => isDirectory)) {
      entries.filter(({ path }) => isTranscriptPath(path)).flatMap(({ path }) => fixturesOf(path))
        .forEach((path) => fixtures.add(path));
    }
    return entries;
  }

  function shouldFollow(link: string): boolean {
    const target = Deno.realPathSync(link);
    if (followed.some((folder) => isWithin(target, folder))) return false;
    const isUpward = isWithin(realRoot, target);
    if (isUpward) upwardLinks.push(link);
    else followed.push(target);
    return !isUpward;
  }

  return walk(root, {
    select,
    enter: ({ path, isDirectory, isSymlink }) =>
      isDirectory && !fixtures.has(path) && (!isSymlink || shouldFollow(path)),
    onError: (error, folder) => errors.push(`cannot read ${folder}: ${causeOf(error)}`),
  }).filter(({ isDirectory }) => !isDirectory).map(({ path }) => path).toArray();
}
