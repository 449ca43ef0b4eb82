import { count, quote } from "../../../lib/core/text.ts";
import { numeralsIn } from "../../../lib/judge/reading/numerals.ts";
import { ODD_NAMES } from "../../../lib/judge/referee/boundaries.ts";
import { abnormalEnd } from "../../../lib/judge/referee/play.ts";
import { fail, type Finding, note, pass, unread } from "../../../lib/report/result.ts";
import type { PlayedGame } from "../playing/game.ts";
import { isWon, leastSeconds, type LogGames, PLAYERS, recordOf } from "../playing/log_games.ts";
import type { Move } from "../playing/moves.ts";
import { EXAMPLE, USUAL_NAME } from "../playing/series.ts";
import { sumOf } from "../playing/tiles.ts";
import { ASKER, listsPlayers, type TopGames } from "../playing/top_games.ts";
import { decimalsOf } from "../reading/board.ts";
import { namesCounter, type ScreenNumber } from "../reading/numbers.ts";
import { type Fields, isScore, lacking, mentions, placesHolding } from "../reading/records.ts";
import { checkCounters, finishesOf } from "./end_causes.ts";
import { failAbnormalEnd, replyEvidence, twoDecimals } from "./evidence.ts";
import type { BomberCheck, ObservedGames } from "./observed.ts";

const RULE = "A game that is won or lost adds the player's name, score and duration to a log file.";

/** A finished game, and what it left in its folder. */
interface LogEntry {
  readonly game: PlayedGame;
  readonly fields?: Fields;
  /** Each number that may be the final score, the likeliest first. */
  readonly scores: readonly number[];
  /** How far rounding may take the logged score from one of those. */
  readonly slack: number;
}

