// The number formats and sentences that both views share.

import { oneOf } from "../../../lib/core/text.ts";
import type { Extent, Position } from "../rules/area.ts";
import type { State } from "../rules/game.ts";
import type { ModeName } from "../rules/modes.ts";

export function formatPoints(points: number): string {
  const text = points.toFixed(2);
  return Number(text) === 0 ? "0" : text;
}

/** Points with their sign, as a change in the score. */
export function formatGain(points: number): string {
  return `${points > 0 ? "+" : ""}${formatPoints(points)}`;
}

export function formatDuration(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function ratioLines({ board, mode }: State): string[] {
  const total = board.tiles.length;
  const { negative, positive } = mode.quotas(total);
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
  return [
    `Lives: ${lives}`,
    `Score: ${formatPoints(score)}`,
    `Bombs: ${bombs}`,
    ...mode.hasPacks ? [`Shields: ${shields}`] : [],
    ...mode.givesClues ? [`Range: ${range}`] : [],
  ];
}

export function exitLine({ exit }: State): string {
  return `The exit was at ${formatPosition(exit)}.`;
}

/** `extras` are the commands that this game has besides the usual ones. */
export function badLine({ rows, cols }: Extent, extras: readonly string[]): string {
  const words = oneOf([...extras, "top N", "quit"].map((word) => `"${word}"`));
  return `Enter a row from 0 to ${rows - 1} and a column from 0 to ${cols - 1}, ${words}.`;
}

interface ModeWords {
  /** Printed above the first covered board. */
  readonly introduction: readonly string[];
  /** One line that a terminal shows before the first bomb. */
  readonly goal: string;
  rangeLine(rewards: number): string;
}

function doublingLine(rewards: number): string {
  return `Bang!! Your bomb range is doubled${rewards > 1 ? ` ${rewards} times` : ""}`;
}

export const MODE_WORDS: Readonly<Record<ModeName, ModeWords>> = {
  classic: {
    introduction: [],
    goal: "Gather all the points you can, then bomb the exit * before your bombs run out.",
    rangeLine: doublingLine,
  },
  packs: {
    introduction: [
      "Each ? is a surprise pack. Uncover it to find out which:",
      "B an extra bomb   S a shield against one trap",
      "L an extra life   T a trap, which costs a bomb",
      "",
    ],
    goal: "Gather points, then bomb the exit * before bombs run out. Each ? is a surprise.",
    rangeLine: doublingLine,
  },
  hunt: {
    introduction: [
      "Find the hidden exit. Each bomb brings a clue to how far away it is, where a",
      "diagonal step counts as one. You keep your points only if you get out.",
      "",
      "B an extra bomb   S a shield against one trap   R a radar, to point the way",
      "L an extra life   T a trap, which costs a bomb  $ range 2 for the next bomb",
      "",
    ],
    goal: "Find the hidden exit before your bombs run out. Each bomb brings a clue.",
    rangeLine: () => "Bang!! Your next bomb has range 2",
  },
};
