import { causeOf, UserError } from "../../../lib/core/errors.ts";
import type { Host } from "../../../lib/core/host.ts";
import { readLineBatches } from "../../../lib/core/lines.ts";
import { stdioHost } from "../../../lib/hosts/process.ts";
import { count, lowerAscii, trimBlanks } from "../../../lib/core/text.ts";

const FORMAT = 1;
const LONGEST_RECORD = 2 ** 20;
/** Past this a double has no hundredths left, and no game comes near it. */
const LARGEST_NUMBER = 1e13;

/** What a score table needs to know of a game. */
export interface Score {
  /** The player's name. */
  readonly name: string;
  /** In points. */
  readonly score: number;
  /** From the first prompt to the last bomb. */
  readonly seconds: number;
  /** Whether the exit was found. */
  readonly result: "win" | "loss";
  /** The board's rows. */
  readonly rows: number;
  /** The board's columns. */
  readonly cols: number;
  /** The rules that were played; `classic` unless given. */
  readonly mode?: string;
}

/** A finished game, as the log keeps it. */
export interface ScoreRecord extends Score {
  /** The seed that dealt the board, in decimal. */
  readonly seed?: string;
  /** The row and column of each bomb that was spent. */
  readonly moves?: readonly (readonly [number, number])[];
  /** When the game ended; now unless given. */
  readonly at?: Date;
}

/** Which score log to use. */
export interface LogOptions {
  /** Its path; the player's usual log unless given. */
  readonly log?: string;
}

/** A line of the log. Only the keys of `Score` have been checked. */
export type LoggedGame = Score & { readonly seed?: unknown; readonly moves?: unknown };

function isScore(value: Partial<Record<keyof Score, unknown>>): value is Score {
  const { name, score, seconds, result, rows, cols, mode } = value;
  const isBetween = (least: number, number: unknown): boolean =>
    typeof number === "number" && least <= number && number < LARGEST_NUMBER;
  const isSide = (side: unknown): boolean => Number.isInteger(side) && isBetween(1, side);
  return typeof name === "string" && isBetween(-LARGEST_NUMBER, score) && isBetween(0, seconds) &&
    (result === "win" || result === "loss") && isSide(rows) && isSide(cols) &&
    (mode === undefined || typeof mode === "string");
}

export function formatRecord(record: ScoreRecord, now: number): string {
  const { name, result, rows, cols, mode = "classic", seed, moves, at = new Date(now) } = record;
  // Rounding also keeps exponents out of the log.
  const score = Math.round(record.score * 100) / 100;
  const seconds = Math.round(record.seconds * 1000) / 1000;
  const ended = at.toISOString().replace(/\.\d+/, "");
  return JSON.stringify({
    v: FORMAT,
    name,
    score,
    seconds,
    result,
    rows,
    cols,
    mode,
    seed,
    moves,
    at: ended,
  });
}

/** The game on a line of the log, unless the line is damaged or from a later format. */
export function parseRecord(line: string): LoggedGame | undefined {
  // A failed parse is slow, and a binary file is all failures.
  if (!line.startsWith("{") || !line.endsWith("}")) return undefined;
  try {
    const value = JSON.parse(line);
    if (typeof value.result === "string") value.result = lowerAscii(value.result);
    if (typeof value.mode === "string") value.mode = lowerAscii(value.mode);
    const isReadable = value.v === undefined || (typeof value.v === "number" && value.v <= FORMAT);
    return isReadable && isScore(value) ? value : undefined;
  } catch {
    return undefined;
  }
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
export async function logScore(
  record: ScoreRecord,
  host: Host = stdioHost(),
  options: LogOptions = {},
): Promise<string> {
  if (!isScore(record)) {
    throw new TypeError(
      "Cannot log a game without a valid name, score, seconds, result, rows and cols",
    );
  }
  const log = host.openLog(options.log);
  try {
    await log.append(formatRecord(record, host.now()));
    return log.name;
  } catch (error) {
    throw new UserError(`cannot save the score to ${log.name}: ${causeOf(error)}`);
  }
}

/** Hands each logged game and its line number to `visit`, and warns once of the lines it skips. */
export async function readScores(
  host: Host,
  options: LogOptions,
  visit: (game: LoggedGame, line: number) => void | Promise<void>,
): Promise<void> {
  const log = host.openLog(options.log);
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      yield* log.read();
    } catch (error) {
      throw new UserError(`cannot read ${log.name}: ${causeOf(error)}`);
    }
  }

  let line = 0;
  let skipped = 0;
  let firstSkipped = 0;
  for await (const batch of readLineBatches(chunks(), LONGEST_RECORD, "too long")) {
    for (const text of batch) {
      line++;
      // Logs that were joined together can have a byte order mark on any line.
      const trimmed = trimBlanks(
        text.slice(text.startsWith("\ufeff") ? 1 : 0, text.endsWith("\r") ? -1 : undefined),
      );
      if (trimmed === "") continue;
      const game = parseRecord(trimmed);
      if (game) await visit(game, line);
      else if (skipped++ === 0) firstSkipped = line;
    }
  }
  if (skipped === 0) return;
  const lines = count(skipped, "damaged or newer line");
  host.warn(`Warning: skipped ${lines} in ${log.name}; the first is line ${firstSkipped}.`);
}
