// Predicts a player's next move in any game with a fixed set of moves, numbered from 0.
//
// Many small count tables each make a forecast from a few recent moves, and those that were right
// lately count for most. It uses + - * / and square roots alone, which every platform rounds
// alike, so that a seeded game replays anywhere.

/** Places in the history, which holds each side's last moves, newest first. */
const PLAYER = 0;
const OPPONENT = 3;
const HISTORY_LENGTH = 6;

/** The moves that a table looks back at. Each beginning of a list gets a table, the empty one too. */
const CONTEXTS: readonly (readonly number[])[] = [
  [PLAYER, PLAYER + 1, PLAYER + 2],
  [OPPONENT, PLAYER, OPPONENT + 1, PLAYER + 1],
];

/** Moves are counted as they are, or as steps from the last move of one side. */
const ORIGINS: readonly (number | undefined)[] = [undefined, PLAYER, OPPONENT];

/** The share of its counts that a context keeps each time it comes up: all, or the recent ones. */
const MEMORIES: readonly number[] = [1, 0.8];

/** A table starts as if it had seen this many rounds, mostly as its shorter context expects. */
const PRIOR_ROUNDS = 2;
const TRUST_IN_SHORTER = 0.7;

/** Counts this small are dropped, because arithmetic on numbers near zero is slow. */
const NEGLIGIBLE = 1e-9;

/** A recent move: whose it was, and how many rounds before the last. */
export interface RecentMove {
  readonly side: "player" | "opponent";
  readonly back: number;
}

/** What a table looks at, for explaining a forecast. */
export interface TableInputs {
  readonly context: readonly RecentMove[];
  /** The move that it counts steps from, if it counts steps. */
  readonly origin?: RecentMove;
}

function recentAt(place: number): RecentMove {
  return place < OPPONENT
    ? { side: "player", back: place }
    : { side: "opponent", back: place - OPPONENT };
}

class CountTable {
  weight = 1;
  readonly forecast: Float64Array;
  readonly #counts: Float64Array;
  #row = 0;
  #shift = 0;

  /** A table's context is that of a `shorter` one, and one more place in the history. */
  constructor(
    private readonly moves: number,
    private readonly origin: number | undefined,
    private readonly memory: number,
    private readonly shorter?: CountTable,
    private readonly place: number = 0,
  ) {
    this.forecast = new Float64Array(moves);
    this.#counts = new Float64Array((shorter ? shorter.#counts.length : 1) * moves);
  }

  get inputs(): TableInputs {
    return {
      context: this.shorter ? [...this.shorter.inputs.context, recentAt(this.place)] : [],
      origin: this.origin === undefined ? undefined : recentAt(this.origin),
    };
  }

  #step(move: number): number {
    return move >= this.#shift ? move - this.#shift : move - this.#shift + this.moves;
  }

  /** Makes the next forecast. The shorter table must have made its own. */
  look(history: Int32Array): void {
    const { moves, shorter, forecast } = this;
    const counts = this.#counts;
    this.#shift = this.origin === undefined ? 0 : history[this.origin];
    const row = this.#row = shorter ? (shorter.#row + this.#step(history[this.place])) * moves : 0;

    let total = PRIOR_ROUNDS;
    for (let step = 0; step < moves; step++) total += counts[row + step];
    const evenShare = (shorter ? 1 - TRUST_IN_SHORTER : 1) / moves;
    for (let move = 0; move < moves; move++) {
      const prior = shorter ? TRUST_IN_SHORTER * shorter.forecast[move] + evenShare : evenShare;
      forecast[move] = (counts[row + this.#step(move)] + PRIOR_ROUNDS * prior) / total;
    }
  }

  learn(move: number): void {
    for (let index = this.#row; index < this.#row + this.moves; index++) {
      const kept = this.#counts[index] * this.memory;
      this.#counts[index] = kept < NEGLIGIBLE ? 0 : kept;
    }
    this.#counts[this.#row + this.#step(move)]++;
    // The power 15/16 lets old successes fade, so that a change of strategy is followed.
    const faded = this.weight / Math.sqrt(Math.sqrt(Math.sqrt(Math.sqrt(this.weight))));
    this.weight = faded * this.forecast[move];
  }
}

export function indexOfLargest(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) {
    if (values[index] > values[best]) best = index;
  }
  return best;
}

export class Predictor {
  /** The chance of each move being the player's next. */
  readonly chances: Float64Array;
  readonly #tables: CountTable[] = [];
  readonly #history = new Int32Array(HISTORY_LENGTH);

  constructor(moves: number) {
    this.chances = new Float64Array(moves);
    for (const origin of ORIGINS) {
      for (const memory of MEMORIES) {
        for (const context of CONTEXTS) {
          let table = new CountTable(moves, origin, memory);
          this.#tables.push(table);
          for (const place of context) {
            this.#tables.push(table = new CountTable(moves, origin, memory, table, place));
          }
        }
      }
    }
    this.#lookAhead();
  }

  get likeliest(): number {
    return indexOfLargest(this.chances);
  }

  /** What the tables look at, starting with the one that adds most to the likeliest move's chance. */
  get tablesByInfluence(): TableInputs[] {
    const move = this.likeliest;
    const share = (table: CountTable): number => table.weight * table.forecast[move];
    return this.#tables.toSorted((a, b) => share(b) - share(a)).map((table) => table.inputs);
  }

  /** Learns from a round that has been played. */
  observe(player: number, opponent: number): void {
    for (const table of this.#tables) table.learn(player);
    this.#history.copyWithin(1, 0);
    this.#history[PLAYER] = player;
    this.#history[OPPONENT] = opponent;
    this.#lookAhead();
  }

  #lookAhead(): void {
    let total = 0;
    for (const table of this.#tables) total += table.weight;
    this.chances.fill(0);
    for (const table of this.#tables) {
      table.weight /= total;
      table.look(this.#history);
      for (let move = 0; move < this.chances.length; move++) {
        this.chances[move] += table.weight * table.forecast[move];
      }
    }
  }
}
