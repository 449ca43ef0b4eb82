// The kinds of bomb that test the rules.

import type { BombForecast, BombGoal } from "./planner.ts";

/** A score this near to zero is avoided, since a life may be lost at zero or below it. */
const NEAR_ZERO = 0.25;

/** A bomb that stays clear of the exit and of packs, and finds few rewards. */
function safeBomb(
  suits: (bomb: BombForecast) => boolean,
  cost?: (bomb: BombForecast) => number,
): BombGoal {
  return (bomb) =>
    bomb.exitGap > 0 && bomb.packs === 0 && suits(bomb) &&
    100 * (bomb.rewards + bomb.oldRewards) + (endsPositive(bomb) ? 0 : 30) +
      (cost?.(bomb) ?? bomb.again);
}

function endsPositive({ least }: BombForecast): boolean {
  return least > NEAR_ZERO;
}

function endsNegative({ most }: BombForecast): boolean {
  return most < -NEAR_ZERO;
}

export function gainPoints(points: number): BombGoal {
  return safeBomb(endsPositive, ({ least, again }) => Math.abs(least - points) + again);
}

export function findRewards(least: number, most = least): BombGoal {
  return safeBomb(({ rewards, oldRewards, showsRange }) =>
    rewards >= least && rewards <= most && !oldRewards && showsRange()
  );
}

type Place = "first" | "middle" | "last";

/** A bomb in a corner or at an edge, by the place of its row and of its column. */
export function atBorder(down: Place, across: Place): BombGoal {
  const isAt = (index: number, length: number, place: Place): boolean =>
    place === "middle"
      ? index > 1 && index < length - 2
      : index === (place === "first" ? 0 : length - 1);
  const isEdge = down === "middle" || across === "middle";
  return safeBomb(({ at, board, rewards }) =>
    isAt(at.row, board.rows, down) && isAt(at.col, board.cols, across) && !(isEdge && rewards)
  );
}

export function uncoverTile(tile: string): BombGoal {
  return ({ uncovered, board, packs, exitGap }) =>
    uncovered.some((index) => board.tiles[index] === tile) && packs + (exitGap > 0 ? 0 : 5);
}

export const ANY_BOMB: BombGoal = (bomb) =>
  bomb.packs + (bomb.exitGap > 0 ? 0 : 100) + +!endsPositive(bomb);
export const SHOW_RANGE: BombGoal = (bomb) =>
  bomb.exitGap > 0 && bomb.showsRange() &&
  50 * bomb.packs + bomb.again + (endsPositive(bomb) ? 0 : 30);
/** A loss that the score can bear, which must cost no life. */
export const LOSE_POINTS = safeBomb((bomb) => endsPositive(bomb) && bomb.worth < -1);
export const OVERLAP = safeBomb(
  (bomb) => endsPositive(bomb) && bomb.most - bomb.least > 1,
  () => 0,
);
export const LOSE_LIFE = safeBomb(endsNegative);
export const BARELY_LOSE_LIFE = safeBomb(endsNegative, ({ most }) => -40 * most);
export const NEAR_EXIT = safeBomb((bomb) => bomb.exitGap === 1);
/** Uses a bomb up, and leaves room for many more. */
export const SPEND_BOMB = safeBomb(
  endsPositive,
  (bomb) => 10 * bomb.uncovered.length - Math.min(bomb.least, 60) + 50 * 2 ** bomb.rewards,
);
export const REACH_EXIT: BombGoal = (bomb) =>
  bomb.exitGap <= 0 && bomb.packs === 0 && endsPositive(bomb) &&
  Math.abs(bomb.worth) - 20 * bomb.exitGap;

/** Two bombs that win with about so many points, given what the first bomb of a game could do. */
export function winWith(points: number, first: readonly BombForecast[]): BombGoal[] {
  const lasts = first.filter(({ exitGap, packs }) => exitGap <= 0 && packs === 0);
  // Some programs wrongly take the score for a bomb that is negative, even the winning one.
  const missBy = (total: number, last: BombForecast): number =>
    Math.abs(total - points) + (last.worth < 0 && points > 10 ? 30 : 0);
  const miss = ({ worth }: BombForecast): number =>
    Math.min(1000, ...lasts.map((last) => missBy(worth + last.worth, last)));
  return [
    safeBomb((bomb) => endsPositive(bomb) && bomb.exitGap > 2, miss),
    (bomb) => REACH_EXIT(bomb) !== false && missBy(bomb.least, bomb),
  ];
}
