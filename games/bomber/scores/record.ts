// One line of the score log; docs/reference/games.md has the details.

import { lowerAscii } from "../../../lib/core/text.ts";

const FORMAT = 1;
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

/** A line of the log. Only the keys of `Score` have been checked. */
export type LoggedGame = Score & { readonly seed?: unknown; readonly moves?: unknown };

export function isScore(value: Partial<Record<keyof Score, unknown>>): value is Score {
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

/** The keys of a line of JSON, if it holds an object. */
export function parseObject(line: string): Record<string, unknown> | undefined {
  // A failed parse is slow, and a binary file is all failures.
  if (!line.startsWith("{") || !line.endsWith("}")) return undefined;
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** The game on a line of the log, unless the line is damaged or from a later format. */
export function parseRecord(line: string): LoggedGame | undefined {
  const value = parseObject(line);
  if (!value) return undefined;
  if (typeof value.result === "string") value.result = lowerAscii(value.result);
  if (typeof value.mode === "string") value.mode = lowerAscii(value.mode);
  const isReadable = value.v === undefined || (typeof value.v === "number" && value.v <= FORMAT);
  return isReadable && isScore(value) ? value : undefined;
}

/** Whether a value is moves as a log holds them: the row and column of each. */
export function isMoveList(value: unknown): value is [number, number][] {
  return Array.isArray(value) &&
    value.every((move) => Array.isArray(move) && move.length === 2 && move.every(Number.isInteger));
}
