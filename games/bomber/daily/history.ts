// The daily log: a line after each bomb of an attempt that counts, so that it can be resumed.

import { causeOf, UserError } from "../../../lib/core/errors.ts";
import type { Host, Log } from "../../../lib/core/host.ts";
import { lowerAscii } from "../../../lib/core/text.ts";
import type { Position } from "../rules/area.ts";
import { readLogEntries } from "../scores/log.ts";
import { isMoveList, parseObject } from "../scores/record.ts";
import { type Day, dayBefore, isDay } from "./board.ts";

/** What is put before the extension of the score log's name. */
export const DAILY_LOG = "daily";
const FORMAT = 1;

export interface DailyAttempt {
  readonly day: Day;
  /** The opening bomb included. */
  readonly moves: readonly Position[];
  readonly botBombs: number;
  /** Absent while the attempt goes on. */
  readonly result?: "win" | "loss";
}

/** The attempt that counts, for each day that has one. */
export type History = Map<Day, DailyAttempt>;

function parseAttempt(line: string): DailyAttempt | undefined {
  const value = parseObject(line) ?? {};
  const { v = FORMAT, date, moves, bot } = value;
  const result = typeof value.result === "string" ? lowerAscii(value.result) : value.result;
  const isValid = v === FORMAT && typeof date === "string" && isDay(date) && isMoveList(moves) &&
    typeof bot === "number" && Number.isInteger(bot) &&
    (result === undefined || result === "win" || result === "loss");
  if (!isValid) return undefined;
  return { day: date, moves: moves.map(([row, col]) => ({ row, col })), botBombs: bot, result };
}

/** A finished attempt stands, whatever another window logs afterwards. */
export function remember(history: History, attempt: DailyAttempt): void {
  if (!history.get(attempt.day)?.result) history.set(attempt.day, attempt);
}

export async function readHistory(host: Host, log: Log): Promise<History> {
  const history: History = new Map();
  await readLogEntries(host, log, parseAttempt, (attempt) => remember(history, attempt));
  return history;
}

export async function logAttempt(
  log: Log,
  { day, moves, botBombs, result }: DailyAttempt,
): Promise<void> {
  const pairs = moves.map(({ row, col }) => [row, col]);
  try {
    await log.append(JSON.stringify({ v: FORMAT, date: day, moves: pairs, bot: botBombs, result }));
  } catch (error) {
    throw new UserError(`cannot save the attempt to ${log.name}: ${causeOf(error)}`);
  }
}

/** The days won in a row. Today does not break it until it is lost. */
export function streakOn(today: Day, history: History): number {
  let streak = 0;
  let day = history.get(today)?.result ? today : dayBefore(today);
  for (; history.get(day)?.result === "win"; day = dayBefore(day)) streak++;
  return streak;
}
