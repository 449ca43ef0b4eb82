// One step of the solver: weighing the bombs that a state allows, and noting each win on the way.

import type { Position } from "../rules/area.ts";
import type { Board } from "../rules/board.ts";
import { advance, type State } from "../rules/game.ts";
import { codeOf, isSpecial } from "../rules/tiles.ts";
import { SumTable } from "./sum_table.ts";

/** Up to this size every position is tried. On a larger board a sample is, and nothing is proved. */
const MOST_TILES_TRIED = 1024;
const SAMPLES_PER_SIDE = 16;
const REWARD = codeOf("$");

/**
 * The table of a 5000x5000 board takes 100 MB. Every hint shares one, because the garbage collector
 * would be slow to free the last hint's.
 */
const POINT_TABLES = new WeakMap<Board, SumTable>();

function pointTable(board: Board): SumTable {
  return new SumTable(board, (tile) => isSpecial(tile) ? 0 : tile);
}

/** A state, and what is still covered in it. Sums are in hundredths. */
export interface SearchNode {
  readonly state: State;
  readonly coveredSum: number;
  readonly coveredGains: number;
}

/** A bomb that was weighed but not yet dropped. */
export interface Candidate extends Position {
  readonly parent: SearchNode;
  readonly points: number;
  readonly gains: number;
  /** Counted only as far as they lengthen the range. */
  readonly rewards: number;
  /** No win that follows can score more. */
  readonly ceiling: number;
  /** A guess at the score that it leads to, to put the candidates in order. */
  readonly promise: number;
}

export class Search {
  readonly root: SearchNode;
  readonly triesEverything: boolean;
  /** This many rewards give the longest range. */
  readonly mostDoublings: number;
  /** The effort so far. */
  positions = 0;
  bestHundredths = -Infinity;
  bestMoves: readonly Position[] = [];

  readonly #points: SumTable;
  readonly #gains?: SumTable;

  constructor(start: State) {
    const { board, covered, mode } = start;
    this.mostDoublings = 32 - Math.clz32(mode.longestRange(board) - 1);
    this.triesEverything = board.tiles.length <= MOST_TILES_TRIED;
    this.#points = POINT_TABLES.getOrInsertComputed(board, pointTable);
    if (this.triesEverything) {
      this.#gains = new SumTable(board, (tile) => isSpecial(tile) ? 0 : Math.max(0, tile));
    }
    const total = (table: SumTable): number =>
      covered.reduce(
        (sum, { top, left, bottom, right }) => sum + table.over(top, left, bottom, right),
        0,
      );
    this.root = {
      state: start,
      coveredSum: total(this.#points),
      coveredGains: this.#gains ? total(this.#gains) : Infinity,
    };
  }

  /** About how many positions one state costs. */
  get breadth(): number {
    return this.triesEverything ? this.root.state.board.tiles.length : (SAMPLES_PER_SIDE + 1) ** 2;
  }

  /** The rows, or the columns, to try. The exit's own is always among them. */
  #lanes(length: number, exitLane: number, { range, bombs }: State): number[] {
    const first = bombs === 1 ? Math.max(0, exitLane - range) : 0;
    const last = bombs === 1 ? Math.min(length - 1, exitLane + range) : length - 1;
    // From here a blast spans the board, and so it does from any other lane that could be tried.
    if (range >= length - 1) return [exitLane];
    const step = this.triesEverything ? 1 : Math.ceil((last - first + 1) / SAMPLES_PER_SIDE);
    const lanes = [exitLane];
    // The effort so far shifts the sample, so that different states try different lanes.
    for (let lane = first + (this.positions * 7 + bombs) % step; lane <= last; lane += step) {
      if (lane !== exitLane) lanes.push(lane);
    }
    return lanes;
  }

  /** The bombs after which the game may go on to beat the best win so far. */
  candidatesFrom(parent: SearchNode): Candidate[] {
    const { state, state: { board, exit, range, covered } } = parent;
    const score = Math.round(state.score * 100);
    const candidates: Candidate[] = [];
    const columns = this.#lanes(board.cols, exit.col, state);
    for (const row of this.#lanes(board.rows, exit.row, state)) {
      for (const col of columns) {
        this.positions++;
        let [uncovers, points, gains] = [false, 0, 0];
        // `inside` would say this more briefly, but this loop cannot afford to allocate.
        for (const area of covered) {
          const top = Math.max(area.top, row - range);
          const bottom = Math.min(area.bottom, row + range);
          const left = Math.max(area.left, col - range);
          const right = Math.min(area.right, col + range);
          if (top > bottom || left > right) continue;
          uncovers = true;
          points += this.#points.over(top, left, bottom, right);
          gains += this.#gains?.over(top, left, bottom, right) ?? 0;
        }
        if (Math.abs(exit.row - row) <= range && Math.abs(exit.col - col) <= range) {
          this.#noteWin(score + points, state, { row, col });
        } else if (uncovers && (state.lives > 1 || score + points >= 0)) {
          const kept = Math.max(0, score + points);
          const ceiling = kept + parent.coveredGains - gains;
          if (ceiling <= this.bestHundredths) continue;
          // Points left under cover may yet be had, by a blast that takes the whole board.
          const promise = kept + (parent.coveredSum - points) / 2;
          const rewards = this.#rewardsNear(row, col, state);
          candidates.push({ row, col, parent, points, gains, rewards, ceiling, promise });
        }
      }
    }
    return candidates;
  }

  /** About one tile in five is a reward, so the count soon stops, and needs no table. */
  #rewardsNear(
    row: number,
    col: number,
    { board: { tiles, cols }, covered, range }: State,
  ): number {
    let found = 0;
    for (const area of covered) {
      const left = Math.max(area.left, col - range);
      const right = Math.min(area.right, col + range);
      const bottom = left > right ? -1 : Math.min(area.bottom, row + range);
      for (let at = Math.max(area.top, row - range); at <= bottom; at++) {
        for (let index = at * cols + left; index <= at * cols + right; index++) {
          if (tiles[index] === REWARD && ++found >= this.mostDoublings) return found;
        }
      }
    }
    return found;
  }

  #noteWin(hundredths: number, { moves }: State, last: Position): void {
    const isShorter = hundredths === this.bestHundredths &&
      moves.length + 1 < this.bestMoves.length;
    if (hundredths <= this.bestHundredths && !isShorter) return;
    this.bestHundredths = hundredths;
    this.bestMoves = [...moves, last];
  }

  /** Drops a candidate's bomb by the real rules. There is no node if that is lost or cannot be best. */
  follow({ row, col, parent, points, gains, rewards, ceiling }: Candidate): SearchNode | undefined {
    if (ceiling <= this.bestHundredths) return undefined;
    const { state } = advance(parent.state, { row, col }, {
      points: points / 100,
      found: (special) => special === "$" ? rewards : 0,
    });
    if (state.ending) return undefined;
    return {
      state,
      coveredSum: parent.coveredSum - points,
      coveredGains: parent.coveredGains - gains,
    };
  }
}
