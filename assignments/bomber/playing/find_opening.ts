// Finds out by experiment how to start a program, and what to answer until it shows its board.

import type { Campaign } from "./series.ts";
import type { Game } from "./game.ts";
import type { Manners } from "./controls.ts";

const ORDERS = [
  ["{name}", "{rows}", "{columns}"],
  ["{rows}", "{columns}", "{name}"],
  ["{rows}", "{name}", "{columns}"],
];
const SMALLEST_SIDES = { rows: 10, cols: 10 };
const MOST_OTHER_ANSWERS = 5;

/** Opens games, with other answers each time, until one shows its board. */
async function reachBoard(campaign: Campaign, order: readonly string[]): Promise<Game> {
  const open = async (skips: Manners["skips"]): Promise<Game> => {
    await using game = await campaign.try({}, { arguments: order, skips });
    return game;
  };
  const first = await open(new Map());
  const keys = [...new Set(first.opening.questions.map(({ key }) => key))];
  const detours = [1, 2].flatMap((skip) => keys.map((key) => new Map([[key, skip]])));
  const isDone = ({ board, opening, play }: Game): boolean =>
    (board && opening.outcome === "on") || play.last.stop.kind === "timeout";
  if (isDone(first)) return first;
  for (const skips of detours.slice(0, MOST_OTHER_ANSWERS)) {
    const game = await open(skips);
    if (isDone(game)) return game;
  }
  return first;
}

/** Settles the arguments and the opening. It returns the game that got furthest. */
export async function findOpening(campaign: Campaign): Promise<Game> {
  const { adapter } = campaign;
  const tried: Game[] = [];
  const settle = (game: Game): Game => {
    campaign.manners = game.manners;
    campaign.sides = game.deal.sides;
    return game;
  };
  for (const sides of [campaign.sides, SMALLEST_SIDES]) {
    campaign.sides = sides;
    for (const order of adapter.arguments ? [adapter.arguments] : ORDERS) {
      const game = await reachBoard(campaign, order);
      if (game.board?.rows === sides.rows && game.board.cols === sides.cols) return settle(game);
      tried.push(game);
      if (game.play.last.stop.kind === "timeout") break;
    }
    if (tried.some(({ board, play }) => board || play.last.stop.kind === "timeout")) break;
  }
  return settle(
    tried.find(({ board }) => board) ?? tried.find(({ prompt }) => prompt) ?? tried[0],
  );
}
