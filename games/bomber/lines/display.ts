// Printing a board, the state after a bomb, and all that comes before the first prompt.

import type { Host, Terminal } from "../../../lib/core/host.ts";
import { joinLines } from "../../../lib/core/text.ts";
import { beside, wrap } from "../../../lib/tui/layout.ts";
import { painter } from "../../../lib/tui/style.ts";
import type { Region } from "../rules/area.ts";
import type { Board } from "../rules/board.ts";
import type { State } from "../rules/game.ts";
import type { TileMark } from "../rules/tiles.ts";
import type { BomberSession } from "../session.ts";
import { openingBombLines } from "./events.ts";
import { MODE_WORDS, ratioLines, statusLines } from "./messages.ts";
import { markPieces, valuePieces } from "./plain_board.ts";
import { coveredWidth, MARK_STYLES, sizeNote, terminalPieces } from "./terminal_board.ts";

/** Prints every value or, given the areas that are still `covered`, the player's view. */
export async function displayGame(
  board: Board,
  host: Host,
  covered?: Region,
): Promise<void> {
  const pieces = host.terminal
    ? terminalPieces(board, host.terminal, covered)
    : covered
    ? markPieces(board, covered)
    : valuePieces(board);
  let isFirst = true;
  for (const piece of pieces) {
    if (!isFirst) await host.pause();
    host.write(piece);
    isFirst = false;
  }
}

/** What the tall layout shows down to the prompt, besides the two boards and the notes. */
const OTHER_LINES = 16;
/** The widest line that goes beside the board, with the gap before it. */
const SIDE_WIDTH = 58;
const HOW_TO_AIM = `x is the row and y the column, as in "2 7".`;
/** The most lines of column numbers above a board, and the empty line and the prompt below it. */
const FRAME_LINES = 4;

function otherWords({ mode }: State): string {
  return `${mode.showsValues ? `"values", ` : ""}"top" and "quit" work at any time.`;
}

/** Prints what a bomb brought, and the state after it. */
export async function displayState(
  state: State,
  host: Host,
  news: readonly string[] = [],
): Promise<void> {
  const status = statusLines(state);
  const height = news.length + state.board.rows + status.length + FRAME_LINES;
  // In a short window the news would scroll away, so it goes beside the prompt.
  const fits = height <= (host.terminal?.size().rows ?? Infinity);
  if (fits) host.write(joinLines(news));
  await displayGame(state.board, host, state.covered);
  host.write(joinLines(fits ? [...status, ""] : [status.join("   "), ...news]));
}

function legend({ colour }: Terminal, gap: string, reward: string): string {
  const meanings: [TileMark | "X", string][] = [["X", "covered"], ["+", "gain"], ["-", "loss"], [
    "$",
    reward,
  ], ["*", "the exit"]];
  const paint = painter(colour);
  return meanings.map(([mark, meaning]) => `${paint(mark, ...MARK_STYLES[mark])} ${meaning}`).join(
    gap,
  );
}

/** The covered board with all the text beside it, so that a short window still shows the values. */
function compactLines(state: State, terminal: Terminal): string[] {
  const { board, mode, covered } = state;
  const side = [
    "",
    ...ratioLines(state),
    statusLines(state).join("   "),
    "",
    legend(terminal, "  ", "more range"),
    HOW_TO_AIM,
    ...mode.hasPacks ? MODE_WORDS[mode.name].introduction.slice(1, -1) : [],
    otherWords(state),
  ];
  const rows = [...terminalPieces(board, terminal, covered)].join("").split("\n").slice(0, -1);
  return beside(rows, coveredWidth(board, terminal), side);
}

/** `notes` say what is special about this game, such as that it is practice. */
export async function displayOpening(
  session: BomberSession,
  host: Host,
  notes: readonly string[],
): Promise<void> {
  const { state, state: { board, mode } } = session;
  const { introduction, goal } = MODE_WORDS[mode.name];
  const { terminal } = host;
  const say = (...lines: string[]): void => host.write(joinLines(lines));
  const window = terminal?.size() ?? { rows: Infinity, columns: Infinity };
  const spareLines = window.rows - 2 * (board.rows + 1) - notes.length;
  const isTooTall = mode.showsValues && spareLines < OTHER_LINES + introduction.length;

  if (mode.showsValues) await displayGame(board, host);
  if (
    terminal && isTooTall && spareLines >= 2 &&
    coveredWidth(board, terminal) + SIDE_WIDTH <= window.columns
  ) {
    say(...compactLines(state, terminal), goal, ...notes);
  } else {
    if (mode.showsValues) say("", ...ratioLines(state), "");
    say(...introduction);
    await displayState(state, host, terminal ? [] : openingBombLines(session));
    if (notes.length > 0) say(...notes, "");
    if (!terminal) return;
    say(legend(terminal, "   ", "more range next time"));
    say(
      ...[`${HOW_TO_AIM} ${otherWords(state)}`, goal].flatMap((text) => wrap(text, window.columns)),
    );
    say(...openingBombLines(session), "");
  }
  const note = sizeNote(board, terminal, mode.showsValues);
  for (const line of note ? wrap(note, window.columns) : []) host.warn(line);
}
