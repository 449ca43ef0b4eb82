// The score to reach. It is worked out a little at a time, so that a screen stays alive meanwhile.

import type { State } from "../rules/game.ts";
import { MOST_TILES_PROVED, proveBest } from "./exact.ts";
import { PAR_EFFORT, type Solution, solveInSteps } from "./solve.ts";

export class Target {
  /** Absent until it is known. */
  solution?: Solution;
  readonly #steps: Generator<void, Solution>;

  constructor(steps: Generator<void, Solution>) {
    this.#steps = steps;
  }

  /** Thinks for a few milliseconds. */
  step(): Solution | undefined {
    return this.solution ??= this.#steps.next().value ?? undefined;
  }

  /** Thinks to the end, and calls `pause` between its steps. */
  async settle(pause: () => Promise<void>): Promise<Solution> {
    while (!this.step()) await pause();
    return this.solution!;
  }
}

/** Par is the beam search's on every board, because released goldens hold its scores. */
export function parTarget(start: State): Target {
  return new Target(solveInSteps(start, PAR_EFFORT));
}

export function puzzleTarget(start: State): Target {
  const isSmall = start.board.tiles.length <= MOST_TILES_PROVED;
  return isSmall ? new Target(proveBest(start)) : parTarget(start);
}
