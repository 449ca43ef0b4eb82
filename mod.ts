/**
 * Two classic terminal games, Rock-Paper-Scissors-Lizard-Spock and Bomber, as functions to call,
 * and a replay harness to check them, or a game of your own, in memory.
 *
 * @module
 */

export {
  Board,
  calculateScore,
  displayGame,
  displayTopScores,
  exitGame,
  initializeGame,
  logScore,
  randomNum,
} from "./games/bomber.ts";
export type { ScoreRecord } from "./games/bomber/scores/record.ts";
export { assertReplay, checkReplay, playGame } from "./games/in_memory.ts";
export { computerPick, findWinner, humanPick } from "./games/rpsls.ts";
export type { Game, Host } from "./lib/core/host.ts";
export { type Prng, randomSeeded } from "./lib/core/random.ts";
