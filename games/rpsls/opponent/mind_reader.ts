import { indexOfLargest, Predictor, type TableInputs } from "./predictor.ts";
import { findWinner } from "../rules/items.ts";

/** In this order each item beats the two before it, so a step means the same from any item. */
const CIRCLE: readonly number[] = [1, 5, 2, 4, 3];

/** What each item of the circle earns the computer against each. */
const PAYOFFS: readonly (readonly number[])[] = CIRCLE.map((computer) =>
  CIRCLE.map((human) => -findWinner(human, computer))
);

/** How far round the circle one item is from another. */
export function stepBetween(from: number, to: number): number {
  return (CIRCLE.indexOf(to) - CIRCLE.indexOf(from) + CIRCLE.length) % CIRCLE.length;
}

/** The predictor, in terms of this game's five items. */
export class MindReader {
  readonly #predictor = new Predictor(CIRCLE.length);

  get likeliestPick(): number {
    return CIRCLE[this.#predictor.likeliest];
  }

  get chanceOfLikeliest(): number {
    return Math.max(...this.#predictor.chances);
  }

  get tablesByInfluence(): TableInputs[] {
    return this.#predictor.tablesByInfluence;
  }

  /** The item with the best expected result against the player's next pick. */
  get bestAnswer(): number {
    const { chances } = this.#predictor;
    const expected = PAYOFFS.map((payoffs) =>
      payoffs.reduce((sum, payoff, index) => sum + payoff * chances[index], 0)
    );
    return CIRCLE[indexOfLargest(expected)];
  }

  observe(human: number, computer: number): void {
    this.#predictor.observe(CIRCLE.indexOf(human), CIRCLE.indexOf(computer));
  }
}
