// Chooses where to bomb so as to bring a case about.

import type { Position } from "../../../games/bomber/rules/area.ts";
import type { Board } from "../reading/board.ts";
import type { Purpose } from "./answers.ts";
import type { Game } from "./game.ts";
import { type Kind, kindsOf, type Legend, positionOf, square, sumOf } from "./tiles.ts";

/** What a bomb at one position would do, by the rules. */
export interface Prospect {
  readonly at: Position;
  readonly board: Board;
  /** The tiles that it would uncover, as they are printed among the values. */
  readonly tiles: readonly string[];
  /** How many tiles it reaches that are uncovered already. */
  readonly again: number;
  readonly haul: number;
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
  readonly showsRange: boolean;
}

/** How poorly a bomb serves a case, or false if it does not at all. The lowest is dropped. */
export type Wish = (prospect: Prospect) => number | false;

export class Pilot {
  readonly #board: Board;
  readonly #kinds: readonly Kind[];
  #covered: readonly boolean[];
  #range = 1;
  /** If a tile counts once, and if it counts whenever it is reached. */
  #scores = [0, 0];

  constructor(readonly game: Game, legend: Legend, readonly isBold: boolean = false) {
    this.#board = game.board!;
    this.#kinds = kindsOf(this.#board, legend);
    this.#covered = this.#kinds.map(() => true);
  }

  #prospect(at: Position): Prospect {
    const [board, kinds, range] = [this.#board, this.#kinds, this.#range];
    const coveredIn = (reach: number): number[] =>
      square(at, reach, board).filter((index) => this.#covered[index]);
    const amount = (indexes: number[], kind: Kind): number =>
      indexes.filter((index) => kinds[index] === kind).length;
    const [reached, fresh] = [square(at, range, board), coveredIn(range)];
    const totals = [fresh, reached].map((hit, i) => this.#scores[i] + sumOf(hit, board, kinds));
    const gaps = kinds.includes("exit")
      ? [kinds.indexOf("exit"), kinds.lastIndexOf("exit")].map((index) => positionOf(index, board))
        .map(({ row, col }) => Math.max(Math.abs(row - at.row), Math.abs(col - at.col)) - range)
      : [];
    return {
      at,
      board,
      tiles: fresh.map((index) => board.tiles[index]),
      again: reached.length - fresh.length,
      haul: sumOf(fresh, board, kinds),
      least: Math.min(...totals),
      most: Math.max(...totals),
      rewards: amount(fresh, "reward"),
      oldRewards: amount(reached, "reward") - amount(fresh, "reward"),
      packs: amount(reached, "pack"),
      exitGap: Math.min(...gaps),
      showsRange: coveredIn(range - 1).length < fresh.length &&
        fresh.length < coveredIn(range + 1).length,
    };
  }

  /** A program may refuse a bomb on an uncovered tile, so only a bold pilot puts one there. */
  prospects(): Prospect[] {
    return this.#covered.flatMap((isCovered, index) =>
      isCovered || this.isBold ? this.#prospect(positionOf(index, this.#board)) : []
    );
  }

  /** Drops the bomb that serves a wish best, and says whether there was one. */
  async follow(wish: Wish, aim?: Purpose["aim"]): Promise<boolean> {
    if (!this.game.isOn) return false;

    const [best] = this.prospects()
      .map((prospect) => ({ prospect, cost: wish(prospect) }))
      .filter(({ cost }) => cost !== false)
      .sort((a, b) => Number(a.cost) - Number(b.cost));
    if (!best) return false;

    const { showings } = await this.game.bomb(best.prospect.at, aim);
    const { cover } = this.game.manners;
    const marks = showings.findLast((marks) => marks.includes(cover!));
    const covered = marks?.map((mark) => mark === cover) ?? this.#covered;
    const fresh = [...covered.keys()].filter((index) => this.#covered[index] && !covered[index]);
    this.#scores = [fresh, square(best.prospect.at, this.#range, this.#board)]
      .map((hit, i) => Math.max(0, this.#scores[i] + sumOf(hit, this.#board, this.#kinds)));
    const rewards = fresh.filter((index) => this.#kinds[index] === "reward").length;
    this.#range = Math.min(2 ** rewards, this.#board.rows + this.#board.cols);
    this.#covered = covered;
    return fresh.length > 0 || (this.isBold && marks !== undefined);
  }

  /** Follows wishes in turn, and says whether all came true. */
  async followAll(wishes: readonly Wish[]): Promise<boolean> {
    for (const [index, wish] of wishes.entries()) {
      const dropped = this.game.turns.length;
      if (await this.follow(wish)) continue;
      // The last bomb may end the game with no board shown.
      return index === wishes.length - 1 && this.game.turns.length > dropped;
    }
    return true;
  }
}
