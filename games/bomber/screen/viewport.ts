// Which tiles fit the window, and where on it they go.

import type { Extent, Position } from "../rules/area.ts";
import { gutterWidth } from "../lines/terminal_board.ts";
import { VALUE_WIDTH } from "../rules/tiles.ts";

/** For the bracket that closes the aim, and the sign that the board goes on. */
const RIGHT_EDGE = 2;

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

/** The columns that a line of the grid takes. */
export function widthOf({ gutter, cols, pitch }: Viewport): number {
  return gutter + cols * pitch + RIGHT_EDGE;
}

/** Marks stand wide apart if the board then still leaves `space.kept` columns free. */
export function fitViewport(
  board: Extent,
  { origin, cursor, margin }: Focus,
  space: { firstLine: number; lines: number; columns: number; kept: number },
  showsValues: boolean,
): Viewport {
  const gutter = gutterWidth(board);
  const width = space.columns - gutter - RIGHT_EDGE;
  const pitch = showsValues ? VALUE_WIDTH + 1 : 4 * board.cols <= width - space.kept ? 4 : 2;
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
