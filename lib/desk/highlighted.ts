// .judged/highlighted: each student's source as the page shows it. Highlighting a class takes many
// seconds, and index.html is written again by every command.

import { createHash } from "node:crypto";
import { join } from "node:path";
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
  const key = createHash("sha256").update(JSON.stringify(sources)).digest("hex");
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
