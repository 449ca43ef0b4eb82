import { count } from "../../../lib/core/text.ts";
import { HabitWatch } from "./habits.ts";
import { MindReader } from "./mind_reader.ts";
import { ITEMS } from "../rules/items.ts";

const BAR_WIDTH = 20;
const FEWEST_ROUNDS = 10;

function percent(part: number, whole: number = 1): string {
  return `${whole === 0 ? 0 : Math.round(100 * part / whole)}%`;
}

/** What a match shows about its player. */
export class Insights {
  readonly #reader = new MindReader();
  readonly #habits = new HabitWatch();
  readonly #picks: number[] = ITEMS.map(() => 0);
  #rounds = 0;
  #predicted = 0;

  observe(human: number, computer: number): void {
    this.#rounds++;
    this.#picks[human - 1]++;
    if (this.#reader.likeliestPick === human) this.#predicted++;
    this.#reader.observe(human, computer);
    this.#habits.observe({ human, computer });
  }

  #chart(): string[] {
    const most = Math.max(1, ...this.#picks);
    const nameWidth = Math.max(...ITEMS.map((name) => name.length));
    return this.#picks.map((picks, index) => {
      const bar = "#".repeat(Math.ceil(BAR_WIDTH * picks / most)).padEnd(BAR_WIDTH);
      const amount = String(picks).padStart(String(most).length);
      return `${ITEMS[index].padEnd(nameWidth)}  ${bar}  ${amount} (${
        percent(picks, this.#rounds)
      })`;
    });
  }

  #habit(): string {
    if (this.#rounds < FEWEST_ROUNDS) {
      return `Too few rounds to tell a habit: play at least ${FEWEST_ROUNDS}.`;
    }
    const clearest = this.#habits.clearest;
    if (!clearest) return `No habit stands out from chance in ${this.#rounds} rounds.`;
    const { habit, times, occasions } = clearest;
    return `Clearest habit: ${habit.sentence} (${times} of ${occasions} times; chance is ${
      percent(habit.chance)
    }).`;
  }

  describe(): string[] {
    const predicted = `${this.#predicted} of ${count(this.#rounds, "pick")} (${
      percent(this.#predicted, this.#rounds)
    })`;
    return [
      ...this.#chart(),
      "",
      `Predicted: ${predicted}; chance is ${percent(1, ITEMS.length)}.`,
      this.#habit(),
    ];
  }
}
