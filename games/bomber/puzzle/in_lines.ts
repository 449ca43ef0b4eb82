// The puzzle on a pipe.

import type { Host } from "../../../lib/core/host.ts";
import { play } from "../../../lib/core/session.ts";
import { joinLines } from "../../../lib/core/text.ts";
import { finishedGame, LEFT_THE_GAME, resultLines } from "../lines/game_over.ts";
import { openLineView } from "../lines/line_view.ts";
import type { ScoreShower } from "../lines/score_table.ts";
import { turnsOf } from "../rules/game.ts";
import type { BomberSession } from "../session.ts";
import type { Target } from "../solver/advice.ts";
import { bestGameLines, medalLine, targetLines } from "./medals.ts";

const NOTE = `"try X Y" says what a bomb would bring, and "undo" takes one back.`;

export async function playPuzzleInLines(
  name: string,
  session: BomberSession,
  target: Target,
  host: Host,
  showScores: ScoreShower,
): Promise<void> {
  const solution = await target.settle(host.pause);
  host.write(joinLines([...targetLines(solution), ""]));
  await play(session, await openLineView(session, host, showScores, [NOTE]));
  const result = session.state.ending
    ? [...resultLines(finishedGame(name, session)), medalLine(session.state, solution)]
    : [LEFT_THE_GAME];
  host.write(joinLines([...result, "", ...bestGameLines(turnsOf(session.start, solution.moves))]));
}
