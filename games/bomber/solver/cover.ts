import { type Area, includes } from "../rules/area.ts";
import type { State } from "../rules/game.ts";
import { codeOf, isSpecial } from "../rules/tiles.ts";
import type { Blast } from "./blasts.ts";

// A tally holds three sums in 32 bits, so that one addition serves them all: from the lowest bit
// up, the tiles, the rewards and the points in hundredths. There is room for 127 tiles.
const REWARD_SHIFT = 7;
const POINT_SHIFT = 13;

const NOWHERE: Area = { top: 0, left: 0, bottom: -1, right: -1 };

export function rewardsIn(tally: number): number {
  return (tally & (1 << POINT_SHIFT) - 1) >> REWARD_SHIFT;
}

export function pointsIn(tally: number): number {
  return tally >> POINT_SHIFT;
}

function tallyOf(tile: number): number {
  if (isSpecial(tile)) return tile === codeOf("$") ? (1 << REWARD_SHIFT) + 1 : 1;
  return (tile << POINT_SHIFT) + 1;
}

function sumOver({ topLeft, topRight, bottomLeft, bottomRight }: Blast, sums: Int32Array): number {
  return sums[bottomRight] - sums[bottomLeft] - sums[topRight] + sums[topLeft] | 0;
}

/**
 * What is still covered on a small board, as summed-area tables. Unlike a `SumTable` it can be
 * filled again and again, with no allocation.
 */
export class Cover {
  readonly #rows: number;
  readonly #cols: number;
  /** The tally of each tile, or 0 once it is uncovered. */
  readonly #tiles: Int32Array;
  readonly #tallies: Int32Array;
  readonly #losses: Int32Array;

  constructor({ board: { tiles, rows, cols }, covered }: State) {
    this.#rows = rows;
    this.#cols = cols;
    this.#tiles = Int32Array.from(tiles, (tile, index) => {
      const position = { row: Math.floor(index / cols), col: index % cols };
      return includes(covered, position) ? tallyOf(tile) : 0;
    });
    this.#tallies = new Int32Array((rows + 1) * (cols + 1));
    this.#losses = new Int32Array((rows + 1) * (cols + 1));
    this.becomeRestOf(this, NOWHERE);
  }

  /** Becomes what a blast leaves of another cover. */
  becomeRestOf(before: Cover, { top, left, bottom, right }: Area): void {
    const source = before.#tiles;
    const tiles = this.#tiles;
    const tallies = this.#tallies;
    const losses = this.#losses;
    const cols = this.#cols;
    const stride = cols + 1;
    for (let row = 0; row < this.#rows; row++) {
      const isHit = top <= row && row <= bottom;
      let tallyInRow = 0;
      let lossInRow = 0;
      for (let col = 0, sum = (row + 1) * stride + 1; col < cols; col++, sum++) {
        const tally = isHit && left <= col && col <= right ? 0 : source[row * cols + col];
        tiles[row * cols + col] = tally;
        tallyInRow += tally;
        // The sign as a mask: a branch here would be guessed wrong half of the time.
        lossInRow -= pointsIn(tally) & tally >> 31;
        tallies[sum] = tallies[sum - stride] + tallyInRow;
        losses[sum] = losses[sum - stride] + lossInRow;
      }
    }
  }

  /** It is 0 only if nothing there is covered. */
  tally(blast: Blast): number {
    return sumOver(blast, this.#tallies);
  }

  /** What the negative tiles there cost, in hundredths. */
  loss(blast: Blast): number {
    return sumOver(blast, this.#losses);
  }

  /** What the positive tiles there bring, in hundredths. */
  gain(blast: Blast): number {
    return pointsIn(this.tally(blast)) + this.loss(blast);
  }

  tallyOfOverlap(a: Blast, b: Blast): number {
    const above = Math.max(a.top, b.top) * (this.#cols + 1);
    const below = (Math.min(a.bottom, b.bottom) + 1) * (this.#cols + 1);
    const from = Math.max(a.left, b.left);
    const to = Math.min(a.right, b.right) + 1;
    if (above >= below || from >= to) return 0;
    const sums = this.#tallies;
    return sums[below + to] - sums[below + from] - sums[above + to] + sums[above + from] | 0;
  }
}
