// Chooses between a golden of text, which is shorter, and one of screens, which holds more.

import type { Capture } from "../run/capture.ts";
import {
  cursorRowOf,
  fillsCell,
  rowsOf,
  stretchesOf,
  type StyledText,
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

/** Colour is only decoration on the words of a title or a prompt: those that are there at the start. */
function coloursSayMore({ screens }: Capture): boolean {
  const styledIn = (screen: string): StyledText[] =>
    rowsOf(screen).flatMap(stretchesOf).filter(({ style }) => style !== "");
  const atStart = new Map(styledIn(screens[0]).map(({ text, style }) => [text, style]));
  return screens.flatMap(styledIn).some(({ text, style }) =>
    fillsCell(style) || atStart.get(text) !== style
  );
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

/** The kind of golden, unless one of text holds as much. */
export function chooseScreens(capture: Capture, isWanted: boolean): GoldenKind | undefined {
  const isPicture = capture.fields.some(({ isFullScreen }) => isFullScreen) ||
    (capture.hasRedrawn && hasStyles(capture)) ||
    (capture.fields.some(({ takesKeys }) => takesKeys) && cursorSaysMore(capture));
  if (!isWanted && !isPicture && !coloursSayMore(capture)) return undefined;
  const gone = goneCharacters(capture);
  return gone > 0 && gone <= MOST_GONE_CHARACTERS ? "screens and text" : "screens";
}
