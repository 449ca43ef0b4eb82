import type { Outcome } from "./items.ts";

/** The results of a match so far, as the human sees them. */
export interface Tally {
  readonly wins: number;
  readonly ties: number;
  readonly losses: number;
  /** The run of equal results at the end. There is none before the first round. */
  readonly streak?: { readonly outcome: Outcome; readonly length: number };
}

export const NO_ROUNDS: Tally = { wins: 0, ties: 0, losses: 0 };

export function withOutcome({ wins, ties, losses, streak }: Tally, outcome: Outcome): Tally {
  return {
    wins: wins + Number(outcome === 1),
    ties: ties + Number(outcome === 0),
    losses: losses + Number(outcome === -1),
    streak: { outcome, length: outcome === streak?.outcome ? streak.length + 1 : 1 },
  };
}
