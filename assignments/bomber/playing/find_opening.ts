// Finds out by experiment how to start a program, and what to answer until it shows its board.

import type { BomberControls } from "./controls.ts";
import type { PlayedGame } from "./game.ts";
import type { GameSeries } from "./series.ts";

const ORDERS = [
  ["{name}", "{rows}", "{columns}"],
  ["{rows}", "{columns}", "{name}"],
  ["{rows}", "{name}", "{columns}"],
];
const SMALLEST_SIDES = { rows: 10, cols: 10 };
const MOST_OTHER_ANSWERS = 5;

/** Opens games, with other answers each time, until one shows its board. */
async function reachBoard(series: GameSeries, order: readonly string[]): Promise<PlayedGame> {
  const open = (skips: BomberControls["skips"]): Promise<PlayedGame> =>
    series.preview({}, { arguments: order, skips });
  const first = await open(new Map());
  const keys = [...new Set(first.opening.questions.map(({ key }) => key))];
  const otherSkips = [1, 2].flatMap((skip) => keys.map((key) => new Map([[key, skip]])));
  const isDone = ({ board, opening, hasHung }: PlayedGame): boolean =>
    (board && opening.outcome === "playing") || hasHung;
  if (isDone(first)) return first;
  for (const skips of otherSkips.slice(0, MOST_OTHER_ANSWERS)) {
    const game = await open(skips);
    if (isDone(game)) return game;
  }
  return first;
}

/** Finds the arguments and the opening. It returns the game that got furthest. */
export async function findOpening(series: GameSeries): Promise<PlayedGame> {
  const { adapter } = series;
  const tried: PlayedGame[] = [];
  const adopt = (game: PlayedGame): PlayedGame => {
    series.controls = game.controls;
    series.sides = game.setup.sides;
    return game;
  };
  for (const sides of [series.sides, SMALLEST_SIDES]) {
    series.sides = sides;
    for (const order of adapter.arguments ? [adapter.arguments] : ORDERS) {
      const game = await reachBoard(series, order);
      if (game.board?.rows === sides.rows && game.board.cols === sides.cols) return adopt(game);
      tried.push(game);
      if (game.hasHung) break;
    }
    if (tried.some(({ board, hasHung }) => board || hasHung)) break;
  }
  return adopt(
    tried.find(({ board }) => board) ?? tried.find(({ prompt }) => prompt) ?? tried[0],
  );
}
