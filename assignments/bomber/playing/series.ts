import type { Launcher } from "../../../lib/referee/referee.ts";
import type { Extent } from "../../../games/bomber/rules/area.ts";
import type { Adapter } from "../adapter.ts";
import { type Deal, Game } from "./game.ts";
import { ALL_AXES, type Manners } from "./controls.ts";
import { learnLegend, type Legend } from "./tiles.ts";

/** Large enough to offer every case, and small enough for any program's arrays. */
const USUAL_SIDES = { rows: 14, cols: 14 };
export const USUAL_NAME = "zoe";

/** All the games with one program. Each has the next pin, so every visit plays the same ones. */
export class Campaign {
  readonly games: Game[] = [];
  manners: Manners;
  sides: Extent = USUAL_SIDES;
  #pins = 0;

  constructor(readonly table: Launcher, readonly adapter: Adapter) {
    this.manners = {
      adapter,
      arguments: [],
      skips: new Map(),
      positions: new Map(),
      move: [],
      axes: ALL_AXES[0],
    };
  }

  get legend(): Legend {
    return learnLegend(this.games, this.adapter);
  }

  /** A game that is no evidence, because what is typed in it may mean nothing to the program. */
  try(deal: Partial<Deal> = {}, manners: Partial<Manners> = {}): Promise<Game> {
    return Game.open(this.table, { ...this.manners, ...manners }, {
      pin: ++this.#pins,
      sides: this.sides,
      name: USUAL_NAME,
      ...deal,
    });
  }

  /** A game whose board and bombs are judged. */
  async open(deal: Partial<Deal> = {}): Promise<Game> {
    const game = await this.try(deal);
    this.games.push(game);
    return game;
  }
}
