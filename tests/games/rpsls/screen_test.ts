import { main } from "../../../games/rpsls.ts";
import { AdaptiveOpponent } from "../../../games/rpsls/opponent/adaptive.ts";
import { ExplainingOpponent } from "../../../games/rpsls/opponent/explaining.ts";
import { decidingRule } from "../../../games/rpsls/rules/items.ts";
import { reasonText } from "../../../games/rpsls/screen/explanation.ts";
import { playGame, randomSeeded } from "../../../mod.ts";
import { deepEqual, equal, match, ok } from "../../support/assert.ts";
import { onTerminal } from "../../support/fake_terminal.ts";
import { fc, forAll, seeds } from "../../support/property.ts";

function open(args: string, options = {}) {
  return onTerminal((host) => main(`${args} --screen`.split(" "), host), options);
}

function reasonsAgainst(picks: number[]) {
  const opponent = new ExplainingOpponent(new AdaptiveOpponent(randomSeeded(1)));
  return picks.map((human) => {
    const computer = opponent.pick();
    opponent.observe(human, computer);
    return reasonText(opponent.reason!, computer);
  });
}

Deno.test("one key plays a round, and the rule that decided it is named", async () => {
  await using game = await open("--seed 9771");
  match(
    await game.press("r"),
    /You +1 [^]*Your Rock against its Lizard\.\nRock crushes Lizard\. You win the round\./,
  );
  match(await game.press("x", "4"), /Computer +1 [^]*Scissors decapitates Lizard\. You lose/);
  match(await game.press("q"), /^You left the match\.\nWins: 1, Ties: 0, Losses: 1/);
  deepEqual([{ human: 1, computer: 5 }, { human: 5, computer: 5 }].map(decidingRule), [
    "Spock vaporises Rock",
    undefined,
  ]);
});

Deno.test("the first to ten wins, further picks do nothing, and n starts again", async () => {
  await using game = await open("--seed 1 --opponent adaptive", { columns: 40, rows: 16 });
  match(
    await game.press("1".repeat(30)),
    /Computer 10 [^]*I expected Rock[^]*The computer wins the match, 10 to \d/,
  );
  match(await game.press("n"), /Computer {2}0 /);
});

Deno.test("it says when it guessed, and otherwise gives counts that are true", () => {
  const constant = reasonsAgainst(Array(9).fill(4));
  equal(constant[0], "I was guessing: I have seen too little of you.");
  match(
    constant[8],
    /^I expected Lizard \(\d+%\), as you .* in (\d) of \1 rounds.*\. So I played (Rock|Scissors)\.$/,
  );
  match(
    reasonsAgainst([1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2]).at(-1)!,
    /^I expected Paper .* in (\d) of \1 rounds/,
  );
});

Deno.test("explaining changes no pick, and it owns up to exactly the rounds that it drew at random", () =>
  forAll(
    fc.tuple(seeds, fc.array(fc.integer({ min: 1, max: 3 }), { maxLength: 30 })),
    ([seed, picks]) => {
      const prng = randomSeeded(seed);
      let draws = 0;
      const explaining = new ExplainingOpponent(new AdaptiveOpponent(() => (draws++, prng())));
      const silent = new AdaptiveOpponent(randomSeeded(seed));
      picks.forEach((human, played) => {
        draws = 0;
        const computer = explaining.pick();
        const reason = explaining.reason!;
        deepEqual([computer, draws > 0], [silent.pick(), reason.kind === "guess"]);
        if (reason.kind === "forecast" && reason.precedents) {
          const { times, occasions, context, relation } = reason.precedents;
          ok(times >= 1 && times <= occasions && occasions <= played);
          if (context.length === 0 && !relation) {
            equal(times, picks.slice(0, played).filter((pick) => pick === reason.expected).length);
          }
        }
        [explaining, silent].forEach((opponent) => opponent.observe(human, computer));
      });
    },
    60,
  ));

Deno.test("without a terminal it is refused", async () => {
  match((await playGame("rpsls", ["--screen"])).stderr, /needs a terminal/);
});
