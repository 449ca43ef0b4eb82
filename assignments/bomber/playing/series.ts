import type { Extent } from "../../../games/bomber/rules/area.ts";
import type { Launcher } from "../../../lib/referee/referee.ts";
import type { BomberAdapter } from "../adapter.ts";
import type { Question } from "../reading/question.ts";
import { ALL_AXES, type BomberControls } from "./controls.ts";
import { type BomberSetup, PlayedGame } from "./game.ts";
import { BombPlanner } from "./planner.ts";
import { learnSymbols, type TileSymbols } from "./tiles.ts";

/** Large enough to offer every case, and small enough for any program's arrays. */
const USUAL_SIDES = { rows: 14, cols: 14 };
export const USUAL_NAME = "zoe";

/** All the games with one program. Each has the next pin, so every run plays the same games. */
export class GameSeries {
  readonly games: PlayedGame[] = [];
  controls: BomberControls;
  sides: Extent = USUAL_SIDES;
  #pins = 0;

  constructor(readonly launcher: Launcher, readonly adapter: BomberAdapter) {
    this.controls = {
      adapter,
      arguments: [],
      skips: new Map(),
      positions: new Map(),
      move: [],
      axes: ALL_AXES[0],
    };
  }

  get symbols(): TileSymbols {
    return learnSymbols(this.games, this.adapter);
  }

  planner(game: PlayedGame, bombsUncovered = false): BombPlanner {
    return new BombPlanner(game, this.symbols, bombsUncovered);
  }

  /** Records whether a question takes a position, for the games to come. */
  learnQuestion({ key }: Question, takesPosition: boolean): void {
    const positions = new Map(this.controls.positions).set(key, takesPosition);
    this.controls = { ...this.controls, positions };
  }

  /** A game that is no evidence, because what is typed in it may mean nothing to the program. */
  openTrial(
    setup: Partial<BomberSetup> = {},
    controls: Partial<BomberControls> = {},
  ): Promise<PlayedGame> {
    return PlayedGame.open(this.launcher, { ...this.controls, ...controls }, {
      pin: ++this.#pins,
      sides: this.sides,
      name: USUAL_NAME,
      ...setup,
    });
  }

  /** A trial that is closed again before its first bomb. */
  async preview(
    setup: Partial<BomberSetup> = {},
    controls: Partial<BomberControls> = {},
  ): Promise<PlayedGame> {
    await using game = await this.openTrial(setup, controls);
    return game;
  }

  /** A game whose board and bombs are judged. */
  async openJudged(setup: Partial<BomberSetup> = {}): Promise<PlayedGame> {
    const game = await this.openTrial(setup);
    this.games.push(game);
    return game;
  }
}
