import { below, type Prng, randomNum } from "../../../lib/core/random.ts";
import { holds, type Position, wholeOf } from "./area.ts";
import { codeOf, isSpecial, LARGEST_VALUE, type Special, specialOf } from "./tiles.ts";

/** For a game. A `Board` itself may be smaller, which suits tests and lessons. */
export const SHORTEST_SIDE = 10;
export const MOST_TILES = 25_000_000;

/**
 * A Bomber board of up to 25,000,000 tiles. It is all zeros until `initializeGame` fills it.
 *
 * ```ts
 * import { strictEqual } from "node:assert/strict";
 *
 * const board = new Board(10, 20);
 * strictEqual(board.tileAt(9, 19), 0);
 * ```
 */
export class Board {
  /** How many rows it has. */
  readonly rows: number;
  /** How many columns it has. */
  readonly cols: number;
  /** The storage, row by row. @internal */
  readonly tiles: Int16Array;

  /** Makes an empty board. */
  constructor(rows: number, cols: number) {
    const isSide = (side: number): boolean => Number.isInteger(side) && side >= 2;
    if (!isSide(rows) || !isSide(cols) || rows * cols > MOST_TILES) {
      throw new RangeError(
        `Cannot make a ${rows}x${cols} board: use whole sides from 2, and ${MOST_TILES} tiles at most`,
      );
    }
    this.rows = rows;
    this.cols = cols;
    this.tiles = new Int16Array(rows * cols);
  }

  /** A tile's points, such as 12.34, or its symbol: `$` for a reward, `*` for the exit. */
  tileAt(row: number, col: number): number | string {
    if (!Number.isInteger(row) || !Number.isInteger(col) || !holds(wholeOf(this), { row, col })) {
      throw new RangeError(
        `There is no tile (${row}, ${col}) on a ${this.rows}x${this.cols} board`,
      );
    }
    const tile = this.tiles[row * this.cols + col];
    return isSpecial(tile) ? specialOf(tile) : tile / 100;
  }
}

/** How many tiles of each kind a board gets. The order of the special ones is part of the deal. */
export interface Quotas {
  readonly negative: number;
  readonly positive: number;
  readonly specials: readonly (readonly [Special, number])[];
}

/** So many tenths of a total, with halves rounded up. */
export function tenths(share: number, total: number): number {
  return Math.floor((share * total + 5) / 10);
}

export function classicQuotas(tiles: number): Quotas {
  const special = tenths(2, tiles);
  const negative = tenths(4, tiles);
  return {
    negative,
    positive: tiles - special - negative,
    specials: [["$", special - 1], ["*", 1]],
  };
}

/** Deals each tile from what is left of the quotas, which makes every layout equally likely. */
export function deal({ tiles }: Board, quotas: Quotas, prng: Prng): void {
  const codes = quotas.specials.map(([special]) => codeOf(special));
  const specialsLeft = quotas.specials.map(([, amount]) => amount);
  let { negative, positive } = quotas;
  for (let index = 0; index < tiles.length; index++) {
    let drawn = below(tiles.length - index, prng);
    if (drawn < negative + positive) {
      const isNegative = drawn < negative;
      if (isNegative) negative--;
      else positive--;
      tiles[index] = randomNum(1, LARGEST_VALUE, isNegative, prng);
    } else {
      drawn -= negative + positive;
      let kind = 0;
      while (drawn >= specialsLeft[kind]) drawn -= specialsLeft[kind++];
      specialsLeft[kind]--;
      tiles[index] = codes[kind];
    }
  }
}

/**
 * Fills a board by the classic rules: 40% negative tiles, 40% positive, and 20% rewards of which
 * one is the exit instead.
 *
 * ```ts
 * import { strictEqual } from "node:assert/strict";
 * import { Board, randomSeeded } from "@reprise/reprise";
 *
 * const board = new Board(10, 10);
 * initializeGame(board, randomSeeded(42n));
 * strictEqual(board.tileAt(0, 0), 13.49);
 * strictEqual(board.tileAt(1, 9), "*");
 * ```
 */
export function initializeGame(board: Board, prng: Prng = Math.random): void {
  deal(board, classicQuotas(board.tiles.length), prng);
}

export function findExit({ tiles, cols }: Board): Position {
  const index = tiles.indexOf(codeOf("*"));
  return { row: Math.floor(index / cols), col: index % cols };
}
