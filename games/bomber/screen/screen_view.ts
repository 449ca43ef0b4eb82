// Full-screen play. Keys compose the same lines that a player could type, so a game here records,
// logs and replays like any other.

import type { Host } from "../../../lib/core/host.ts";
import type { View } from "../../../lib/core/session.ts";
import { captureLines } from "../../../lib/tui/page.ts";
import { extrasOf, parseCommand } from "../lines/commands.ts";
import { MODE_WORDS } from "../lines/messages.ts";
import { clueLines, eventLines, previewLine } from "../lines/events.ts";
import type { ScoreShower } from "../lines/score_table.ts";
import { siteOf } from "../rules/game.ts";
import type { BomberCommand, BomberEvent, BomberSession } from "../session.ts";
import type { BoardWindow } from "./board_window.ts";

const LINES_OF_KEYS: Readonly<Record<string, string>> = {
  "t": "top",
  "?": "hint",
  "u": "undo",
  "backspace": "undo",
  "q": "quit",
};

const LEAVE_QUESTION = "Give up this hunt? It will not be scored.";

export interface ScreenViewOptions {
  readonly showScores: ScoreShower;
  /** A game that is left goes on later, so leaving needs no question. */
  readonly canResume?: boolean;
  /** Asked at each drawing for more status items, and for what to say before the first move. */
  status?(): string[];
  headline?(): string[];
  greeting?(): string[];
}

function keyItems({ aids, start }: BomberSession): string[] {
  return [
    "arrows aim",
    "Enter bomb",
    ...start.mode.showsValues ? ["v values"] : [],
    ...aids.advise ? ["? hint"] : [],
    ...aids.canUndo ? ["u undo"] : [],
    "t scores",
    "i help",
    "q quit",
  ];
}

/** As in lines, except that a clue comes first, and a shield that did not help is explained. */
function messagesOf(event: BomberEvent): string[] {
  if (event.kind !== "bombed") return eventLines(event);
  const { clue, fellTo, state } = event.turn;
  return [
    ...clue ? clueLines(clue) : [],
    ...eventLines({ ...event, turn: { ...event.turn, clue: undefined } }),
    ...fellTo !== undefined && state.shields > 0 ? ["A shield stops only a trap"] : [],
  ];
}

/** Shows a game in the window. Each command goes through `host.ask`, so that it can be recorded. */
export function openScreenView(
  session: BomberSession,
  boardWindow: BoardWindow,
  host: Host,
  { showScores, canResume, status, headline, greeting }: ScreenViewOptions,
): View<BomberCommand, BomberEvent> {
  const { start, start: { board, mode }, aids } = session;
  const extras = extrasOf(aids);
  let messages: readonly string[] | undefined;
  let isLeaving = false;

  boardWindow.present(() => ({
    start,
    turns: session.turns,
    hasRatios: session.turns.length === 0 && !aids.canTry,
    aim: boardWindow.cursor,
    status: status?.() ?? (aids.canUndo ? ["Practice"] : []),
    headline: headline?.(),
    messages: isLeaving ? [LEAVE_QUESTION] : [
      ...messages ?? greeting?.() ?? [MODE_WORDS[mode.name].goal],
      ...aids.canTry ? [previewLine(session.weigh(boardWindow.cursor))] : [],
    ],
    keys: isLeaving ? ["y give up", "n play on"] : keyItems(session),
  }), mode.showsValues);
  // A first clue tells most from the middle.
  const middle = { row: (board.rows - 1) >> 1, col: (board.cols - 1) >> 1 };
  boardWindow.lookAt(mode.givesClues ? middle : { row: 0, col: 0 });
  session.startClock();

  /** A second `q` is a yes too, and so is the end of input. */
  async function mayLeave(): Promise<boolean> {
    if (!mode.givesClues || canResume || aids.canUndo || session.turns.length === 0) return true;
    isLeaving = true;
    const key = await boardWindow.nextKey();
    isLeaving = false;
    return key === "y" || key === "q";
  }

  async function composeLine(): Promise<string> {
    while (true) {
      const key = await boardWindow.nextKey();
      if (key === "enter" || key === "space") {
        return `${boardWindow.cursor.row} ${boardWindow.cursor.col}`;
      }
      if (key === "q" && !await mayLeave()) continue;
      const line = LINES_OF_KEYS[key];
      if (line && parseCommand(line, board, extras).kind !== "bad") return line;
    }
  }

  return {
    async nextCommand() {
      while (true) {
        const request = parseCommand(await host.ask("", composeLine), board, extras);
        if (request.kind === "top") {
          boardWindow.page.open(
            await captureLines(host, (page) => showScores(request.amount, page)),
          );
        } else if (request.kind !== "bad" && request.kind !== "empty") return request;
      }
    },
    show(event) {
      messages = messagesOf(event);
      if (event.kind === "hinted") boardWindow.lookAt(event.hint.position);
      if (event.kind === "bombed") boardWindow.lookAt(siteOf(event.turn), 0);
    },
  };
}
