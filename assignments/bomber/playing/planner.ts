// Chooses where to bomb so as to meet a goal.

import type { Position } from "../../../games/bomber/rules/area.ts";
import type { Purpose } from "../../../lib/judge/referee/prompts/answers.ts";
import type { ValueBoard } from "../reading/board.ts";
import type { PlayedGame } from "./game.ts";
import {
  countOfKind,
  kindsOf,
  positionOf,
  sumOf,
  type TileKind,
  tilesInRange,
  type TileSymbols,
} from "./tiles.ts";

/** What a bomb at one position would do, by the rules. */
export interface BombForecast {
  readonly at: Position;
  readonly board: ValueBoard;
  /** The indexes of the tiles that it would uncover. */
  readonly uncovered: readonly number[];
  /** How many tiles it reaches that are uncovered already. */
  readonly again: number;
  readonly worth: number;
  /** The score after it, at the least and the most: a tile may or may not count again. */
  readonly least: number;
  readonly most: number;
  /** The rewards that it would uncover, and those that it reaches again. */
  readonly rewards: number;
  readonly oldRewards: number;
  readonly packs: number;
  /** How far the exit is beyond its reach: 0 or less if it is uncovered. */
  readonly exitGap: number;
  /** A range of one more, or one less, would look different. */
  showsRange(): boolean;
}

/** A bomb's cost, or false if it misses the goal. The cheapest bomb is dropped. */
export type BombGoal = (forecast: BombForecast) => number | false;

export class BombPlanner {
  readonly #board: ValueBoard;
  readonly #kinds: readonly TileKind[];
  readonly #values: readonly number[];
  readonly #exits: readonly Position[];
  #covered: readonly boolean[];
  #range = 1;
  /** The score if a tile counts once, and if it counts whenever it is reached. */
  #scores = [0, 0];

  constructor(
    readonly game: PlayedGame,
    symbols: TileSymbols,
    readonly bombsUncovered: boolean = false,
  ) {
    this.#board = game.board!;
    this.#kinds = kindsOf(this.#board, symbols);
    this.#values = this.#kinds.map((_, index) => sumOf([index], this.#board, this.#kinds));
    this.#exits = [this.#kinds.indexOf("exit"), this.#kinds.lastIndexOf("exit")]
      .filter((index) => index >= 0).map((index) => positionOf(index, this.#board));
    this.#covered = this.#kinds.map(() => true);
  }

  #forecast(at: Position): BombForecast {
    const [board, kinds, range, covered] = [this.#board, this.#kinds, this.#range, this.#covered];
    const coveredIn = (reach: number): number[] =>
      tilesInRange(at, reach, board).filter((index) => covered[index]);
    const reached = tilesInRange(at, range, board);
    const uncovered = reached.filter((index) => covered[index]);
    const [worth, whole] = [uncovered, reached]
      .map((hit) => hit.reduce((sum, index) => sum + this.#values[index], 0));
    const totals = [this.#scores[0] + worth, this.#scores[1] + whole];
    const gaps = this.#exits
      .map(({ row, col }) => Math.max(Math.abs(row - at.row), Math.abs(col - at.col)) - range);
    const rewards = countOfKind("reward", uncovered, kinds);
    return {
      at,
      board,
      uncovered,
      again: reached.length - uncovered.length,
      worth,
      least: Math.min(...totals),
      most: Math.max(...totals),
      rewards,
      oldRewards: countOfKind("reward", reached, kinds) - rewards,
      packs: countOfKind("pack", reached, kinds),
      exitGap: Math.min(...gaps),
      showsRange: () =>
        coveredIn(range - 1).length < uncovered.length &&
        uncovered.length < coveredIn(range + 1).length,
    };
  }

  /** A program may refuse a bomb on an uncovered tile, so that needs `bombsUncovered`. */
  forecasts(): BombForecast[] {
    return this.#covered.flatMap((isCovered, index) =>
      isCovered || this.bombsUncovered ? this.#forecast(positionOf(index, this.#board)) : []
    );
  }

  /** Drops the bomb that meets a goal best, and says whether there was one. */
  async drop(goal: BombGoal, intent?: Purpose["intent"]): Promise<boolean> {
    if (!this.game.isPlaying) return false;

    const [best] = this.forecasts()
      .map((forecast) => ({ forecast, cost: goal(forecast) }))
      .filter(({ cost }) => cost !== false)
      .sort((a, b) => Number(a.cost) - Number(b.cost));
    if (!best) return false;

    const turn = await this.game.bomb(best.forecast.at, intent);
    const { cover } = this.game.controls;
    const marks = this.game.partlyCovered(turn).at(-1);
    const covered = marks?.map((mark) => mark === cover) ?? this.#covered;
    const uncovered = [...covered.keys()].filter((index) =>
      this.#covered[index] && !covered[index]
    );
    this.#scores = [uncovered, tilesInRange(best.forecast.at, this.#range, this.#board)]
      .map((hit, i) => Math.max(0, this.#scores[i] + sumOf(hit, this.#board, this.#kinds)));
    const rewards = countOfKind("reward", uncovered, this.#kinds);
    this.#range = Math.min(2 ** rewards, this.#board.rows + this.#board.cols);
    this.#covered = covered;
    return uncovered.length > 0 || (this.bombsUncovered && marks !== undefined);
  }

  /** Drops a bomb for each goal in turn, and says whether all were met. */
  async dropAll(goals: readonly BombGoal[]): Promise<boolean> {
    for (const [index, goal] of goals.entries()) {
      const dropped = this.game.turns.length;
      if (await this.drop(goal)) continue;
      // The last bomb may end the game with no board shown.
      return index === goals.length - 1 && this.game.turns.length > dropped;
    }
    return true;
  }
}
