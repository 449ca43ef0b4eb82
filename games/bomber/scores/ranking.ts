import type { Host } from "../../../lib/core/host.ts";
import { type LogOptions, readScores } from "./log.ts";
import type { Score } from "./record.ts";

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
export async function bestScores(
  amount: number,
  host: Host,
  options: TopOptions,
): Promise<Score[]> {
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
