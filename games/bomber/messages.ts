import type { Extent } from "./area.ts";
import { type Board, classicQuotas } from "./board.ts";
import type { State, Turn } from "./rules.ts";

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

export function statusLines({ lives, score, bombs }: State): string[] {
  return [`Lives: ${lives}`, `Score: ${formatPoints(score)}`, `Bombs: ${bombs}`];
}

export function turnLines({ state, haul, fellTo }: Turn): string[] {
  const lines: string[] = [];
  const rewards = haul.found("$");
  if (rewards > 0 && !state.ending) {
    lines.push(`Bang!! Your bomb range is doubled${rewards > 1 ? ` ${rewards} times` : ""}`);
  }
  lines.push(`Total uncovered score of ${formatPoints(haul.points)} points`);
  if (fellTo !== undefined) {
    lines.push(`Your score fell to ${formatPoints(fellTo)}: you lose a life`);
  }
  return lines;
}

export function badLine({ rows, cols }: Extent): string {
  return `Enter a row from 0 to ${rows - 1} and a column from 0 to ${cols - 1}, "top N" or "quit".`;
}
