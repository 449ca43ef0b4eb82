import { warnOf } from "../../../lib/core/errors.ts";
import type { Host } from "../../../lib/core/host.ts";
import { joinLines, printable } from "../../../lib/core/text.ts";
import { readTable, type TopOptions } from "../scores/ranking.ts";
import type { Score } from "../scores/record.ts";
import { formatDuration, formatPoints } from "./messages.ts";

function tableRow(...[rank, score, time, board, result, name]: string[]): string {
  const cells = [
    rank.padStart(3),
    score.padStart(10),
    time.padStart(6),
    board.padEnd(11),
    result.padEnd(6),
  ];
  return `${cells.join("  ")}  ${name}`;
}

export function tableLines(best: readonly Score[]): string[] {
  return [
    tableRow("#", "Score", "Time", "Board", "Result", "Name"),
    ...best.map(({ name, score, seconds, result, rows, cols }, index) =>
      tableRow(
        `${index + 1}`,
        formatPoints(score),
        formatDuration(seconds),
        `${rows}x${cols}`,
        result,
        printable(name),
      )
    ),
  ];
}

/** Prints the best `n` games of the score log. */
export async function displayTopScores(
  n: number,
  host: Host,
  options: TopOptions = {},
): Promise<void> {
  if (!(n >= 1)) throw new RangeError(`Cannot show the top ${n} scores: ask for at least 1`);
  const { best, otherModes, hasOtherSizes } = await readTable(n, host, options);
  if (best.length === 0) {
    host.write("No scores yet.\n");
    if (hasOtherSizes) {
      host.warn("The log has games of other sizes; leave out --board to list them.");
    }
    for (const mode of otherModes) {
      host.warn(`The log has ${mode} games; add --mode ${mode} to list them.`);
    }
    return;
  }
  host.write(joinLines(tableLines(best)));
}

/** `--top` with no game. A named log that is missing was mistyped, since no game will create it. */
export async function listScores(amount: number, host: Host, options: TopOptions): Promise<void> {
  await displayTopScores(amount, host, options);
  if (options.log && !await host.openLog(options.log).exists()) {
    host.warn(`Warning: there is no log ${options.log}`);
  }
}

/** Prints a table of the best `amount` games. */
export type ScoreShower = (amount: number, host: Host) => Promise<void>;

/** For use in mid-game, where an unreadable log must not cost the game in progress. */
export function scoreShower(options: TopOptions): ScoreShower {
  return (amount, host) => displayTopScores(amount, host, options).catch(warnOf(host));
}
