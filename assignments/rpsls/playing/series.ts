// Plays the games that the checks are judged on.

import { below, randomSeeded } from "../../../lib/core/random.ts";
import { abnormalEnd } from "../../../lib/referee/play.ts";
import type { PlayedRound } from "../reading/round.ts";
import { ALL_ITEMS } from "../reading/tokens.ts";
import { hasHung } from "./checkpoint.ts";
import { type PlayContext, type QuitMethod, RpslsPlay } from "./rpsls_play.ts";
import { FIRST_PIN } from "./start.ts";

const LONG_GAME = 150;
const USUAL_GAME = 30;
/** Enough to be sure that a program of one round never picks some item. */
export const FEWEST_PICKS = 72;
/** Games are played together in case the program sleeps. */
const BATCH_SIZE = 4;

/** Gives the next item to pick, with the computer's pick if that is known. Nothing means quit. */
export type PickPlan = (game: RpslsPlay) => readonly [pick: number, predicted?: number] | undefined;

export function repeatPick(item: number, times: number): PickPlan {
  return ({ rounds }) => rounds.length < times ? [item] : undefined;
}

function randomPicks(items: readonly number[], pin: number): PickPlan {
  const prng = randomSeeded(pin);
  const length = pin === FIRST_PIN ? LONG_GAME : USUAL_GAME;
  return ({ rounds }) => rounds.length < length ? [items[below(items.length, prng)]] : undefined;
}

export class RpslsSeries {
  /** Every game, in an order that does not depend on which ended first. */
  readonly games: RpslsPlay[] = [];
  readonly #randomGames: RpslsPlay[] = [];
  readonly #avoided = new Set<number>();

  constructor(readonly context: PlayContext, public quitMethod?: QuitMethod) {
    context.start.trial.plays.forEach(({ last }, index) => {
      if (abnormalEnd(last)) this.#avoided.add(index + 1);
    });
  }

  /** The items that did not go wrong at once, and have never hung the program. */
  get items(): number[] {
    return ALL_ITEMS.filter((item) => !this.#avoided.has(item));
  }

  async play(plans: readonly (readonly [pin: number, plan: PickPlan])[]): Promise<RpslsPlay[]> {
    const played: RpslsPlay[] = [];
    for (let start = 0; start < plans.length; start += BATCH_SIZE) {
      const batch = plans.slice(start, start + BATCH_SIZE);
      played.push(...await Promise.all(batch.map(([pin, plan]) => this.#playOne(pin, plan))));
      for (const { play, crashedOn } of played.slice(start)) {
        if (!hasHung(play)) continue;
        if (crashedOn) this.#avoided.add(crashedOn);
        else this.quitMethod = undefined;
      }
    }
    this.games.push(...played);
    return played;
  }

  /** A game has hung, and more games at random would most likely hang too. */
  get hasHungOnce(): boolean {
    return this.games.some(({ play }) => hasHung(play));
  }

  async #playOne(pin: number, plan: PickPlan): Promise<RpslsPlay> {
    await using game = await RpslsPlay.open(this.context, { pin });
    for (let next; (next = plan(game)) && this.items.includes(next[0]);) {
      if (!await game.pick(...next)) break;
    }
    if (this.quitMethod) await game.quit(this.quitMethod);
    return game;
  }

  /** Plays random picks, each game with its own pin, until there are this many such rounds in all. */
  async playAtRandom(wanted: number): Promise<PlayedRound[]> {
    const played = this.#randomGames;
    const rounds = (): number => played.reduce((sum, { rounds }) => sum + rounds.length, 0);
    while (rounds() < wanted && played.length < FEWEST_PICKS && !this.hasHungOnce) {
      const pins = [...Array(BATCH_SIZE).keys()].map((index) => FIRST_PIN + played.length + index);
      played.push(...await this.play(pins.map((pin) => [pin, randomPicks(this.items, pin)])));
    }
    return played.flatMap(({ rounds }) => rounds);
  }

  /** Five games with one pin, each of which keeps to one item. Gives their rounds in fives. */
  async playEveryItem(pin: number): Promise<PlayedRound[][]> {
    const games = await this.play(ALL_ITEMS.map((item) => [pin, repeatPick(item, USUAL_GAME)]));
    const length = Math.min(...games.map(({ rounds }) => rounds.length));
    return Array.from({ length }, (_, index) => games.map(({ rounds }) => rounds[index]));
  }
}
