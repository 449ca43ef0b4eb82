import { ITEMS } from "../rules/items.ts";
import { type Evidence, HabitWatch } from "./habits.ts";
import { MindReader } from "./mind_reader.ts";

/** What a match shows about its player. */
export class Insights {
  /** How often each item was picked. */
  readonly picks: number[] = ITEMS.map(() => 0);
  rounds = 0;
  /** How many picks were the ones that the forecast thought likeliest. */
  predicted = 0;
  readonly #reader = new MindReader();
  readonly #habits = new HabitWatch();

  get clearestHabit(): Evidence | undefined {
    return this.#habits.clearest;
  }

  observe(human: number, computer: number): void {
    this.rounds++;
    this.picks[human - 1]++;
    if (this.#reader.likeliestPick === human) this.predicted++;
    this.#reader.observe(human, computer);
    this.#habits.observe({ human, computer });
  }
}
