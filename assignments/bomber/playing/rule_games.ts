// The games that bring about each case of the rules.

import type { Extent } from "../../../games/bomber/rules/area.ts";
import type { Campaign } from "./series.ts";
import type { Deal, Game } from "./game.ts";
import { Pilot, type Prospect, type Wish } from "./planner.ts";
import * as wish from "./goals.ts";

const MOST_TRIES = 5;
const MOST_BOMBS = 80;
const MOST_HANGS = 2;

/** Each hang costs the whole time limit, and a second one says nothing new. */
function hasHung({ games }: Campaign): boolean {
  return games.filter(({ play }) => play.last.stop.kind === "timeout").length >= MOST_HANGS;
}

/**
 * Plays on new boards until one allows all the wishes. With `isEnding` the game should then be
 * over, and one more bomb tests whether it is.
 */
export async function bringAbout(
  campaign: Campaign,
  wishes: readonly Wish[] | ((first: readonly Prospect[]) => Wish[]),
  { isEnding, ...deal }: Partial<Deal> & { isEnding?: boolean } = {},
): Promise<Game | undefined> {
  for (let tries = 0; tries < MOST_TRIES && !hasHung(campaign); tries++) {
    await using game = await campaign.open(deal);
    if (!game.isOn) return undefined;
    const pilot = new Pilot(game, campaign.legend);
    if (await pilot.followAll(typeof wishes === "function" ? wishes(pilot.prospects()) : wishes)) {
      if (isEnding) await pilot.follow(wish.ANY);
      return game;
    }
    if (game.last.outcome === "mishap") return undefined;
  }
  return undefined;
}

/** Bombs each tile whose meaning is not plain, such as a number that stands for the exit. */
export async function exploreTiles(campaign: Campaign): Promise<void> {
  for (let tries = 0; tries < 8 && campaign.legend.untried.length > 0; tries++) {
    const { untried } = campaign.legend;
    await bringAbout(campaign, [wish.uncover(untried[tries % untried.length])]);
  }
}

/** Returns how many bombs there were, if they ran out. */
async function useUpBombs(campaign: Campaign): Promise<number | undefined> {
  // Many bombs outlast the covered tiles, and are then dropped where nothing is left to uncover.
  for (const isBold of [false, true, false, false]) {
    if (hasHung(campaign)) break;
    await using game = await campaign.open();
    if (!game.isOn) break;
    const pilot = new Pilot(game, campaign.legend, isBold);
    while (game.turns.length < MOST_BOMBS && await pilot.follow(wish.WASTE));
    if (!game.isOn) return game.turns.length;
  }
  return undefined;
}

/** `shapes` are the sizes that the program builds rightly. Corners are tried on each. */
export async function playCases(campaign: Campaign, shapes: readonly Extent[]): Promise<void> {
  const { table } = campaign;
  table.announce("edges and corners");
  const borders = [[0, undefined, 0, 0], [undefined, 1, 1, 1], [1, undefined, 1, 0], [
    undefined,
    0,
    0,
    1,
  ]];
  for (const [index, [down, across, cornerDown, cornerAcross]] of borders.entries()) {
    const wishes = [wish.border(down, across), wish.border(cornerDown, cornerAcross)];
    await bringAbout(campaign, wishes, { sides: shapes[index % shapes.length] });
  }

  table.announce("rewards");
  await bringAbout(campaign, [wish.rewards(1), wish.rewards(0), wish.SHOW_RANGE]);
  await bringAbout(campaign, [wish.rewards(1), wish.rewards(1), wish.SHOW_RANGE]);
  await bringAbout(campaign, [wish.rewards(2), wish.SHOW_RANGE]);
  await bringAbout(campaign, [wish.rewards(3), wish.SHOW_RANGE]);

  table.announce("score and lives");
  await bringAbout(campaign, [wish.gain(40), wish.SETBACK]);
  await bringAbout(campaign, [wish.gain(30), wish.OVERLAP, wish.OVERLAP]);
  await bringAbout(campaign, [wish.gain(5), wish.FALL]);
  await bringAbout(campaign, [wish.SLIGHT_FALL, wish.gain(20)]);

  table.announce("endings");
  await bringAbout(campaign, [wish.FALL, wish.FALL, wish.FALL], { isEnding: true });
  await bringAbout(campaign, [wish.NEAR_EXIT, wish.EXIT], { isEnding: true });
  const bombs = await useUpBombs(campaign);
  if (bombs && bombs <= MOST_BOMBS / 4) {
    await bringAbout(campaign, [...Array(bombs - 1).fill(wish.WASTE), wish.EXIT]);
  }
}
