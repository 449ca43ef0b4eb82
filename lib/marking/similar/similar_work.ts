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

/** Students are named by their ids. */
export interface SimilarWork {
  readonly pairs: readonly SimilarPair[];
  readonly compiled: readonly { student: string; file: string; why: string }[];
}

const RANGE = v.object({ file: v.string(), from: v.number(), to: v.number() });
const SIMILAR_WORK: v.GenericSchema<unknown, SimilarWork> = v.object({
  pairs: v.array(v.object({
    a: v.string(),
    b: v.string(),
    score: v.number(),
    inA: v.array(RANGE),
    inB: v.array(RANGE),
  })),
  compiled: v.array(v.object({ student: v.string(), file: v.string(), why: v.string() })),
});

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
