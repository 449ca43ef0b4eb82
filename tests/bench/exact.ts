import { newGame, type State } from "../../games/bomber/rules/game.ts";
import { CLASSIC } from "../../games/bomber/rules/modes.ts";
import { proveBest } from "../../games/bomber/solver/exact.ts";
import { mean, printTable, range } from "./table.ts";

/** The milliseconds that a proof works between one pause and the next. */
function timeSteps(start: State) {
  const proof = proveBest(start);
  const steps = [];
  for (let done = false; !done;) {
    const startedAt = performance.now();
    done = proof.next().done!;
    steps.push(performance.now() - startedAt);
  }
  return steps;
}

export function benchExact() {
  const sizes = [[10, 10, 100], [10, 12, 20], [11, 11, 20]];
  const rows = sizes.map(([rows, cols, boards]) => {
    const runs = range(boards).map((seed) => timeSteps(newGame({ rows, cols }, CLASSIC, seed)));
    const seconds = runs.map((steps) => steps.reduce((sum, step) => sum + step) / 1000);
    return [
      `${rows}×${cols}`,
      boards,
      `${mean(seconds).toFixed(2)} s`,
      `${Math.max(...seconds).toFixed(2)} s`,
      `${mean(runs.flat()).toFixed(1)} ms`,
    ];
  });
  printTable("Proving the best game, seeds from 0", [
    "Board",
    "Boards",
    "Mean",
    "Slowest",
    "Mean time between pauses",
  ], rows);
}

if (import.meta.main) benchExact();
