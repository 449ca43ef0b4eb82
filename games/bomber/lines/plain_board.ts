// The board as it goes to a pipe. It is built as bytes, a piece at a time, to be fast and small.

import type { Region } from "../rules/area.ts";
import type { Board } from "../rules/board.ts";
import { LARGEST_VALUE, LAST_CODE, markOf, VALUE_WIDTH, valueOf } from "../rules/tiles.ts";

const TILES_PER_PIECE = 32768;
const TILE_CODES = LARGEST_VALUE + LAST_CODE + 1;
const NEWLINE = "\n".charCodeAt(0);
const COVER = "X".charCodeAt(0);

/** The uncovered board. Each piece is valid only until the next is taken. */
export function* valuePieces({ tiles, cols }: Board): Generator<Uint8Array> {
  const cellWidth = VALUE_WIDTH + 1;
  const piece = new Uint8Array(Math.min(tiles.length, TILES_PER_PIECE) * cellWidth + 1);
  const pieceView = new DataView(piece.buffer);
  // Each value is formatted once. Its text fits in eight bytes, which are copied as one double.
  const cells = new Float64Array(TILE_CODES);
  const cellBytes = new Uint8Array(cells.buffer);

  function fill(start: number, end: number): number {
    let length = 0;
    let leftInRow = cols - start % cols;
    for (let index = start; index < end; index++) {
      const slot = tiles[index] + LARGEST_VALUE;
      if (cells[slot] === 0) {
        const text = `${valueOf(tiles[index])} `;
        for (let at = 0; at < cellWidth; at++) cellBytes[slot * 8 + at] = text.charCodeAt(at);
      }
      pieceView.setFloat64(length, cells[slot], true);
      length += cellWidth;
      if (--leftInRow === 0) {
        piece[length - 1] = NEWLINE;
        leftInRow = cols;
      }
    }
    return length;
  }

  for (let start = 0; start < tiles.length; start += TILES_PER_PIECE) {
    yield piece.subarray(0, fill(start, Math.min(tiles.length, start + TILES_PER_PIECE)));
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
      piece[offset + col] ||= marks[tile + LARGEST_VALUE] ||= markOf(tile).charCodeAt(0);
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
