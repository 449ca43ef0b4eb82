// The one module that makes random numbers, in the role of `@std/random`.

/** A source of numbers from 0 up to, but not including, 1. */
export type Prng = () => number;

export const LARGEST_SEED = 2n ** 64n - 1n;

const DRAWS = 2 ** 32;
const MULTIPLIER_HIGH = 0x5851f42d;
const MULTIPLIER_LOW = 0x4c957f2d;
const SEEDING_INCREMENT = 11634580027462260723n;

/** PCG32 (XSH-RR). The state is kept in 32-bit halves, because a BigInt per draw is slow. */
function pcg32(start: bigint, increment: bigint): Prng {
  const state = Uint32Array.of(Number(start >> 32n), Number(BigInt.asUintN(32, start)));
  const step = Uint32Array.of(Number(increment >> 32n), Number(BigInt.asUintN(32, increment)));
  return () => {
    const high = state[0];
    const low = state[1];
    const nextLow = (Math.imul(low, MULTIPLIER_LOW) + step[1]) >>> 0;
    // A double misses the 64-bit sum by a few thousand at most, so rounding finds the exact carry.
    const carry = ((low * MULTIPLIER_LOW + step[1] - nextLow) / DRAWS + 0.5) | 0;
    state[0] = Math.imul(high, MULTIPLIER_LOW) + Math.imul(low, MULTIPLIER_HIGH) + step[0] + carry;
    state[1] = nextLow;

    const mixedHigh = high ^ (high >>> 18);
    const mixedLow = low ^ ((low >>> 18) | (high << 14));
    const bits = (mixedLow >>> 27) | (mixedHigh << 5);
    const turn = high >>> 27;
    return (((bits >>> turn) | (bits << -turn)) >>> 0) / DRAWS;
  };
}

function pcg32AfterOneStep(start: bigint, increment: bigint): Prng {
  const prng = pcg32(BigInt.asUintN(64, start), increment);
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

/** A whole number below `limit`. Masking and drawing again avoids the bias of `%`. */
export function below(limit: number, prng: Prng): number {
  const mask = limit > 1 ? -1 >>> Math.clz32(limit - 1) : 0;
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
