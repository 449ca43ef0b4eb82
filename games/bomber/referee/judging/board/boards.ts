// The checks of the dealt boards: their values, and the mix of their tiles.

import { count } from "../../../../../lib/core/text.ts";
import { exampleOf } from "../../../../../lib/referee/adapter.ts";
import { fail, type Finding, note, pass, unread } from "../../../../../lib/referee/verdicts.ts";
import { SETTINGS } from "../../adapter.ts";
import type { Game } from "../../playing/game.ts";
import { isInRange, type Legend } from "../../playing/tiles.ts";
import { isNumber } from "../../reading/board.ts";
import { decimalsOf } from "../../reading/numbers.ts";

export type Sort = "negative" | "positive" | "special";

const VALUES_RULE =
  "Each value has two decimals, is not zero and is at most 15 either way. One tile is the exit.";
const MIX_RULE = "The board is random: about 40% negative, 40% positive and 20% special tiles.";
const SHARES: Readonly<Record<Sort, number>> = { negative: 40, positive: 40, special: 20 };

const FEWEST_SIZES = 4;
/** How many percentage points "about" allows. */
const ABOUT = 7;
/** Chance goes beyond this many standard deviations, in any of three shares, once in 12,000. */
const DEVIATIONS = 4.2;

export function sortOf(tile: string, { standIns }: Legend): Sort {
  if (!isNumber(tile) || standIns.has(tile)) return "special";
  return tile.startsWith("-") ? "negative" : "positive";
}

function about(game: Game, rule: string, expected: string): Parameters<typeof fail>[1] {
  return game.play.evidence({ rule, expected, printed: game.board!.text }, game.opening.length);
}

function wrongValue(game: Game, legend: Legend): Finding | undefined {
  const values = game.board!.tiles.filter((tile) => sortOf(tile, legend) !== "special");
  const outside = values.find((tile) => !isInRange(tile));
  if (outside) {
    const expected = "Values from 0.01 to 15.00, or from -15.00 to -0.01.";
    return fail(`A tile has the value ${outside}.`, about(game, VALUES_RULE, expected));
  }
  const rough = values.find((tile) => decimalsOf(tile) !== 2);
  if (!rough) return undefined;
  return fail(
    `A value is shown as ${rough}.`,
    about(game, VALUES_RULE, `${Number(rough).toFixed(2)}.`),
  );
}

function wrongExits(game: Game, exit: string): Finding | undefined {
  const exits = game.board!.tiles.filter((tile) => tile === exit).length;
  if (exits === 1) return undefined;
  const summary = exits === 0 ? "A board has no exit." : `A board shows ${exit} on ${exits} tiles.`;
  return fail(summary, about(game, VALUES_RULE, `Exactly one exit, shown as ${exit}.`));
}

export function judgeValues(games: readonly Game[], legend: Legend): Finding {
  const { exit, reward, standIns, marks } = legend;
  const specials = new Set(
    games.flatMap(({ board }) => board!.tiles)
      .filter((tile) => sortOf(tile, legend) === "special"),
  );
  // With no other special tile to take for the exit, it is missing.
  const sought = exit ?? ([...specials].every((tile) => tile === reward) ? "*" : undefined);
  const problem = games.map((game) => wrongValue(game, legend)).find(Boolean) ??
    (sought && games.map((game) => wrongExits(game, sought)).find(Boolean));
  if (problem) return problem;
  const [first] = games;
  const unproved = [...standIns].find((tile) => !marks.has(tile) && ![exit, reward].includes(tile));
  if (!exit || unproved) {
    const summary = exit
      ? `What ${unproved} stands for is not known.`
      : "No tile is known to be the exit.";
    return unread(summary, first.board!.text, exampleOf(SETTINGS, "tiles"));
  }
  const sizes = new Set(first.board!.tiles.filter(isInRange).map((tile) => Math.abs(Number(tile))));
  if (sizes.size < FEWEST_SIZES) {
    const summary = `A whole board has values of only ${count(sizes.size, "size")}.`;
    return note(summary, about(first, VALUES_RULE, "Random values from 0.01 to 15.00."));
  }
  if (standIns.size === 0) {
    return pass(`All ${games.length} boards had one exit, and values within the limits.`);
  }
  const meanings = [...standIns].sort().map((tile) =>
    `${tile} for ${tile === exit ? "the exit" : tile === reward ? "a reward" : "a pack"}`
  );
  return note(
    `The values are right, but the board shows ${meanings.join(" and ")}.`,
    about(first, VALUES_RULE, "A symbol for each special tile, such as * and $."),
  );
}

/** The games whose boards are not the same as an earlier one's. */
export function withOwnBoards(games: readonly Game[]): Game[] {
  return [...Map.groupBy(games, ({ board }) => board!.tiles.join()).values()].map(([game]) => game);
}

export function isAlwaysSame(games: readonly Game[]): boolean {
  const ofOneSize = games.filter(({ board }) =>
    board!.tiles.length === games[0].board!.tiles.length
  );
  return ofOneSize.length > 2 && withOwnBoards(ofOneSize).length === 1;
}

export function judgeMix(games: readonly Game[], legend: Legend): Finding {
  if (isAlwaysSame(games)) {
    const expected = "Another board each time. Seed the random numbers once, from the clock.";
    return fail("Every run dealt the same board.", about(games[0], MIX_RULE, expected));
  }
  const dealt = withOwnBoards(games);
  const tiles = dealt.flatMap(({ board }) => board!.tiles);
  const shares = (["negative", "positive", "special"] as const).map((sort) => {
    const share = 100 * tiles.filter((tile) => sortOf(tile, legend) === sort).length / tiles.length;
    const edge = SHARES[sort] + ABOUT;
    const bound = ABOUT + DEVIATIONS * Math.sqrt(edge * (100 - edge) / tiles.length);
    return { sort, share, bound, miss: Math.abs(share - SHARES[sort]) };
  });
  const found = `Of ${count(tiles.length, "tile")} on ${count(dealt.length, "board")}, ` +
    shares.map(({ sort, share }) => `${share.toFixed(1)}% were ${sort}`).join(", ");
  const [{ sort, bound, miss }] = shares.sort((a, b) => (b.miss - b.bound) - (a.miss - a.bound));
  const limit = `${SHARES[sort]}% ${sort} tiles, give or take ${bound.toFixed(1)} points`;
  if (miss > bound) return fail(`${found}.`, about(games[0], MIX_RULE, `${limit}.`));
  return pass(`${found}: within the bound of ${limit}.`);
}
