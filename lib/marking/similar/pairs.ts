// Finds the pairs of students whose code shares the most that few others have.

import { WinnowFilter } from "npm:@dodona/dolos-core@1.2.1";
import { languageOf } from "../../judge/languages/all.ts";
import type { SourceText } from "../grading/lines.ts";
import { tokensOf } from "./tokens.ts";

/** How many tokens make a fingerprint, and of how many fingerprints in a row one is kept. */
const RUN_LENGTH = 12;
const WINDOW = 2;
/** Up to this many may share a part without it counting as the class's, however small that is. */
const LARGEST_GROUP = 4;
/** A shorter program counts as this many fingerprints, so that a few shared lines make no pair. */
const LEAST_SIZE = 60;
const LEAST_SCORE = 0.25;
const LEAST_PAIRS_LISTED = 100;

/** Lines of a file, counted from 1, with both ends included. */
export interface LineRange {
  readonly file: string;
  readonly from: number;
  readonly to: number;
}

export interface SimilarPair {
  readonly a: string;
  readonly b: string;
  /** From 0 to 1: how much of the smaller program's uncommon code is in the other. */
  readonly score: number;
  /** The shared parts on each side. */
  readonly inA: readonly LineRange[];
  readonly inB: readonly LineRange[];
}

/** In the order of the sources. */
export function fingerprintsOf(sources: readonly SourceText[]): (LineRange & { hash: number })[] {
  return sources.flatMap(({ path: file, text }) => {
    const language = languageOf(file);
    const tokens = language ? tokensOf(text, language) : [];
    const lines = tokens.map(({ line }) => line);
    return new WinnowFilter(RUN_LENGTH, WINDOW).fingerprints(tokens.map(({ text }) => text))
      .map(({ hash, start, stop }) => ({ hash, file, from: lines[start], to: lines[stop] }));
  });
}

function hashesOf(sources: readonly SourceText[]): Set<number> {
  return new Set(fingerprintsOf(sources).map(({ hash }) => hash));
}

/** The lines that hold any of these fingerprints, with neighbours joined. */
function rangesOf(sources: readonly SourceText[], hashes: ReadonlySet<number>): LineRange[] {
  const ranges: LineRange[] = [];
  for (const { hash, file, from, to } of fingerprintsOf(sources)) {
    if (!hashes.has(hash)) continue;
    const last = ranges.at(-1);
    const continues = last?.file === file && from <= last.to + 1;
    ranges.push({ file, from: continues ? ranges.pop()!.from : from, to });
  }
  return ranges;
}

/** The most alike come first. Sources are read as needed, so that a class is never held whole. */
export function similarPairs(
  names: readonly string[],
  sourcesOf: (name: string) => readonly SourceText[],
  starter: readonly SourceText[] = [],
): SimilarPair[] {
  const given = hashesOf(starter);
  const own = names.map((name) => Int32Array.from(hashesOf(sourcesOf(name)).difference(given)));
  const holders = new Map<number, number[]>();
  own.forEach((hashes, student) =>
    hashes.forEach((hash) => holders.getOrInsert(hash, []).push(student))
  );
  const mostHolders = Math.max(LARGEST_GROUP, names.length / 2);
  const isCommon = (hash: number): boolean => holders.get(hash)!.length > mostHolders;
  /** What two students alone have counts in full, and it counts less as more of them have it. */
  const weightOf = (hash: number): number =>
    isCommon(hash)
      ? 0
      : 1 - Math.log(Math.max(1, holders.get(hash)!.length - 1)) / Math.log(names.length + 1);
  const sizes = own.map((hashes) =>
    Math.max(LEAST_SIZE, hashes.reduce((sum, hash) => sum + weightOf(hash), 0))
  );

  const scored = own.flatMap((hashes, a) => {
    const shared = new Float64Array(names.length);
    for (const hash of hashes) {
      const weight = weightOf(hash);
      if (weight > 0) { for (const b of holders.get(hash)!) shared[b] += weight; }
    }
    return names.keys().drop(a + 1)
      .map((b) => ({ a, b, score: shared[b] / Math.min(sizes[a], sizes[b]) }))
      .filter(({ score }) => score >= LEAST_SCORE).toArray();
  }).sort((x, y) => y.score - x.score).slice(0, Math.max(LEAST_PAIRS_LISTED, names.length));

  return scored.map(({ a, b, score }) => {
    const uncommon = new Set(own[a].filter((hash) => !isCommon(hash)));
    const shared = uncommon.intersection(new Set(own[b]));
    const [inA, inB] = [a, b].map((student) => rangesOf(sourcesOf(names[student]), shared));
    return { a: names[a], b: names[b], score: Number(score.toFixed(2)), inA, inB };
  });
}
