// Full-screen play. Keys compose the same lines that a player could type, so a game here records,
// logs and replays like any other.

import type { InteractiveHost, Size } from "../../../lib/core/host.ts";
import type { Key } from "../../../lib/tui/keys.ts";
import { openScreen } from "../../../lib/tui/screen.ts";
import { painter } from "../../../lib/tui/style.ts";
import { joinLines, printable } from "../../../lib/core/text.ts";
import { extrasOf, parseCommand } from "../lines/commands.ts";
import type { BomberView } from "../lines/line_view.ts";
import { exitLine } from "../lines/messages.ts";
import { MODE_WORDS } from "../lines/mode_words.ts";
import { eventLines } from "../lines/news.ts";
import { tryTopScores } from "../lines/score_table.ts";
import type { Extent, Position } from "../rules/area.ts";
import type { TopOptions } from "../scores/ranking.ts";
import type { BomberSession } from "../session.ts";
import { composeFrame, SMALLEST } from "./frame.ts";
import { clamp, tileUnder, type Viewport } from "./viewport.ts";

const SCROLL_MARGIN = 2;
const WHEEL_ROWS = 3;

const COMMAND_KEYS: Readonly<Record<string, string>> = { "t": "top" };
const PRACTICE_KEYS: Readonly<Record<string, string>> = {
  ...COMMAND_KEYS,
  "?": "hint",
  "u": "undo",
};

/** How far a key moves the cursor, in rows and columns, where `page` is what the window shows. */
function stepOf(key: string, page: Extent): [number, number] | undefined {
  const steps: [string[], number, number][] = [
    [["up", "k"], -1, 0],
    [["down", "j"], 1, 0],
    [["left", "h"], 0, -1],
    [["right", "l"], 0, 1],
    [["page-up", "K"], -page.rows, 0],
    [["page-down", "J"], page.rows, 0],
    [["H"], 0, -page.cols],
    [["L"], 0, page.cols],
    [["wheel-up"], -WHEEL_ROWS, 0],
    [["wheel-down"], WHEEL_ROWS, 0],
    [["g"], -Infinity, 0],
    [["G"], Infinity, 0],
    [["home"], 0, -Infinity],
    [["end"], 0, Infinity],
  ];
  const step = steps.find(([keys]) => keys.includes(key));
  return step && [step[1], step[2]];
}

export function openScreenView(
  session: BomberSession,
  host: InteractiveHost,
  scores: TopOptions,
): BomberView {
  const { board, mode } = session.start;
  const extras = extrasOf(session.aids);
  const practice = extras.length > 0;
  const paint = painter(host.terminal.colour);
  let news: readonly string[] = [MODE_WORDS[mode.name].goal];
  let page = "";
  let showsValues = false;
  let focus = { origin: { row: 0, col: 0 }, cursor: { row: 0, col: 0 }, margin: 0 };
  let viewport: Viewport | undefined;

  function render(size: Size, isOver: boolean = false): string[] {
    const cursor = isOver ? undefined : focus.cursor;
    const scene = {
      state: session.state,
      showsValues,
      cursor,
      focus,
      news,
      practice,
      page: page ? page.trimEnd().split("\n") : undefined,
    };
    const frame = composeFrame(scene, size, paint);
    viewport = frame.viewport;
    focus = { ...focus, origin: viewport?.origin ?? focus.origin };
    return frame.lines;
  }

  function aim({ row, col }: Position, margin: number): void {
    const cursor = { row: clamp(row, 0, board.rows - 1), col: clamp(col, 0, board.cols - 1) };
    focus = { ...focus, cursor, margin };
  }

  /** Acts on a key, and returns the line that it stands for, if any. */
  function press({ name, at }: Key): string | undefined {
    if (page) {
      if (name !== "hover") page = "";
      return undefined;
    }
    if (name === "q" || name === "Q") return "quit";
    // Keys in a burst arrive before the drawing that would have brought the viewport up to date.
    if (!viewport || name === "click") render(host.terminal.size());
    if (!viewport) return undefined;

    const step = stepOf(name, viewport);
    const pointed = at && !step ? tileUnder(viewport, at) : undefined;
    if (step) {
      aim({ row: focus.cursor.row + step[0], col: focus.cursor.col + step[1] }, SCROLL_MARGIN);
    }
    // No margin, or the board would slide away under the mouse.
    if (pointed) aim(pointed, 0);
    if ((name === "v" || name === "tab") && mode.showsValues) showsValues = !showsValues;
    const fires = name === "enter" || name === "space" || (name === "click" && pointed);
    return fires
      ? `${focus.cursor.row} ${focus.cursor.col}`
      : (practice ? PRACTICE_KEYS : COMMAND_KEYS)[name];
  }

  const screen = openScreen(host, render, { mouse: true });

  async function composeLine(): Promise<string | null> {
    for (let key; (key = await screen.nextKey());) {
      const line = press(key);
      if (line) return line;
    }
    return null;
  }

  const pageHost = {
    ...host,
    write: (text: string | Uint8Array) => void (page += text),
    warn: (message: string) => void (page += `${printable(message)}\n`),
  };

  return {
    async nextCommand() {
      while (true) {
        const request = parseCommand(await host.ask("", composeLine), board, extras);
        if (request.kind === "top") await tryTopScores(request.amount, pageHost, scores);
        else if (request.kind !== "bad" && request.kind !== "empty") return request;
      }
    },
    show(event) {
      news = eventLines(event);
      if (event.kind === "hinted") aim(event.hint.position, SCROLL_MARGIN);
    },
    finish() {
      const { state } = session;
      screen.close();
      page = "";
      news = [...state.ending ? news : [], ...mode.showsValues ? [] : [exitLine(state)]];
      if (!mode.showsValues) aim(state.exit, Infinity);
      // The last picture goes to the ordinary screen, where it stays above the result.
      const { columns, rows } = host.terminal.size();
      host.write(
        joinLines([
          ...render({
            columns: Math.max(columns, SMALLEST.columns),
            rows: Math.max(rows, SMALLEST.rows),
          }, true),
          "",
        ]),
      );
    },
    [Symbol.dispose]: screen.close,
  };
}
