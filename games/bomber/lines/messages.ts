import type { Extent, Position } from "../rules/area.ts";
import { type Board, classicQuotas } from "../rules/board.ts";
import { clueLines, packLines } from "./news.ts";
import type { State, Turn } from "../rules/game.ts";

export const NOTHING_TO_UNCOVER = "Nothing is left to uncover there; the bomb is not used.";

export function formatPoints(points: number): string {
  const text = points.toFixed(2);
  return Number(text) === 0 ? "0" : text;
}

export function formatDuration(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function ratioLines({ tiles: { length: total } }: Board): string[] {
  const { negative, positive } = classicQuotas(total);
  const line = (label: string, amount: number): string => {
    // Whole numbers, so that an exact half is never lost to a binary fraction.
    const hundredths = Math.floor((amount * 20000 + total) / (2 * total));
    return `${label} ${amount}/${total} = ${(hundredths / 100).toFixed(2)}%`;
  };
  return [
    line("Negative numbers", negative),
    line("Positive numbers", positive),
    line("Special tiles", total - negative - positive),
  ];
}

export function formatPosition({ row, col }: Position): string {
  return `(${row}, ${col})`;
}

export function statusLines({ mode, lives, score, bombs, shields, range }: State): string[] {
  const usual = [`Lives: ${lives}`, `Score: ${formatPoints(score)}`, `Bombs: ${bombs}`];
  return mode.isHunt ? [...usual, `Shields: ${shields}`, `Range: ${range}`] : usual;
}

export function turnLines(turn: Turn): string[] {
  const { state: { mode, ending }, haul, fellTo, forfeited, clue } = turn;
  const rewards = haul.found("$");
  const lines = mode.isHunt ? packLines(turn) : [];
  if (!mode.isHunt && rewards > 0 && !ending) {
    lines.push(`Bang!! Your bomb range is doubled${rewards > 1 ? ` ${rewards} times` : ""}`);
  }
  lines.push(`Total uncovered score of ${formatPoints(haul.points)} points`);
  if (fellTo !== undefined) {
    lines.push(`Your score fell to ${formatPoints(fellTo)}: you lose a life`);
  }
  if (forfeited > 0) {
    lines.push(`With no way out, you leave ${formatPoints(forfeited)} points behind`);
  }
  return clue ? [...lines, ...clueLines(clue)] : lines;
}

export function exitLine({ exit }: State): string {
  return `The exit was at ${formatPosition(exit)}.`;
}

export function badLine({ rows, cols }: Extent, practice: boolean): string {
  const words = `${practice ? `"hint", "undo", ` : ""}"top N" or "quit"`;
  return `Enter a row from 0 to ${rows - 1} and a column from 0 to ${cols - 1}, ${words}.`;
}
