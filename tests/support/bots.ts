// Players of Bomber. Those for a hunt are handed only what a player sees.

import {
  around,
  inside,
  outside,
  type Position,
  tileCount,
} from "../../games/bomber/rules/area.ts";
import {
  adviseHunt,
  type HuntKnowledge,
  knowledgeOf,
} from "../../games/bomber/solver/hunt_hint.ts";
import { dropBomb, type State } from "../../games/bomber/rules/game.ts";
import { below, type Prng } from "../../lib/core/random.ts";

export type HuntBot = (known: HuntKnowledge, prng: Prng) => Position;

export function allPositions({ rows, cols }: { rows: number; cols: number }) {
  return Array.from(
    { length: rows * cols },
    (_, index) => ({ row: Math.floor(index / cols), col: index % cols }),
  );
}

export const randomBot: HuntBot = ({ rows, cols }, prng) => ({
  row: below(rows, prng),
  col: below(cols, prng),
});

/** Follows the hint, and so leaves as soon as it can. */
export const seekerBot: HuntBot = adviseHunt;

/** Once one bomb is sure to find the exit, it spends all the others on points. */
export const gathererBot: HuntBot = (known) => {
  const advice = adviseHunt(known);
  const isSure = outside(known.possible, around(advice, known.range)).length === 0;
  const gain = (position: Position) =>
    tileCount(inside(known.covered, around(position, known.range)));
  if (!isSure || known.bombs === 1) return advice;
  const harmless = allPositions(known).filter((position) =>
    inside(known.possible, around(position, known.range)).length === 0
  );
  const richest = harmless.reduce(
    (best, position) => gain(position) > gain(best) ? position : best,
    harmless[0] ?? advice,
  );
  return gain(richest) > 0 ? richest : advice;
};

export function playHunt(start: State, bot: HuntBot, prng: Prng) {
  let state = start;
  while (!state.ending) state = dropBomb(state, bot(knowledgeOf(state), prng))?.state ?? state;
  return state;
}

function nextStates(state: State) {
  return allPositions(state.board).flatMap((position) => dropBomb(state, position)?.state ?? []);
}

/** The best winning score, by playing every game that there is. */
export function exhaustiveBest(state: State): number {
  if (state.ending) return state.ending === "exit" ? state.score : -Infinity;
  return Math.max(...nextStates(state).map(exhaustiveBest));
}

/** Takes the most points each time without losing or leaving, and the best win met on the way. */
export function greedyBest(state: State): number {
  const next = nextStates(state).sort((a, b) => b.score - a.score);
  const goingOn = next.find(({ ending }) => !ending);
  return Math.max(
    next.find(({ ending }) => ending === "exit")!.score,
    goingOn ? greedyBest(goingOn) : -Infinity,
  );
}
