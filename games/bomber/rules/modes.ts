import type { Extent } from "./area.ts";
import { classicQuotas, type Quotas, tenths } from "./board.ts";

export type ModeName = "classic" | "hunt" | "packs";

/** What sets one way of playing apart. Logged games depend on these numbers: never change them. */
export interface Mode {
  readonly name: ModeName;
  /** Whether the player sees every value first. If not, the board is revealed at the end. */
  readonly showsValues: boolean;
  /** Whether each bomb brings a clue to the exit. */
  readonly givesClues: boolean;
  /** Whether some tiles are packs: bombs, lives, shields and traps. */
  readonly hasPacks: boolean;
  /** Whether running out of bombs costs the points too. */
  readonly forfeitsPoints: boolean;
  /** Whether any win ranks above any loss in the score table. */
  readonly ranksWinsFirst: boolean;
  quotas(tiles: number): Quotas;
  bombs(tiles: number): number;
  longestRange(board: Extent): number;
}

function floorOfLog2(number: number): number {
  return 31 - Math.clz32(number);
}

export const CLASSIC: Mode = {
  name: "classic",
  showsValues: true,
  givesClues: false,
  hasPacks: false,
  forfeitsPoints: false,
  ranksWinsFirst: false,
  quotas: classicQuotas,
  // Few, because each reward doubles the range: a handful of bombs can cover any board.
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
  showsValues: false,
  givesClues: true,
  hasPacks: true,
  forfeitsPoints: true,
  ranksWinsFirst: true,
  quotas: huntQuotas,
  // One more each time the board doubles, because a clue about halves the search.
  bombs: (tiles) => Math.max(4, floorOfLog2(tiles) - 3),
  longestRange: () => 2,
};

/** The classic mix, in which each kind of pack takes the place of a tenth of the special tiles. */
function packQuotas(tiles: number): Quotas {
  const { negative, positive } = classicQuotas(tiles);
  const special = tiles - negative - positive;
  const each = Math.floor(special / 10);
  const packs = (["B", "L", "S", "T"] as const).map((pack) => [pack, each] as const);
  return { negative, positive, specials: [["$", special - 1 - 4 * each], ["*", 1], ...packs] };
}

export const PACKS: Mode = { ...CLASSIC, name: "packs", hasPacks: true, quotas: packQuotas };

export const MODES: ReadonlyMap<string, Mode> = new Map(
  [CLASSIC, HUNT, PACKS].map((mode) => [mode.name, mode]),
);
