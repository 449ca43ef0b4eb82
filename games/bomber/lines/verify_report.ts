import { STATUS, UserError } from "../../../lib/core/errors.ts";
import type { Host } from "../../../lib/core/host.ts";
import { count, quote } from "../../../lib/core/text.ts";
import { type LogOptions, readScores } from "../scores/log.ts";
import type { LoggedGame } from "../scores/record.ts";
import { findFlaw, type Flaw } from "../scores/verify.ts";
import { formatPoints, formatPosition } from "./messages.ts";

function describeFlaw(flaw: Flaw, game: LoggedGame): string {
  switch (flaw.kind) {
    case "unknown mode":
      return `cannot be checked: there is no mode ${quote(game.mode!)}`;
    case "no moves":
      return "cannot be checked: it has no valid seed and moves";
    case "impossible board":
      return `has an impossible board, ${game.rows}x${game.cols}`;
    case "impossible move":
      return `has an impossible move: number ${flaw.index + 1}, at ${
        formatPosition(flaw.position)
      }`;
    case "unfinished":
      return "has moves that do not end the game";
    case "other outcome":
      return `logs a ${game.result} with ${game.score}, but its moves give a ` +
        `${flaw.actual.result} with ${formatPoints(flaw.actual.score)}`;
  }
}

/** Plays every logged game again, names each that does not follow, and returns the exit status. */
export async function verifyLog(host: Host, options: LogOptions): Promise<number> {
  let games = 0;
  let flawed = 0;
  const { skipped, exists } = await readScores(host, options, async (game, line) => {
    games++;
    const flaw = findFlaw(game);
    if (flaw) {
      flawed++;
      host.write(`line ${line}: the game of ${quote(game.name)} ${describeFlaw(flaw, game)}\n`);
    }
    await host.pause();
  });
  // The usual log is missing until the first game, but one that was named has been mistyped.
  if (!exists && options.log) {
    throw new UserError(`cannot verify ${options.log}: there is no such file`);
  }
  if (games === 0) {
    host.warn(`Warning: ${options.log ?? "the score log"} is missing or holds no game.`);
  }
  host.write(`${count(games, "game")} checked, ${flawed} failed\n`);
  return flawed + skipped > 0 ? STATUS.failed : STATUS.ok;
}
