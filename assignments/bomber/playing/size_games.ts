// Starts the program with boards of several sizes, some of them too small.

import type { Extent } from "../../../games/bomber/rules/area.ts";
import type { PlayedGame } from "./game.ts";
import type { GameSeries } from "./series.ts";

export interface SizeGames {
  /** The smallest board, the usual one, and two that are not square. */
  readonly allowed: readonly PlayedGame[];
  readonly large: PlayedGame;
  readonly small: readonly PlayedGame[];
}

const ALLOWED = [{ rows: 10, cols: 10 }, { rows: 12, cols: 15 }, { rows: 15, cols: 11 }];
const LARGE = { rows: 24, cols: 22 };
const MORE_DEALS = 40;
const SMALL = [{ rows: 9, cols: 12 }, { rows: 12, cols: 9 }];

export function hasSides({ board, setup: { sides } }: PlayedGame, isTurned: boolean): boolean {
  const [rows, cols] = isTurned ? [sides.cols, sides.rows] : [sides.rows, sides.cols];
  return board?.rows === rows && board.cols === cols;
}

/** Whether the board has the sides that were asked for, in either order. */
function isBuilt(game: PlayedGame): boolean {
  return hasSides(game, false) || hasSides(game, true);
}

export async function playSizeGames(series: GameSeries, usual: PlayedGame): Promise<SizeGames> {
  series.launcher.announce("board sizes");
  const [allowed, small]: PlayedGame[][] = [[usual], []];
  for (const sides of ALLOWED) allowed.push(await series.preview({ sides }));
  for (const sides of SMALL) small.push(await series.preview({ sides }));
  const large = await series.preview({ sides: LARGE });
  series.games.push(
    ...[...allowed, large].filter(isBuilt),
  );
  return { allowed, large, small };
}

/** The sides to play on: the usual ones, and those not square that gave the board asked for. */
export function shapesOf({ allowed: [usual, , ...oblong] }: SizeGames): Extent[] {
  return [usual, ...oblong.filter(isBuilt)].map(({ setup }) => setup.sides);
}

/** Deals more boards, large ones if the program builds them, to measure their mix more closely. */
export async function dealMore(series: GameSeries, { large }: SizeGames): Promise<void> {
  series.launcher.announce("more boards");
  const sides = series.games.includes(large) ? LARGE : series.sides;
  for (let deals = 0; deals < MORE_DEALS; deals++) {
    await using game = await series.openJudged({ sides });
    if (!game.board) return;
  }
}

/**
 * Whether a program that dealt the same board under every pin deals another with none. Its seed is
 * then one that no pin moves, such as an address or the clock of a static program.
 */
export async function variesUnpinned(
  series: GameSeries,
  { board, setup }: PlayedGame,
): Promise<boolean> {
  await using game = await series.openTrial({
    sides: setup.sides,
    isUnpinned: true,
    isDelayed: true,
  });
  return game.board?.tiles.join() !== board!.tiles.join();
}
