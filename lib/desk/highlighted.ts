// .judged/highlighted: each student's source as the page shows it. Highlighting a class takes many
// seconds, and index.html is written again after every decision.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { v } from "../core/schema.ts";
import { highlight, type HighlightedSource } from "./highlight.ts";
import { readCached, storedSources } from "../marking/folder/judged.ts";
import { writeOutput } from "../marking/folder/output.ts";

export function highlightedSource(out: string, folder: string): HighlightedSource {
  const sources = storedSources(out, folder);
  const key = createHash("sha256").update(JSON.stringify(sources)).digest("hex");
  const path = join(out, ".judged", "highlighted", `${folder}.json`);
  const stored = readCached(path, v.object({ key: v.string(), source: v.any() }));
  if (stored?.key === key) return stored.source;
  const source = highlight(sources);
  try {
    writeOutput(path, JSON.stringify({ key, source }));
  } catch {
    // On a full disk, the desk must still show the source.
  }
  return source;
}
