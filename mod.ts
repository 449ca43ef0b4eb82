/**
 * Two classic terminal games, Rock-Paper-Scissors-Lizard-Spock and Bomber, as functions to call,
 * and a replay harness to check them, or a game of your own, in memory.
 *
 * @module
 */

export { Board, initializeGame } from "./games/bomber/rules/board.ts";
export { displayGame } from "./games/bomber/lines/display.ts";
export { exitGame } from "./games/bomber/lines/game_over.ts";
export { calculateScore } from "./games/bomber/rules/game.ts";
export { logScore, type ScoreRecord } from "./games/bomber/scores/log.ts";
export { displayTopScores } from "./games/bomber/lines/score_table.ts";
export { assertReplay, checkReplay, playGame } from "./games/replay_api.ts";
export { computerPick, humanPick } from "./games/rpsls/lines/picks.ts";
export { findWinner } from "./games/rpsls/rules/items.ts";
export type { Game, Host } from "./lib/core/host.ts";
export { type Prng, randomNum, randomSeeded } from "./lib/core/random.ts";
