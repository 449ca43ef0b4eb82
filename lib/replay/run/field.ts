// Where an input was typed, and what the program showed for it. `record` tells a password by this.

import type { Running } from "../../driver/driver.ts";
import type { View } from "../../driver/screen/emulator.ts";

const PROMPT_ROWS = 2;

export interface Field extends Pick<Running, "hidesInput" | "takesKeys" | "isFullScreen"> {
  readonly row: number;
  /** The cursor's row, up to the cursor. */
  readonly label: string;
  /** The last rows of text up to the cursor, or a whole screen that shows no cursor. */
  readonly prompt: string;
  /** The line that the input added to, or all that was repainted. */
  readonly echo: string;
  /** How many more stars or bullets there were after the input. */
  readonly stars: number;
}

function starsIn(text: string): number {
  return text.match(/[*•●]/g)?.length ?? 0;
}

/** Call this just before an input, and what it returns once the program has answered. */
export function watchField(
  { hidesInput, takesKeys, isFullScreen }: Running,
  { rows, cursor }: View,
): (shown: string, repainted?: View) => Field {
  const label = (rows[cursor.row] ?? "").slice(0, cursor.column);
  const above = [...rows.slice(0, cursor.row), label].filter((row) => /\p{L}/u.test(row));
  const prompt = (isFullScreen && !cursor.isShown ? rows : above.slice(-PROMPT_ROWS)).join("\n");
  return (shown, repainted) => {
    const echo = repainted ? shown : shown.split("\n", 1)[0];
    const stars = repainted
      ? starsIn(repainted.rows.join("")) - starsIn(rows.join(""))
      : starsIn(echo);
    return { hidesInput, takesKeys, isFullScreen, row: cursor.row, label, prompt, echo, stars };
  };
}
