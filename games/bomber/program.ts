// Bomber's wiring: from the flags to a session, a view and the score log.

import { type Host, isInteractive, warningOnce } from "../../lib/core/host.ts";
import type { GameProgram } from "../../lib/core/program.ts";
import { play } from "../../lib/core/session.ts";
import { parLines } from "./lines/advice.ts";
import { exitGame, type FinishedGame } from "./lines/game_over.ts";
import { openLineView } from "./lines/line_view.ts";
import { displayTopScores } from "./lines/score_table.ts";
import { verifyLog } from "./lines/verify_report.ts";
import { MANUAL, type Options, readOptions } from "./options.ts";
import { resultOf } from "./rules/game.ts";
import { BomberSession } from "./session.ts";

async function playInView(session: BomberSession, host: Host, options: Options): Promise<void> {
  using view = options.screen && isInteractive(host)
    ? (await import("./screen/screen_view.ts")).openScreenView(session, host, options.scores)
    : await openLineView(session, host, options.scores);
  session.startClock();
  await play(session, view);
  await view.finish();
}

function summarise(name: string, { setup, state, seconds, endedAt }: BomberSession): FinishedGame {
  return {
    name,
    rows: setup.rows,
    cols: setup.cols,
    score: state.score,
    seconds,
    result: resultOf(state),
    mode: setup.mode.name,
    seed: String(setup.seed),
    moves: state.moves.map(({ row, col }) => [row, col]),
    at: endedAt,
    lives: state.lives,
  };
}

export async function main(args: string[], given: Host): Promise<number | void> {
  // The log is read for each score table, but its damage is worth one warning.
  const host = warningOnce(given);
  const options = await readOptions(args, host);
  const { player, mode, top, scores, practice, par } = options;
  if (options.verify) return await verifyLog(host, scores);
  if (top) await displayTopScores(top, host, scores);
  if (!player) return;
  if (top) host.write("\n");

  const solver = practice || par ? await import("./solver/advice.ts") : undefined;
  const session = new BomberSession({ ...player, mode, seed: host.seed(options.seed) }, {
    now: host.now,
    advise: practice ? solver?.hintFor : undefined,
    canUndo: practice,
  });
  await playInView(session, host, options);
  const epilogue = par && solver
    ? (): string[] => parLines(solver.parFor(session.start), session.state)
    : undefined;
  const game = session.state.ending && summarise(player.name, session);
  return await exitGame(game, host, { ...scores, practice, epilogue });
}

export const program: GameProgram = {
  ...MANUAL,
  listing: ["NAME N M", "bomb a board of N rows and M columns to find the exit"],
  main,
};
