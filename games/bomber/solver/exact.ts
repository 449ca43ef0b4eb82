// The best classic game on a small board, proved by a depth-first search of every other one.
// For speed it has its own copy of the rules, and tests hold it to the real ones.

import type { Position } from "../rules/area.ts";
import type { State } from "../rules/game.ts";
import { type Blast, type Blasts, blastsAt } from "./blasts.ts";
import { Cover, pointsIn, rewardsIn } from "./cover.ts";
import type { Solution } from "./solve.ts";

/** One more tile brings a sixth bomb, and a hundred times the work. */
export const MOST_TILES_PROVED = 127;

const POSITIONS_PER_PAUSE = 300_000;
const UNKNOWN = -(2 ** 30);

/** Scores are in hundredths. A range is given by its doublings: 1 is 0, and 8 is 3. */
class Proof {
  positions = 0;
  bestScore = UNKNOWN;
  bestMoves: readonly Position[] = [];

  /** For each range. The last reaches the whole board from anywhere. */
  readonly #blasts: Blasts[] = [];
  readonly #wholeBoard: Blast;
  /** Before each bomb of the game that is being tried. */
  readonly #covers: Cover[];
  readonly #path: Blast[] = [];
  /** For each range, the points of the richest winning blast, once `#finish` has needed them. */
  readonly #richest: Int32Array;
  #nextPause = POSITIONS_PER_PAUSE;

  constructor(private readonly start: State) {
    const longest = start.mode.longestRange(start.board);
    for (let range = 1; range < 2 * longest; range *= 2) this.#blasts.push(blastsAt(range, start));
    this.#wholeBoard = this.#blasts.at(-1)!.winning[0];
    this.#covers = Array.from({ length: start.bombs }, () => new Cover(start));
    this.#richest = new Int32Array(this.#blasts.length);
  }

  /** Tries every way to go on after the first `depth` bombs of the path. */
  *explore(depth: number, score: number, lives: number, doublings: number): Generator<void, void> {
    const bombs = this.start.bombs - depth;
    if (bombs <= 2) return this.#finish(depth, score, lives, doublings);
    this.#winNow(depth, score, doublings);
    const cover = this.#covers[depth];
    const gains = cover.gain(this.#wholeBoard);
    for (const blast of this.#blasts[doublings].others) {
      this.positions++;
      const tally = cover.tally(blast);
      const sum = score + pointsIn(tally);
      const kept = Math.max(0, sum);
      const livesLeft = sum < 0 ? lives - 1 : lives;
      if (tally === 0 || livesLeft === 0) continue;
      // At best, the other bombs take every gain that is left, and no loss.
      if (kept + gains - cover.gain(blast) < this.bestScore) continue;
      this.#path[depth] = blast;
      const earned = this.#earned(tally);
      if (this.#blasts[earned].others.length === 0) {
        this.#winNext(depth, kept, earned);
        continue;
      }
      this.#covers[depth + 1].becomeRestOf(cover, blast);
      // Most calls are of the first kind, and they would be much slower as generators.
      if (bombs === 3) this.#finish(depth + 1, kept, livesLeft, earned);
      else yield* this.explore(depth + 1, kept, livesLeft, earned);
    }
    if (this.positions >= this.#nextPause) {
      this.#nextPause = this.positions + POSITIONS_PER_PAUSE;
      yield;
    }
  }

  /** Tries the last two bombs, which need no new cover. */
  #finish(depth: number, score: number, lives: number, doublings: number): void {
    this.#winNow(depth, score, doublings);
    if (this.start.bombs - depth === 1) return;
    const cover = this.#covers[depth];
    this.#richest.fill(UNKNOWN);
    for (const blast of this.#blasts[doublings].others) {
      this.positions++;
      const tally = cover.tally(blast);
      const sum = score + pointsIn(tally);
      const kept = Math.max(0, sum);
      const earned = this.#earned(tally);
      // At best, this bomb clears all of its losses out of the richest winning blast.
      if (kept + cover.loss(blast) + this.#richestWin(cover, earned) <= this.bestScore) continue;
      if (tally === 0 || (sum < 0 && lives === 1)) continue;
      this.#path[depth] = blast;
      this.#winNext(depth, kept, earned);
    }
  }

  #richestWin(cover: Cover, doublings: number): number {
    if (this.#richest[doublings] === UNKNOWN) {
      let richest = UNKNOWN;
      for (const blast of this.#blasts[doublings].winning) {
        this.positions++;
        richest = Math.max(richest, pointsIn(cover.tally(blast)));
      }
      this.#richest[doublings] = richest;
    }
    return this.#richest[doublings];
  }

  #earned(tally: number): number {
    return Math.min(rewardsIn(tally), this.#blasts.length - 1);
  }

  #winNow(depth: number, score: number, doublings: number): void {
    for (const last of this.#blasts[doublings].winning) {
      this.positions++;
      const sum = score + pointsIn(this.#covers[depth].tally(last));
      if (sum >= this.bestScore) this.#noteWin(depth, sum, last);
    }
  }

  /** Wins with the bomb after the one at `depth`. It takes its blast, less what the two share. */
  #winNext(depth: number, score: number, doublings: number): void {
    const cover = this.#covers[depth];
    const blast = this.#path[depth];
    const { winning } = this.#blasts[doublings];
    this.positions += winning.length;
    for (const last of winning) {
      const sum = score + pointsIn(cover.tally(last) - cover.tallyOfOverlap(blast, last));
      if (sum >= this.bestScore) this.#noteWin(depth + 1, sum, last);
    }
  }

  #noteWin(depth: number, score: number, last: Blast): void {
    if (score === this.bestScore && depth + 1 >= this.bestMoves.length) return;
    this.bestScore = score;
    this.bestMoves = [...this.#path.slice(0, depth), last].map(({ row, col }) => ({ row, col }));
  }
}

/**
 * The best win in a classic game that is not over, with the fewest bombs that reach its score.
 * It pauses after every few milliseconds' worth of positions, so that its caller can read keys.
 */
export function* proveBest(start: State): Generator<void, Solution> {
  const tiles = start.board.tiles.length;
  if (tiles > MOST_TILES_PROVED) {
    throw new RangeError(`Cannot prove a board of ${tiles} tiles: ${MOST_TILES_PROVED} at most`);
  }
  const proof = new Proof(start);
  const doublings = Math.ceil(Math.log2(start.range));
  yield* proof.explore(0, Math.round(start.score * 100), start.lives, doublings);
  const { bestScore, bestMoves, positions } = proof;
  return { score: bestScore / 100, moves: bestMoves, proved: true, positions };
}
