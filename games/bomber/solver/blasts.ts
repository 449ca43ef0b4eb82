import { type Area, around, holds, inside, type Position, wholeOf } from "../rules/area.ts";
import type { State } from "../rules/game.ts";

/** The part of the board that a bomb reaches, and one place to drop that bomb. */
export interface Blast extends Area, Position {
  /** Where a summed-area table holds its corners. Knowing them saves a third of a proof's time. */
  readonly topLeft: number;
  readonly topRight: number;
  readonly bottomLeft: number;
  readonly bottomRight: number;
}

/** The different blasts at one range: those that reach the exit, and the others. */
export interface Blasts {
  readonly winning: readonly Blast[];
  readonly others: readonly Blast[];
}

/** The edges of the board cut long blasts short, so that many positions come to the same thing. */
export function blastsAt(range: number, { board, exit }: State): Blasts {
  const stride = board.cols + 1;
  const distinct = new Map<string, Blast>();
  for (let row = 0; row < board.rows; row++) {
    for (let col = 0; col < board.cols; col++) {
      const [{ top, left, bottom, right }] = inside([wholeOf(board)], around({ row, col }, range));
      const key = `${top} ${left} ${bottom} ${right}`;
      if (distinct.has(key)) continue;
      distinct.set(key, {
        row,
        col,
        top,
        left,
        bottom,
        right,
        topLeft: top * stride + left,
        topRight: top * stride + right + 1,
        bottomLeft: (bottom + 1) * stride + left,
        bottomRight: (bottom + 1) * stride + right + 1,
      });
    }
  }
  const blasts = [...distinct.values()];
  return {
    winning: blasts.filter((blast) => holds(blast, exit)),
    others: blasts.filter((blast) => !holds(blast, exit)),
  };
}