/** The score may be logged as it was before or after the last bomb, or as the last screen has it. */
function entryOf(move: Move, { adapter, score }: ObservedGames): LogEntry {
  const { game, due, board, kinds, previous } = move;
  const earlier = previous ? sumOf(previous.due, board, kinds) : 0;
  const { base, total, slack } = score?.sum(move) ??
    { base: earlier, total: earlier + sumOf(due, board, kinds), slack: 0.15 };
  // A lone sum that only the ending shows may be the author's own final score, in any words.
  const isOnlyAtEnd = (key: string, { decimals }: ScreenNumber): boolean =>
    previous !== undefined && decimals > 0 && !move.before.has(key) && /^[^#]*#[^#]*@/.test(key);
  const shown = [...move.after].filter(([key, found]) =>
    key === score?.counter.key || /\bfinal\b/.test(found.label) || isOnlyAtEnd(key, found) ||
    (namesCounter(found.label, "score", adapter) && Math.abs(found.value - (total - base)) > slack)
  ).map(([, { value }]) => value);
  const scores = [total, ...base > 0 ? [base] : [], ...shown];
  return { game, fields: recordOf(game)?.fields, scores, slack };
}

/** One for each game that ended when it should have, and had its process to itself. */
function logEntriesOf(observed: ObservedGames): LogEntry[] {
  const { moves, trialMoves, logGames, games } = observed;
  const counted = [...trialMoves.filter(({ game }) => logGames.games.includes(game)), ...moves]
    .filter(({ game }) => !game.earlier && !games.some(({ earlier }) => earlier === game));
  return finishesOf(counted, checkCounters(observed)).map((move) => entryOf(move, observed));
}

function holdsScore({ fields, scores, slack }: LogEntry, place: number): boolean {
  return scores.some((score) => isScore(fields?.get(place), score, slack));
}

function failLog(game: PlayedGame, summary: string, expected: string): Finding {
  const { path, text } = recordOf(game) ?? recordOf(game, PLAYERS[0].name) ?? {};
  const printed = path ? `${path}:\n${text}` : game.last.printed;
  return fail(summary, replyEvidence(game, { ...game.last, printed }, RULE, expected));
}

/** A game after which the one before it was no longer in the log. */
export function findErased({ games }: LogGames): PlayedGame | undefined {
  return games.find((game, index) =>
    index > 0 && recordOf(games[index - 1]) && !recordOf(game, games[index - 1].setup.name)
  );
}

/** Only the folder can be seen, so a log elsewhere must be ruled out by what is shown or written. */
function mayLogElsewhere(entries: readonly LogEntry[], { asking }: TopGames): boolean {
  const isInFolder = ({ game, scores: [total] }: LogEntry): boolean =>
    Object.values(game.files).flatMap((bytes) => new TextDecoder().decode(bytes).split(","))
      .flatMap(numeralsIn).some(({ text, decimals }) => decimals > 0 && isScore(text, total, 0.02));
  if (entries.filter(isInFolder).length > entries.length / 2) return false;
  const afterGames = asking.flatMap(({ scoreRequests, opening, play }) =>
    [...scoreRequests.keys()].filter((step) => step > opening.length).slice(-1)
      .map((step) => play.printed(step))
  );
  return afterGames.length === 0 || asking.some(listsPlayers) ||
    mentions(asking[0].prose, USUAL_NAME) ||
    afterGames.some((printed) => mentions(printed, ASKER.name));
}

/** The games of `PLAYERS` that could be judged, and the places that hold each one's score. */
export function findScores(observed: ObservedGames): { wins: LogEntry[]; places: number[] } {
  const { wins = [], others = [] } = Object.groupBy(
    logEntriesOf(observed).filter(({ fields, scores: [total] }) => fields && total > 2),
    ({ game }) => observed.logGames.games.includes(game) ? "wins" : "others",
  );
  // A win may bring a bonus that is never shown. It leaves the cents alone, or else the losses.
  const holdsMore = (entry: LogEntry, place: number): boolean => {
    const number = entry.fields!.get(place) ?? "";
    const more = Number(number) - entry.scores[0];
    const isWhole = Math.abs(more - Math.round(more)) < 0.031;
    return decimalsOf(number) > 1 && more > 0.5 &&
      (isWhole || others.some((other) => other.game.turns.length > 2 && holdsScore(other, place)));
  };
  const places = [holdsScore, holdsMore].flatMap((holds) => placesHolding(wins, holds));
  return { wins, places: wins.length < 2 ? [] : places };
}

function wrongScore(observed: ObservedGames): Finding | undefined {
  const { wins, places } = findScores(observed);
  if (places.length > 0) return undefined;
  if (wins.length < 2) return unread("Too few games could be won to find the score in the log.");
  const unscored = lacking(wins, holdsScore);
  const { failed } = checkCounters(observed);
  if (unscored.length < wins.length / 2 || !observed.score || failed.has("score")) {
    return unread(
      "No one place in the log was seen to hold the score.",
      recordOf(wins[0].game)!.text,
    );
  }
  const expected = `The score, ${twoDecimals(unscored[0].scores[0])}.`;
  return failLog(unscored[0].game, "The log does not have the game's score.", expected);
}

function wrongDuration({ games, durations, slow }: LogGames): Finding | undefined {
  const last = recordOf(games[games.length - 1])!.text;
  if (durations) {
    const isBombCount = games.every(({ turns }, index) =>
      durations[index].seconds === turns.length
    );
    return isBombCount && !/sec|time|durat|\ds\b|\d:\d/i.test(last)
      ? unread("The duration in the log could not be told from a count of the bombs.", last)
      : undefined;
  }
  const fields = slow && recordOf(slow)?.fields;
  // A time in whole minutes, or from a clock that no pin reaches, shows only in the slow game.
  const hasGrown = ([place, number]: [number, string]): boolean => {
    const usual = games.map((game) => Number(recordOf(game)!.fields.get(place) ?? 0));
    const most = Math.max(...usual);
    // Where a program's own timers move the clock, a line may take less than a second.
    const rises =
      usual.every((time, a) =>
        usual.every((other, b) => leastSeconds(games[a]) <= leastSeconds(games[b]) || time >= other)
      ) && most > Math.min(...usual) && most >= 1;
    return Number(number) >= 1 &&
      (rises
        ? Number(number) >= most
        : Number(number) > (most <= 2 ? Math.min(...usual) : 3 * most));
  };
  if (!fields || leastSeconds(slow) < 60 || [...fields].some(hasGrown)) {
    return unread("No number in the log was seen to be the seconds played.", last);
  }
  const expected = `A duration of ${leastSeconds(slow)} seconds or a little more: each line that ` +
    `is typed takes a second. The time spent waiting counts, which clock() leaves out.`;
  return failLog(slow, "No number in the log is the time that was played.", expected);
}

/** A name may be refused or cut, but not to less than the one in the assignment's example. */
function wrongName({ games, named }: LogGames): Finding | undefined {
  return named.map((game) => {
    const { name } = game.setup;
    const start = name.split(" ")[0].slice(0, EXAMPLE.name.length).toLowerCase();
    // The example's name may also be the log's title, or the name of its file.
    const times = ({ files }: PlayedGame): number =>
      Object.entries(files).map(([path, bytes]) => `${path}\n${new TextDecoder().decode(bytes)}`)
        .join("\n").toLowerCase().split(start).length;
    const isLogged = times(game) > times(games[0]);
    const isBroken = abnormalEnd(game.play.last) && !abnormalEnd(games[0].play.last);
    if (!isBroken && (isLogged || !isWon(game))) return undefined;
    const expected = `A game that is logged under ${quote(name)}.`;
    const found = isBroken
      ? failAbnormalEnd(game, `With the name ${quote(name)}`, RULE, expected)
      : failLog(game, `The log does not have the name ${quote(name)} as it was given.`, expected);
    const isOdd = ODD_NAMES.some(({ text }) => text === name);
    return isOdd ? note(found.summary, found.evidence!) : found;
  }).find(Boolean);
}

export const logCheck: BomberCheck = {
  id: "log",
  title: "A finished game adds the name, score and duration to a file",
  judge(observed) {
    const { logGames } = observed;
    if (logGames.broken) {
      const when = `With ${count(logGames.games.length, "game")} in its log`;
      return failAbnormalEnd(logGames.broken, when, RULE, "The same game as with no log.");
    }
    // A program that was still running may not have written its file yet.
    const entries = logEntriesOf(observed).filter(({ game, fields }) =>
      fields || game.last.outcome === "ended"
    );
    if (entries.length === 0) return unread("No game was seen to its end.");
    const logged = entries.filter(({ fields }) => fields);
    const missing = entries.find(({ fields, game }) => !fields && !game.last.guessed);
    if (logged.length === 0 && (!missing || mayLogElsewhere(entries, observed.topGames))) {
      const summary = "No log was found in the folder that it is run in. Its source will show " +
        "whether it keeps one elsewhere.";
      return unread(summary, entries[0].game.last.printed);
    }
    if (missing) {
      const { game } = missing;
      const which = logged.length === 0 ? "a game" : "some of the games";
      const expected =
        `A file in the folder that it is run in, with a line for ${game.setup.name}.`;
      return failLog(game, `After ${which}, no file had the player's name.`, expected);
    }
    const erased = findErased(logGames);
    if (erased) {
      const summary = "After a game, the one before it was no longer in the log.";
      return failLog(erased, summary, "Every game so far, with this one added.");
    }
    if (logged.some(({ game }) => /[\0\ufffd]/.test(recordOf(game)!.text))) {
      return unread("The log has the player's name, but it is not text.");
    }
    if (logGames.named.length === 0) return unread("Too few games could be won and logged.");
    const found = [wrongScore(observed), wrongDuration(logGames), wrongName(logGames)];
    return found.find((each) => each?.verdict === "fail") ?? found.find(Boolean) ?? pass(
      `${logged.length + logGames.named.length} games were logged by name, ${
        quote(EXAMPLE.name)
      } too. One place held each score, and one each duration.`,
    );
  },
};
