// The visible part of the board. Brackets mark the cursor and colons the blast, so colour is extra.

import type { Paint, Style } from "../../../lib/tui/style.ts";
import { around, holds, includes, type Position } from "../rules/area.ts";
import type { State } from "../rules/game.ts";
import { MARK_STYLES } from "../lines/terminal_board.ts";
import { markOf, previewOf, valueOf } from "../rules/tiles.ts";
import type { Viewport } from "./viewport.ts";

export interface Look {
  readonly state: State;
  readonly showsValues: boolean;
  /** Absent once the game is over. */
  readonly cursor?: Position;
}

function tileFace(
  { state, showsValues, cursor }: Look,
  position: Position,
  pitch: number,
): [string, readonly Style[]] {
  const { board, mode } = state;
  const tile = board.tiles[position.row * board.cols + position.col];
  const isRevealed = !mode.showsValues && !cursor;
  const isCovered = !isRevealed && includes(state.covered, position);
  if (showsValues) {
    const spent = ".".padStart(pitch - 1);
    return isCovered || markOf(tile) === "*"
      ? [valueOf(tile), MARK_STYLES[previewOf(tile)]]
      : [spent, ["dim"]];
  }
  const centred = (mark: string): string => pitch > 2 ? ` ${mark} ` : mark;
  if (isCovered && mode.givesClues) {
    return includes(state.possible, position) ? [centred("?"), ["bold"]] : [centred("."), ["dim"]];
  }
  const mark = isCovered ? "X" : markOf(tile);
  return [centred(mark), MARK_STYLES[mark]];
}

function rowLine(look: Look, row: number, view: Viewport, paint: Paint): string {
  const { cursor, state } = look;
  const blast = cursor && around(cursor, state.range);
  const end = view.origin.col + view.cols;
  const isCursor = (col: number): boolean => cursor?.row === row && cursor.col === col;
  const isHit = (col: number): boolean =>
    blast !== undefined && col >= view.origin.col && col < end && holds(blast, { row, col });
  const gapBefore = (col: number): string => {
    if (isCursor(col) || isCursor(col - 1)) {
      return paint(isCursor(col) ? "[" : "]", "bold", "shaded");
    }
    return isHit(col) || isHit(col - 1) ? paint(":", "shaded") : " ";
  };

  let line = `${paint(String(row).padStart(view.gutter - 1), "blue")} `;
  for (let col = view.origin.col; col < end; col++) {
    const [text, styles] = tileFace(look, { row, col }, view.pitch);
    const lit = styles.filter((style) => style !== "dim");
    const shown: readonly Style[] = isCursor(col)
      ? [...lit, "reverse"]
      : isHit(col)
      ? [...lit, "shaded"]
      : styles;
    line += gapBefore(col) + paint(text, ...shown);
  }
  return line + gapBefore(end);
}

/** Column numbers: every one where they fit, else every fifth. Each ends above its tile. */
function ruler({ origin, cols, gutter, pitch }: Viewport): string {
  const every = String(origin.col + cols - 1).length < pitch ? 1 : 5;
  let line = "";
  for (let index = 0; index < cols; index++) {
    const label = String(origin.col + index);
    const end = gutter + (index + 1) * pitch - (pitch === 4 ? 1 : 0);
    if ((origin.col + index) % every === 0 && end - label.length >= line.length) {
      line += label.padStart(end - line.length);
    }
  }
  return line;
}

export function gridLines(look: Look, view: Viewport, paint: Paint): string[] {
  const rows = Array.from(
    { length: view.rows },
    (_, index) => rowLine(look, view.origin.row + index, view, paint),
  );
  return [paint(ruler(view), "blue"), ...rows];
}
