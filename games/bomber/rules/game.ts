// The rules as pure functions: a bomb makes a new state, and leaves the board and old states alone.

import { randomSeeded } from "../../../lib/core/random.ts";
import {
  around,
  type Extent,
  inside,
  outside,
  type Position,
  type Region,
  wholeOf,
} from "./area.ts";
import { Board, deal, findExit } from "./board.ts";
import { type Clue, clueTo, narrow } from "./clues.ts";
import { CLASSIC, type Mode } from "./modes.ts";
import { codeOf, isSpecial, LARGEST_VALUE, LAST_CODE, type Special } from "./tiles.ts";

/** What ended a game: the exit was found, or the lives or the bombs ran out. */
export type EndCause = "exit" | "lives" | "bombs";

export interface State {
  readonly board: Board;
  readonly mode: Mode;
  readonly exit: Position;
  readonly covered: Region;
  /** In a hunt, the tiles where the clues so far allow the exit to be. */
  readonly possible: Region;
  readonly moves: readonly Position[];
  readonly lives: number;
  /** In points. */
  readonly score: number;
  readonly bombs: number;
  readonly shields: number;
  /** Of the next bomb. */
  readonly range: number;
  readonly ending?: EndCause;
}

/** What a bomb uncovered. */
export interface Uncovered {
  readonly points: number;
  found(special: Special): number;
}

export interface Turn {
  readonly state: State;
  readonly haul: Uncovered;
  /** The score that cost a life, if one did. */
  readonly fellTo?: number;
  /** How many traps were stopped by shields. */
  readonly blocked: number;
  /** The points that a lost hunt left behind. */
  readonly forfeited: number;
  readonly clue?: Clue;
}

const STARTING_LIVES = 3;

export function startOn(board: Board, mode: Mode = CLASSIC): State {
  return {
    board,
    mode,
    exit: findExit(board),
    covered: [wholeOf(board)],
    possible: [wholeOf(board)],
    moves: [],
    lives: STARTING_LIVES,
    score: 0,
    bombs: mode.bombs(board.tiles.length),
    shields: 0,
    range: 1,
    ending: undefined,
  };
}

export function newGame({ rows, cols }: Extent, mode: Mode, seed: bigint | number): State {
  const board = new Board(rows, cols);
  deal(board, mode.quotas(board.tiles.length), randomSeeded(seed));
  return startOn(board, mode);
}

export function resultOf({ ending }: State): "win" | "loss" {
  return ending === "exit" ? "win" : "loss";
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

function gather({ tiles, cols }: Board, region: Region): Uncovered {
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

/** What follows from a bomb that uncovered this haul. A classic board simply has no packs. */
export function advance(state: State, position: Position, haul: Uncovered): Turn {
  const { board, mode, exit } = state;
  const blast = around(position, state.range);
  const sum = calculateScore(state.score, haul.points);
  const won = haul.found("*") > 0;
  const fell = !won && sum < 0;
  const lives = state.lives + haul.found("L") - Number(fell);
  const shields = state.shields + haul.found("S");
  const blocked = Math.min(shields, haul.found("T"));
  const bombs = Math.max(0, state.bombs - 1 + haul.found("B") - (haul.found("T") - blocked));
  const ending = won ? "exit" : lives === 0 ? "lives" : bombs === 0 ? "bombs" : undefined;
  const forfeited = mode.forfeitsPoints && ending === "bombs" ? Math.max(0, sum) : 0;
  const clue = mode.givesClues && !ending ? clueTo(exit, position, haul.found("R") > 0) : undefined;
  const next: State = {
    board,
    mode,
    exit,
    covered: outside(state.covered, blast),
    possible: clue ? narrow(outside(state.possible, blast), clue) : state.possible,
    moves: [...state.moves, position],
    lives,
    score: (fell && lives > 0) || forfeited > 0 ? 0 : sum,
    bombs,
    shields: shields - blocked,
    range: Math.min(2 ** haul.found("$"), mode.longestRange(board)),
    ending,
  };
  return { state: next, haul, fellTo: fell ? sum : undefined, blocked, forfeited, clue };
}

/** Drops a bomb. One that would uncover nothing is refused, and there is no turn. */
export function dropBomb(state: State, position: Position): Turn | undefined {
  const uncovered = inside(state.covered, around(position, state.range));
  return uncovered.length > 0
    ? advance(state, position, gather(state.board, uncovered))
    : undefined;
}

/** Where a turn's bomb was dropped. */
export function siteOf({ state }: Turn): Position {
  return state.moves.at(-1)!;
}

/** The turns of a game whose moves are known to be possible. */
export function turnsOf(start: State, moves: readonly Position[]): Turn[] {
  const turns: Turn[] = [];
  for (const move of moves) turns.push(dropBomb(turns.at(-1)?.state ?? start, move)!);
  return turns;
}
