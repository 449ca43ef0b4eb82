/**
 * Two classic terminal games, Rock-Paper-Scissors-Lizard-Spock and Bomber, as functions to call,
 * and a replay harness to check them, or a game of your own, in memory.
 *
 * @module
 */

export { Board, initializeGame } from "./games/bomber/board.ts";
export { displayGame } from "./games/bomber/display.ts";
export { exitGame } from "./games/bomber/exit.ts";
export { calculateScore } from "./games/bomber/rules.ts";
export { logScore, type ScoreRecord } from "./games/bomber/score_log.ts";
export { displayTopScores } from "./games/bomber/top_scores.ts";
export { assertReplay, checkReplay, playGame } from "./games/in_memory.ts";
export { computerPick, humanPick } from "./games/rpsls/picks.ts";
export { findWinner } from "./games/rpsls/rules.ts";
export type { Game, Host } from "./lib/host.ts";
export { type Prng, randomNum, randomSeeded } from "./lib/random.ts";
