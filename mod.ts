/**
 * Two classic terminal games, Rock-Paper-Scissors-Lizard-Spock and Bomber, as functions to call,
 * and a replay harness to check them, or a game of your own, in memory.
 *
 * @module
 */

import * as display from "./games/bomber/lines/display.ts";
import * as gameOver from "./games/bomber/lines/game_over.ts";
import * as scoreTable from "./games/bomber/lines/score_table.ts";
import type { Region } from "./games/bomber/rules/area.ts";
import type { Board } from "./games/bomber/rules/board.ts";
import * as log from "./games/bomber/scores/log.ts";
import type { TopOptions } from "./games/bomber/scores/ranking.ts";
import type { ScoreRecord } from "./games/bomber/scores/record.ts";
import * as picks from "./games/rpsls/lines/line_view.ts";
import type { Host } from "./lib/core/host.ts";
import { stdioHost } from "./lib/hosts/process.ts";

export { Board, initializeGame } from "./games/bomber/rules/board.ts";
export { calculateScore } from "./games/bomber/rules/game.ts";
export type { ScoreRecord } from "./games/bomber/scores/record.ts";
export { assertReplay, checkReplay, playGame } from "./games/in_memory.ts";
export { computerPick, findWinner } from "./games/rpsls/rules/items.ts";
export type { Game, Host } from "./lib/core/host.ts";
export { type Prng, randomNum, randomSeeded } from "./lib/core/random.ts";

// A game is always handed its host. Only here do these functions get one by default.

/**
 * Prints the menu until the player picks. Returns the item, 1 to 5, or 0 to quit.
 * Without a host it uses stdin and stdout.
 *
 * ```ts
 * import { strictEqual } from "node:assert/strict";
 * import { playGame } from "@reprise/reprise";
 *
 * await playGame(async (_args, host) => strictEqual(await humanPick(host), 5), [], "spock\n");
 * ```
 */
export function humanPick(host: Host = stdioHost()): Promise<number> {
  return picks.humanPick(host);
}

/**
 * Prints a board with every value showing. Given the areas that are still `covered`, it prints
 * the player's view instead, in `X + - $ *`. Without a host it prints to stdout.
 *
 * ```ts
 * import { ok } from "node:assert/strict";
 * import { Board, initializeGame, playGame, randomSeeded } from "@reprise/reprise";
 *
 * const board = new Board(10, 10);
 * initializeGame(board, randomSeeded(42n));
 * const { stdout } = await playGame((_args, host) => displayGame(board, host));
 * ok(stdout.startsWith(" 13.49  13.49   9.10      $"));
 * ```
 */
export function displayGame(
  board: Board,
  host: Host = stdioHost(),
  covered?: Region,
): Promise<void> {
  return display.displayGame(board, host, covered);
}

/**
 * Appends a game to the score log. Once it is on disk, this resolves to the name of the log.
 * Without a host it writes the player's real log.
 *
 * ```ts
 * import { match } from "node:assert/strict";
 * import { displayTopScores, playGame } from "@reprise/reprise";
 *
 * const { stdout } = await playGame(async (_args, host) => {
 *   await logScore({ name: "alice", score: 12.34, seconds: 7, result: "win", rows: 10, cols: 10 }, host);
 *   await displayTopScores(1, host);
 * });
 * match(stdout, /12\.34 +0:07 +10x10 +win +alice/);
 * ```
 */
export function logScore(
  record: ScoreRecord,
  host: Host = stdioHost(),
  options: log.LogOptions = {},
): Promise<string> {
  return log.logScore(record, host, options);
}

/**
 * Ends a game: logs it, announces the result and offers the top scores. With no game, the player
 * has quit and nothing is logged. Returns the exit status, 1 if the score could not be saved, and
 * leaves the process running. Without a host it uses the real log, stdin and stdout.
 *
 * ```ts
 * import { match } from "node:assert/strict";
 * import { playGame } from "@reprise/reprise";
 *
 * const game = { name: "alice", score: 5, seconds: 61, result: "win", rows: 10, cols: 10 } as const;
 * const { stdout } = await playGame((_args, host) => exitGame(game, host));
 * match(stdout, /Final score for alice: 5\.00 in 1:01/);
 * ```
 */
export function exitGame(
  game?: gameOver.FinishedGame,
  host: Host = stdioHost(),
  options: gameOver.ExitOptions = {},
): Promise<number> {
  return gameOver.exitGame(game, host, options);
}

/**
 * Prints the best `n` games of the score log: by score, then shorter time, then earlier.
 * Without a host it reads the player's real log and prints to stdout.
 *
 * ```ts
 * import { strictEqual } from "node:assert/strict";
 * import { playGame } from "@reprise/reprise";
 *
 * const { stdout } = await playGame((_args, host) => displayTopScores(5, host));
 * strictEqual(stdout, "No scores yet.\n");
 * ```
 */
export function displayTopScores(
  n: number,
  host: Host = stdioHost(),
  options: TopOptions = {},
): Promise<void> {
  return scoreTable.displayTopScores(n, host, options);
}
