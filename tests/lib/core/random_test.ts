import { below, freshSeed, randomNum, randomSeeded } from "../../../lib/core/random.ts";
import { deepEqual, equal, ok, throws } from "../../support/assert.ts";
import { forAll, seeds } from "../../support/property.ts";

function draws(seed: bigint, length: number) {
  const prng = randomSeeded(seed);
  return Array.from({ length }, () => prng() * 2 ** 32);
}

/** PCG32 (XSH-RR) by its definition, in plain 64-bit arithmetic. */
function referenceDraws(seed: bigint, length: number) {
  let state = seed;
  let inc = 11634580027462260723n;
  const draw = () => {
    const old = state;
    state = BigInt.asUintN(64, old * 6364136223846793005n + inc);
    const bits = BigInt.asUintN(32, ((old >> 18n) ^ old) >> 27n);
    return BigInt.asUintN(32, (bits << 32n | bits) >> (old >> 59n));
  };
  const [, a, b, c, d] = Array.from({ length: 5 }, draw);
  inc = c | d << 32n | 1n;
  state = BigInt.asUintN(64, (a | b << 32n) + inc);
  draw();
  return Array.from({ length }, () => Number(draw()));
}

Deno.test("the generator gives the stream of @std/random", () => {
  deepEqual(draws(0n, 5), [298703107, 4236525527, 336081875, 1056616254, 1060453275]);
  deepEqual(draws(1n, 5), [866585574, 2109535214, 3403630417, 296513984, 4177522235]);
  deepEqual(draws(42n, 5), [3400036912, 3349765444, 515166382, 4224707908, 1556152254]);
  deepEqual(draws(2n ** 64n - 1n, 5), [2553256318, 1362994822, 3759657484, 3366838333, 2323195082]);
});

Deno.test("32-bit halves agree with 64-bit arithmetic for any seed", () =>
  forAll(seeds, (seed) => deepEqual(draws(seed, 500), referenceDraws(seed, 500))));

Deno.test("a seed outside 0 to 2^64 - 1 is refused", () => {
  for (const seed of [-1n, 2n ** 64n, 1.5, NaN, 2 ** 60]) {
    throws(() => randomSeeded(seed), RangeError);
  }
});

Deno.test("below masks, draws again when too high, and always draws once", () => {
  const queue = [0xfd, 0xfe, 0xfc, 9];
  const prng = () => queue.shift()! / 2 ** 32;
  equal(below(5, prng), 4);
  equal(below(1, prng), 0);
  deepEqual(queue, []);
  equal(below(2 ** 32, () => 1 - 2 ** -32), 2 ** 32 - 1);
});

Deno.test("randomNum covers both ends, negates, and never gives -0", () => {
  const prng = randomSeeded(1);
  deepEqual(
    new Set(Array.from({ length: 99 }, () => randomNum(1, 3, true, prng))),
    new Set([-1, -2, -3]),
  );
  equal(randomNum(0, 0, true), 0);
  for (const [n, m] of [[2, 1], [0.5, 2], [0, 2 ** 32], [NaN, 1]]) {
    throws(() => randomNum(n, m, false), RangeError);
  }
});

Deno.test("a fresh seed has nine digits at most", () => {
  for (let round = 0; round < 100; round++) ok(freshSeed() < 10n ** 9n);
});
