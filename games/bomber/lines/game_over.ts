import { STATUS, UserError } from "../../../lib/core/errors.ts";
import type { Host } from "../../../lib/core/host.ts";
import { joinLines, printable } from "../../../lib/core/text.ts";
import { type LogOptions, logScore } from "../scores/log.ts";
import type { TopOptions } from "../scores/ranking.ts";
import { formatRecord, type ScoreRecord } from "../scores/record.ts";
import { parseScoresWanted } from "./commands.ts";
import { formatDuration, formatPoints } from "./messages.ts";
import { displayTopScores } from "./score_table.ts";

/** A game that was played to its end. */
export interface FinishedGame extends ScoreRecord {
  /** The lives left, which tell a loss of all lives from a loss of all bombs. */
  readonly lives?: number;
}

/** How to end a game. */
export interface ExitOptions extends TopOptions {
  /** Log nothing. */
  readonly practice?: boolean;
  /** Lines to print after the result. @internal */
  readonly epilogue?: () => string[];
}

/** Logs a game, and says for stderr how that went. */
async function save(
  game: FinishedGame,
  host: Host,
  options: LogOptions,
): Promise<{ failed: boolean; notes: string[] }> {
  // The last board shows while the disk does its work.
  await host.pause();
  try {
    return { failed: false, notes: [`Score saved to ${await logScore(game, host, options)}`] };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { failed: true, notes: [`bomber: ${error.message}`, formatRecord(game, host.now())] };
  }
}

async function printEpilogue(host: Host, { epilogue }: ExitOptions): Promise<void> {
  if (!epilogue) return;
  await host.pause();
  host.write(joinLines(epilogue()));
}

function verdict({ result, lives }: FinishedGame): string {
  if (result === "win") return "You found the exit. You win!";
  return `No ${lives === 0 ? "lives" : "bombs"} left. Game over.`;
}

async function offerTopScores(game: FinishedGame, host: Host, options: TopOptions): Promise<void> {
  while (true) {
    const amount = parseScoresWanted(await host.ask("Top scores to show (Enter to leave): "));
    if (amount === 0) return;
    if (amount !== undefined) {
      return await displayTopScores(amount, host, { ...options, mode: game.mode });
    }
    host.write("Enter a whole number, or nothing to leave.\n");
  }
}

/** Logs a game, announces its result and offers the top scores. With no game, the player quit. */
export async function exitGame(
  game: FinishedGame | undefined,
  host: Host,
  options: ExitOptions = {},
): Promise<number> {
  if (!game) {
    host.write("You left the game; it is not recorded.\n");
    await printEpilogue(host, options);
    return STATUS.ok;
  }

  const { failed, notes } = options.practice
    ? { failed: false, notes: ["A practice game is not logged."] }
    : await save(game, host, options);
  const summary = `${formatPoints(game.score)} in ${formatDuration(game.seconds)}`;
  try {
    host.write(joinLines([verdict(game), `Final score for ${printable(game.name)}: ${summary}`]));
    await printEpilogue(host, options);
    host.write("\n");
  } finally {
    notes.forEach((note) => host.warn(note));
  }
  if (failed) return STATUS.failed;
  await offerTopScores(game, host, options);
  return STATUS.ok;
}
