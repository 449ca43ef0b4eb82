// Predicts a player's next move in any game with a fixed set of moves, numbered from 0.
//
// Many small count tables each make a forecast from a few recent moves, and those that were right
// lately count for most. It uses + - * / and square roots alone, which every platform rounds
// alike, so that a seeded game replays anywhere.

type Side = "player" | "opponent";

/** Whose moves a table looks back at. Each beginning of a list gets a table, the empty one too. */
const CONTEXTS: readonly (readonly Side[])[] = [
  ["player", "player", "player"],
  ["opponent", "player", "opponent", "player"],
];
const LONGEST_LOOK_BACK = 3;

/** Moves are counted as they are, or as steps from the last move of one side. */
const ORIGINS: readonly (Side | undefined)[] = [undefined, "player", "opponent"];

/** The share of its counts that a context keeps each time it comes up: all, or the recent ones. */
const MEMORIES: readonly number[] = [1, 0.8];

/** A table starts as if it had seen this many rounds, mostly as its shorter context expects. */
const PRIOR_ROUNDS = 2;
const TRUST_IN_SHORTER = 0.7;

/** Counts this small are dropped, because arithmetic on numbers near zero is slow. */
const NEGLIGIBLE = 1e-9;

/** Each side's latest moves, newest first. */
type History = Readonly<Record<Side, number[]>>;

class CountTable {
  weight = 1;
  readonly forecast: Float64Array;
  readonly #counts: Float64Array;
  #row = 0;
  #shift = 0;

  constructor(
    private readonly moves: number,
    private readonly context: readonly Side[],
    private readonly origin: Side | undefined,
    private readonly memory: number,
    private readonly shorter: CountTable | undefined,
  ) {
    this.forecast = new Float64Array(moves);
    this.#counts = new Float64Array(moves ** (context.length + 1));
  }

  #step(move: number): number {
    return move >= this.#shift ? move - this.#shift : move - this.#shift + this.moves;
  }

  look(history: History): void {
    const { moves, shorter } = this;
    this.#shift = this.origin ? history[this.origin][0] : 0;
    this.#row = 0;
    let playerSeen = 0;
    let opponentSeen = 0;
    for (const side of this.context) {
      const move = side === "player"
        ? history.player[playerSeen++]
        : history.opponent[opponentSeen++];
      this.#row = (this.#row + this.#step(move)) * moves;
    }

    let total = PRIOR_ROUNDS;
    for (let step = 0; step < moves; step++) total += this.#counts[this.#row + step];
    for (let move = 0; move < moves; move++) {
      const prior = shorter
        ? TRUST_IN_SHORTER * shorter.forecast[move] + (1 - TRUST_IN_SHORTER) / moves
        : 1 / moves;
      this.forecast[move] = (this.#counts[this.#row + this.#step(move)] + PRIOR_ROUNDS * prior) /
        total;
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
  readonly #history: History = {
    player: Array(LONGEST_LOOK_BACK).fill(0),
    opponent: Array(LONGEST_LOOK_BACK).fill(0),
  };

  constructor(moves: number) {
    this.chances = new Float64Array(moves);
    for (const origin of ORIGINS) {
      for (const memory of MEMORIES) {
        for (const context of CONTEXTS) {
          let table: CountTable | undefined;
          for (let length = 0; length <= context.length; length++) {
            table = new CountTable(moves, context.slice(0, length), origin, memory, table);
            this.#tables.push(table);
          }
        }
      }
    }
    this.#lookAhead();
  }

  get likeliest(): number {
    return indexOfLargest(this.chances);
  }

  /** Learns from a round that has been played. */
  observe(player: number, opponent: number): void {
    for (const table of this.#tables) table.learn(player);
    this.#history.player.copyWithin(1, 0)[0] = player;
    this.#history.opponent.copyWithin(1, 0)[0] = opponent;
    this.#lookAhead();
  }

  #lookAhead(): void {
    const total = this.#tables.reduce((sum, table) => sum + table.weight, 0);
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
