// What has been found out about how to talk to one program.

import type { Extent, Position } from "../../../games/bomber/rules/area.ts";
import type { Files } from "../../../lib/judge/referee/program.ts";
import type { BomberAdapter } from "../adapter.ts";

/** How a program's x and y name a tile. */
export interface Axes {
  readonly xIsRow: boolean;
  readonly first: 0 | 1;
  /** The rows are counted from the bottom, as on a graph. */
  readonly upwards: boolean;
}

/** What to type at a question, each time that it is asked, by its key. */
export type Answers = ReadonlyMap<string, readonly string[]>;

export interface BomberControls {
  readonly adapter: BomberAdapter;
  readonly arguments: readonly string[];
  /** The answers that were found to lead to the board, where the likeliest did not. */
  readonly opening: Answers;
  /** Whether a question takes a position, where its form misleads. */
  readonly positions: ReadonlyMap<string, boolean>;
  /** Questions that come between two bombs. Unknown until a bomb has been dropped. */
  readonly between?: ReadonlySet<string>;
  readonly move: readonly string[];
  readonly axes: Axes;
  /** How a covered tile is shown. */
  readonly cover?: string;
  /** What the folder holds before any game is played. */
  readonly ownFiles?: Files;
}

export const ALL_AXES: readonly Axes[] = [
  { xIsRow: true, first: 0, upwards: false },
  { xIsRow: false, first: 0, upwards: false },
  { xIsRow: true, first: 1, upwards: false },
  { xIsRow: false, first: 1, upwards: false },
  { xIsRow: false, first: 0, upwards: true },
  { xIsRow: false, first: 1, upwards: true },
];

export type Coordinates = { readonly x: number | string; readonly y: number | string };

export function coordinatesOf({ row, col }: Position, axes: Axes, { rows }: Extent): Coordinates {
  const [down, across] = [(axes.upwards ? rows - 1 - row : row) + axes.first, col + axes.first];
  return axes.xIsRow ? { x: down, y: across } : { x: across, y: down };
}

/** Where a position lands under these axes, if its row is typed as x and its column as y. */
export function tileUnderAxes(
  { row: x, col: y }: Position,
  axes: Axes,
  { rows }: Extent,
): Position {
  const [down, across] = (axes.xIsRow ? [x, y] : [y, x]).map((value) => value - axes.first);
  return { row: axes.upwards ? rows - 1 - down : down, col: across };
}
