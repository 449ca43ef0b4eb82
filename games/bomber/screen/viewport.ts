// Which tiles fit the window, and where on it they go.

import type { Extent, Position } from "../rules/area.ts";
import { gutterWidth } from "../lines/terminal_board.ts";
import { VALUE_WIDTH } from "../rules/tiles.ts";

export interface Viewport extends Extent {
  /** The top left tile in view. */
  readonly origin: Position;
  /** The window line of the first row. */
  readonly firstLine: number;
  /** The window columns that the row numbers take. */
  readonly gutter: number;
  /** The window columns of one tile, with the gap before it. */
  readonly pitch: number;
}

export interface Focus {
  readonly origin: Position;
  readonly cursor: Position;
  /** How many tiles to keep in view around the cursor. */
  readonly margin: number;
}

export function clamp(value: number, least: number, greatest: number): number {
  return Math.max(least, Math.min(greatest, value));
}

/** Scrolls no further than it must to show the cursor and its margin. */
function scroll(
  origin: number,
  cursor: number,
  margin: number,
  shown: number,
  total: number,
): number {
  const kept = Math.min(margin, (shown - 1) >> 1);
  return clamp(clamp(origin, cursor + kept - shown + 1, cursor - kept), 0, total - shown);
}

export function fitViewport(
  board: Extent,
  { origin, cursor, margin }: Focus,
  space: { firstLine: number; lines: number; columns: number },
  showsValues: boolean,
): Viewport {
  const gutter = gutterWidth(board);
  // One column stays free for the bracket that closes the cursor.
  const width = space.columns - gutter - 1;
  const pitch = showsValues ? VALUE_WIDTH + 1 : 4 * board.cols <= width ? 4 : 2;
  const rows = Math.min(board.rows, space.lines);
  const cols = Math.min(board.cols, Math.floor(width / pitch));
  return {
    origin: {
      row: scroll(origin.row, cursor.row, margin, rows, board.rows),
      col: scroll(origin.col, cursor.col, margin, cols, board.cols),
    },
    rows,
    cols,
    firstLine: space.firstLine,
    gutter,
    pitch,
  };
}

/** The tile at a place in the window, if there is one. */
export function tileUnder(
  view: Viewport,
  at: { column: number; row: number },
): Position | undefined {
  const row = at.row - view.firstLine;
  const col = Math.floor((at.column - view.gutter) / view.pitch);
  const isOnBoard = row >= 0 && row < view.rows && col >= 0 && col < view.cols;
  return isOnBoard ? { row: view.origin.row + row, col: view.origin.col + col } : undefined;
}
