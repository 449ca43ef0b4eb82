// The screen after a game: the path over the revealed board, the result, and what to do next.

import { captureLines } from "../../../lib/tui/page.ts";
import { USUAL_TOP } from "../lines/commands.ts";
import type { ScoreShower } from "../lines/score_table.ts";
import { stepLine } from "../puzzle/medals.ts";
import { siteOf, type State, type Turn } from "../rules/game.ts";
import type { BomberSession } from "../session.ts";
import type { Stage } from "./board_window.ts";

const FORWARD = ["right", "down", "l", "j", "space", "enter"];
const BACKWARD = ["left", "up", "h", "k", "backspace"];

export type Choice = "new" | "retry" | "leave";

export interface Finale {
  readonly news: readonly string[];
  readonly panel?: readonly string[];
  readonly showScores: ScoreShower;
  readonly offersNewGame: boolean;
  /** The solver's game, to step through. */
  readonly best?: readonly Turn[];
}

/** Puts a game that has ended, or was left, on the stage with nothing hidden. */
export function reveal(
  { start, turns }: BomberSession,
  stage: Stage,
  { news, panel, offersNewGame, best }: Omit<Finale, "showScores">,
): void {
  const keys = [
    ...offersNewGame ? ["n new game"] : [],
    "r retry, as practice",
    ...best ? ["b best game"] : [],
    ...start.mode.showsValues ? ["v values"] : [],
    "t scores",
    "q leave",
  ];
  stage.present(() => ({ start, turns, isRevealed: true, news, panel, keys }));
  stage.lookAt(start.exit, Infinity);
}

/** Shows each bomb as it is aimed, on the board as the bombs before it left it. */
async function stepThrough(start: State, best: readonly Turn[], stage: Stage): Promise<void> {
  for (let step = 0;;) {
    const [turns, next] = [best.slice(0, step), best[step]];
    stage.present(() => ({
      start,
      turns,
      aim: siteOf(next),
      status: [`Best game ${turns.length + 1}/${best.length}`],
      news: [stepLine(next)],
      keys: ["left/right step", "v values", "q back"],
    }));
    stage.lookAt(siteOf(next));
    const key = await stage.nextKey([...FORWARD, ...BACKWARD]);
    if (["q", "b", "escape"].includes(key)) return;
    if (FORWARD.includes(key)) step = Math.min(best.length - 1, step + 1);
    if (BACKWARD.includes(key)) step = Math.max(0, step - 1);
  }
}

export async function showFinale(
  session: BomberSession,
  stage: Stage,
  finale: Finale,
): Promise<Choice> {
  reveal(session, stage, finale);
  while (true) {
    const key = await stage.nextKey();
    if (key === "q" || key === "escape") return "leave";
    if (key === "r") return "retry";
    if (key === "n" && finale.offersNewGame) return "new";
    if (key === "t") {
      stage.page.open(await captureLines(stage.host, (page) => finale.showScores(USUAL_TOP, page)));
    }
    if (key === "b" && finale.best) {
      await stepThrough(session.start, finale.best, stage);
      reveal(session, stage, finale);
    }
  }
}
