// Chooses between a golden of text, which is shorter, and one of screens, which holds more.

import type { Capture } from "../run/capture.ts";
import {
  cursorRowOf,
  fillsCell,
  rowsOf,
  stretchesOf,
  withoutGoneLines,
} from "../transcript/screens.ts";
import type { GoldenKind } from "../transcript/settings.ts";

/** More text than this between the screens is an animation's frames, which nobody would read. */
const MOST_GONE_CHARACTERS = 2 ** 18;

/** How much text was printed that none of the screens shows. */
export function goneCharacters({ screens }: Capture): number {
  return screens.reduce((sum, screen) => sum + screen.length - withoutGoneLines(screen).length, 0);
}

export function hasStyles({ screens }: Capture): boolean {
  return screens.flatMap(rowsOf).flatMap(stretchesOf).some(({ style }) => style !== "");
}

/** Colour is only decoration while it fills no cell, and each word always has the same. */
function coloursSayMore({ screens }: Capture): boolean {
  const styles = new Map<string, string>();
  for (const row of new Set(screens.flatMap(rowsOf))) {
    let before = { text: "", style: "" };
    for (const stretch of stretchesOf(row)) {
      const { text, style } = stretch;
      const splitsWord = style !== before.style && /\p{L}$/u.test(before.text) &&
        /^\p{L}/u.test(text);
      if (fillsCell(style) || splitsWord) return true;
      for (const word of text.match(/[\p{L}\p{N}]+|\S/gu) ?? []) {
        if ((styles.get(word) ?? style) !== style) return true;
        styles.set(word, style);
      }
      before = stretch;
    }
  }
  return false;
}

/** Whether some input moved the cursor and changed nothing else. An empty line does not count. */
function cursorSaysMore({ screens }: Capture): boolean {
  const cursorOf = (screen: string): string => /^cursor: .*$/m.exec(screen)?.[0] ?? "";
  return screens.slice(1).some((screen, at) => {
    const [rows, cursor] = [rowsOf(screen), cursorOf(screen)];
    const isNewLine = cursor.endsWith(" 1") && (cursorRowOf(cursor) ?? 0) > rows.length;
    return cursor !== cursorOf(screens[at]) && !isNewLine &&
      rows.join("\n") === rowsOf(screens[at]).join("\n");
  });
}

export function chooseGoldenKind(capture: Capture, wantsScreens: boolean): GoldenKind {
  const isPicture = capture.fields.some(({ isFullScreen }) => isFullScreen) ||
    (capture.hasRedrawn && hasStyles(capture)) ||
    (capture.fields.some(({ takesKeys }) => takesKeys) && cursorSaysMore(capture));
  if (!wantsScreens && !isPicture && !coloursSayMore(capture)) return "text";
  const gone = goneCharacters(capture);
  return gone > 0 && gone <= MOST_GONE_CHARACTERS ? "screens and text" : "screens";
}
