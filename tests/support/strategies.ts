// Scripted players of RPSLS. Each is made afresh for a match, and is told the last round.

import { AdaptiveOpponent } from "../../games/rpsls/opponent/adaptive.ts";
import type { Round } from "../../games/rpsls/rules/items.ts";
import { MindReader } from "../../games/rpsls/opponent/mind_reader.ts";
import { findWinner, randomSeeded } from "../../mod.ts";

export type Strategy = () => (last?: Round) => number;

const beating = (item: number) => [1, 2, 3, 4, 5].find((pick) => findWinner(pick, item) === 1)!;
const next = (item: number) => item % 5 + 1;

function cycle(...items: number[]): Strategy {
  return () => {
    let round = 0;
    return () => items[round++ % items.length];
  };
}

export const PREDICTABLE: Record<string, Strategy> = {
  "a constant pick": cycle(4),
  "a cycle of the five": cycle(1, 2, 3, 4, 5),
  "a cycle with repeats": cycle(1, 1, 3, 5, 3, 2, 2),
  "copy the last pick": () => (last) => last?.computer ?? 1,
  "beat the last pick": () => (last) => beating(last?.computer ?? 1),
  "win-stay, lose-shift": () => (last) =>
    !last ? 1 : findWinner(last.human, last.computer) === 1 ? last.human : next(last.human),
};

/** Keeps its own copy of the opponent, all but the seed, and asks `choose` what to do about it. */
function knowing(choose: (answer: number, isPredicting: boolean) => number): Strategy {
  return () => {
    const reader = new MindReader();
    const twin = new AdaptiveOpponent(Math.random);
    return (last) => {
      if (last) [reader, twin].forEach((model) => model.observe(last.human, last.computer));
      return choose(reader.bestAnswer, twin.isPredicting);
    };
  };
}

export const KNOWING: Record<string, Strategy> = {
  "counter the predictor": knowing(beating),
  "bait it, then counter": knowing((answer, isPredicting) =>
    isPredicting
      ? beating(answer)
      : [1, 2, 3, 4, 5].find((pick) => findWinner(pick, answer) === -1)!
  ),
};

/** The shares of the rounds that the adaptive opponent won and lost. */
export function playMatch(strategy: Strategy, seed: number, rounds = 1000) {
  const player = strategy();
  const opponent = new AdaptiveOpponent(randomSeeded(seed));
  let [wins, losses] = [0, 0];
  let last: Round | undefined;
  for (let round = 0; round < rounds; round++) {
    last = { human: player(last), computer: opponent.pick() };
    opponent.observe(last.human, last.computer);
    wins += Number(findWinner(last.human, last.computer) === -1);
    losses += Number(findWinner(last.human, last.computer) === 1);
  }
  return { won: wins / rounds, lost: losses / rounds };
}
