// The board as it goes to a pipe. It is built as bytes, a piece at a time, to be fast and small.

import type { Region } from "../rules/area.ts";
import type { Board } from "../rules/board.ts";
import { LARGEST_VALUE, LAST_CODE, tileMarkOf, VALUE_WIDTH, valueOf } from "../rules/tiles.ts";

const TILES_PER_PIECE = 32768;
const TILE_CODES = LARGEST_VALUE + LAST_CODE + 1;
const CELL_WIDTH = VALUE_WIDTH + 1;
const NEWLINE = "\n".charCodeAt(0);
const COVER = "X".charCodeAt(0);

/** Each value's text and a space, made once. That fits in eight bytes, which are copied as a double. */
function cellsFor(tiles: Int16Array): Float64Array {
  const cells = new Float64Array(TILE_CODES);
  const bytes = new Uint8Array(cells.buffer);
  const everyTile = (): Int16Array => new Int16Array(TILE_CODES).map((_, at) => at - LARGEST_VALUE);
  for (const tile of tiles.length < TILE_CODES ? tiles : everyTile()) {
    const text = `${valueOf(tile)} `;
    const start = (tile + LARGEST_VALUE) * cells.BYTES_PER_ELEMENT;
    for (let at = 0; at < CELL_WIDTH; at++) bytes[start + at] = text.charCodeAt(at);
  }
  return cells;
}

function copyCells(tiles: Int16Array, cells: Float64Array, piece: DataView): void {
  for (let index = 0; index < tiles.length; index++) {
    piece.setFloat64(index * CELL_WIDTH, cells[tiles[index] + LARGEST_VALUE], true);
  }
}

/** The uncovered board. Each piece is valid only until the next is taken. */
export function* valuePieces({ tiles, cols }: Board): Generator<Uint8Array> {
  const cells = cellsFor(tiles);
  const piece = new Uint8Array(Math.min(tiles.length, TILES_PER_PIECE) * CELL_WIDTH + 1);
  const view = new DataView(piece.buffer);
  for (let start = 0; start < tiles.length; start += TILES_PER_PIECE) {
    const part = tiles.subarray(start, start + TILES_PER_PIECE);
    copyCells(part, cells, view);
    for (let rowEnd = cols - start % cols; rowEnd <= part.length; rowEnd += cols) {
      piece[rowEnd * CELL_WIDTH - 1] = NEWLINE;
    }
    yield piece.subarray(0, part.length * CELL_WIDTH);
  }
}

/** The board in `X + - $ *`. Each piece is valid only until the next is taken. */
export function* markPieces({ tiles, rows, cols }: Board, covered: Region): Generator<Uint8Array> {
  const piece = new Uint8Array(Math.min(tiles.length + rows, 2 * TILES_PER_PIECE + 1));
  const marks = new Uint8Array(TILE_CODES);

  function fill(offset: number, row: number, start: number, end: number): void {
    piece.fill(0, offset + start, offset + end);
    let hidden = 0;
    for (const { top, left, bottom, right } of covered) {
      if (row < top || row > bottom || right < start || left >= end) continue;
      const from = Math.max(left, start);
      const to = Math.min(right + 1, end);
      piece.fill(COVER, offset + from, offset + to);
      hidden += to - from;
    }
    if (hidden === end - start) return;
    for (let col = start; col < end; col++) {
      const tile = tiles[row * cols + col];
      piece[offset + col] ||= marks[tile + LARGEST_VALUE] ||= tileMarkOf(tile).charCodeAt(0);
    }
  }

  let length = 0;
  for (let row = 0; row < rows; row++) {
    for (let start = 0; start < cols; start += TILES_PER_PIECE) {
      if (length >= TILES_PER_PIECE) {
        yield piece.subarray(0, length);
        length = 0;
      }
      const end = Math.min(cols, start + TILES_PER_PIECE);
      fill(length - start, row, start, end);
      length += end - start;
    }
    piece[length++] = NEWLINE;
  }
  yield piece.subarray(0, length);
}
