// A new golden is the output, but with each wildcard of the old one that still matches.

import { type ByteString, fromByteString } from "../../hosts/encoding.ts";
import { align } from "./align.ts";
import { type Difference, Lines, linesMatch, type Span, trimEnding } from "./compare.ts";
import { placeParts } from "./gaps.ts";
import { ANY_LINES, WILDCARD } from "./wildcard.ts";

// Limits are counts and not times, so that every machine writes the same golden.
const MOST_EDITS = 1000;
const MOST_LINES_ALIGNED = 400_000;
const NEARBY = 200;
const MOST_FAR_COMPARISONS = 20_000_000;

export interface Revision {
  readonly golden: Uint8Array;
  /** The lines of the old golden whose wildcards are gone, counted from 1. */
  readonly lost: readonly number[];
}

/** The stretches that differ. Only equal lines anchor them: a wildcard fits almost any line. */
function changes(golden: Lines, output: Lines, ours: Span, theirs: Span): [Span, Span][] {
  let [[goldenFrom, goldenTo], [from, to]] = [ours, theirs];
  const same = (a: number, b: number): boolean =>
    goldenFrom < goldenTo && from < to && trimEnding(golden.at(a)) === trimEnding(output.at(b));
  while (same(goldenFrom, from)) goldenFrom++, from++;
  while (same(goldenTo - 1, to - 1)) goldenTo--, to--;
  if (goldenTo - goldenFrom + to - from > MOST_LINES_ALIGNED) {
    return [[[goldenFrom, goldenTo], [from, to]]];
  }
  const listed = (lines: Lines, first: number, end: number): ByteString[] =>
    Array.from({ length: end - first }, (_, n) => trimEnding(lines.at(first + n)));
  const shift = ([a, b]: Span, by: number): Span => [a + by, b + by];
  const limit = { maxEditLength: MOST_EDITS };
  return align(listed(golden, goldenFrom, goldenTo), listed(output, from, to), limit)
    .filter(({ matches }) => !matches)
    .map((stretch) => [shift(stretch.golden, goldenFrom), shift(stretch.output, from)]);
}

class Reviser {
  readonly pieces: ByteString[] = [];
  readonly lost: number[] = [];
  #farComparisons = 0;

  constructor(readonly golden: Lines, readonly output: Lines) {}

  revise(ours: Span, theirs: Span): void {
    let copied = theirs[0];
    for (const [old, fresh] of changes(this.golden, this.output, ours, theirs)) {
      for (const [index, place] of this.#placePatterns(old, fresh)) {
        const ending = /\r?\n?$/.exec(this.output.at(place).slice(-2))![0];
        this.pieces.push(
          this.output.between(copied, place),
          trimEnding(this.golden.at(index)),
          ending,
        );
        copied = place + 1;
      }
    }
    this.pieces.push(this.output.between(copied, theirs[1]));
  }

  /** The line in `span` that a pattern fits, nearest to `centre` and no further than `reach`. */
  #search(index: number, [from, to]: Span, centre: number, reach: number): number | undefined {
    const pattern = this.golden.at(index);
    const fits = (at: number): boolean =>
      at >= from && at < to && linesMatch(pattern, this.output.at(at), false);
    for (let distance = 0; distance <= reach; distance++) {
      if (fits(centre + distance)) return centre + distance;
      if (fits(centre - distance)) return centre - distance;
    }
    return undefined;
  }

  /** Pairs each `[..]` line of a changed stretch with the line of output that it still fits. */
  #placePatterns(old: Span, [from, to]: Span): [number, number][] {
    const patterns: number[] = [];
    for (let index = old[0]; index < old[1]; index++) {
      if (this.golden.at(index).includes(WILDCARD)) patterns.push(index);
    }
    // Near places go first, so that one far match cannot push all later patterns out of theirs.
    let [drift, free] = [from - old[0], from];
    const near = patterns.map((index) => {
      const place = this.#search(index, [free, to], index + drift, NEARBY);
      if (place !== undefined) [drift, free] = [place - index, place + 1];
      return place;
    });
    let limit = to;
    const limits = near.toReversed().map((place) => limit = place ?? limit).reverse();

    free = from;
    return patterns.flatMap((index, n): [number, number][] => {
      let place = near[n];
      if (place === undefined && this.#farComparisons < MOST_FAR_COMPARISONS) {
        place = this.#search(index, [free, limits[n]], free, limits[n] - free);
        this.#farComparisons += (place ?? limits[n]) - free;
      }
      if (place === undefined) return this.lost.push(index + 1), [];
      free = place + 1;
      return [[index, place]];
    });
  }
}

export function revisedGolden(output: Uint8Array, difference: Difference): Revision {
  const hasGaps = difference.outputLine !== undefined;
  if (difference.strict || !(hasGaps || difference.golden.text.includes(WILDCARD))) {
    return { golden: output, lost: [] };
  }
  const [old, fresh] = [difference.golden, difference.output].map(({ text }) => new Lines(text));
  const reviser = new Reviser(old, fresh);
  const parts = hasGaps ? [...placeParts(old.text, fresh.text)] : [];
  // A gap beside a part that has vanished would swallow what that part was there to check.
  if (hasGaps && parts.every(({ fit }) => fit !== "lost")) {
    parts.forEach((part, n) => {
      if (n > 0) {
        const isOpen = /[^\n]$/.test(reviser.pieces.findLast(Boolean)?.slice(-1) ?? "");
        reviser.pieces.push(`${isOpen ? "\n" : ""}${ANY_LINES}\n`);
      }
      reviser.revise(part.golden, part.output);
    });
  } else {
    reviser.lost.push(...parts.slice(1).map(({ golden: [from] }) => from));
    reviser.revise([0, old.length], [0, fresh.length]);
  }
  return {
    golden: fromByteString(reviser.pieces.join("")),
    lost: reviser.lost.sort((a, b) => a - b),
  };
}
