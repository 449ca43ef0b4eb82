import { fillWithDraws, maskFor, type Prng } from "../../../lib/core/random.ts";
import { holds, type Position, wholeOf } from "./area.ts";
import { codeOf, isSpecial, LARGEST_VALUE, type Special, specialOf } from "./tiles.ts";

/** The limit for a game. A `Board` itself may be smaller, which suits tests and lessons. */
export const SHORTEST_SIDE = 10;
export const MOST_TILES = 25_000_000;

const DRAWS_PER_BATCH = 8192;
const VALUE_MASK = maskFor(LARGEST_VALUE);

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

/** How far a deal has come. The counts are of tiles still to deal, and each includes the last. */
interface Dealing {
  index: number;
  negatives: number;
  numbers: number;
  /** The numbers and the rewards, which are the first kind of special tile. */
  commons: number;
  /** Of the tile that waits for its value, or 0 when the next draw picks a kind of tile. */
  sign: number;
  readonly rewardCode: number;
  readonly rareTiles: { readonly code: number; left: number }[];
}

/** All bits set if `a` is less than `b`, else none. */
function less(a: number, b: number): number {
  return (a - b) >> 31;
}

function takeRareTile({ rareTiles }: Dealing, place: number): number {
  const kind = rareTiles.find(({ left }) => (place -= left) < 0)!;
  kind.left--;
  return kind.code;
}

/**
 * A tile takes `below(tiles left)` for its kind, and a number then takes `randomNum(1, 1500, neg)`.
 * Those calls are spelled out here in bit masks, because a processor cannot guess a random branch,
 * and its wrong guesses took most of the time. It returns the place of the first draw that picks a
 * rare tile, since V8 would throw away its fast code to deal one here.
 */
function useDraws(
  draws: Int32Array,
  at: number,
  mask: number,
  tiles: Int16Array,
  dealing: Dealing,
): number {
  let { index, negatives, numbers, commons, sign } = dealing;
  for (; at < draws.length; at++) {
    const wantsValue = -(sign & 1) | 0;
    const value = draws[at] & VALUE_MASK;
    // A draw for a value gets a place beyond all the tiles.
    const place = (draws[at] & mask) | (wantsValue >>> 1);
    const isNegative = less(place, negatives);
    const isNumber = less(place, numbers);
    const isCommon = less(place, commons);
    const hasValue = wantsValue & less(value, LARGEST_VALUE);
    if (less(place, tiles.length - index) & ~isCommon) break;
    // The tile is written over until a draw settles it.
    tiles[index] = Math.imul(sign, value + 1) | (dealing.rewardCode & ~wantsValue);
    index -= hasValue | (isCommon ^ isNumber);
    sign = (sign & ~hasValue) | isNegative | (isNumber & 1);
    negatives += isNegative;
    numbers += isNumber;
    commons += isCommon;
  }
  dealing.index = index;
  dealing.negatives = negatives;
  dealing.numbers = numbers;
  dealing.commons = commons;
  dealing.sign = sign;
  return at;
}

/** Deals each tile from what is left of the quotas, which makes every layout equally likely. */
export function deal({ tiles }: Board, { negative, positive, specials }: Quotas, prng: Prng): void {
  const [rewards, ...rareTiles] = specials.map(([tile, left]) => ({ code: codeOf(tile), left }));
  const dealing = {
    index: 0,
    negatives: negative,
    numbers: negative + positive,
    commons: negative + positive + rewards.left,
    sign: 0,
    rewardCode: rewards.code,
    rareTiles,
  };
  const batch = new Int32Array(DRAWS_PER_BATCH);
  for (let left; (left = tiles.length - dealing.index) > 0;) {
    const mask = maskFor(left);
    // Each tile takes a draw at least, so the mask holds for these, and no draw is wasted.
    const draws = batch.subarray(0, left - ((mask + 1) >> 1));
    fillWithDraws(draws, prng);
    for (let at = 0; (at = useDraws(draws, at, mask, tiles, dealing)) < draws.length; at++) {
      tiles[dealing.index++] = takeRareTile(dealing, (draws[at] & mask) - dealing.commons);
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
