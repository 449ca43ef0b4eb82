import { align } from "./align.ts";
import { type Difference, linesFrom, linesMatch, trimEnding } from "./compare.ts";
import { type ByteString, fromByteString } from "../transcript/encoding.ts";
import { WILDCARD } from "./wildcard.ts";

// Limits are counts and not times, so that every machine writes the same golden.
const MOST_EDITS = 1000;
const FARTHEST_MOVE = 200;

function* outwardsFrom(centre: number): Generator<number> {
  yield centre;
  for (let distance = 1; distance <= FARTHEST_MOVE; distance++) {
    yield* [centre + distance, centre - distance];
  }
}

/** For each line of a changed stretch of output, the old `[..]` line nearby that still fits it. */
function placePatterns(
  golden: readonly ByteString[],
  output: readonly ByteString[],
): (ByteString | undefined)[] {
  const placed: (ByteString | undefined)[] = output.map(() => undefined);
  let [drift, firstFree] = [0, 0];
  golden.forEach((pattern, index) => {
    if (!pattern.includes(WILDCARD)) return;
    const place = outwardsFrom(index + drift)
      .find((at) =>
        at >= firstFree && at < output.length && linesMatch(pattern, output[at], false)
      );
    if (place === undefined) return;
    placed[place] = pattern;
    [drift, firstFree] = [place - index, place + 1];
  });
  return placed;
}

/** The new golden: the output, but with each `[..]` line of the old one that still matches. */
export function revisedGolden(output: Uint8Array, difference: Difference): Uint8Array {
  if (difference.strict || !difference.golden.text.includes(WILDCARD)) return output;
  const [oldLines, newLines] = [difference.golden, difference.output].map((
    { text },
  ) => [...linesFrom({ text, start: 0 })]);
  // Only equal lines anchor the two texts: a wildcard could be taken for almost any line.
  const patterns = align(oldLines.map(trimEnding), newLines.map(trimEnding), {
    maxEditLength: MOST_EDITS,
  })
    .flatMap((block) => placePatterns(block.golden, block.output));
  const lines = newLines.map((line, index) =>
    patterns[index] === undefined ? line : patterns[index] + /\r?\n?$/.exec(line.slice(-2))![0]
  );
  return fromByteString(lines.join(""));
}
