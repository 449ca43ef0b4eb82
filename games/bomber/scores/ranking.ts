import type { Host } from "../../../lib/core/host.ts";
import { CLASSIC, MODES } from "../rules/modes.ts";
import { type LogOptions, readScores } from "./log.ts";
import type { Score } from "./record.ts";

/** Which games a score table lists. */
export interface TopOptions extends LogOptions {
  /** The games of this mode; `classic` unless given. */
  readonly mode?: string;
  /** Only the games on a board of this size. */
  readonly board?: { readonly rows: number; readonly cols: number };
}

export interface ScoreTable {
  readonly best: readonly Score[];
  /** The other modes that the log has games of. */
  readonly otherModes: readonly string[];
  /** Whether it has games of this mode on boards of another size. */
  readonly hasOtherSizes: boolean;
}

export interface Rank {
  /** Counted from 1. */
  readonly place: number;
  readonly games: number;
}

/** Negative if `a` ranks above `b` in the table of their mode. */
function ranking(mode: string = CLASSIC.name): (a: Score, b: Score) => number {
  const ranksWinsFirst = MODES.get(mode)?.ranksWinsFirst;
  const tier = ({ result }: Score): number => ranksWinsFirst && result === "loss" ? 1 : 0;
  return (a, b) => tier(a) - tier(b) || b.score - a.score || a.seconds - b.seconds;
}

function isListed({ mode, rows, cols }: Score, options: TopOptions): boolean {
  const { board = { rows, cols } } = options;
  return (mode ?? CLASSIC.name) === (options.mode ?? CLASSIC.name) &&
    rows === board.rows && cols === board.cols;
}

/** Holds about twice `amount` games at most, however long the log is. */
export async function readTable(
  amount: number,
  host: Host,
  options: TopOptions,
): Promise<ScoreTable> {
  const byRank = ranking(options.mode);
  const others = new Set<string>();
  let best: Score[] = [];
  // The sort is stable, so equal games keep the order of the log.
  const trim = (): Score[] => best = best.sort(byRank).slice(0, amount);
  await readScores(host, options, (game) => {
    const { name, score, seconds, result, rows, cols, mode = CLASSIC.name } = game;
    if (!isListed(game, options)) {
      if (MODES.has(mode)) others.add(mode);
    } else if (best.push({ name, score, seconds, result, rows, cols }) > 2 * amount) trim();
  });
  const hasOtherSizes = others.delete(options.mode ?? CLASSIC.name);
  return {
    best: trim(),
    hasOtherSizes,
    otherModes: [...MODES.keys()].filter((mode) => others.has(mode)),
  };
}

/** Where the game that was logged last stands among those of its mode. */
export async function rankOf(game: Score, host: Host, { log }: LogOptions): Promise<Rank> {
  const byRank = ranking(game.mode);
  let [place, games] = [0, 0];
  await readScores(host, { log }, (other) => {
    if (!isListed(other, { mode: game.mode })) return;
    games++;
    if (byRank(other, game) <= 0) place++;
  });
  return { place, games };
}
