// Plays the games that the checks are judged on.

import { below, randomSeeded } from "../../../lib/core/random.ts";
import type { PlayedRound } from "../reading/round.ts";
import { ALL_ITEMS } from "../reading/tokens.ts";
import { type PlayContext, type QuitMethod, RpslsPlay } from "./rpsls_play.ts";
import { FIRST_PIN, linesNotInOpening } from "./start.ts";

const LONG_GAME = 120;
const USUAL_GAME = 40;
/** Enough to be sure that a program of one round never picks some item. */
export const FEWEST_PICKS = 72;
/** Games are played together in case the program sleeps. */
const BATCH_SIZE = 4;

/** The item to pick, with the computer's pick if that is known. Nothing means quit. */
type Turn = readonly [pick: number, predicted?: number] | undefined;
export type PickPlan = (game: RpslsPlay) => Turn | Promise<Turn>;
export type GamePlan = readonly [pin: number, picks: PickPlan, quitBy?: QuitMethod];

function randomPicks(items: readonly number[], pin: number): PickPlan {
  const prng = randomSeeded(pin);
  const length = pin === FIRST_PIN || pin >= FIRST_PIN + BATCH_SIZE ? LONG_GAME : USUAL_GAME;
  return ({ rounds }) => rounds.length < length ? [items[below(items.length, prng)]] : undefined;
}

export class RpslsSeries {
  /** Every game, in an order that does not depend on which ended first. */
  readonly games: RpslsPlay[] = [];
  readonly #randomGames: RpslsPlay[] = [];

  constructor(readonly context: PlayContext, public quitMethod?: QuitMethod) {}

  /** The items that have never hung the program, and do not crash it every time. */
  get items(): number[] {
    const { plays } = this.context.start.trial;
    return ALL_ITEMS.filter((item) => {
      const crashed = this.games.filter(({ crashedOn }) => crashedOn === item);
      const hasWorked = this.games.some(({ rounds }) => rounds.some(({ pick }) => pick === item));
      return !plays[item - 1]?.hasHung && !crashed.some(({ play }) => play.hasHung) &&
        (crashed.length < 2 || hasWorked);
    });
  }

  /** A game has hung, and more games at random would most likely hang too. */
  get hasHungOnce(): boolean {
    return this.games.some(({ play }) => play.hasHung);
  }

  async play(plans: readonly GamePlan[]): Promise<RpslsPlay[]> {
    const { length } = this.games;
    for (let start = 0; start < plans.length; start += BATCH_SIZE) {
      const batch = await Promise.all(
        plans.slice(start, start + BATCH_SIZE).map((plan) => this.#playOne(plan)),
      );
      if (batch.some(({ play, hasFailedToQuit }) => play.hasHung && hasFailedToQuit)) {
        this.quitMethod = undefined;
      }
      this.games.push(...batch);
    }
    const played = this.games.slice(length);
    this.#dropPromptsAfterMatch(played);
    return played;
  }

  /** A program may notice one prompt late that its match is over. That reply alone names no item. */
  #dropPromptsAfterMatch(games: readonly RpslsPlay[]): void {
    const { start } = this.context;
    const namesItem = ({ reply }: PlayedRound): boolean =>
      start.lexer.namedIn(linesNotInOpening(reply, start)).length > 0;
    const late = games.filter(({ rounds, hasEndedWell, quitBy }) =>
      hasEndedWell && !quitBy && rounds.length > 1 && !namesItem(rounds.at(-1)!)
    );
    if (late.length === 0) return;
    const earlier = this.games.flatMap(({ rounds }) => rounds.slice(0, -1));
    if (earlier.every(namesItem)) late.forEach((game) => game.dropLastRound());
  }

  async #playOne([pin, plan, method = this.quitMethod]: GamePlan): Promise<RpslsPlay> {
    const allowed = this.hasHungOnce ? this.items : ALL_ITEMS;
    await using game = await RpslsPlay.open(this.context, { pin });
    for (let next; (next = await plan(game)) && allowed.includes(next[0]);) {
      if (!await game.pick(...next)) break;
    }
    if (method && game.rounds.length > 0) await game.quit(method);
    return game;
  }

  /** Plays random picks, each game with its own pin, until there are this many such rounds in all. */
  async playAtRandom(wanted: number): Promise<PlayedRound[]> {
    const played = this.#randomGames;
    const rounds = (): number => played.reduce((sum, { rounds }) => sum + rounds.length, 0);
    while (rounds() < wanted && played.length < FEWEST_PICKS && !this.hasHungOnce) {
      const pins = [...Array(BATCH_SIZE).keys()].map((index) => FIRST_PIN + played.length + index);
      const { items } = this;
      if (items.length === 0) break;
      played.push(...await this.play(pins.map((pin) => [pin, randomPicks(items, pin)])));
    }
    return played.flatMap(({ rounds }) => rounds);
  }

  /** Five games with one pin, each of which keeps to one item. Gives their rounds in fives. */
  async playEveryItem(pin: number): Promise<PlayedRound[][]> {
    const games = await this.play(
      ALL_ITEMS.map((
        item,
      ) => [pin, ({ rounds }) => rounds.length < USUAL_GAME ? [item] : undefined]),
    );
    const length = Math.min(
      ...games.map(({ rounds, crashedOn }) => rounds.length + (crashedOn ? 1 : 0)),
    );
    return Array.from({ length }, (_, index) => games.flatMap(({ rounds }) => rounds[index] ?? []));
  }
}
