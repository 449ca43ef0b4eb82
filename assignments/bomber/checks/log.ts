import { fail, type Finding, pass, unread } from "../../../lib/report/result.ts";
import type { BomberAdapter } from "../adapter.ts";
import type { ScoreFit } from "../playing/counters.ts";
import type { PlayedGame } from "../playing/game.ts";
import { type LogGames, mentions, remembersGames } from "../playing/log_games.ts";
import type { Move } from "../playing/moves.ts";
import { sumOf } from "../playing/tiles.ts";
import { decimalsOf, namesCounter, numeralsIn, type ScreenNumber } from "../reading/numbers.ts";
import { checkCounters, finishesOf } from "./end_causes.ts";
import { replyEvidence, twoDecimals } from "./evidence.ts";
import type { BomberCheck, ObservedGames } from "./observed.ts";

const RULE = "A game that is won or lost adds the player's name, score and duration to a log file.";

/** A finished game, and what it left in its folder. */
export interface LogEntry {
  readonly game: PlayedGame;
  /** The file that has the player's name, and what the game added to it. */
  readonly path?: string;
  readonly record: string;
  /** Each number that may be the final score, by where it comes from. */
  readonly scores: ReadonlyMap<string, number>;
}

const MOST_RECORD_LINES = 32;
/** A longer game may pass a minute, where the seconds of "1:05" start again. */
const MOST_TIMED_BOMBS = 12;

/** A log is usually added to at its end, but may be written anew, as in order of score. */
function addedLines(text: string, earlier: string): string[] {
  if (text.startsWith(earlier)) return text.slice(earlier.length).split("\n");
  const old = new Set(earlier.split("\n"));
  return text.split("\n").filter((line) => !old.has(line));
}

function recordOf(
  { files, setup: { name, files: earlier = {} } }: PlayedGame,
): Pick<LogEntry, "path" | "record"> {
  const decode = (bytes?: Uint8Array): string => new TextDecoder().decode(bytes);
  for (const path of Object.keys(files).sort()) {
    const text = decode(files[path]);
    if (!mentions(`${path}\n${text}`, name) || mentions(decode(earlier[path]), name)) continue;
    const added = addedLines(text, decode(earlier[path]));
    const own = added.find((line) => mentions(line, name) && numeralsIn(line).length > 1);
    return { path, record: own ?? added.slice(-MOST_RECORD_LINES).join("\n") };
  }
  return { record: "" };
}

