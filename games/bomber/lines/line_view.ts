// The classic dialogue, which prints each board below the last.

import type { Host, Terminal } from "../../../lib/core/host.ts";
import type { View } from "../../../lib/core/session.ts";
import { joinLines } from "../../../lib/core/text.ts";
import type { TopOptions } from "../scores/ranking.ts";
import type { BomberSession, Command, Event } from "../session.ts";
import { extrasOf, parseCommand } from "./commands.ts";
import { displayGame } from "./display.ts";
import { badLine, exitLine, ratioLines, statusLines } from "./messages.ts";
import { MODE_WORDS } from "./mode_words.ts";
import { eventLines } from "./news.ts";
import { tryTopScores } from "./score_table.ts";
import { legendLines, sizeNote } from "./terminal_board.ts";

/** What a terminal shows before the first prompt, besides the rows of the two boards. */
const OTHER_OPENING_LINES = 15;

/** Disposing of a view gives the terminal back. */
export interface BomberView extends View<Command, Event>, Disposable {
  /** Shows how the board was left, before the result is announced. */
  finish(): Promise<void> | void;
}

export async function openLineView(
  session: BomberSession,
  host: Host,
  scores: TopOptions,
): Promise<BomberView> {
  const { start, start: { board, mode } } = session;
  const extras = extrasOf(session.aids);
  const say = (lines: readonly string[]): void => host.write(joinLines(lines));

  async function showState(): Promise<void> {
    await displayGame(board, host, session.state.covered);
    say([...statusLines(session.state), ""]);
  }

  function explain(terminal: Terminal): void {
    const isOutOfView = mode.showsValues &&
      2 * board.rows + OTHER_OPENING_LINES > terminal.size().rows;
    say([
      ...legendLines(terminal),
      ...isOutOfView ? ["Scroll up to see the value of each tile."] : [],
      "",
    ]);
    const note = sizeNote(board, terminal, mode.showsValues);
    if (note) host.warn(note);
  }

  if (mode.showsValues) {
    await displayGame(board, host);
    say(["", ...ratioLines(start), ""]);
  }
  say(MODE_WORDS[mode.name].introduction);
  await showState();
  if (extras.length > 0) {
    say([`This is practice: "hint" and "undo" work, and nothing is logged.`, ""]);
  }
  if (host.terminal) explain(host.terminal);

  return {
    async nextCommand() {
      while (true) {
        const request = parseCommand(await host.ask("Enter bomb position (x, y): "), board, extras);
        if (request.kind === "top") await tryTopScores(request.amount, host, scores);
        else if (request.kind === "bad") say([badLine(board, extras)]);
        else if (request.kind !== "empty") return request;
      }
    },
    async show(event) {
      say(eventLines(event));
      if (event.kind === "bombed" || event.kind === "undone") await showState();
    },
    async finish() {
      if (mode.showsValues) return;
      await displayGame(board, host, []);
      say([exitLine(start), ""]);
    },
    [Symbol.dispose]() {},
  };
}
