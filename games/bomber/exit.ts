import { causeOf, STATUS } from "../../lib/errors.ts";
import type { Host } from "../../lib/host.ts";
import { stdioHost } from "../../lib/process_host.ts";
import { joinLines, printable } from "../../lib/text.ts";
import { parseScoresWanted } from "./commands.ts";
import { formatDuration, formatPoints } from "./messages.ts";
import { formatRecord, type LogOptions, logScore, type ScoreRecord } from "./score_log.ts";
import { displayTopScores } from "./top_scores.ts";

/** A game that was played to its end. */
export interface FinishedGame extends ScoreRecord {
  /** The lives left, which tell a loss of all lives from a loss of all bombs. */
  readonly lives?: number;
}

function verdict({ result, lives }: FinishedGame): string {
  if (result === "win") return "You found the exit. You win!";
  return `No ${lives === 0 ? "lives" : "bombs"} left. Game over.`;
}

async function offerTopScores(game: FinishedGame, host: Host, { log }: LogOptions): Promise<void> {
  while (true) {
    const amount = parseScoresWanted(await host.ask("Top scores to show (Enter to leave): "));
    if (amount === 0) return;
    if (amount !== undefined) return await displayTopScores(amount, host, { log, mode: game.mode });
    host.write("Enter a whole number, or nothing to leave.\n");
  }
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
export async function exitGame(
  game?: FinishedGame,
  host: Host = stdioHost(),
  options: LogOptions = {},
): Promise<number> {
  if (!game) {
    host.write("You left the game; it is not recorded.\n");
    return STATUS.ok;
  }

  // The last board shows while the disk does its work.
  await host.pause();
  let notes: string[];
  let saved = true;
  try {
    notes = [`Score saved to ${await logScore(game, host, options)}`];
  } catch (error) {
    if (error instanceof TypeError) throw error;
    notes = [`bomber: ${causeOf(error)}`, formatRecord(game, host.now())];
    saved = false;
  }

  const summary = `${formatPoints(game.score)} in ${formatDuration(game.seconds)}`;
  host.write(joinLines([verdict(game), `Final score for ${printable(game.name)}: ${summary}`, ""]));
  notes.forEach((note) => host.warn(note));
  if (!saved) return STATUS.failed;
  await offerTopScores(game, host, options);
  return STATUS.ok;
}
