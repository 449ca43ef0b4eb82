// Starts the program with boards of several sizes, some of them too small.

import type { Extent } from "../../../games/bomber/rules/area.ts";
import type { Campaign } from "./series.ts";
import type { Game } from "./game.ts";

export interface Sizes {
  /** The smallest board, the usual one, and two that are not square. */
  readonly allowed: readonly Game[];
  readonly large: Game;
  readonly small: readonly Game[];
}

const ALLOWED = [{ rows: 10, cols: 10 }, { rows: 12, cols: 15 }, { rows: 15, cols: 11 }];
const LARGE = { rows: 24, cols: 22 };
const MORE_DEALS = 40;
const SMALL = [{ rows: 9, cols: 12 }, { rows: 12, cols: 9 }];

export function hasSides({ board, deal: { sides } }: Game, isTurned: boolean): boolean {
  const [rows, cols] = isTurned ? [sides.cols, sides.rows] : [sides.rows, sides.cols];
  return board?.rows === rows && board.cols === cols;
}

export async function playSizes(campaign: Campaign, usual: Game): Promise<Sizes> {
  campaign.table.announce("board sizes");
  const open = async (sides: Extent): Promise<Game> => {
    await using game = await campaign.try({ sides });
    return game;
  };
  const [allowed, small]: Game[][] = [[usual], []];
  for (const sides of ALLOWED) allowed.push(await open(sides));
  for (const sides of SMALL) small.push(await open(sides));
  const large = await open(LARGE);
  campaign.games.push(
    ...[...allowed, large].filter((game) => hasSides(game, false) || hasSides(game, true)),
  );
  return { allowed, large, small };
}

/** The sides to play on: the usual ones, and those not square that gave the board asked for. */
export function shapesOf({ allowed: [usual, , ...oblong] }: Sizes): Extent[] {
  const built = oblong.filter((game) => hasSides(game, false) || hasSides(game, true));
  return [usual, ...built].map(({ deal }) => deal.sides);
}

/** Deals more boards, large ones if the program builds them, to measure their mix more closely. */
export async function dealMore(campaign: Campaign, { large }: Sizes): Promise<void> {
  campaign.table.announce("more boards");
  const sides = campaign.games.includes(large) ? LARGE : campaign.sides;
  for (let deals = 0; deals < MORE_DEALS; deals++) {
    await using game = await campaign.open({ sides });
    if (!game.board) return;
  }
}

/**
 * Whether a program that dealt the same board under every pin deals another with none. Its seed is
 * then one that no pin moves, such as an address or the clock of a static program.
 */
export async function variesUnpinned(campaign: Campaign, { board, deal }: Game): Promise<boolean> {
  await using game = await campaign.try({ sides: deal.sides, isUnpinned: true, isDelayed: true });
  return game.board?.tiles.join() !== board!.tiles.join();
}
