// Bomber's wiring: from the flags to a session, a view and the score log.

import { type Host, isInteractive, warningOnce } from "../../lib/core/host.ts";
import type { GameProgram } from "../../lib/core/program.ts";
import { before, play } from "../../lib/core/session.ts";
import { exitGame, finishedGame, parLines, type Saved, saveGame } from "./lines/game_over.ts";
import { openLineView, PRACTICE_NOTE, revealBoard } from "./lines/line_view.ts";
import { displayTopScores, listScores, scoreShower } from "./lines/score_table.ts";
import { type BomberOptions, MANUAL, type Player, readOptions } from "./options.ts";
import type { PlaySettings } from "./screen/play.ts";
import { BomberSession } from "./session.ts";

async function prepare(player: Player, options: BomberOptions, host: Host): Promise<PlaySettings> {
  const { mode, scores, top, practice, puzzle, par, screen } = options;
  const solver = practice || puzzle || par || screen
    ? await import("./solver/advice.ts")
    : undefined;
  const target = puzzle ? solver?.puzzleTarget : par ? solver?.parTarget : undefined;
  return {
    name: player.name,
    scores,
    top,
    isPuzzle: puzzle,
    deal: (seed, isRetry) =>
      new BomberSession({ ...player, mode, seed }, {
        now: host.now,
        advise: practice || isRetry ? solver?.hintFor : undefined,
        canUndo: practice || isRetry || puzzle,
        canTry: puzzle,
      }),
    targetOf: ({ start }) => target?.(start),
  };
}

async function playInLines(
  session: BomberSession,
  host: Host,
  settings: PlaySettings,
): Promise<number | void> {
  const { name, scores } = settings;
  const target = settings.targetOf(session);
  const showScores = scoreShower(scores);
  if (target && settings.isPuzzle) {
    const { playPuzzleInLines } = await import("./puzzle/in_lines.ts");
    return await playPuzzleInLines(name, session, target, host, showScores);
  }
  const practice = session.aids.canUndo;
  let saving: Promise<Saved> | undefined;

  /** Starts before the last board is printed, which a Ctrl-C or a closed pipe may cut short. */
  function saveIfOver(): void {
    if (!session.isOver) return;
    saving = saveGame(finishedGame(name, session), host, { ...scores, practice });
  }

  const view = await openLineView(session, host, showScores, practice ? [PRACTICE_NOTE] : []);
  await play(session, before(view, saveIfOver));
  const { state } = session;
  await revealBoard(state, host);
  const epilogue = target && (async () => parLines(await target.settle(host.pause), state));
  const game = state.ending && finishedGame(name, session);
  return await exitGame(game, host, { ...scores, saving, epilogue });
}

export async function main(args: string[], given: Host): Promise<number | void> {
  // The log is read for each score table, but its damage is worth one warning.
  const host = warningOnce(given);
  const options = await readOptions(args, host);
  const { player, top, scores, screen } = options;
  if (!player) {
    if (top) return await listScores(top, host, scores);
    const { verifyLog } = await import("./lines/verify_report.ts");
    return await verifyLog(host, scores);
  }
  if (top && !screen) {
    await displayTopScores(top, host, scores);
    host.write("\n");
  }

  const settings = await prepare(player, options, host);
  const session = settings.deal(host.seed(options.seed), false);
  if (!screen || !isInteractive(host)) return await playInLines(session, host, settings);
  const { playOnScreen } = await import("./screen/play.ts");
  return await playOnScreen(session, host, settings);
}

export const program: GameProgram = {
  ...MANUAL,
  listing: ["NAME N M", "bomb a board of N rows and M columns to find the exit"],
  main,
};
