// What the solvers offer a game: hints, and a score to reach. The score is worked out a little at
// a time, so that a screen can answer keys meanwhile.

import { tileCount } from "../rules/area.ts";
import type { State } from "../rules/game.ts";
import type { Hint } from "../session.ts";
import { MOST_TILES_PROVED, proveBest } from "./exact.ts";
import { adviseHunt, knowledgeOf } from "./hunt_hint.ts";
import { HINT_EFFORT, PAR_EFFORT, type Solution, solve, solveInSteps } from "./solve.ts";

/** The best next bomb, judged only by what the player may know. */
export function hintFor(state: State): Hint {
  if (!state.mode.showsValues) {
    const position = adviseHunt(knowledgeOf(state));
    return { kind: "search", position, tilesLeft: tileCount(state.possible) };
  }
  // The solver does not look inside packs. They can bring more bombs than it has time to plan for.
  const { mode, board, bombs } = state;
  const planned = Math.min(bombs, mode.bombs(board.tiles.length));
  const { moves, score } = solve({ ...state, bombs: planned }, HINT_EFFORT);
  return { kind: "plan", position: moves[0], score, bombs: moves.length, isSure: !mode.hasPacks };
}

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
