// What a match shows about its player: favourite picks, habits, and how predictable they were.

import { findWinner, itemName, ITEMS, type Round } from "../rules/items.ts";
import { MindReader } from "./mind_reader.ts";

/**
 * A habit is clear when it is this many standard deviations above chance. The bar is high because
 * about 40 habits are tried, and one of them would pass a lower bar by luck.
 */
const CLEAR = 3.5;
const FEWEST_OCCASIONS = 6;

export interface Habit {
  readonly sentence: string;
  /** How often a player who picks at random would seem to follow it. */
  readonly chance: number;
  /** Whether a pick followed the habit, or undefined if the last round gave it no occasion. */
  follows(pick: number, last?: Round): boolean | undefined;
}

function habit(sentence: string, chance: number, follows: Habit["follows"]): Habit {
  return { sentence, chance, follows };
}

function after(
  isOccasion: (last: Round) => boolean,
  follows: (pick: number, last: Round) => boolean,
): Habit["follows"] {
  return (pick, last) => last && isOccasion(last) ? follows(pick, last) : undefined;
}

/** The simplest come first, and win a tie. */
function knownHabits(): Habit[] {
  const items = ITEMS.map((_, index) => index + 1);
  const one = 1 / items.length;
  const always = (): boolean => true;
  const result = (outcome: number) => (last: Round): boolean =>
    findWinner(last.human, last.computer) === outcome;
  const repeats = (pick: number, last: Round): boolean => pick === last.human;
  const switches = (pick: number, last: Round): boolean => pick !== last.human;
  const stepsOn = (pick: number, last: Round): boolean => pick === last.human % items.length + 1;
  const copies = (pick: number, last: Round): boolean => pick === last.computer;
  const beats = (pick: number, last: Round): boolean => findWinner(pick, last.computer) === 1;
  const sequence = (first: number, next: number): Habit =>
    habit(
      `after ${itemName(first)} you pick ${itemName(next)}`,
      one,
      after((last) => last.human === first, (pick) => pick === next),
    );
  return [
    ...items.map((item) => habit(`you pick ${itemName(item)}`, one, (pick) => pick === item)),
    habit("you repeat your last pick", one, after(always, repeats)),
    habit("you avoid your last pick", 1 - one, after(always, switches)),
    habit("you move on to the next item in the menu", one, after(always, stepsOn)),
    habit("you copy the computer's last pick", one, after(always, copies)),
    habit("you pick what beats the computer's last pick", 2 * one, after(always, beats)),
    habit("after a win you keep your pick", one, after(result(1), repeats)),
    habit("after a loss you keep your pick", one, after(result(-1), repeats)),
    habit("after a loss you change your pick", 1 - one, after(result(-1), switches)),
    ...items.flatMap((first) => items.map((next) => sequence(first, next))),
  ];
}

export interface HabitEvidence {
  readonly habit: Habit;
  occasions: number;
  times: number;
}

/** The square of how many standard deviations the habit is above chance. */
function strength({ habit: { chance }, occasions, times }: HabitEvidence): number {
  const excess = times - occasions * chance;
  if (occasions < FEWEST_OCCASIONS || excess <= 0) return 0;
  return excess * excess / (occasions * chance * (1 - chance));
}

class HabitCounter {
  readonly #evidence: HabitEvidence[] = knownHabits().map((habit) => ({
    habit,
    occasions: 0,
    times: 0,
  }));
  #last?: Round;

  observe(round: Round): void {
    for (const evidence of this.#evidence) {
      const followed = evidence.habit.follows(round.human, this.#last);
      if (followed !== undefined) evidence.occasions++;
      if (followed) evidence.times++;
    }
    this.#last = round;
  }

  get clearest(): HabitEvidence | undefined {
    const best = this.#evidence.reduce((best, other) =>
      strength(other) > strength(best) ? other : best
    );
    return strength(best) >= CLEAR * CLEAR ? best : undefined;
  }
}

/** What a match shows about its player. */
export class Insights {
  /** How often each item was picked. */
  readonly picks: number[] = ITEMS.map(() => 0);
  rounds = 0;
  /** How many picks were the ones that the forecast found likeliest. */
  predicted = 0;
  readonly #reader = new MindReader();
  readonly #habits = new HabitCounter();

  get clearestHabit(): HabitEvidence | undefined {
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
