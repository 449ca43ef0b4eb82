// The rules as pure functions: a bomb makes a new state, and leaves the board and old states alone.

import { around, inside, outside, type Position, type Region, wholeOf } from "./area.ts";
import type { Board } from "./board.ts";
import { codeOf, isSpecial, LARGEST_VALUE, LAST_CODE, type Special } from "./tiles.ts";

/** What ended a game: the exit was found, or the lives or the bombs ran out. */
export type Ending = "exit" | "lives" | "bombs";

export interface State {
  readonly board: Board;
  readonly covered: Region;
  readonly moves: readonly Position[];
  readonly lives: number;
  /** In points. */
  readonly score: number;
  readonly bombs: number;
  /** Of the next bomb. */
  readonly range: number;
  readonly ending?: Ending;
}

/** What a bomb uncovered. */
export interface Haul {
  readonly points: number;
  found(special: Special): number;
}

export interface Turn {
  readonly state: State;
  readonly haul: Haul;
  /** The score that cost a life, if one did. */
  readonly fellTo?: number;
}

const STARTING_LIVES = 3;

/** Bombs are logarithmic in the board's size, because range grows geometrically. */
function startingBombs(tiles: number): number {
  const floorOfLog2 = 31 - Math.clz32(tiles);
  return floorOfLog2 - 1;
}

export function startOn(board: Board): State {
  return {
    board,
    covered: [wholeOf(board)],
    moves: [],
    lives: STARTING_LIVES,
    score: 0,
    bombs: startingBombs(board.tiles.length),
    range: 1,
  };
}

/**
 * The overall score: the score so far plus the points just uncovered, exact to the hundredth.
 *
 * ```ts
 * import { strictEqual } from "node:assert/strict";
 *
 * strictEqual(calculateScore(0.1, 0.2), 0.3);
 * ```
 */
export function calculateScore(score: number, uncovered: number): number {
  return (Math.round(score * 100) + Math.round(uncovered * 100)) / 100;
}

function gather({ tiles, cols }: Board, region: Region): Haul {
  const specials = new Uint32Array(LAST_CODE - LARGEST_VALUE + 1);
  let hundredths = 0;
  for (const { top, left, bottom, right } of region) {
    for (let row = top; row <= bottom; row++) {
      for (let index = row * cols + left; index <= row * cols + right; index++) {
        const tile = tiles[index];
        if (isSpecial(tile)) specials[tile - LARGEST_VALUE]++;
        else hundredths += tile;
      }
    }
  }
  return {
    points: hundredths / 100,
    found: (special) => specials[codeOf(special) - LARGEST_VALUE],
  };
}

/** Drops a bomb. One that would uncover nothing is refused, and there is no turn. */
export function dropBomb(state: State, position: Position): Turn | undefined {
  const { board } = state;
  const blast = around(position, state.range);
  const uncovered = inside(state.covered, blast);
  if (uncovered.length === 0) return undefined;

  const haul = gather(board, uncovered);
  const score = calculateScore(state.score, haul.points);
  const won = haul.found("*") > 0;
  const fell = !won && score < 0;
  const lives = state.lives - Number(fell);
  const bombs = state.bombs - 1;
  const next: State = {
    board,
    covered: outside(state.covered, blast),
    moves: [...state.moves, position],
    lives,
    score: fell && lives > 0 ? 0 : score,
    bombs,
    range: Math.min(2 ** haul.found("$"), Math.max(board.rows, board.cols)),
    ending: won ? "exit" : lives === 0 ? "lives" : bombs === 0 ? "bombs" : undefined,
  };
  return { state: next, haul, fellTo: fell ? score : undefined };
}
