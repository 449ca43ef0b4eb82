import { count } from "../../../lib/core/text.ts";
import { fail, type Finding, note, pass } from "../../../lib/report/result.ts";
import type { Game } from "../playing/game.ts";
import { type Legend, type Sort, sortOf } from "../playing/tiles.ts";
import { boardEvidence } from "./evidence.ts";

const MIX_RULE = "The board is random: about 40% negative, 40% positive and 20% special tiles.";
const SHARES: Readonly<Record<Sort, number>> = { negative: 40, positive: 40, special: 20 };

/** How many percentage points "about" allows, and how many it allows without a note. */
const ABOUT = 8;
const CLOSE = 4;
/** Chance goes this many standard deviations out, in any of three shares, once in 30,000 looks. */
const DEVIATIONS = 4.4;

/** The games whose boards are not the same as an earlier one's. */
function withOwnBoards(games: readonly Game[]): Game[] {
  return [...Map.groupBy(games, ({ board }) => board!.tiles.join()).values()].map(([game]) => game);
}

export function isAlwaysSame(games: readonly Game[]): boolean {
  const ofOneSize = games.filter(({ board }) =>
    board!.tiles.length === games[0].board!.tiles.length
  );
  return ofOneSize.length > 2 && withOwnBoards(ofOneSize).length === 1;
}

interface Share {
  readonly sort: Sort;
  readonly share: number;
  /** How far it is from what is asked for, and how much of that may be chance. */
  readonly miss: number;
  readonly chance: number;
}

function sharesOf(games: readonly Game[], legend: Legend): Share[] {
  const tiles = withOwnBoards(games).flatMap(({ board }) => board!.tiles);
  return (["negative", "positive", "special"] as const).map((sort) => {
    const share = 100 * tiles.filter((tile) => sortOf(tile, legend) === sort).length / tiles.length;
    const edge = SHARES[sort] + ABOUT;
    const chance = DEVIATIONS * Math.sqrt(edge * (100 - edge) / tiles.length);
    return { sort, share, miss: Math.abs(share - SHARES[sort]), chance };
  });
}

/** Whether more boards might show that a share is too far off. */
export function isMixInDoubt(games: readonly Game[], legend: Legend): boolean {
  const far = sharesOf(games, legend).filter(({ miss }) => miss > ABOUT);
  return far.length > 0 && far.every(({ miss, chance }) => miss <= ABOUT + chance);
}

export function judgeMix(games: readonly Game[], legend: Legend): Finding {
  if (isAlwaysSame(games)) {
    const expected = "Another board each time. Seed the random numbers once, from the clock.";
    return fail("Every run dealt the same board.", boardEvidence(games[0], MIX_RULE, expected));
  }
  const shares = sharesOf(games, legend);
  const found = `The tiles of ${count(withOwnBoards(games).length, "board")} were ` +
    shares.map(({ sort, share }) => `${share.toFixed(1)}% ${sort}`).join(", ");
  const [{ sort, miss, chance }] = shares.sort((a, b) => b.miss - b.chance - (a.miss - a.chance));
  const bound = `${(ABOUT + chance).toFixed(1)} points`;
  if (miss <= CLOSE + chance) return pass(`${found}; the bound is ${bound} either way.`);
  const evidence = boardEvidence(
    games[0],
    MIX_RULE,
    `${SHARES[sort]}% ${sort} tiles, and at worst ${bound} off.`,
  );
  return (miss > ABOUT + chance ? fail : note)(`${found}.`, evidence);
}
