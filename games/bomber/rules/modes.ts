import type { Extent } from "./area.ts";
import { type Board, deal, initializeGame, type Quotas, tenths } from "./board.ts";
import type { Prng } from "../../../lib/core/random.ts";

/** What sets one way of playing apart. Logged games depend on these numbers: never change them. */
export interface Mode {
  readonly name: string;
  /** Whether the board stays hidden, with clues to the exit. */
  readonly isHunt: boolean;
  fill(board: Board, prng: Prng): void;
  bombs(tiles: number): number;
  longestRange(board: Extent): number;
}

function floorOfLog2(number: number): number {
  return 31 - Math.clz32(number);
}

export const CLASSIC: Mode = {
  name: "classic",
  isHunt: false,
  fill: initializeGame,
  // Logarithmic, because range grows geometrically.
  bombs: (tiles) => floorOfLog2(tiles) - 1,
  longestRange: ({ rows, cols }) => Math.max(rows, cols),
};

/** More gains than losses, so that staying to gather points pays. */
function huntQuotas(tiles: number): Quotas {
  const negative = tenths(4, tiles);
  const special = tenths(1, tiles);
  const each = Math.floor(special / 7);
  return {
    negative,
    positive: tiles - negative - special,
    specials: [["$", each], ["*", 1], ["B", each], ["L", each], ["S", each], ["T", each], [
      "R",
      special - 1 - 5 * each,
    ]],
  };
}

export const HUNT: Mode = {
  name: "hunt",
  isHunt: true,
  fill: (board, prng) => deal(board, huntQuotas(board.tiles.length), prng),
  // Logarithmic, because a clue halves the search.
  bombs: (tiles) => Math.max(4, floorOfLog2(tiles) - 3),
  longestRange: () => 2,
};

export const MODES: ReadonlyMap<string, Mode> = new Map(
  [CLASSIC, HUNT].map((mode) => [mode.name, mode]),
);
