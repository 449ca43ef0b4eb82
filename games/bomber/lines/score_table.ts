import type { Host } from "../../../lib/core/host.ts";
import { stdioHost } from "../../../lib/hosts/process.ts";
import { printable } from "../../../lib/core/text.ts";
import { formatDuration, formatPoints } from "./messages.ts";
import { type LogOptions, readScores, type Score } from "../scores/log.ts";

/** Which games a score table lists. */
export interface TopOptions extends LogOptions {
  /** The games of this mode; `classic` unless given. */
  readonly mode?: string;
  /** Only the games on a board of this size. */
  readonly board?: { readonly rows: number; readonly cols: number };
}

function byRank(a: Score, b: Score): number {
  return b.score - a.score || a.seconds - b.seconds;
}

/** Holds about twice `amount` games at most, however long the log is. */
async function bestScores(amount: number, host: Host, options: TopOptions): Promise<Score[]> {
  let best: Score[] = [];
  // The sort is stable, so equal games keep the order of the log.
  const trim = (): Score[] => best = best.sort(byRank).slice(0, amount);
  await readScores(host, options, ({ name, score, seconds, result, rows, cols, mode }) => {
    if ((mode ?? "classic") !== (options.mode ?? "classic")) return;
    if (options.board && (rows !== options.board.rows || cols !== options.board.cols)) return;
    if (best.push({ name, score, seconds, result, rows, cols }) > 2 * amount) trim();
  });
  return trim();
}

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

/**
 * Prints the best `n` games of the score log: by score, then shorter time, then earlier.
 * Without a host it reads the player's real log and prints to stdout.
 *
 * ```ts
 * import { strictEqual } from "node:assert/strict";
 * import { playGame } from "@reprise/reprise";
 *
 * const { stdout } = await playGame((_args, host) => displayTopScores(5, host));
 * strictEqual(stdout, "No scores yet.\n");
 * ```
 */
export async function displayTopScores(
  n: number,
  host: Host = stdioHost(),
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
