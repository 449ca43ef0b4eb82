import { isTooUnlikely } from "../../../assignments/rpsls/checks/random.ts";
import { ok } from "../../support/assert.ts";

/** The exact chance that a fair count is rejected, by the binomial distribution. */
function falseAlarmChance(tries: number, chance: number) {
  let logChance = tries * Math.log(1 - chance);
  let sum = 0;
  for (let hits = 0; hits <= tries; hits++) {
    if (isTooUnlikely(hits, tries, chance)) sum += Math.exp(logChance);
    logChance += Math.log((tries - hits) / (hits + 1) * chance / (1 - chance));
  }
  return sum;
}

Deno.test("a fair computer fails less than once in 10,000 runs, but the bound is not slack", () => {
  const counts = 61 * 2;
  for (const tries of [72, 96, 240, 336, 1680]) {
    for (const chance of [1 / 5, 2 / 5]) {
      const perRun = counts * falseAlarmChance(tries, chance);
      ok(perRun < 1e-4 && perRun > 1e-6, `${perRun} for ${tries} tries of chance ${chance}`);
    }
  }
});
