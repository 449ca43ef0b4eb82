import { itemName, type Outcome } from "./items.ts";

const WORDS = {
  [1]: { verdict: "Win", streak: "winning" },
  [0]: { verdict: "Tie", streak: "tieing" },
  [-1]: { verdict: "Lose", streak: "losing" },
} as const;

export function describeRound(human: number, computer: number, outcome: Outcome): string {
  const picks = `Human: ${itemName(human)}, Computer: ${itemName(computer)}`;
  return `${picks} => You ${WORDS[outcome].verdict}!`;
}

/** The results of a match so far. */
export class Tally {
  readonly #counts = { [1]: 0, [0]: 0, [-1]: 0 };
  #last?: Outcome;
  #streak = 0;

  add(outcome: Outcome): void {
    this.#counts[outcome]++;
    this.#streak = outcome === this.#last ? this.#streak + 1 : 1;
    this.#last = outcome;
  }

  describe(): string {
    const { [1]: wins, [0]: ties, [-1]: losses } = this.#counts;
    const streak = this.#last === undefined
      ? "no streak"
      : `${this.#streak}-game ${WORDS[this.#last].streak} streak`;
    const rounds = wins + ties + losses;
    return `Wins: ${wins}, Ties: ${ties}, Losses: ${losses}, Rounds played: ${rounds}, ${streak}.`;
  }
}
