// What the solvers offer a game. They load only for a game that asks for hints or a target.

import { tileCount } from "../rules/area.ts";
import type { State } from "../rules/game.ts";
import type { Hint } from "../session.ts";
import { adviseHunt, sightOf } from "./hunt_hint.ts";
import { HINT_EFFORT, solve } from "./solve.ts";

export { parTarget, puzzleTarget } from "./target.ts";

/** The best next bomb, judged only by what the player may know. */
export function hintFor(state: State): Hint {
  if (!state.mode.showsValues) {
    const position = adviseHunt(sightOf(state));
    return { kind: "search", position, tilesLeft: tileCount(state.possible) };
  }
  // The solver does not look inside packs. They can bring more bombs than it has time to plan for.
  const { mode, board, bombs } = state;
  const planned = Math.min(bombs, mode.bombs(board.tiles.length));
  const { moves, score } = solve({ ...state, bombs: planned }, HINT_EFFORT);
  return { kind: "plan", position: moves[0], score, bombs: moves.length, isSure: !mode.hasPacks };
}
