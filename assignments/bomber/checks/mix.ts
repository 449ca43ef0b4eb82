import { count } from "../../../lib/core/text.ts";
import { fail, note, pass } from "../../../lib/report/result.ts";
import type { PlayedGame } from "../playing/game.ts";
import { groupOf, type TileGroup, type TileSymbols } from "../playing/tiles.ts";
import { boardEvidence } from "./evidence.ts";
import type { BomberCheck, ObservedBoards } from "./observed.ts";

const RULE = "The board is random: about 40% negative, 40% positive and 20% special tiles.";
const SHARES: Readonly<Record<TileGroup, number>> = { negative: 40, positive: 40, special: 20 };

/** How many percentage points "about" allows, and how many it allows without a note. */
const ABOUT = 8;
const CLOSE = 4;
/** By chance, one of three shares is this many standard deviations off once in 30,000 runs. */
const DEVIATIONS = 4.4;

/** The games whose boards are not the same as an earlier one's. */
function withOwnBoards(games: readonly PlayedGame[]): PlayedGame[] {
  return [...Map.groupBy(games, ({ board }) => board!.tiles.join()).values()].map(([game]) => game);
}

export function isAlwaysSame(games: readonly PlayedGame[]): boolean {
  const ofOneSize = games.filter(({ board }) =>
    board!.tiles.length === games[0].board!.tiles.length
  );
  return ofOneSize.length > 2 && withOwnBoards(ofOneSize).length === 1;
}

interface Share {
  readonly group: TileGroup;
  readonly share: number;
  /** How far it is from what is asked for, and how much of that may be chance. */
  readonly miss: number;
  readonly chance: number;
}

function sharesOf(games: readonly PlayedGame[], symbols: TileSymbols): Share[] {
  const tiles = withOwnBoards(games).flatMap(({ board }) => board!.tiles);
  return (["negative", "positive", "special"] as const).map((group) => {
    const share = 100 * tiles.filter((tile) => groupOf(tile, symbols) === group).length /
      tiles.length;
    const edge = SHARES[group] + ABOUT;
    const chance = DEVIATIONS * Math.sqrt(edge * (100 - edge) / tiles.length);
    return { group, share, miss: Math.abs(share - SHARES[group]), chance };
  });
}

/** Whether more boards might show that a share is too far off. */
export function isMixInDoubt(games: readonly PlayedGame[], symbols: TileSymbols): boolean {
  const far = sharesOf(games, symbols).filter(({ miss }) => miss > ABOUT);
  return far.length > 0 && far.every(({ miss, chance }) => miss <= ABOUT + chance);
}

export const mixCheck: BomberCheck<ObservedBoards> = {
  id: "mix",
  title: "About 40% are negative, 40% positive and 20% special, and the boards differ",
  judge({ dealt, ignoresPins, symbols }) {
    // Boards of one seed share their tiles, so only one of them counts.
    const games = ignoresPins ? dealt.slice(0, 1) : dealt;
    if (isAlwaysSame(games)) {
      const expected = "Another board each time. Seed the random numbers once, from the clock.";
      return fail("Every run dealt the same board.", boardEvidence(games[0], RULE, expected));
    }
    const shares = sharesOf(games, symbols);
    const found = `The tiles of ${count(withOwnBoards(games).length, "board")} were ` +
      shares.map(({ group, share }) => `${share.toFixed(1)}% ${group}`).join(", ");
    const [{ group, miss, chance }] = shares.sort((a, b) =>
      b.miss - b.chance - (a.miss - a.chance)
    );
    const bound = `${(ABOUT + chance).toFixed(1)} percentage points`;
    if (miss <= CLOSE + chance) return pass(`${found}; each share may be off by ${bound}.`);
    const expected = `${SHARES[group]}% ${group} tiles, give or take ${bound}.`;
    return (miss > ABOUT + chance ? fail : note)(
      `${found}.`,
      boardEvidence(games[0], RULE, expected),
    );
  },
};
