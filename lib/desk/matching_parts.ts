// Which shared part of one program is which of the other's, in whatever order they stand.

import type { SourceText } from "../marking/grading/lines.ts";
import { fingerprintsOf, type LineRange, type SimilarPair } from "../marking/similar/pairs.ts";

/** Code that repeats itself has a fingerprint in many places, and only this many are tried. */
const MOST_PLACES = 16;
/** Parts that are this close on both sides are one. */
const GAP_LINES = 2;

export type Part = readonly [inA: LineRange, inB: LineRange];

function isWithin({ file, from, to }: LineRange, outer: LineRange): boolean {
  return file === outer.file && outer.from <= from && to <= outer.to;
}

function continues(next: LineRange, { file, from, to }: LineRange): boolean {
  return next.file === file && from <= next.from && next.from <= to + GAP_LINES + 1;
}

/** The longest runs of equal fingerprints, in the first program's order. */
export function matchingParts(
  { inA, inB }: SimilarPair,
  sourcesA: readonly SourceText[],
  sourcesB: readonly SourceText[],
): Part[] {
  const [a, b] = ([[sourcesA, inA], [sourcesB, inB]] as const).map(([sources, shared]) =>
    fingerprintsOf(sources).filter((print) => shared.some((range) => isWithin(print, range)))
  );
  const places = Map.groupBy(b.keys(), (index) => b[index].hash);
  const runFrom = (atA: number, atB: number): number => {
    let length = 0;
    const goesOn = (prints: typeof a, at: number): boolean =>
      at + length < prints.length &&
      (length === 0 || continues(prints[at + length], prints[at + length - 1]));
    while (goesOn(a, atA) && goesOn(b, atB) && a[atA + length].hash === b[atB + length].hash) {
      length++;
    }
    return length;
  };

  const parts: Part[] = [];
  for (let atA = 0; atA < a.length;) {
    const [best] = (places.get(a[atA].hash) ?? []).slice(0, MOST_PLACES)
      .map((atB) => ({ atB, length: runFrom(atA, atB) })).sort((x, y) => y.length - x.length);
    if (best) {
      const span = (prints: typeof a, at: number): LineRange => ({
        file: prints[at].file,
        from: prints[at].from,
        to: prints[at + best.length - 1].to,
      });
      const [left, right] = [span(a, atA), span(b, best.atB)];
      const last = parts.at(-1);
      if (last && continues(left, last[0]) && continues(right, last[1])) {
        const joined = (range: LineRange, { to }: LineRange): LineRange => ({
          ...range,
          to: Math.max(range.to, to),
        });
        parts[parts.length - 1] = [joined(last[0], left), joined(last[1], right)];
      } else parts.push([left, right]);
    }
    atA += best?.length ?? 1;
  }
  return parts;
}
