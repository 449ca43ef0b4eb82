import type { Host } from "../../lib/host.ts";
import { joinLines } from "../../lib/text.ts";
import { displayGame } from "./display.ts";
import { ratioLines, statusLines } from "./messages.ts";
import type { State } from "./rules.ts";
import { legendLines, sizeNote } from "./terminal_board.ts";

/** How a game in progress meets its player. */
export interface View {
  /** Shows a new state, with the news of how it came about. */
  show(state: State, news: readonly string[]): Promise<void>;
  /** Answers a command that changed nothing. */
  say(lines: readonly string[]): void;
  /** The player's next line, or null at the end of input. */
  ask(): Promise<string | null>;
}

/** The classic dialogue, which prints each board below the last. */
export async function openLineView(start: State, host: Host): Promise<View> {
  const say = (lines: readonly string[]): void => host.write(joinLines(lines));
  async function show(state: State, news: readonly string[]): Promise<void> {
    say(news);
    await displayGame(state.board, host, state.covered);
    say([...statusLines(state), ""]);
  }

  await displayGame(start.board, host);
  await show(start, ["", ...ratioLines(start.board), ""]);
  if (host.terminal) {
    say([...legendLines(host.terminal), ""]);
    const note = sizeNote(start.board, host.terminal);
    if (note) host.warn(note);
  }
  return { show, say, ask: () => host.ask("Enter bomb position (x, y): ") };
}
