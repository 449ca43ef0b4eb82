// The end of a game in lines: saving it, the result, par, and the offer of the top scores.

import { STATUS, UserError } from "../../../lib/core/errors.ts";
import type { Host } from "../../../lib/core/host.ts";
import { joinLines, printable } from "../../../lib/core/text.ts";
import { calculateScore, resultOf, type State } from "../rules/game.ts";
import { logScore } from "../scores/log.ts";
import type { TopOptions } from "../scores/ranking.ts";
import { formatRecord, type ScoreRecord } from "../scores/record.ts";
import type { BomberSession } from "../session.ts";
import type { Solution } from "../solver/solve.ts";
import { parseScoresWanted } from "./commands.ts";
import { formatDuration, formatPoints, formatPosition } from "./messages.ts";
import { displayTopScores } from "./score_table.ts";

export const LEFT_THE_GAME = "You left the game; it is not recorded.";

/** A game that was played to its end. */
export interface FinishedGame extends ScoreRecord {
  /** The lives left, which tell a loss of all lives from a loss of all bombs. */
  readonly lives?: number;
}

/** How logging a game went, and what to say of that on stderr. */
export interface Saved {
  readonly failed: boolean;
  readonly notes: readonly string[];
}

/** How to end a game. */
export interface ExitOptions extends TopOptions {
  /** Log nothing. */
  readonly practice?: boolean;
  /** The logging of the game, if that has begun already. @internal */
  readonly saving?: Promise<Saved>;
  /** Lines to print after the result. @internal */
  readonly epilogue?: () => Promise<string[]>;
}

export function finishedGame(name: string, session: BomberSession): FinishedGame {
  const { setup, state, seconds, endedAt } = session;
  return {
    name,
    rows: setup.rows,
    cols: setup.cols,
    score: state.score,
    seconds,
    result: resultOf(state),
    mode: setup.mode.name,
    seed: String(setup.seed),
    moves: state.moves.map(({ row, col }) => [row, col]),
    at: endedAt,
    lives: state.lives,
  };
}

/** Logs a game, unless it is practice. */
export async function saveGame(
  game: FinishedGame,
  host: Host,
  options: ExitOptions,
): Promise<Saved> {
  if (options.practice) return { failed: false, notes: ["A practice game is not logged."] };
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
  host.write(joinLines(await epilogue()));
}

export function verdictLine(result: "win" | "loss", lives?: number): string {
  if (result === "win") return "You found the exit. You win!";
  return `No ${lives === 0 ? "lives" : "bombs"} left. Game over.`;
}

export function resultLines({ name, result, lives, score, seconds }: FinishedGame): string[] {
  const summary = `${formatPoints(score)} in ${formatDuration(seconds)}`;
  return [verdictLine(result, lives), `Final score for ${printable(name)}: ${summary}`];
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
    host.write(`${LEFT_THE_GAME}\n`);
    await printEpilogue(host, options);
    return STATUS.ok;
  }

  const { failed, notes } = await (options.saving ?? saveGame(game, host, options));
  try {
    host.write(joinLines(resultLines(game)));
    await printEpilogue(host, options);
    host.write("\n");
  } finally {
    notes.forEach((note) => host.warn(note));
  }
  if (failed) return STATUS.failed;
  await offerTopScores(game, host, options);
  return STATUS.ok;
}

function standing({ ending, score }: State, par: number): string {
  if (ending !== "exit") return "without a win";
  const lead = calculateScore(score, -par);
  return lead === 0
    ? "on par"
    : `${formatPoints(Math.abs(lead))} ${lead < 0 ? "short of" : "better than"} par`;
}

export function parLines({ score, moves, proved }: Solution, end: State): string[] {
  return [
    `Par: ${formatPoints(score)}, the best ${proved ? "possible" : "found"}. ` +
    `You: ${formatPoints(end.score)}, ${standing(end, score)}.`,
    `Par's moves: ${moves.map(formatPosition).join(" ")}`,
  ];
}
