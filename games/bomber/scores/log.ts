import { causeOf, UserError } from "../../../lib/core/errors.ts";
import type { Host, Log } from "../../../lib/core/host.ts";
import { readLineBatches } from "../../../lib/core/lines.ts";
import { count, trimBlanks } from "../../../lib/core/text.ts";
import { formatRecord, isScore, type LoggedGame, parseRecord, type ScoreRecord } from "./record.ts";

const LONGEST_RECORD = 2 ** 20;

/** Which score log to use. */
export interface LogOptions {
  /** Its path; the player's usual log unless given. */
  readonly log?: string;
}

/** Appends a game to the score log, and resolves to the name of the log once it is on disk. */
export async function logScore(
  record: ScoreRecord,
  host: Host,
  options: LogOptions = {},
): Promise<string> {
  if (!isScore(record)) {
    throw new TypeError(
      "Cannot log a game without a valid name, score, seconds, result, rows and cols",
    );
  }
  const log = host.openLog(options.log);
  try {
    await log.append(formatRecord(record, host.now()));
    return log.name;
  } catch (error) {
    throw new UserError(`cannot save the score to ${log.name}: ${causeOf(error)}`);
  }
}

/** What reading a log found out about the file. */
export interface LogSummary {
  /** How many lines were damaged, or of a newer format. */
  readonly skipped: number;
  readonly exists: boolean;
}

/** Hands each logged game and its line number to `visit`, and warns once of the lines it skips. */
export function readScores(
  host: Host,
  options: LogOptions,
  visit: (game: LoggedGame, line: number) => void | Promise<void>,
): Promise<LogSummary> {
  return readLogEntries(host, host.openLog(options.log), parseRecord, visit);
}

/** Like `readScores`, for any log. A line is skipped when `parse` makes nothing of it. */
export async function readLogEntries<Entry>(
  host: Host,
  log: Log,
  parse: (line: string) => Entry | undefined,
  visit: (entry: Entry, line: number) => void | Promise<void>,
): Promise<LogSummary> {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      yield* log.read();
    } catch (error) {
      throw new UserError(`cannot read ${log.name}: ${causeOf(error)}`);
    }
  }

  let line = 0;
  let skipped = 0;
  let firstSkipped = 0;
  for await (const batch of readLineBatches(chunks(), LONGEST_RECORD, "too long")) {
    for (const text of batch) {
      line++;
      // Logs that were joined together can have a byte order mark on any line.
      const trimmed = trimBlanks(
        text.slice(text.startsWith("\ufeff") ? 1 : 0, text.endsWith("\r") ? -1 : undefined),
      );
      if (trimmed === "") continue;
      const entry = parse(trimmed);
      if (entry !== undefined) await visit(entry, line);
      else if (skipped++ === 0) firstSkipped = line;
    }
  }
  if (skipped > 0) {
    const lines = count(skipped, "damaged or newer line");
    host.warn(`Warning: skipped ${lines} in ${log.name}; the first is line ${firstSkipped}.`);
  }
  return { skipped, exists: line > 0 || await log.exists() };
}
