import { dropBomb, newGame, startOn, type State } from "../../../games/bomber/rules/game.ts";
import { CLASSIC } from "../../../games/bomber/rules/modes.ts";
import { MOST_TILES_PROVED, proveBest } from "../../../games/bomber/solver/exact.ts";
import { solve } from "../../../games/bomber/solver/solve.ts";
import { deepEqual, equal, ok, throws } from "../../support/assert.ts";
import { slowTest } from "../../support/full_run.ts";
import { allPositions } from "../../support/bots.ts";
import { boardOf } from "../../support/games.ts";
import { fc, forAll, seeds } from "../../support/property.ts";

/** Runs a proof to its end, and checks that its moves win with its score by the real rules. */
function prove(start: State) {
  const proof = proveBest(start);
  let pauses = 0;
  let step = proof.next();
  for (; !step.done; step = proof.next()) pauses++;
  const { score, moves, proved } = step.value;
  const end = moves.reduce(
    (state, move) => (equal(state.ending, undefined), dropBomb(state, move)!.state),
    start,
  );
  deepEqual([end.ending, end.score, proved], ["exit", score, true]);
  return { ...step.value, pauses };
}

/** The best winning score and the fewest bombs that reach it, by playing every game. */
function bruteForce(state: State, bombs = 0): [number, number] {
  if (state.ending) return [state.ending === "exit" ? state.score : -Infinity, bombs];
  return allPositions(state.board)
    .flatMap((position) => dropBomb(state, position)?.state ?? [])
    .map((next) => bruteForce(next, bombs + 1))
    .reduce((a, b) => b[0] > a[0] || (b[0] === a[0] && b[1] < a[1]) ? b : a);
}

function assertBest(start: State) {
  const { score, moves } = prove(start);
  deepEqual([score, moves.length], bruteForce(start));
  return score;
}

Deno.test("it finds the score and the fewest bombs that brute force finds, with any lives and bombs", () => {
  const games = fc.constantFrom([6, 6, 1], [7, 9, 2], [5, 6, 3], [3, 7, 4], [2, 12, 4], [8, 2, 5]);
  return forAll(
    fc.tuple(games, seeds, fc.integer({ min: 1, max: 3 })),
    ([[rows, cols, bombs], seed, lives]) =>
      void assertBest({ ...newGame({ rows, cols }, CLASSIC, seed), bombs, lives }),
    24,
  );
});

Deno.test("it goes on from a game in progress", () =>
  forAll(seeds, (seed) => {
    const start = { ...newGame({ rows: 5, cols: 6 }, CLASSIC, seed), bombs: 4 };
    const { state } = dropBomb(start, { row: 1, col: 1 })!;
    if (!state.ending) assertBest(state);
  }, 10));

Deno.test("it spends a life to clear losses, but never the last one", () => {
  const start = startOn(boardOf("0 0 0 0 -5 9 * -1", "0 0 0 0 0 0 0 0"));
  for (const bombs of [2, 3]) {
    equal(assertBest({ ...start, bombs, lives: 2 }), 9);
    equal(assertBest({ ...start, bombs, lives: 1 }), 8);
  }
});

Deno.test("it drops no bomb that would be refused, though one would shorten the range", () => {
  const start = startOn(boardOf("$ 0 0 -9 -9 -9 0 *", "0 0 0 0 0 0 0 0"));
  const { state } = dropBomb(start, { row: 0, col: 1 })!;
  for (const bombs of [2, 3]) equal(assertBest({ ...state, bombs, lives: 1 }), -9);
});

Deno.test("its sums hold on the largest board of the largest values", () => {
  for (const tile of ["15", "-15", "$"]) {
    const row = `${tile} `.repeat(tile === "$" ? 31 : 63);
    const start = startOn(boardOf(row, row.replace(tile, "*")));
    assertBest({ ...start, bombs: 1, range: start.board.cols });
  }
});

slowTest("on a real board it pauses often, and does at least as well as the beam search", () => {
  const start = newGame({ rows: 10, cols: 10 }, CLASSIC, 1);
  const { score, positions, pauses } = prove(start);
  ok(score >= solve(start, { beam: 100_000, proof: 0 }).score);
  ok(pauses > 0 && positions / pauses < 500_000);
});

Deno.test("it refuses a board that is too large to prove", () => {
  const start = newGame({ rows: 2, cols: (MOST_TILES_PROVED + 1) / 2 }, CLASSIC, 1);
  throws(() => proveBest(start).next(), /128 tiles: 127 at most/);
});
