import type { Host } from "../../../lib/core/host.ts";
import { joinLines } from "../../../lib/core/text.ts";
import type { Position } from "../rules/area.ts";
import { displayGame } from "./display.ts";
import { HUNT_INTRODUCTION } from "./news.ts";
import { exitLine, ratioLines, statusLines } from "./messages.ts";
import type { State } from "../rules/game.ts";
import { legendLines, sizeNote } from "./terminal_board.ts";

/** What a terminal shows before the first prompt, besides the rows of the two boards. */
const OTHER_OPENING_LINES = 15;

/** How a game in progress meets its player. Disposing of it gives the terminal back. */
export interface View extends Disposable {
  /** Where tables and warnings go while the game is on. */
  readonly host: Host;
  /** Shows a new state, with the news of how it came about. */
  show(state: State, news: readonly string[]): Promise<void> | void;
  /** Answers a command that changed nothing, perhaps about a position. */
  say(lines: readonly string[], position?: Position): void;
  /** The player's next line, or null at the end of input. */
  ask(): Promise<string | null>;
  /** Shows how the board was left, before the result is announced. */
  finish(): Promise<void> | void;
}

/** The classic dialogue, which prints each board below the last. */
export async function openLineView(start: State, host: Host, practice: boolean): Promise<View> {
  const { board, mode } = start;
  const say = (lines: readonly string[]): void => host.write(joinLines(lines));
  async function show(state: State, news: readonly string[]): Promise<void> {
    say(news);
    await displayGame(board, host, state.covered);
    say([...statusLines(state), ""]);
  }

  if (!mode.isHunt) await displayGame(board, host);
  await show(start, mode.isHunt ? [...HUNT_INTRODUCTION, ""] : ["", ...ratioLines(board), ""]);
  if (practice) say([`This is practice: "hint" and "undo" work, and nothing is logged.`, ""]);
  if (host.terminal) {
    const isOutOfView = !mode.isHunt &&
      2 * board.rows + OTHER_OPENING_LINES > host.terminal.size().rows;
    say([
      ...legendLines(host.terminal),
      ...isOutOfView ? ["Scroll up to see the value of each tile."] : [],
      "",
    ]);
    const note = sizeNote(board, host.terminal, !mode.isHunt);
    if (note) host.warn(note);
  }
  return {
    host,
    show,
    say,
    ask: () => host.ask("Enter bomb position (x, y): "),
    async finish() {
      if (!mode.isHunt) return;
      await displayGame(board, host, []);
      say([exitLine(start), ""]);
    },
    [Symbol.dispose]() {},
  };
}
