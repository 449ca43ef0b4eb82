// A beam search finds a good win. On a small board, branch and bound then tries to prove it best.

import type { Position } from "../rules/area.ts";
import type { State } from "../rules/game.ts";
import { type Candidate, Search, type SearchNode } from "./search.ts";

/** How many positions each phase may weigh. Goldens hold the results, so these must not change. */
export interface Effort {
  readonly beam: number;
  readonly proof: number;
}

export const PAR_EFFORT: Effort = { beam: 3_000_000, proof: 200_000 };
export const HINT_EFFORT: Effort = { beam: 400_000, proof: 400_000 };

export interface Solution {
  readonly score: number;
  /** The bombs still to drop. */
  readonly moves: readonly Position[];
  /** Whether every other way to play was ruled out. */
  readonly proved: boolean;
  readonly positions: number;
}

/** Work that can be paused wherever it yields. */
type Steps<Result> = Generator<void, Result>;

/** A few milliseconds of work. */
const POSITIONS_PER_STEP = 10_000;

/** The most promising candidates that it was offered. It never holds many more than it will keep. */
class Shortlist {
  #candidates: Candidate[] = [];
  #bar = -Infinity;

  constructor(private readonly length: number) {}

  offer(candidate: Candidate): void {
    if (candidate.promise > this.#bar && this.#candidates.push(candidate) > 2 * this.length) {
      this.best();
    }
  }

  best(): Candidate[] {
    this.#candidates = this.#candidates.sort((a, b) => b.promise - a.promise)
      // The same bombs in another order come to the same thing.
      .filter((candidate, index, sorted) =>
        index === 0 || candidate.promise !== sorted[index - 1].promise
      )
      .slice(0, this.length);
    this.#bar = this.#candidates[this.length - 1]?.promise ?? this.#bar;
    return this.#candidates;
  }
}

/**
 * Follows only the most promising bombs at each step. A bomb that earns a long range can be better
 * than one that earns more points, and there is no fair way to compare the two. So each range has
 * its own shortlist.
 */
function* beamSearch(search: Search, effort: number): Steps<void> {
  const { mostDoublings } = search;
  for (let nodes = [search.root]; nodes.length > 0;) {
    const levelsLeft = Math.max(1, nodes[0].state.bombs - 1);
    const effortLeft = effort - search.positions - nodes.length * search.breadth;
    const length = Math.max(
      1,
      Math.floor(effortLeft / levelsLeft / search.breadth / mostDoublings),
    );
    const shortlists = Array.from({ length: mostDoublings + 1 }, () => new Shortlist(length));
    for (const node of nodes) {
      for (const candidate of search.candidatesFrom(node)) {
        shortlists[candidate.rewards].offer(candidate);
      }
      yield;
    }
    nodes = shortlists.flatMap((shortlist) => shortlist.best()).flatMap((candidate) =>
      search.follow(candidate) ?? []
    );
  }
}

/** Returns whether it saw everything below the node before the effort ran out. */
function* exhaust(search: Search, node: SearchNode, limit: number): Steps<boolean> {
  if (search.positions >= limit) return false;
  yield;
  for (const candidate of search.candidatesFrom(node)) {
    const child = search.follow(candidate);
    if (child && !(yield* exhaust(search, child, limit))) return false;
  }
  return true;
}

/** Returns whether the best win is proved. It yields after each state that it weighs. */
function* searchAll(search: Search, effort: Effort): Steps<boolean> {
  // On a large board a position takes longer, as its tables do not fit the cache.
  yield* beamSearch(search, search.triesEverything ? effort.beam : effort.beam / 2);
  return search.triesEverything &&
    (yield* exhaust(search, search.root, search.positions + effort.proof));
}

/** Like `solve`, but it yields every few milliseconds, so that its caller can read keys. */
export function* solveInSteps(state: State, effort: Effort): Steps<Solution> {
  const search = new Search(state);
  const work = searchAll(search, effort);
  let progress = work.next();
  for (let yieldedAt = 0; !progress.done; progress = work.next()) {
    if (search.positions - yieldedAt < POSITIONS_PER_STEP) continue;
    yieldedAt = search.positions;
    yield;
  }
  return {
    score: search.bestHundredths / 100,
    moves: search.bestMoves.slice(state.moves.length),
    proved: progress.value,
    positions: search.positions,
  };
}

/** The best win that it can find from a classic game in progress. There is always one. */
export function solve(state: State, effort: Effort): Solution {
  const steps = solveInSteps(state, effort);
  while (true) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
