// The classic dialogue, which prints each board below the last.

import type { Host } from "../../../lib/core/host.ts";
import type { View } from "../../../lib/core/session.ts";
import { joinLines, lowerAscii } from "../../../lib/core/text.ts";
import type { State } from "../rules/game.ts";
import type { BomberCommand, BomberEvent, BomberSession } from "../session.ts";
import { extrasOf, parseCommand } from "./commands.ts";
import { displayGame, displayOpening, displayState } from "./display.ts";
import { badLine, exitLine } from "./messages.ts";
import { eventLines } from "./events.ts";
import type { ScoreShower } from "./score_table.ts";

export const PRACTICE_NOTE = `This is practice: "hint" and "undo" work, and nothing is logged.`;

function lineView(
  session: BomberSession,
  host: Host,
  showScores: ScoreShower,
): View<BomberCommand, BomberEvent> {
  const { board, mode } = session.start;
  const extras = extrasOf(session.aids);
  return {
    async nextCommand() {
      while (true) {
        const typed = await host.ask("Enter bomb position (x, y): ");
        const request = parseCommand(typed, board, extras);
        if (mode.showsValues && lowerAscii(typed ?? "") === "values") {
          await displayGame(board, host);
        } else if (request.kind === "top") await showScores(request.amount, host);
        else if (request.kind === "bad") host.write(`${badLine(board, extras)}\n`);
        else if (request.kind !== "empty") return request;
      }
    },
    async show(event) {
      if (event.kind === "bombed" || event.kind === "undone") {
        await displayState(session.state, host, eventLines(event));
      } else host.write(joinLines(eventLines(event)));
    },
  };
}

/** Prints the opening, with these notes in it, and returns the view that plays on from there. */
export async function openLineView(
  session: BomberSession,
  host: Host,
  showScores: ScoreShower,
  notes: readonly string[],
): Promise<View<BomberCommand, BomberEvent>> {
  await displayOpening(session, host, notes);
  session.startClock();
  return lineView(session, host, showScores);
}

/** Shows a board that was hidden during the game. */
export async function revealBoard(state: State, host: Host): Promise<void> {
  if (state.mode.showsValues) return;
  await displayGame(state.board, host, []);
  host.write(joinLines([exitLine(state), ""]));
}
