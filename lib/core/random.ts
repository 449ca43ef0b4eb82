// The one module that makes random numbers, in the role of `@std/random`.

/** A source of numbers from 0 up to, but not including, 1. */
export type Prng = () => number;

export const LARGEST_SEED = 2n ** 64n - 1n;

const DRAWS = 2 ** 32;
const MULTIPLIER = 6364136223846793005n;
const SEEDING_INCREMENT = 11634580027462260723n;

/** Where a seeded generator keeps its quicker way to draw many numbers. */
const FILL = Symbol("fill");
type Filling = Prng & { [FILL]?: (draws: Int32Array) => void };

/**
 * PCG32 (XSH-RR). `words` holds the state and the increment, and `halves` is a view of it. V8 steps
 * such an array with no BigInt on the heap, but would make one for each shift.
 */
function drawPcg32(words: BigUint64Array, halves: Int32Array, draws: Int32Array): void {
  for (let index = 0; index < draws.length; index++) {
    const low = halves[0];
    const high = halves[1];
    words[0] = words[0] * MULTIPLIER + words[1];
    const mixedHigh = high ^ (high >>> 18);
    const mixedLow = low ^ ((low >>> 18) | (high << 14));
    const bits = (mixedLow >>> 27) | (mixedHigh << 5);
    const turn = high >>> 27;
    draws[index] = (bits >>> turn) | (bits << (32 - turn));
  }
}

function pcg32(start: bigint, increment: bigint): Filling {
  const words = BigUint64Array.of(start, increment);
  const halves = new Int32Array(words.buffer);
  const fill = (draws: Int32Array): void => drawPcg32(words, halves, draws);
  const one = new Int32Array(1);
  function prng(): number {
    fill(one);
    return (one[0] >>> 0) / DRAWS;
  }
  return Object.assign(prng, { [FILL]: fill });
}

function pcg32AfterOneStep(start: bigint, increment: bigint): Prng {
  const prng = pcg32(start, increment);
  prng();
  return prng;
}

/**
 * The generator behind every seeded game: PCG32, with the stream of `@std/random` 0.1.
 * A seed is a whole number from 0 to 2^64 - 1.
 *
 * ```ts
 * import { strictEqual } from "node:assert/strict";
 *
 * const prng = randomSeeded(42n);
 * strictEqual(prng() * 2 ** 32, 3400036912);
 * ```
 */
export function randomSeeded(seed: bigint | number): Prng {
  const isExact = typeof seed === "bigint" || Number.isSafeInteger(seed);
  if (!isExact || seed < 0 || seed > LARGEST_SEED) {
    throw new RangeError(`Cannot seed with ${seed}: use a whole number from 0 to ${LARGEST_SEED}`);
  }
  const seeder = pcg32AfterOneStep(BigInt(seed), SEEDING_INCREMENT);
  const draw64 = (): bigint => BigInt(seeder() * DRAWS) | (BigInt(seeder() * DRAWS) << 32n);
  const start = draw64();
  const increment = draw64() | 1n;
  return pcg32AfterOneStep(start + increment, increment);
}

/** Draws 32 bits for each element, as calls of `below` would take them. */
export function fillWithDraws(draws: Int32Array, prng: Filling): void {
  if (prng[FILL]) return prng[FILL](draws);
  for (let index = 0; index < draws.length; index++) draws[index] = prng() * DRAWS;
}

/** The bits of a draw that `below` keeps. */
export function maskFor(limit: number): number {
  return limit > 1 ? -1 >>> Math.clz32(limit - 1) : 0;
}

/** A whole number below `limit`. Masking and drawing again avoids the bias of `%`. */
export function below(limit: number, prng: Prng): number {
  const mask = maskFor(limit);
  while (true) {
    const drawn = ((prng() * DRAWS) & mask) >>> 0;
    if (drawn < limit) return drawn;
  }
}

/**
 * A whole number from `n` to `m`, both included, negated when `neg` is true.
 *
 * ```ts
 * import { ok } from "node:assert/strict";
 *
 * const penalty = randomNum(1, 15, true);
 * ok(-15 <= penalty && penalty <= -1);
 * ```
 */
export function randomNum(n: number, m: number, neg: boolean, prng: Prng = Math.random): number {
  if (!Number.isSafeInteger(n) || !Number.isSafeInteger(m) || m < n || m - n >= DRAWS) {
    throw new RangeError(
      `Cannot draw from ${n} to ${m}: use whole numbers in order, less than 2^32 apart`,
    );
  }
  const drawn = n + below(m - n + 1, prng);
  // Unlike a minus sign, subtraction never gives -0.
  return neg ? 0 - drawn : drawn;
}

/** An unpredictable seed that is short enough to type: nine digits at most. */
export function freshSeed(): bigint {
  return BigInt(below(1e9, () => crypto.getRandomValues(new Uint32Array(1))[0] / DRAWS));
}
