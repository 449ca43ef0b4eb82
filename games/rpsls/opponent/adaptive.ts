import type { Prng } from "../../../lib/core/random.ts";
import { MindReader } from "./mind_reader.ts";
import { computerPick, findWinner } from "../rules/items.ts";

/** How much of its form the opponent carries from one round to the next. */
const FORM_KEPT = 0.9;
const MOST_CREDIT = 6;
const CREDIT_PER_ROUND = 0.02;

/**
 * Plays the best answer to the pick that it expects, while that pays, and at random otherwise.
 *
 * Its form is how well its answers would have done lately, whether it played them or not. A player
 * who knows the method could let the answers look good while it plays at random, and then counter
 * them. So it also has credit, which falls when an answer that it played loses. Against anyone,
 * its answers lose at most 7 rounds more than they win, plus 2% of all rounds.
 */
export class AdaptiveOpponent {
  readonly reader: MindReader = new MindReader();
  #answer = this.reader.bestAnswer;
  #form = 0;
  #credit = MOST_CREDIT;

  constructor(private readonly prng: Prng) {}

  get isPredicting(): boolean {
    return this.#form > 0 && this.#credit > 0;
  }

  /** It is not told the player's pick, which it learns only afterwards. */
  pick(): number {
    return this.isPredicting ? this.#answer : computerPick(this.prng);
  }

  observe(human: number, computer: number): void {
    const earned = -findWinner(human, this.#answer);
    const staked = this.isPredicting ? earned : 0;
    this.#credit = Math.min(MOST_CREDIT, this.#credit + staked + CREDIT_PER_ROUND);
    this.#form = this.#form * FORM_KEPT + earned;
    this.reader.observe(human, computer);
    this.#answer = this.reader.bestAnswer;
  }
}
