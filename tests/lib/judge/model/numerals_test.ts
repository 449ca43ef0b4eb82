import {
  numeralsIn,
  splitAtNumerals,
  withPlainNumerals,
} from "../../../../lib/judge/reading/numerals.ts";
import { deepEqual, equal } from "../../../support/assert.ts";

Deno.test("numbers are read as programs write them", () => {
  const cases = {
    "Score: 1,234.50": [1234.5],
    "64,81,100 and 3,4 and 0,125": [64, 81, 100, 3, 4, 0, 125],
    "-3, −4, -$5.25 and $6": [-3, -4, -5.25, 6],
    "2024-01-05, 5.1.2024, 3-2, top-5": [2024, 1, 5, 5, 1, 2024, 3, 2, 5],
    "It is 7. Or .5, or 2.5.": [7, 0.5, 2.5],
    "1e+06 1.5E10 2.5e-3 2e4": [1e6, 1.5e10, 0.0025, 2, 4],
  };
  for (const [text, values] of Object.entries(cases)) {
    deepEqual(numeralsIn(text).map(({ value }) => value), values, text);
  }
  deepEqual(numeralsIn("7.50 7 1.5e+03").map(({ decimals }) => decimals), [2, 0, -2]);
  equal(withPlainNumerals("Won: 1,200, lost: −3"), "Won: 1200, lost: -3");
  deepEqual(splitAtNumerals("a 1,234.50 b 2"), ["a ", " b ", ""]);
});
