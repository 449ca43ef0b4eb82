// The kinds of bomb that the cases are made of.

import type { Prospect, Wish } from "./planner.ts";

/** A score this near to zero is avoided, since a life may be lost at zero or below it. */
const NEAR_ZERO = 0.25;

/** A wish for a bomb that stays clear of the exit and of packs, and finds few rewards. */
function clear(suits: (bomb: Prospect) => boolean, cost?: (bomb: Prospect) => number): Wish {
  return (bomb) =>
    bomb.exitGap > 0 && bomb.packs === 0 && suits(bomb) &&
    100 * (bomb.rewards + bomb.oldRewards) + (gains(bomb) ? 0 : 30) + (cost?.(bomb) ?? bomb.again);
}

function gains({ least }: Prospect): boolean {
  return least > NEAR_ZERO;
}

function falls({ most }: Prospect): boolean {
  return most < -NEAR_ZERO;
}

export function gain(points: number): Wish {
  return clear(gains, ({ least, again }) => Math.abs(least - points) + again);
}

export function rewards(amount: number): Wish {
  return clear((bomb) => bomb.rewards === amount && !bomb.oldRewards && bomb.showsRange);
}

/** Sides are 0 for the first row or column, 1 for the last, and undefined for any in between. */
export function border(down: number | undefined, across: number | undefined): Wish {
  const isAt = (place: number, length: number, side: number | undefined): boolean =>
    side === undefined ? place > 1 && place < length - 2 : place === side * (length - 1);
  const isEdge = down === undefined || across === undefined;
  return clear(({ at, board, rewards }) =>
    isAt(at.row, board.rows, down) && isAt(at.col, board.cols, across) && !(isEdge && rewards)
  );
}

export function uncover(tile: string): Wish {
  return ({ tiles, packs, exitGap }) => tiles.includes(tile) && packs + (exitGap > 0 ? 0 : 5);
}

export const ANY: Wish = (bomb) => bomb.packs + (bomb.exitGap > 0 ? 0 : 100) + +!gains(bomb);
export const SHOW_RANGE: Wish = (bomb) =>
  bomb.exitGap > 0 && bomb.showsRange && 50 * bomb.packs + bomb.again + (gains(bomb) ? 0 : 30);
/** A loss that the score can bear, which must cost no life. */
export const SETBACK = clear((bomb) => gains(bomb) && bomb.haul < -1);
export const OVERLAP = clear((bomb) => gains(bomb) && bomb.most - bomb.least > 1, () => 0);
export const FALL = clear(falls);
export const SLIGHT_FALL = clear(falls, ({ most }) => -40 * most);
export const NEAR_EXIT = clear((bomb) => bomb.exitGap === 1);
/** Uses a bomb up, and leaves room for many more. */
export const WASTE = clear(
  gains,
  (bomb) => 10 * bomb.tiles.length - Math.min(bomb.least, 60) + 50 * 2 ** bomb.rewards,
);
export const EXIT: Wish = (bomb) =>
  bomb.exitGap <= 0 && bomb.packs === 0 && gains(bomb) && Math.abs(bomb.haul) - 20 * bomb.exitGap;

/** Two bombs that win with about so many points, given what the first bomb of a game could do. */
export function winWith(points: number, first: readonly Prospect[]): Wish[] {
  const lasts = first.filter(({ exitGap, packs }) => exitGap <= 0 && packs === 0);
  const miss = ({ haul }: Prospect): number =>
    Math.min(1000, ...lasts.map((last) => Math.abs(haul + last.haul - points)));
  return [
    clear((bomb) => gains(bomb) && bomb.exitGap > 2, miss),
    (bomb) => EXIT(bomb) !== false && Math.abs(bomb.least - points),
  ];
}
