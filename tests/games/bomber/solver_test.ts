import { CLASSIC } from "../../../games/bomber/rules/modes.ts";
import { dropBomb, newGame, type State } from "../../../games/bomber/rules/game.ts";
import { PAR_EFFORT, type Solution, solve } from "../../../games/bomber/solver/solve.ts";
import { deepEqual, equal, match, ok } from "../../support/assert.ts";
import { slowTest } from "../../support/full_run.ts";
import { exhaustiveBest, greedyBest } from "../../support/bots.ts";
import { playBomber, WIN, withLog } from "../../support/games.ts";
import { fc, forAll, seeds } from "../../support/property.ts";

const LITTLE = { beam: 30_000, proof: 0 };

function assertWins(start: State, { moves, score }: Solution) {
  const end = moves.reduce(
    (state, move) => (equal(state.ending, undefined), dropBomb(state, move)!.state),
    start,
  );
  deepEqual([end.ending, end.score], ["exit", score]);
}

Deno.test("on small boards it proves the score that exhaustive search finds, with or without a good start", () => {
  const sizes = fc.constantFrom([4, 5], [5, 6], [3, 10], [2, 16]);
  return forAll(
    fc.tuple(sizes, seeds, fc.integer({ min: 1, max: 3 })),
    ([[rows, cols], seed, lives]) => {
      const start = { ...newGame({ rows, cols }, CLASSIC, seed), lives };
      const best = exhaustiveBest(start);
      for (const effort of [PAR_EFFORT, { beam: 1, proof: 10_000_000 }]) {
        const solution = solve(start, effort);
        deepEqual([solution.score, solution.proved], [best, true]);
        assertWins(start, solution);
      }
    },
    30,
  );
});

Deno.test("on any board its moves win with its score, within its effort, and it claims no proof", () => {
  const side = fc.integer({ min: 10, max: 120 });
  return forAll(fc.tuple(side, side, seeds), ([rows, cols, seed]) => {
    const start = newGame({ rows, cols }, CLASSIC, seed);
    const solution = solve(start, LITTLE);
    assertWins(start, solution);
    ok(!solution.proved && solution.positions < 3 * LITTLE.beam);
  }, 30);
});

Deno.test("it beats a greedy player", () => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const start = newGame({ rows: 10, cols: 10 }, CLASSIC, seed);
    ok(solve(start, LITTLE).score > greedyBest(start));
  }
});

slowTest("--par shows moves that reach par when they are typed", async () => {
  const { stdout } = await playBomber(`${WIN.args} --par`, WIN.input);
  const [, par, moves] =
    /\nPar: (.*), the best found\. You: 112\.30, .* short of par\.\nPar's moves: (.*)/.exec(
      stdout,
    )!;
  match(
    (await playBomber(`${WIN.args} --par`, moves.replaceAll(") ", ")\n"))).stdout,
    new RegExp(`You: ${par}, on par`),
  );
  equal((await playBomber(`${WIN.args} --par --mode hunt`)).status, 2);
});

Deno.test("practice has hint and undo, and logs nothing", async () => {
  const { stdout, log } = await withLog(
    [],
    `${WIN.args} --practice`,
    `undo\n5 5\nUNDO\n2 9\n1 4\nhint\n1 7\n`,
  );
  match(
    stdout,
    /no bomb to take back[^]*\(5, 5\) is taken back\n(X{10}\n){10}Lives: 3\nScore: 0\nBombs: 5\n/,
  );
  match(
    stdout,
    /Hint: bomb \(\d, \d\)\. That can win with 112\.30 in 1 bomb\.[^]*for alice: 112\.30/,
  );
  equal(log, "");
});

Deno.test("outside practice, hint and undo are bad lines", async () => {
  equal((await playBomber(WIN.args, "hint\nundo\n")).stdout.match(/Enter a row/g)?.length, 2);
});