/** The score may be logged as it was before or after the last bomb, or as the last screen has it. */
function entryOf(move: Move, adapter: BomberAdapter, score?: ScoreFit): LogEntry {
  const { game, due, board, kinds, previous } = move;
  const earlier = previous ? sumOf(previous.due, board, kinds) : 0;
  const { base, total } = score?.sum(move) ??
    { base: earlier, total: earlier + sumOf(due, board, kinds) };
  // A lone sum that only the ending shows may be the author's own final score, in any words.
  const isOnlyAtEnd = (key: string, { decimals }: ScreenNumber): boolean =>
    previous !== undefined && decimals > 0 && !move.before.has(key) && /^[^#]*#[^#]*@/.test(key);
  const shown = [...move.after].filter(([key, found]) =>
    namesCounter(found.label, "score", adapter) || /\bfinal\b/.test(found.label) ||
    isOnlyAtEnd(key, found)
  ).map(([key, { value }]) => [key, value] as const);
  const scores = new Map([
    ["total", total],
    ...base > 0 ? [["base", base] as const] : [],
    ...shown,
  ]);
  return { game, ...recordOf(game), scores };
}

/** One for each game that ended when it should have. */
export function logEntriesOf(observed: ObservedGames): LogEntry[] {
  const { moves, adapter, score } = observed;
  return finishesOf(moves, checkCounters(observed)).map((move) => entryOf(move, adapter, score));
}

/** The number in a record that is a score, allowing for rounding. */
export function findScoreIn(record: string, score: number): string | undefined {
  return numeralsIn(record).sort((a, b) => decimalsOf(b) - decimalsOf(a)).find((number) =>
    Math.abs(Number(number) - score) < (decimalsOf(number) ? 0.15 : 1) ||
    Math.abs(Number(number) / 100 - score) < 0.15 && !decimalsOf(number) && Math.abs(score) > 1
  );
}

function scoreIn({ record, scores }: LogEntry): string | undefined {
  return [...scores.values()].map((score) => findScoreIn(record, score)).find(Boolean);
}

function hasSecondNumber(entry: LogEntry): boolean {
  const numbers = numeralsIn(entry.record);
  const { rows, cols } = entry.game.board!;
  return numbers.filter((number) => ![`${rows}`, `${cols}`].includes(number)).length > 1;
}

/** A pinned clock gains a second for each input, so the duration is a number that grows with bombs. */
function showsDuration(entries: readonly LogEntry[]): boolean {
  const short = entries
    .map(({ game, record }) => ({
      bombs: game.turns.length,
      numbers: numeralsIn(record).map(Number),
    }))
    .filter(({ bombs }) => bombs <= MOST_TIMED_BOMBS);
  const pairs = short.flatMap((less) =>
    short.filter(({ bombs }) => bombs > less.bombs).map((more) => [less.numbers, more.numbers])
  );
  // Records may differ in length, so a place is counted from either end.
  const places = [...(short[0]?.numbers ?? []).keys()].flatMap((place) => [place, -1 - place]);
  return places.some((place) => {
    const gains = pairs.map(([less, more]) => more.at(place)! - less.at(place)!);
    // A coarse clock may give two games the same time.
    return gains.every((gain) => gain >= 0) &&
      gains.filter((gain) => gain > 0).length > gains.length / 2;
  });
}

function failEntry(
  { game, path, record }: Omit<LogEntry, "scores">,
  summary: string,
  expected: string,
): Finding {
  const printed = path ? `${path}:\n${record}` : game.last.printed;
  return fail(summary, replyEvidence(game, { ...game.last, printed }, RULE, expected));
}

/** A game after which the one before it was no longer in the log. */
export function findErased({ games }: LogGames): PlayedGame | undefined {
  const holds = ({ files }: PlayedGame, name: string): boolean =>
    Object.entries(files).some(([path, bytes]) =>
      mentions(`${path}\n${new TextDecoder().decode(bytes)}`, name)
    );
  return games.find((game, index) =>
    index > 0 && holds(games[index - 1], games[index - 1].setup.name) &&
    !holds(game, games[index - 1].setup.name)
  );
}

export const logCheck: BomberCheck = {
  id: "log",
  title: "A finished game adds the name, score and duration to a file",
  judge(observed) {
    const { logGames } = observed;
    // A program that was still running may not have written its file yet.
    const entries = logEntriesOf(observed).filter(({ game, path }) =>
      path || game.last.outcome === "ended"
    );
    if (entries.length === 0) return unread("No game was seen to its end.");
    const missing = entries.filter(({ path, game }) => !path && !game.last.guessed);
    const isKeptElsewhere = missing.length === entries.length && (
      logGames.askingGames.some(remembersGames) ||
      /(saved|logged|written|recorded).*\s[~/]\S*\//i.test(entries[0].game.last.printed)
    );
    if (isKeptElsewhere) return unread("It keeps its log outside the folder that it is run in.");
    if (missing.length > 0) {
      const which = missing.length === entries.length ? "a game" : "some of the games";
      const { name } = missing[0].game.setup;
      const expected = `A file in the folder that the program is run in, with a line for ${name}.`;
      return failEntry(missing[0], `After ${which}, no file had the player's name.`, expected);
    }
    const logged = entries.filter(({ path }) => path);
    if (logged.length === 0) {
      const summary = "The questions at a game's end were not understood.";
      return unread(summary, entries[0].game.last.printed);
    }
    const erased = findErased(logGames);
    if (erased) {
      const summary = "After a game, the one before it was no longer in the log.";
      const expected = "Every game so far, with this one added.";
      return failEntry({ game: erased, ...recordOf(erased) }, summary, expected);
    }
    if (logged.some(({ record }) => /[\0\ufffd]/.test(record))) {
      return unread("The log has the player's name, but it is not text.");
    }
    const scored = logged.filter(({ scores }) => scores.get("total")! > 2);
    const unscored = scored.filter((entry) => scoreIn(entry) === undefined);
    // A whole number may agree by chance, and a win may bring a bonus that is never shown.
    const isEverExact = scored.some((entry) =>
      scoreIn(entry)?.includes(".") && Number(scoreIn(entry)) !== 0
    );
    if (unscored.length > 0.75 * scored.length && !isEverExact) {
      const expected = `The score, ${twoDecimals(unscored[0].scores.get("total")!)}.`;
      return failEntry(unscored[0], "The log does not have the game's score.", expected);
    }
    if (!logged.some(hasSecondNumber)) {
      const expected = "The name, the score and the time played.";
      return failEntry(logged[0], "The log does not have the game's duration.", expected);
    }
    if (!showsDuration(logged)) {
      const summary =
        "No number in the log grows with the time played, so its duration was not found.";
      return unread(summary, logged.map(({ record }) => record).join("\n"));
    }
    return scored.length > 0
      ? pass(`Each of ${logged.length} finished games added a name, a score and a time to the log.`)
      : unread("No game ended with a score to look for in the log.");
  },
};
