import { UserError } from "../../../lib/core/errors.ts";
import type { Host } from "../../../lib/core/host.ts";
import { printable } from "../../../lib/core/text.ts";
import { bestScores, type TopOptions } from "../scores/ranking.ts";
import { formatDuration, formatPoints } from "./messages.ts";

function tableRow(...[rank, score, time, board, result, name]: string[]): string {
  const cells = [
    rank.padStart(3),
    score.padStart(10),
    time.padStart(6),
    board.padEnd(11),
    result.padEnd(6),
  ];
  return `${cells.join("  ")}  ${name}\n`;
}

/** Prints the best `n` games of the score log. */
export async function displayTopScores(
  n: number,
  host: Host,
  options: TopOptions = {},
): Promise<void> {
  if (!(n >= 1)) throw new RangeError(`Cannot show the top ${n} scores: ask for at least 1`);
  const best = await bestScores(n, host, options);
  if (best.length === 0) return host.write("No scores yet.\n");
  host.write(tableRow("#", "Score", "Time", "Board", "Result", "Name"));
  best.forEach(({ name, score, seconds, result, rows, cols }, index) => {
    const time = formatDuration(seconds);
    host.write(
      tableRow(
        `${index + 1}`,
        formatPoints(score),
        time,
        `${rows}x${cols}`,
        result,
        printable(name),
      ),
    );
  });
}

/** The same in mid-game, where an unreadable log must not cost the game in progress. */
export async function tryTopScores(n: number, host: Host, options: TopOptions): Promise<void> {
  try {
    await displayTopScores(n, host, options);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    host.warn(`Warning: ${error.message}`);
  }
}
