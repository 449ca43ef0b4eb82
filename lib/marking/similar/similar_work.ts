// Leads for the marker: similar work, and assembly that a compiler made. They never cost a point.

import { join } from "node:path";
import { v } from "../../core/schema.ts";
import { count } from "../../core/text.ts";
import { readCached, storedSources } from "../folder/judged.ts";
import type { SourceText } from "../grading/lines.ts";
import { writeOutput } from "../folder/output.ts";
import { spreadsheetCsv } from "../results/csv.ts";
import { languageOf } from "../../judge/languages/all.ts";
import { type SimilarPair, similarPairs } from "./pairs.ts";

const RANGES = v.array(v.object({ file: v.string(), from: v.number(), to: v.number() }));
const PAIR: v.GenericSchema<unknown, SimilarPair> = v.object({
  a: v.string(),
  b: v.string(),
  score: v.number(),
  inA: RANGES,
  inB: RANGES,
});
const SIMILAR_WORK = v.object({
  pairs: v.array(PAIR),
  compiled: v.array(v.object({ student: v.string(), file: v.string(), why: v.string() })),
});

/** Students are named by their ids. */
export type SimilarWork = v.InferOutput<typeof SIMILAR_WORK>;

function storePath(out: string): string {
  return join(out, ".judged", "class", "similar.json");
}

/** What the last `mark` found. */
export function readSimilarWork(out: string): SimilarWork {
  return readCached(storePath(out), SIMILAR_WORK) ?? { pairs: [], compiled: [] };
}

/** Compares the stored sources of these students, and writes similar.csv. */
export function writeSimilarWork(
  out: string,
  ids: readonly string[],
  starter?: readonly SourceText[],
): SimilarWork {
  const pairs = similarPairs(ids, (id) => storedSources(out, id), starter);
  const compiled = ids.flatMap((student) =>
    storedSources(out, student).flatMap((source) => {
      const why = languageOf(source.path)?.signsOfCompiler?.(source.text);
      return why ? [{ student, file: source.path, why }] : [];
    })
  );
  writeOutput(storePath(out), JSON.stringify({ pairs, compiled }));
  const rows = pairs.map(({ a, b, score }) => [a, b, score]);
  writeOutput(join(out, "similar.csv"), spreadsheetCsv([["a", "b", "score"], ...rows]));
  return { pairs, compiled };
}

/** Lines for the marker's terminal. There are none if there is no lead. */
export function leadsInWords({ pairs, compiled }: SimilarWork): string[] {
  return [
    ...pairs.length > 0 ? [`Similar work: ${count(pairs.length, "pair")} in similar.csv.`] : [],
    ...compiled.map(({ student, file, why }) =>
      `A compiler may have made ${student}'s ${file}. ${why}`
    ),
  ];
}
