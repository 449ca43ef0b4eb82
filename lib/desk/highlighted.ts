// .judged/highlighted: each student's source as the page shows it. Highlighting a class takes many
// seconds, and index.html is written again by every command.

import { join } from "node:path";
import { sha256 } from "../hosts/sha256.ts";
import { v } from "../core/schema.ts";
import { highlight, type HighlightedSource } from "./highlight.ts";
import { readCached, storedSources } from "../marking/folder/judged.ts";
import { writeOutput } from "../marking/folder/output.ts";

const CACHED = v.object({
  key: v.string(),
  source: v.object({
    files: v.array(v.object({ path: v.string(), lines: v.array(v.string()) })),
    leftOut: v.number(),
  }),
});

export function highlightedSource(out: string, id: string): HighlightedSource {
  const sources = storedSources(out, id);
  const key = sha256(JSON.stringify(sources));
  const path = join(out, ".judged", "highlighted", `${id}.json`);
  const stored = readCached(path, CACHED);
  if (stored?.key === key) return stored.source;
  const source = highlight(sources);
  try {
    writeOutput(path, JSON.stringify({ key, source }));
  } catch {
    // On a full disk, the desk must still show the source.
  }
  return source;
}
