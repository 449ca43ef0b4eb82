import { fail, type Finding, pass, unread } from "../../../lib/report/result.ts";
import type { Adapter } from "../adapter.ts";
import { mentions, remembersGames, type Series } from "../playing/log_games.ts";
import type { Game } from "../playing/game.ts";
import { sumOf } from "../playing/tiles.ts";
import { decimalsOf, type Figure, names, numbersIn } from "../reading/numbers.ts";
import { showsDuration } from "./duration.ts";
import type { Move } from "./move.ts";
import type { ScoreFit } from "./score.ts";
import { evidenceOf, points } from "./evidence.ts";

const RULE = "A game that is won or lost adds the player's name, score and duration to a log file.";

/** A finished game, and what it left in its folder. */
export interface Entry {
  readonly game: Game;
  /** The file that has the player's name, and what the game added to it. */
  readonly path?: string;
  readonly record: string;
  /** Each number that may be the final score, by where it comes from. */
  readonly scores: ReadonlyMap<string, number>;
}

const MOST_RECORD_LINES = 32;

/** A log is usually added to at its end, but may be written anew, as in order of score. */
function addedLines(text: string, earlier: string): string[] {
  if (text.startsWith(earlier)) return text.slice(earlier.length).split("\n");
  const old = new Set(earlier.split("\n"));
  return text.split("\n").filter((line) => !old.has(line));
}

function recordOf(
  { files, deal: { name, files: earlier = {} } }: Game,
): Pick<Entry, "path" | "record"> {
  const decode = (bytes?: Uint8Array): string => new TextDecoder().decode(bytes);
  for (const path of Object.keys(files).sort()) {
    const text = decode(files[path]);
    if (!mentions(`${path}\n${text}`, name) || mentions(decode(earlier[path]), name)) continue;
    const added = addedLines(text, decode(earlier[path]));
    const own = added.find((line) => mentions(line, name) && numbersIn(line).length > 1);
    return { path, record: own ?? added.slice(-MOST_RECORD_LINES).join("\n") };
  }
  return { record: "" };
}

/** The score may be logged as it was before or after the last bomb, or as the last screen has it. */
export function entryOf(move: Move, adapter: Adapter, score?: ScoreFit): Entry {
  const { game, due, board, kinds, previous } = move;
  const earlier = previous ? sumOf(previous.due, board, kinds) : 0;
  const { base, total } = score?.sum(move) ??
    { base: earlier, total: earlier + sumOf(due, board, kinds) };
  // A lone sum that only the ending shows may be the author's own final score, in any words.
  const isClosing = (key: string, { decimals }: Figure): boolean =>
    previous !== undefined && decimals > 0 && !move.before.has(key) && /^[^#]*#[^#]*@/.test(key);
  const shown = [...move.after].filter(([key, figure]) =>
    names(figure.label, "score", adapter) || /\bfinal\b/.test(figure.label) ||
    isClosing(key, figure)
  ).map(([key, { value }]) => [key, value] as const);
  const scores = new Map([
    ["total", total],
    ...base > 0 ? [["base", base] as const] : [],
    ...shown,
  ]);
  return { game, ...recordOf(game), scores };
}

/** The number in a record that is a score, allowing for rounding. */
export function findIn(record: string, score: number): string | undefined {
  return numbersIn(record).sort((a, b) => decimalsOf(b) - decimalsOf(a)).find((number) =>
    Math.abs(Number(number) - score) < (decimalsOf(number) ? 0.15 : 1) ||
    Math.abs(Number(number) / 100 - score) < 0.15 && !decimalsOf(number) && Math.abs(score) > 1
  );
}

function scoreIn({ record, scores }: Entry): string | undefined {
  return [...scores.values()].map((score) => findIn(record, score)).find(Boolean);
}

function hasSpareNumber(entry: Entry): boolean {
  const numbers = numbersIn(entry.record);
  const { rows, cols } = entry.game.board!;
  return numbers.filter((number) => ![`${rows}`, `${cols}`].includes(number)).length > 1;
}

function accuse({ game, path, record }: Entry, summary: string, expected: string): Finding {
  const printed = path ? `${path}:\n${record}` : game.last.printed;
  return fail(summary, evidenceOf(game, { ...game.last, printed }, RULE, expected));
}

/** A game after which the one before it was no longer in the log. */
export function findErased({ games }: Series): Game | undefined {
  const holds = ({ files }: Game, name: string): boolean =>
    Object.entries(files).some(([path, bytes]) =>
      mentions(`${path}\n${new TextDecoder().decode(bytes)}`, name)
    );
  return games.find((game, index) =>
    index > 0 && holds(games[index - 1], games[index - 1].deal.name) &&
    !holds(game, games[index - 1].deal.name)
  );
}

export function judgeLog(all: readonly Entry[], series: Series): Finding {
  // A program that was still running may not have written its file yet.
  const entries = all.filter(({ game, path }) => path || game.last.outcome === "over");
  if (entries.length === 0) return unread("No game was seen to its end.");
  const missing = entries.filter(({ path, game }) => !path && !game.last.guessed);
  const isKeptElsewhere = missing.length === entries.length && (
    series.askers.some(remembersGames) ||
    /(saved|logged|written|recorded).*\s[~/]\S*\//i.test(entries[0].game.last.printed)
  );
  if (isKeptElsewhere) return unread("It keeps its log outside the folder that it is run in.");
  if (missing.length > 0) {
    const which = missing.length === entries.length ? "a game" : "some of the games";
    const expected = `A file in the folder that the program is run in, with a line for ${
      missing[0].game.deal.name
    }.`;
    return accuse(missing[0], `After ${which}, no file had the player's name.`, expected);
  }
  const logged = entries.filter(({ path }) => path);
  if (logged.length === 0) {
    return unread(
      "The questions at a game's end were not understood.",
      entries[0].game.last.printed,
    );
  }
  const erased = findErased(series);
  if (erased) {
    const entry = { game: erased, ...recordOf(erased), scores: new Map() };
    return accuse(
      entry,
      "After a game, the one before it was no longer in the log.",
      "Every game so far, with this one added.",
    );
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
    const expected = `The score, ${points(unscored[0].scores.get("total")!)}.`;
    return accuse(unscored[0], "The log does not have the game's score.", expected);
  }
  if (!logged.some(hasSpareNumber)) {
    return accuse(
      logged[0],
      "The log does not have the game's duration.",
      "The name, the score and the time played.",
    );
  }
  if (!showsDuration(logged.map(({ game, record }) => ({ bombs: game.turns.length, record })))) {
    return unread(
      "No number in the log grows with the time played, so its duration was not found.",
      logged.map(({ record }) => record).join("\n"),
    );
  }
  return scored.length > 0
    ? pass(`Each of ${logged.length} finished games added a name, a score and a time to the log.`)
    : unread("No game ended with a score to look for in the log.");
}
