import type { Host } from "../lib/host.ts";
import { launchGame } from "../lib/launch.ts";
import type { GameProgram } from "../lib/program.ts";
import { randomSeeded } from "../lib/random.ts";
import { Board, initializeGame } from "./bomber/board.ts";
import { exitGame } from "./bomber/exit.ts";
import { MANUAL, readOptions } from "./bomber/options.ts";
import { playTurns } from "./bomber/play.ts";
import { startOn } from "./bomber/rules.ts";
import { displayTopScores } from "./bomber/top_scores.ts";
import { openLineView } from "./bomber/view.ts";

/** The log is read for each score table, but its damage is worth one warning. */
function warningOnce(host: Host): Host {
  const given = new Set<string>();
  return {
    ...host,
    warn(message) {
      if (!given.has(message)) host.warn(message);
      given.add(message);
    },
  };
}

export async function main(args: string[], given: Host): Promise<number | void> {
  const host = warningOnce(given);
  const options = await readOptions(args, host);
  const { player, top } = options;
  if (top) await displayTopScores(top, host, options);
  if (!player) return;
  if (top) host.write("\n");

  const seed = host.seed(options.seed);
  const board = new Board(player.rows, player.cols);
  initializeGame(board, randomSeeded(seed));
  const start = startOn(board);
  const view = await openLineView(start, host);
  const { state, startedAt, endedAt } = await playTurns(start, view, host, options);
  return await exitGame(
    state.ending && {
      ...player,
      score: state.score,
      seconds: Math.floor((endedAt - startedAt) / 10) / 100,
      result: state.ending === "exit" ? "win" : "loss",
      seed: String(seed),
      moves: state.moves.map(({ row, col }) => [row, col]),
      at: new Date(endedAt),
      lives: state.lives,
    },
    host,
    options,
  );
}

export const bomber: GameProgram = { ...MANUAL, main };

if (import.meta.main) await launchGame(bomber, Deno.args, "deno run -RWE games/bomber.ts");
