import { type Host, isInteractive, warningOnce } from "../lib/core/host.ts";
import { launchGameFile } from "../lib/hosts/launch.ts";
import type { GameProgram } from "../lib/core/program.ts";
import type { FinishedGame } from "./bomber/lines/game_over.ts";
import { MANUAL, type Options, type Player, readOptions } from "./bomber/options.ts";
import { type Played, playTurns } from "./bomber/play.ts";
import { newGame, resultOf, type State } from "./bomber/rules/game.ts";
import { openLineView } from "./bomber/lines/line_view.ts";

// What the first prompt can do without is imported where it is used, to keep the start short.

async function play(start: State, host: Host, options: Options): Promise<Played> {
  using view = options.screen && isInteractive(host)
    ? (await import("./bomber/screen/screen_view.ts")).openScreenView(start, host, options.practice)
    : await openLineView(start, host, options.practice);
  const played = await playTurns(start, view, options);
  await view.finish();
  return played;
}

function summarise(
  player: Player,
  seed: bigint,
  { state, startedAt, endedAt }: Played,
): FinishedGame {
  return {
    ...player,
    score: state.score,
    seconds: Math.floor((endedAt - startedAt) / 10) / 100,
    result: resultOf(state),
    mode: state.mode.name,
    seed: String(seed),
    moves: state.moves.map(({ row, col }) => [row, col]),
    at: new Date(endedAt),
    lives: state.lives,
  };
}

export async function main(args: string[], given: Host): Promise<number | void> {
  // The log is read for each score table, but its damage is worth one warning.
  const host = warningOnce(given);
  const options = await readOptions(args, host);
  const { player, top, scores, practice } = options;
  if (options.verify) {
    return await (await import("./bomber/scores/verify.ts")).verifyLog(host, scores);
  }
  if (top) {
    await (await import("./bomber/lines/score_table.ts")).displayTopScores(top, host, scores);
  }
  if (!player) return;
  if (top) host.write("\n");

  const seed = host.seed(options.seed);
  const start = newGame(player, options.mode, seed);
  const played = await play(start, host, options);
  const epilogue = options.par
    ? async (): Promise<string[]> =>
      (await import("./bomber/lines/advice.ts")).parLines(start, played.state)
    : undefined;
  const game = played.state.ending && summarise(player, seed, played);
  const { exitGame } = await import("./bomber/lines/game_over.ts");
  return await exitGame(game, host, { ...scores, practice, epilogue });
}

export const bomber: GameProgram = { ...MANUAL, main };

if (import.meta.main) await launchGameFile(bomber);
