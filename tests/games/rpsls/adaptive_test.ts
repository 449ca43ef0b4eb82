import { Predictor } from "../../../games/rpsls/opponent/predictor.ts";
import { computerPick, playGame, randomSeeded } from "../../../mod.ts";
import { equal, match, ok } from "../../support/assert.ts";
import { slowTest } from "../../support/full_run.ts";
import { fc, forAll, seeds } from "../../support/property.ts";
import { KNOWING, playMatch, PREDICTABLE } from "../../support/strategies.ts";

async function play(flags: string, picks: Iterable<number | string>) {
  return (await playGame("rpsls", `--brief ${flags}`.split(" "), [...picks].join("\n"))).stdout;
}

for (const [name, strategy] of Object.entries(PREDICTABLE)) {
  Deno.test(`the adaptive opponent wins 90% against ${name}`, () => {
    for (const seed of [1, 2, 3]) ok(playMatch(strategy, seed).won >= 0.9);
  });
}

for (const [name, strategy] of Object.entries(KNOWING)) {
  slowTest(`a player who tries to ${name} gains 5% at most`, () => {
    const results = Array.from({ length: 10 }, (_, seed) => playMatch(strategy, seed));
    ok(results.reduce((sum, { won, lost }) => sum + lost - won, 0) / results.length <= 0.05);
  });
}

Deno.test("its pick never depends on the player's pick in the same round", () =>
  forAll(
    fc.tuple(seeds, fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 20 })),
    async ([seed, picks]) => {
      const outputs = await Promise.all(
        [1, 2, 3, 4, 5].map((last) => play(`--opponent adaptive --seed ${seed}`, [...picks, last])),
      );
      equal(new Set(outputs.map((output) => output.match(/Computer: \w+/g)!.at(-1))).size, 1);
    },
    30,
  ));

Deno.test("the predictor learns a cycle of any number of moves, and its chances add up to 1", () => {
  for (const moves of [2, 3, 7]) {
    const predictor = new Predictor(moves);
    for (let round = 0; round < 5000; round++) {
      if (round > 30) equal(predictor.likeliest, round % moves);
      predictor.observe(round % moves, 0);
    }
    ok(Math.abs(predictor.chances.reduce((sum, chance) => sum + chance) - 1) < 1e-9);
  }
});

Deno.test("--insights only adds to the end, against either opponent", async () => {
  for (const opponent of ["random", "adaptive"]) {
    const flags = `--seed 1 --opponent ${opponent}`;
    ok(
      (await play(`${flags} --insights`, "1121314")).startsWith(
        `${await play(flags, "1121314")}\nRock  `,
      ),
    );
  }
});

Deno.test("--insights charts the picks, and names a habit only when there is one", async () => {
  const insights = (picks: Iterable<number | string>) => play("--seed 1 --insights", picks);
  match(
    await insights(""),
    /Spock {27}0 \(0%\)\n\nPredicted: 0 of 0 picks \(0%\); chance is 20%\.\nToo few rounds/,
  );
  match(await insights("1113"), /Rock {6}#{20} {2}3 \(75%\)\n.*\nScissors {2}#{7} {15}1 \(25%\)/);
  match(
    await insights("2".repeat(12)),
    /Predicted: 10 of 12 picks \(83%\).*\nClearest habit: you pick Paper \(12 of 12 times/,
  );
  match(await insights("12345".repeat(6)), /you move on to the next item in the menu \(29 of 29/);
  const prng = randomSeeded(99);
  match(
    await insights(Array.from({ length: 200 }, () => computerPick(prng))),
    /No habit stands out/,
  );
});

Deno.test("an unknown opponent is refused, naming the known ones", async () => {
  match(
    (await playGame("rpsls", ["--opponent", "smart"])).stderr,
    /must be random or adaptive, not "smart"/,
  );
});
