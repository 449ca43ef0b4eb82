/**
 * Bomber: `main`, and the seven functions that the assignment names.
 * A host is a game's only way to the world: its input, its output, its seed, its clock and its log.
 *
 * @module
 */

import { type Host, isInteractive, warningOnce } from "../lib/core/host.ts";
import type { GameProgram } from "../lib/core/program.ts";
import { before, play } from "../lib/core/session.ts";
import { stdioHost } from "../lib/hosts/process.ts";
import * as display from "./bomber/lines/display.ts";
import * as gameOver from "./bomber/lines/game_over.ts";
import { openLineView, PRACTICE_NOTE, revealBoard } from "./bomber/lines/line_view.ts";
import * as scoreTable from "./bomber/lines/score_table.ts";
import { type BomberOptions, MANUAL, type Player, readOptions } from "./bomber/options.ts";
import type { Region } from "./bomber/rules/area.ts";
import type { Board } from "./bomber/rules/board.ts";
import * as log from "./bomber/scores/log.ts";
import type { TopOptions } from "./bomber/scores/ranking.ts";
import type { ScoreRecord } from "./bomber/scores/record.ts";
import type { PlaySettings } from "./bomber/screen/play.ts";
import { BomberSession } from "./bomber/session.ts";
import { launchGameFile } from "./launch.ts";

export { randomNum } from "../lib/core/random.ts";
export { Board, initializeGame } from "./bomber/rules/board.ts";
export { calculateScore } from "./bomber/rules/game.ts";

/**
 * Takes a name and the board's two sides, deals the board and shows it, and takes bombs until the
 * game ends. It then logs the score and offers the top scores. Returns the exit status.
 */
export async function main(args: string[], given: Host = stdioHost()): Promise<number | void> {
  // The log is read for each score table, but its damage is worth one warning.
  const host = warningOnce(given);
  const options = await readOptions(args, host);
  const { player, top, scores, screen } = options;
  if (!player) {
    if (top) return await scoreTable.listScores(top, host, scores);
    const { verifyLog } = await import("./bomber/lines/verify_report.ts");
    return await verifyLog(host, scores);
  }
  if (top && !screen) {
    await displayTopScores(top, host, scores);
    host.write("\n");
  }

  const settings = await settingsFor(player, options, host);
  const session = settings.deal(host.seed(options.seed), false);
  if (!screen || !isInteractive(host)) return await playInLines(session, host, settings);
  const { playOnScreen } = await import("./bomber/screen/play.ts");
  return await playOnScreen(session, host, settings);
}

/** The game as the assignment has it: each board is printed below the last. */
async function playInLines(
  session: BomberSession,
  host: Host,
  settings: PlaySettings,
): Promise<number | void> {
  const { name, scores } = settings;
  const target = settings.targetOf(session);
  const showScores = scoreTable.scoreShower(scores);
  if (target && settings.isPuzzle) {
    const { playPuzzleInLines } = await import("./bomber/puzzle/in_lines.ts");
    return await playPuzzleInLines(name, session, target, host, showScores);
  }
  const practice = session.aids.canUndo;
  let saving: Promise<gameOver.Saved> | undefined;

  /** Starts before the last board is printed, which a Ctrl-C or a closed pipe may cut short. */
  function saveIfOver(): void {
    if (!session.isOver) return;
    saving = gameOver.saveGame(gameOver.finishedGame(name, session), host, { ...scores, practice });
  }

  const view = await openLineView(session, host, showScores, practice ? [PRACTICE_NOTE] : []);
  await play(session, before(view, saveIfOver));
  const { state } = session;
  await revealBoard(state, host);
  const epilogue = target &&
    (async () => gameOver.parLines(await target.settle(host.pause), state));
  const game = state.ending && gameOver.finishedGame(name, session);
  return await exitGame(game, host, { ...scores, saving, epilogue });
}

/** Loads the solver only for the flags that need it. */
async function settingsFor(
  player: Player,
  options: BomberOptions,
  host: Host,
): Promise<PlaySettings> {
  const { mode, scores, top, practice, puzzle, par, screen } = options;
  const solver = practice || puzzle || par || screen
    ? await import("./bomber/solver/advice.ts")
    : undefined;
  const target = puzzle ? solver?.puzzleTarget : par ? solver?.parTarget : undefined;
  return {
    name: player.name,
    scores,
    top,
    isPuzzle: puzzle,
    deal: (seed, isRetry) =>
      new BomberSession({ ...player, mode, seed }, {
        now: host.now,
        advise: practice || isRetry ? solver?.hintFor : undefined,
        canUndo: practice || isRetry || puzzle,
        canTry: puzzle,
      }),
    targetOf: ({ start }) => target?.(start),
  };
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

/** The game with its flags and its help. */
export const bomber: GameProgram = {
  ...MANUAL,
  listing: ["NAME N M", "bomb a board of N rows and M columns to find the exit"],
  main,
};

if (import.meta.main) await launchGameFile(bomber);
