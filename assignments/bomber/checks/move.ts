import type { Game } from "../playing/game.ts";
import type { Turn } from "../playing/reply.ts";
import type { Kind } from "../playing/tiles.ts";
import type { Board } from "../reading/board.ts";
import type { Marks } from "../reading/marks.ts";
import type { Figures } from "../reading/numbers.ts";

/** A bomb that no earlier pack can have affected. Tiles are given by their index. */
export interface Move {
  readonly game: Game;
  readonly turn: Turn;
  readonly previous?: Move;
  readonly board: Board;
  readonly kinds: readonly Kind[];
  /** The board after it, unless none was shown or the game's end gave the whole board away. */
  readonly marks?: Marks;
  /** The rewards that the bomb before it found, and the range that they give. */
  readonly rewards: number;
  readonly range: number;
  readonly reached: readonly number[];
  /** The covered tiles that it should have uncovered, and those that it did. */
  readonly due: readonly number[];
  readonly fresh: readonly number[];
  readonly isExact: boolean;
  /** It reached a value past the limits, which a program may take for something else. */
  readonly hasOddValue: boolean;
  /** It reached a pack itself, so only its range says anything. */
  readonly hasPack: boolean;
  /** The rewards that it found. */
  readonly found: number;
  /** No reward has been found before it in this game. */
  readonly isPlain: boolean;
  readonly before: Figures;
  readonly after: Figures;
}

export function amountOf(kind: Kind, indexes: readonly number[], kinds: readonly Kind[]): number {
  return indexes.filter((index) => kinds[index] === kind).length;
}

/** Which bomb of its game a move is, from 1. */
export function numberOf({ game, turn }: Move): number {
  return game.turns.indexOf(turn) + 1;
}
