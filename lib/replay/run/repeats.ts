const SAMPLE = 8192;
/** A flood is cut anywhere, even within a character or an escape code. */
const RAGGED_END = 64;

/** A flood with one turn of its loop left in, or undefined if it does not end in a loop. */
export function withoutEndlessRepeats(flood: string): string | undefined {
  const sampleAt = flood.length - RAGGED_END - SAMPLE;
  if (sampleAt <= SAMPLE) return undefined;
  const nearby = flood.slice(sampleAt - SAMPLE, sampleAt + SAMPLE - 1);
  const found = nearby.lastIndexOf(flood.slice(sampleAt, sampleAt + SAMPLE));
  if (found < 0) return undefined;
  const period = SAMPLE - found;
  let start = sampleAt;
  while (start > 0 && flood[start - 1] === flood[start - 1 + period]) start--;
  return flood.slice(0, start + period);
}
