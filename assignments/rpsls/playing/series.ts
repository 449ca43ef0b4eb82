// Plays the games that the checks are judged on.

import { below, randomSeeded } from "../../../lib/core/random.ts";
import { abnormalEnd } from "../../../lib/referee/play.ts";
import type { Round } from "../reading/round.ts";
import { ALL_ITEMS } from "../reading/tokens.ts";
import { FIRST_PIN } from "./start.ts";
import { type Controls, type Exit, Sitting } from "./rpsls_play.ts";

const LONG_GAME = 150;
const USUAL_GAME = 30;
/** Enough to be sure that a program of one round never picks some item. */
export const FEWEST_PICKS = 72;
/** Games are played together in case the program sleeps. */
const TOGETHER = 4;

/** The next item to pick, and what the computer will pick if that is known, or nothing to quit. */
export type Plan = (sitting: Sitting) => readonly [pick: number, foreseen?: number] | undefined;

export class Survey {
  /** Every game, in an order that does not depend on which ended first. */
  readonly sittings: Sitting[] = [];
  readonly #unsteered: Sitting[] = [];
  readonly #avoided = new Set<number>();

  constructor(readonly controls: Controls, public exit?: Exit) {
    controls.entrance.trial.plays.forEach(({ last }, index) => {
      if (abnormalEnd(last)) this.#avoided.add(index + 1);
    });
  }

  /** The items that did not go wrong at once, and have never hung the program. */
  get items(): number[] {
    return ALL_ITEMS.filter((item) => !this.#avoided.has(item));
  }

  async play(games: readonly (readonly [pin: number, plan: Plan])[]): Promise<Sitting[]> {
    const played: Sitting[] = [];
    for (let start = 0; start < games.length; start += TOGETHER) {
      const batch = games.slice(start, start + TOGETHER);
      played.push(...await Promise.all(batch.map(([pin, plan]) => this.#playOne(pin, plan))));
      for (const { play, fatal } of played.slice(start)) {
        if (play.last.stop.kind !== "timeout") continue;
        if (fatal) this.#avoided.add(fatal);
        else this.exit = undefined;
      }
    }
    this.sittings.push(...played);
    return played;
  }

  /** A game has hung, and more games at random would most likely hang too. */
  get isExhausted(): boolean {
    return this.sittings.some(({ play }) => play.last.stop.kind === "timeout");
  }

  async #playOne(pin: number, plan: Plan): Promise<Sitting> {
    await using sitting = await Sitting.open(this.controls, { pin });
    for (let next; (next = plan(sitting)) && this.items.includes(next[0]);) {
      if (!await sitting.pick(...next)) break;
    }
    if (this.exit) await sitting.leave(this.exit);
    return sitting;
  }

  /** Plays random picks, each game with its own pin, until there are this many such rounds in all. */
  async playAtRandom(wanted: number): Promise<Round[]> {
    const played = this.#unsteered;
    const rounds = (): number => played.reduce((sum, { rounds }) => sum + rounds.length, 0);
    while (rounds() < wanted && played.length < FEWEST_PICKS && !this.isExhausted) {
      const { items } = this;
      played.push(
        ...await this.play(Array.from({ length: TOGETHER }, (_, index) => {
          const pin = FIRST_PIN + played.length + index;
          const prng = randomSeeded(pin);
          const length = pin === FIRST_PIN ? LONG_GAME : USUAL_GAME;
          return [
            pin,
            ({ rounds }) => rounds.length < length ? [items[below(items.length, prng)]] : undefined,
          ];
        })),
      );
    }
    return played.flatMap(({ rounds }) => rounds);
  }

  /** Five games with one pin, each of which keeps to one item. Gives the five of each round. */
  async playEveryItem(pin: number): Promise<Round[][]> {
    const games = await this.play(ALL_ITEMS.map((item) => [
      pin,
      ({ rounds }) => rounds.length < USUAL_GAME ? [item] : undefined,
    ]));
    const length = Math.min(...games.map(({ rounds }) => rounds.length));
    return Array.from({ length }, (_, index) => games.map(({ rounds }) => rounds[index]));
  }
}

/** The rounds of a game up to and including this one. */
export function historyOf(round: Round): Round[] {
  const history: Round[] = [];
  for (let at: Round | undefined = round; at; at = at.previous) history.push(at);
  return history.reverse();
}
