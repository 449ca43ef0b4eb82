// The visible part of the board. Brackets mark the aim and rails the blast, so colour is extra.
// Nothing has a background of its own, which would suit only a dark theme or only a light one.

import type { Paint, Style } from "../../../lib/tui/style.ts";
import { MARK_STYLES } from "../lines/terminal_board.ts";
import {
  type Area,
  around,
  holds,
  includes,
  inside,
  type Position,
  wholeOf,
} from "../rules/area.ts";
import { siteOf, type Turn } from "../rules/game.ts";
import { previewOf, tileMarkOf, valueOf } from "../rules/tiles.ts";
import { siteLabel, siteStyles } from "./history.ts";
import type { BoardScene } from "./scene.ts";
import { type Viewport, widthOf } from "./viewport.ts";

type Face = readonly [text: string, styles: readonly Style[]];

function tileFace(scene: BoardScene, position: Position, site?: Turn): Face {
  const { state: { board, mode, covered, possible }, showsValues, isRevealed } = scene;
  const tile = board.tiles[position.row * board.cols + position.col];
  const mark = tileMarkOf(tile);
  const isCovered = includes(covered, position);
  if (site && mark !== "*") {
    return [`${showsValues ? "#" : ""}${siteLabel(site)}`, siteStyles(site)];
  }
  const faded = (styles: readonly Style[]): readonly Style[] =>
    isRevealed && isCovered && mark !== "*"
      ? [...styles.filter((one) => one !== "bold"), "dim"]
      : styles;

  if (showsValues) {
    const isSpent = !isCovered && !isRevealed && mark !== "*";
    return isSpent ? [".", ["dim"]] : [valueOf(tile).trim(), faded(MARK_STYLES[previewOf(tile)])];
  }
  if (!isCovered || isRevealed) return [mark, faded(MARK_STYLES[mark])];
  if (!mode.givesClues) return ["X", MARK_STYLES.X];
  return includes(possible, position) ? ["?", ["bold"]] : [".", ["dim"]];
}

/** What stands in the gap before a column: a bracket, a rail of the blast, or nothing. */
function gapBefore({ row, col }: Position, aim?: Position, blast?: Area): string {
  if (!aim || !blast || row < blast.top || row > blast.bottom) return " ";
  if (row === aim.row && (col === aim.col || col === aim.col + 1)) {
    return col === aim.col ? "[" : "]";
  }
  const rails = row === blast.top ? "┌┐" : row === blast.bottom ? "└┘" : "││";
  return col === blast.left ? rails[0] : col === blast.right + 1 ? rails[1] : " ";
}

function rowLine(scene: BoardScene, row: number, view: Viewport, paint: Paint): string {
  const { aim, state: { board, range } } = scene;
  const blast = aim && inside([wholeOf(board)], around(aim, range))[0];
  const sites = scene.turns.filter((turn) => siteOf(turn).row === row);
  const end = view.origin.col + view.cols;
  const gap = (col: number): string => {
    const sign = gapBefore({ row, col }, aim, blast);
    return sign === " " ? sign : paint(sign, "bold");
  };

  let line = paint(String(row).padStart(view.gutter - 1), "blue") +
    (view.origin.col > 0 ? "‹" : " ");
  for (let col = view.origin.col; col < end; col++) {
    const [text, styles] = tileFace(
      scene,
      { row, col },
      sites.findLast((turn) => siteOf(turn).col === col),
    );
    const isHit = blast && holds(blast, { row, col });
    const lit: readonly Style[] = isHit
      ? [...styles.filter((one) => one !== "dim"), "bold"]
      : styles;
    const margin = view.pitch === 4 ? " " : "";
    line += gap(col) + " ".repeat(view.pitch - 1 - text.length - margin.length) +
      paint(text, ...lit) + margin;
  }
  return line + gap(end) + (end < board.cols ? "›" : " ");
}

/** Column numbers: every one where they fit, else fewer. Each ends above its tile. */
function ruler(view: Viewport): string {
  const { origin, cols, gutter, pitch } = view;
  const digits = String(origin.col + cols - 1).length;
  const every = [1, 2].find((step) => digits < step * pitch) ?? 5;
  let line = "";
  for (let index = 0; index < cols; index++) {
    const label = String(origin.col + index);
    const end = gutter + (index + 1) * pitch - (pitch === 4 ? 1 : 0);
    if ((origin.col + index) % every === 0 && end - label.length >= line.length) {
      line += label.padStart(end - line.length);
    }
  }
  return line.padEnd(widthOf(view));
}

export function gridLines(scene: BoardScene, view: Viewport, paint: Paint): string[] {
  const rows = Array.from(
    { length: view.rows },
    (_, index) => rowLine(scene, view.origin.row + index, view, paint),
  );
  return [paint(ruler(view), "blue"), ...rows];
}

/** How many rows and columns lie outside the window, each way. It is empty if none do. */
export function beyondLine(
  { state: { board } }: BoardScene,
  { origin, rows, cols }: Viewport,
): string {
  const ways = Object.entries({
    "↑": origin.row,
    "↓": board.rows - origin.row - rows,
    "←": origin.col,
    "→": board.cols - origin.col - cols,
  }).filter(([, amount]) => amount > 0);
  return ways.length > 0 ? `More: ${ways.map((way) => way.join(" ")).join("  ")}` : "";
}
