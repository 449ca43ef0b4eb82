import * as fc from "npm:fast-check@5.0.1";
import { IS_FULL_RUN } from "./full_run.ts";

export { fc };

export const seeds = fc.bigInt({ min: 0n, max: 2n ** 64n - 1n });

/** Checks a property on the same generated cases in every run. The quick run tries a tenth. */
export function forAll<Value>(
  values: fc.Arbitrary<Value>,
  check: (value: Value) => void | Promise<void>,
  numRuns = 200,
) {
  const property = fc.asyncProperty(values, async (value) => void await check(value));
  return fc.assert(property, {
    seed: 20260101,
    numRuns: Math.ceil(numRuns / (IS_FULL_RUN ? 1 : 10)),
  });
}

/** Text built from pieces that mean something to a parser, mixed with any character at all. */
export function textFrom(...pieces: string[]) {
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces), weight: 5 },
    { arbitrary: fc.string({ unit: "binary", maxLength: 2 }), weight: 1 },
  );
  return fc.array(piece, { maxLength: 12 }).map((parts) => parts.join(""));
}

export const names = textFrom(
  " ",
  '"',
  "'",
  "\\",
  "#",
  "-",
  "--",
  "$",
  "a",
  "太",
  "😀",
  "\u2028",
  "007",
)
  .filter((name) => name.trim() !== "" && [...name].length <= 32 && !/\p{Cc}/u.test(name));
