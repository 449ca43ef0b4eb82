// The screen after a game: the path over the revealed board, the result, and what to do next.

import { captureLines } from "../../../lib/tui/page.ts";
import { USUAL_TOP } from "../lines/commands.ts";
import type { ScoreShower } from "../lines/score_table.ts";
import { stepLine } from "../puzzle/medals.ts";
import { siteOf, type State, type Turn } from "../rules/game.ts";
import type { BomberSession } from "../session.ts";
import type { BoardWindow } from "./board_window.ts";

const FORWARD = ["right", "down", "l", "j", "space", "enter"];
const BACKWARD = ["left", "up", "h", "k", "backspace"];

export type EndChoice = "new" | "retry" | "leave";

export interface EndScreen {
  readonly messages: readonly string[];
  readonly headline?: readonly string[];
  readonly panel?: readonly string[];
  readonly showScores: ScoreShower;
  readonly offersNewGame: boolean;
  /** The solver's game, to step through. */
  readonly best?: readonly Turn[];
}

/** Shows a game that has ended, or was left, with nothing hidden. */
export function reveal(
  { start, turns }: BomberSession,
  boardWindow: BoardWindow,
  { messages, headline, panel, offersNewGame, best }: Omit<EndScreen, "showScores">,
): void {
  const keys = [
    ...offersNewGame ? ["n new game"] : [],
    offersNewGame ? "r retry, as practice" : "r practise this board",
    ...best ? ["b best game"] : [],
    ...start.mode.showsValues ? ["v values"] : [],
    "t scores",
    "q leave",
  ];
  boardWindow.present(() => ({ start, turns, isRevealed: true, messages, headline, panel, keys }));
  boardWindow.lookAt(start.exit, Infinity);
}

/** Shows each bomb as it is aimed, on the board as the bombs before it left it. */
async function stepThrough(
  start: State,
  best: readonly Turn[],
  boardWindow: BoardWindow,
): Promise<void> {
  for (let step = 0;;) {
    const [turns, next] = [best.slice(0, step), best[step]];
    boardWindow.present(() => ({
      start,
      turns,
      aim: siteOf(next),
      status: [`Best game ${turns.length + 1}/${best.length}`],
      messages: [stepLine(next)],
      keys: ["left/right step", "v values", "q back"],
    }));
    boardWindow.lookAt(siteOf(next));
    const key = await boardWindow.nextKey([...FORWARD, ...BACKWARD]);
    if (["q", "b", "escape"].includes(key)) return;
    if (FORWARD.includes(key)) step = Math.min(best.length - 1, step + 1);
    if (BACKWARD.includes(key)) step = Math.max(0, step - 1);
  }
}

export async function showEndScreen(
  session: BomberSession,
  boardWindow: BoardWindow,
  endScreen: EndScreen,
): Promise<EndChoice> {
  reveal(session, boardWindow, endScreen);
  while (true) {
    const key = await boardWindow.nextKey();
    if (key === "q" || key === "escape") return "leave";
    if (key === "r") return "retry";
    if (key === "n" && endScreen.offersNewGame) return "new";
    if (key === "t") {
      boardWindow.page.open(
        await captureLines(boardWindow.host, (page) => endScreen.showScores(USUAL_TOP, page)),
      );
    }
    if (key === "b" && endScreen.best) {
      await stepThrough(session.start, endScreen.best, boardWindow);
      reveal(session, boardWindow, endScreen);
    }
  }
}
