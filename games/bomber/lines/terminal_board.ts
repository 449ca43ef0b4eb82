// The board as it goes to a terminal: in colour, with row and column numbers.

import type { Terminal } from "../../../lib/core/host.ts";
import { type Paint, painter, type Style } from "../../../lib/tui/style.ts";
import { type Extent, includes, inside, type Region } from "../rules/area.ts";
import type { Board } from "../rules/board.ts";
import { previewOf, type TileMark, tileMarkOf, VALUE_WIDTH, valueOf } from "../rules/tiles.ts";

const PIECE_LENGTH = 32768;

export const MARK_STYLES: Readonly<Record<TileMark | "X" | "?", readonly Style[]>> = {
  "X": ["dim"],
  "?": ["magenta", "bold"],
  "+": ["green"],
  "-": ["red"],
  "$": ["yellow", "bold"],
  "*": ["green", "bold", "reverse"],
  "B": ["cyan", "bold"],
  "L": ["cyan", "bold"],
  "S": ["cyan", "bold"],
  "R": ["cyan", "bold"],
  "T": ["magenta", "bold"],
};

/** The columns that the row numbers take. */
export function gutterWidth({ rows }: Extent): number {
  return String(rows - 1).length + 1;
}

/** The columns that a mark takes: room for its number where the window allows, else less. */
function markPitch(board: Board, { columns }: { columns: number }): number {
  const roomy = String(board.cols - 1).length + 1;
  return [roomy, 2].find((pitch) => gutterWidth(board) + board.cols * pitch <= columns) ?? 1;
}

/** Column numbers. Where they would touch, their digits are stacked, to be read downwards. */
function* ruler(board: Board, pitch: number, paint: Paint): Generator<string> {
  const digits = String(board.cols - 1).length;
  const stacked = digits >= pitch;
  for (let line = 0; line < (stacked ? digits : 1); line++) {
    yield " ".repeat(gutterWidth(board));
    for (let col = 0; col < board.cols; col++) {
      const label = stacked ? String(col).padStart(digits)[line] : String(col);
      yield paint(label.padStart(pitch), "blue");
    }
    yield "\n";
  }
}

function* cells(board: Board, terminal: Terminal, covered?: Region): Generator<string> {
  const paint = painter(terminal.colour);
  const pitch = covered ? markPitch(board, terminal.size()) : VALUE_WIDTH + 1;
  yield* ruler(board, pitch, paint);
  for (let row = 0; row < board.rows; row++) {
    yield `${paint(String(row).padStart(gutterWidth(board) - 1), "blue")} `;
    const coveredHere = inside(covered ?? [], { top: row, left: 0, bottom: row, right: Infinity });
    for (let col = 0; col < board.cols; col++) {
      const tile = board.tiles[row * board.cols + col];
      const mark = !covered
        ? previewOf(tile)
        : includes(coveredHere, { row, col })
        ? "X"
        : tileMarkOf(tile);
      const text = covered ? mark : valueOf(tile).trimStart();
      yield " ".repeat(pitch - text.length) + paint(text, ...MARK_STYLES[mark]);
    }
    yield "\n";
  }
}

export function* terminalPieces(
  board: Board,
  terminal: Terminal,
  covered?: Region,
): Generator<string> {
  let piece = "";
  for (const cell of cells(board, terminal, covered)) {
    piece += cell;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}

/** The columns that the covered board takes. */
export function coveredWidth(board: Board, terminal: Terminal): number {
  return gutterWidth(board) + board.cols * markPitch(board, terminal.size());
}

/** Says so if a board cannot be seen whole. */
export function sizeNote(
  board: Board,
  terminal: Terminal,
  withValues: boolean,
): string | undefined {
  const { columns, rows } = terminal.size();
  const width = gutterWidth(board) + board.cols * (withValues ? VALUE_WIDTH + 1 : 1);
  const height = board.rows + 1;
  if (width <= columns && height <= rows) return undefined;
  return `Note: this board needs ${width} columns and ${height} lines, and the window has ` +
    `${columns} and ${rows}. With --screen it scrolls.`;
}
