// Finds out by experiment how to start a program, and what to answer until it shows its board.

import { readBoards } from "../reading/board.ts";
import { readPrompt } from "../reading/prompt.ts";
import type { PlayedGame } from "./game.ts";
import type { GameSeries } from "./series.ts";

const ORDERS = [
  ["{name}", "{rows}", "{columns}"],
  ["{rows}", "{columns}", "{name}"],
  ["{rows}", "{name}", "{columns}"],
];
const SMALLEST_SIDES = { rows: 10, cols: 10 };

async function reachBoard(series: GameSeries, order: readonly string[]): Promise<PlayedGame> {
  const first = await series.preview({}, { arguments: order });
  const { board, opening: { outcome, questions }, play } = first;
  if ((board && outcome === "playing") || play.hasHung || questions.length === 0) return first;
  const opening = await series.findAnswers(
    first,
    0,
    (play) =>
      play.isWaiting && readBoards(play.printed()).length > 0 &&
      (!board || readPrompt(play.screen).isPosition === true),
  );
  return opening ? await series.preview({}, { arguments: order, opening }) : first;
}

/** Finds the arguments and the opening. It returns the game that got furthest. */
export async function findOpening(series: GameSeries): Promise<PlayedGame> {
  const { adapter } = series;
  const tried: PlayedGame[] = [];
  const adopt = (game: PlayedGame): PlayedGame => {
    series.controls = { ...game.controls, ownFiles: game.files };
    series.sides = game.setup.sides;
    return game;
  };
  for (const sides of [series.sides, SMALLEST_SIDES]) {
    series.sides = sides;
    for (const order of adapter.arguments ? [adapter.arguments, ...ORDERS] : ORDERS) {
      const game = await reachBoard(series, order);
      if (game.board?.rows === sides.rows && game.board.cols === sides.cols) return adopt(game);
      tried.push(game);
      if (game.play.hasHung) break;
    }
    if (tried.some(({ board, play }) => board || play.hasHung)) break;
  }
  return adopt(
    tried.find(({ board }) => board) ?? tried.find(({ prompt }) => prompt) ?? tried[0],
  );
}
