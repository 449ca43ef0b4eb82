import { CLASSIC } from "../../games/bomber/rules/modes.ts";
import { newGame } from "../../games/bomber/rules/game.ts";
import { PAR_EFFORT, solve } from "../../games/bomber/solver/solve.ts";
import { greedyBest } from "../support/bots.ts";
import { mean, printTable, range } from "./table.ts";

/** The greedy player weighs every position by the plain rules, which is too slow past this. */
const MOST_GREEDY_TILES = 20_000;

export function benchSolver() {
  const sizes = [[10, 10, 50], [16, 16, 10], [32, 32, 5], [100, 200, 5], [5000, 5000, 2], [
    10,
    2_500_000,
    1,
  ]];
  const rows = sizes.map(([rows, cols, boards]) => {
    const runs = range(boards).map((seed) => {
      const start = newGame({ rows, cols }, CLASSIC, seed);
      const startedAt = performance.now();
      const solution = solve(start, PAR_EFFORT);
      const seconds = (performance.now() - startedAt) / 1000;
      return {
        ...solution,
        seconds,
        greedy: rows * cols <= MOST_GREEDY_TILES ? greedyBest(start) : NaN,
      };
    });
    const greedy = mean(runs.map((run) => run.greedy));
    return [
      `${rows}×${cols}`,
      boards,
      mean(runs.map((run) => run.score)).toFixed(1),
      Number.isNaN(greedy)
        ? "not run"
        : `${greedy.toFixed(1)} (${runs.filter((run) => run.greedy > run.score).length})`,
      runs.filter((run) => run.proved).length,
      `${Math.max(...runs.map((run) => run.seconds)).toFixed(2)} s`,
    ];
  });
  printTable("Solver, seeds from 0", [
    "Board",
    "Boards",
    "Mean par",
    "Mean greedy (times ahead)",
    "Proved best",
    "Slowest",
  ], rows);
}
