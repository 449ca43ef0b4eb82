import type { Board } from "../rules/board.ts";

/**
 * A summed-area table: the sum of a weight over any rectangle, from four look-ups.
 * Entries may wrap around; a sum is still exact as long as it fits 32 bits itself.
 */
export class SumTable {
  readonly #sums: Int32Array;
  readonly #stride: number;

  constructor({ tiles, rows, cols }: Board, weigh: (tile: number) => number) {
    const stride = this.#stride = cols + 1;
    const sums = this.#sums = new Int32Array((rows + 1) * stride);
    for (let row = 0; row < rows; row++) {
      let inRow = 0;
      for (let col = 0; col < cols; col++) {
        inRow += weigh(tiles[row * cols + col]);
        sums[(row + 1) * stride + col + 1] = sums[row * stride + col + 1] + inRow;
      }
    }
  }

  over(top: number, left: number, bottom: number, right: number): number {
    const sums = this.#sums;
    const above = top * this.#stride;
    const below = (bottom + 1) * this.#stride;
    return (sums[below + right + 1] - sums[below + left] - sums[above + right + 1] +
      sums[above + left]) | 0;
  }
}
