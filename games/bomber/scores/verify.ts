import { parseSeed } from "../../../lib/core/args.ts";
import { STATUS } from "../../../lib/core/errors.ts";
import type { Host } from "../../../lib/core/host.ts";
import { count, quote } from "../../../lib/core/text.ts";
import { holds, wholeOf } from "../rules/area.ts";
import { MOST_TILES, SHORTEST_SIDE } from "../rules/board.ts";
import { formatPoints, formatPosition } from "../lines/messages.ts";
import { MODES } from "../rules/modes.ts";
import { dropBomb, newGame, resultOf } from "../rules/game.ts";
import { type LoggedGame, type LogOptions, readScores } from "./log.ts";

function isMove(move: unknown): move is [number, number] {
  return Array.isArray(move) && move.length === 2 && move.every(Number.isInteger);
}

/** Why a logged game does not follow from its seed and moves, if it does not. */
function findFlaw(game: LoggedGame): string | undefined {
  const { rows, cols, moves } = game;
  const mode = MODES.get(game.mode ?? "classic");
  const seed = typeof game.seed === "string" ? parseSeed(game.seed) : undefined;
  if (!mode) return `cannot be checked: there is no mode ${quote(game.mode!)}`;
  if (seed === undefined || !Array.isArray(moves) || !moves.every(isMove)) {
    return "cannot be checked: it has no valid seed and moves";
  }
  if (Math.min(rows, cols) < SHORTEST_SIDE || rows * cols > MOST_TILES) {
    return `has an impossible board, ${rows}x${cols}`;
  }

  let state = newGame(game, mode, seed);
  for (const [index, [row, col]] of moves.entries()) {
    const position = { row, col };
    const turn = !state.ending && holds(wholeOf(game), position) && dropBomb(state, position);
    if (!turn) return `has an impossible move: number ${index + 1}, at ${formatPosition(position)}`;
    state = turn.state;
  }
  if (!state.ending) return "has moves that do not end the game";
  if (state.score === game.score && resultOf(state) === game.result) return undefined;
  return `logs a ${game.result} with ${game.score}, but its moves give a ${resultOf(state)} with ${
    formatPoints(state.score)
  }`;
}

/** Plays every logged game again, names each that does not follow, and returns the exit status. */
export async function verifyLog(host: Host, options: LogOptions): Promise<number> {
  let games = 0;
  let flawed = 0;
  await readScores(host, options, async (game, line) => {
    games++;
    const flaw = findFlaw(game);
    if (flaw) {
      flawed++;
      host.write(`line ${line}: the game of ${quote(game.name)} ${flaw}\n`);
    }
    await host.pause();
  });
  if (games === 0) {
    host.warn(`Warning: ${options.log ?? "the score log"} is missing or holds no game.`);
  }
  host.write(`${count(games, "game")} checked, ${flawed} failed\n`);
  return flawed > 0 ? STATUS.failed : STATUS.ok;
}
