import type { Prng } from "../../../lib/core/random.ts";
import { MindReader } from "./mind_reader.ts";
import { computerPick } from "../lines/picks.ts";
import { findWinner } from "../rules/items.ts";

/** How much of its form the opponent carries from one round to the next. */
const FORM_KEPT = 0.9;
const MOST_CREDIT = 6;
const CREDIT_PER_ROUND = 0.02;

/**
 * Plays the best answer to the pick that it expects, while that pays, and at random otherwise.
 *
 * Form says how those answers did lately, played or not. A player who knows the method could feed
 * the form during random rounds and strike after, so answers also spend credit when they lose.
 * That holds the loss from them, against anyone, to 7 rounds plus 2% of all rounds.
 */
export class AdaptiveOpponent {
  readonly #reader = new MindReader();
  #answer = this.#reader.bestAnswer;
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
    this.#reader.observe(human, computer);
    this.#answer = this.#reader.bestAnswer;
  }
}
