// A beam search finds a good win. On a small board, branch and bound then tries to prove it best.

import type { Position } from "../area.ts";
import type { State } from "../rules.ts";
import { type Node, type Option, Search } from "./search.ts";

/** How many positions each phase may weigh. Goldens hold the results, so these must not change. */
export interface Effort {
  readonly beam: number;
  readonly proof: number;
}

export const PAR_EFFORT: Effort = { beam: 1_600_000, proof: 400_000 };
export const HINT_EFFORT: Effort = { beam: 400_000, proof: 400_000 };

export interface Solution {
  readonly score: number;
  /** The bombs still to drop. */
  readonly moves: readonly Position[];
  /** Whether every other way to play was ruled out. */
  readonly proved: boolean;
  readonly positions: number;
}

function byPromise(a: Option, b: Option): number {
  return b.promise - a.promise;
}

/** The best options for each next range: range matters as much as points, and cannot be priced. */
function select(options: readonly Option[], width: number, longestRange: number): Option[] {
  const groups = Map.groupBy(options, ({ rewards }) => Math.min(2 ** rewards, longestRange));
  return [...groups.values()].flatMap((group) =>
    group.sort(byPromise)
      // The same bombs in another order come to the same thing.
      .filter((option, index) => option.promise !== group[index - 1]?.promise)
      .slice(0, Math.ceil(width / groups.size))
  );
}

function beamSearch(search: Search, effort: number): void {
  const { board, mode } = search.root.state;
  for (let nodes = [search.root]; nodes.length > 0;) {
    const options = nodes.flatMap((node) => search.optionsFrom(node));
    const levelsLeft = Math.max(1, nodes[0].state.bombs - 1);
    const width = Math.max(1, (effort - search.positions) / levelsLeft / search.breadth);
    nodes = select(options, width, mode.longestRange(board)).flatMap((option) =>
      search.follow(option) ?? []
    );
  }
}

/** Returns whether it saw everything below the node before the effort ran out. */
function exhaust(search: Search, node: Node, limit: number): boolean {
  if (search.positions >= limit) return false;
  return search.optionsFrom(node).every((option) => {
    const child = search.follow(option);
    return !child || exhaust(search, child, limit);
  });
}

/** The best win that it can find from a classic game in progress. There is always one. */
export function solve(state: State, effort: Effort): Solution {
  const search = new Search(state);
  beamSearch(search, effort.beam);
  const proved = search.triesEverything &&
    exhaust(search, search.root, search.positions + effort.proof);
  return {
    score: search.bestHundredths / 100,
    moves: search.bestMoves.slice(state.moves.length),
    proved,
    positions: search.positions,
  };
}
