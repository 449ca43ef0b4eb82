import { extname, normalize, sep } from "node:path";
import { UserError } from "../../core/errors.ts";
import { readFile } from "../../hosts/files.ts";
import { LARGEST_FILE_MB } from "../../hosts/memory.ts";
import { isFolder, isTranscriptPath, search, type Unsearched } from "./search.ts";
import { parseTranscript, type Transcript } from "./transcript.ts";

function isGoldenPath(path: string): boolean {
  return extname(path) === ".golden";
}

function withExtension(path: string, extension: string): string {
  return path.slice(0, path.length - extname(path).length) + extension;
}

export function goldenPathOf(transcriptPath: string): string {
  return withExtension(transcriptPath, ".golden");
}

export function loadTranscript(path: string, fallbackCommand?: string): Transcript {
  const bytes = readFile(path, LARGEST_FILE_MB);
  if (!bytes) throw new UserError(`${path}: no such file or folder`);
  return parseTranscript(path, bytes, fallbackCommand);
}

export interface Found extends Unsearched {
  readonly transcripts: string[];
  /** Goldens in the folders that no transcript leads to. */
  readonly orphans: string[];
}

/** The transcripts that files and folders stand for, each once. A golden stands for its own. */
export function findTranscripts(paths: readonly string[]): Found {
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
