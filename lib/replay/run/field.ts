// Where an input was typed, and what the program showed for it. `record` tells a password by this.

import type { Running } from "../../driver/driver.ts";
import type { View } from "../../driver/screen/emulator.ts";

export interface Field extends Pick<Running, "hidesInput" | "takesKeys" | "isFullScreen"> {
  readonly row: number;
  /** The last row of text, up to the cursor. */
  readonly label: string;
  /** The line that the input added to, or all that was repainted. */
  readonly echo: string;
  /** How many stars the input added. On a line that only grew, any symbol counts as one. */
  readonly stars: number;
  /** Whether the screen, with its colours and its cursor, stayed as it was. */
  readonly isStill: boolean;
}

function starsIn(rows: readonly string[]): number {
  return rows.join("").match(/[*•●]/g)?.length ?? 0;
}

/** Call this just before an input, and what it returns once the program has answered. */
export function watchField(
  { hidesInput, takesKeys, isFullScreen }: Running,
  { rows, cursor: { row, column } }: View,
): (shown: string, isStill: boolean, repainted?: View) => Field {
  const label = [...rows.slice(0, row), rows[row]?.slice(0, column) ?? ""]
    .findLast((text) => text.trim() !== "") ?? "";
  return (shown, isStill, repainted) => {
    const echo = repainted ? shown : shown.split("\n", 1)[0];
    const stars = repainted
      ? starsIn(repainted.rows) - starsIn(rows)
      : echo.match(/[\p{P}\p{S}]/gu)?.length ?? 0;
    return { hidesInput, takesKeys, isFullScreen, row, label, echo, stars, isStill };
  };
}
