// Starts the program with boards of several sizes, some of them too small.

import type { Extent } from "../../../games/bomber/rules/area.ts";
import { numbersAround } from "../../../lib/judge/referee/boundaries.ts";
import type { PlayedGame } from "./game.ts";
import { EXAMPLE, type GameSeries } from "./series.ts";

export interface SizeGames {
  /** The smallest board, the usual one, and two that are not square. */
  readonly allowed: readonly PlayedGame[];
  /** The board of the assignment's example. */
  readonly large: PlayedGame;
  readonly small: readonly PlayedGame[];
}

export const SIDES = numbersAround(10, Infinity);
const ALLOWED = [[SIDES.least, SIDES.least], [12, 15], [15, 11]];
const SMALL = [[SIDES.below, 12], [12, SIDES.below]];
/** Room for ten characters to a tile, and for the board either way round. */
const EXAMPLE_TERMINAL = { columns: 2000, rows: 250 };
const MORE_DEALS = { times: 40, sides: { rows: 24, cols: 22 } };

export function hasSides({ board, setup: { sides } }: PlayedGame, isTurned: boolean): boolean {
  const [rows, cols] = isTurned ? [sides.cols, sides.rows] : [sides.rows, sides.cols];
  return board?.rows === rows && board.cols === cols;
}

/** Whether the board has the sides that were asked for, in either order. */
export function isBuilt(game: PlayedGame): boolean {
  return hasSides(game, false) || hasSides(game, true);
}

export async function playSizeGames(series: GameSeries, usual: PlayedGame): Promise<SizeGames> {
  series.launcher.announce("board sizes");
  const [allowed, small]: PlayedGame[][] = [[usual], []];
  for (const [rows, cols] of ALLOWED) allowed.push(await series.preview({ sides: { rows, cols } }));
  for (const [rows, cols] of SMALL) small.push(await series.preview({ sides: { rows, cols } }));
  const terminal = EXAMPLE_TERMINAL;
  let large = await series.preview({ ...EXAMPLE, terminal });
  // It may be the name that it cannot take, which the log's games look into.
  if (!isBuilt(large) && !large.play.hasHung) {
    large = await series.preview({ sides: EXAMPLE.sides, terminal });
  }
  series.games.push(...allowed.filter(isBuilt));
  return { allowed, large, small };
}

/** The sides to play on: the usual ones, and then those of a wide and of a tall board, if built. */
export function shapesOf({ allowed: [usual, , ...oblong] }: SizeGames): Extent[] {
  const built = oblong.filter(isBuilt).sort((a, b) => a.board!.rows - b.board!.rows);
  return [usual, ...built].map(({ setup }) => setup.sides);
}

/** Deals more boards, large ones if the program builds them, to measure their mix more closely. */
export async function dealMore(series: GameSeries): Promise<void> {
  series.launcher.announce("more boards");
  const sides = isBuilt(await series.preview({ sides: MORE_DEALS.sides }))
    ? MORE_DEALS.sides
    : series.sides;
  for (let deals = 0; deals < MORE_DEALS.times; deals++) {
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
