import { count } from "../../../lib/core/text.ts";
import type { Day } from "./board.ts";
import { type DailyAttempt, type History, streakOn } from "./history.ts";

const BAR_WIDTH = 14;
/** A terminal's bars leave room for words, in a panel beside the board. */
const TERMINAL_BAR_WIDTH = 7;
const BARS = ["2+ fewer", "1 fewer", "the same", "1 more", "2+ more", "lost"];

function barOf({ moves, botBombs, result }: DailyAttempt): number {
  return result === "loss"
    ? BARS.length - 1
    : Math.max(-2, Math.min(2, moves.length - botBombs)) + 2;
}

export function titleLine(day: Day, botBombs: number): string {
  return `Daily hunt ${day}: find the exit in few bombs. The bot needs ${botBombs}.`;
}

export function outcomeLine({ moves, botBombs, result }: DailyAttempt): string {
  const bot = `The bot needed ${botBombs}`;
  if (result === "loss") return `${bot} bombs.`;
  const lead = botBombs - moves.length;
  const verdict = lead === 0
    ? "you match it"
    : lead > 0
    ? `you beat it by ${lead}`
    : `you are ${-lead} behind`;
  return `You needed ${count(moves.length, "bomb")}. ${bot}: ${verdict}.`;
}

/** The streak, and a histogram of the attempts that count. */
export function recordLines(today: Day, history: History, onTerminal: boolean): string[] {
  const finished = [...history.values()].filter(({ result }) => result);
  const heights = BARS.map((_, bar) => finished.filter((attempt) => barOf(attempt) === bar).length);
  const width = onTerminal ? TERMINAL_BAR_WIDTH : BAR_WIDTH;
  const latest = history.get(today);
  const rows = heights.map((days, bar) => {
    const length = Math.ceil(width * days / Math.max(width, ...heights));
    const isToday = latest?.result && barOf(latest) === bar;
    const drawn = onTerminal
      ? ["│" + "█".repeat(length), days > 0 && count(days, "day"), isToday && "(today)"]
      : ["#".repeat(length), String(days), isToday && "today"];
    return [BARS[bar].padStart(8), ...drawn].filter(Boolean).join(" ");
  });
  return [
    `Streak: ${count(streakOn(today, history), "day")}. Played: ${finished.length}.`,
    "Your bombs against the bot's:",
    ...rows,
  ];
}

/** Whether today's hunt is done, for the menu. */
export function todayLine(today: Day, history: History): string {
  const attempt = history.get(today);
  if (!attempt) return "Today's hunt is not played yet.";
  if (!attempt.result) return "Today's hunt is begun. Open it to go on.";
  return `Today's hunt is done${attempt.result === "win" ? "" : ", and lost"}. ${
    outcomeLine(attempt)
  }`;
}

/** It names no place and no clue. A practice attempt has no streak. */
export function shareLine({ day, moves, botBombs, result }: DailyAttempt, streak?: number): string {
  const outcome = result === "win" ? count(moves.length, "bomb") : "lost";
  const standing = streak === undefined ? "practice" : `streak ${streak}`;
  return `Reprise daily ${day}: ${outcome}, bot ${botBombs}, ${standing}`;
}
