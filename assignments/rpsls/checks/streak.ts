import type { Outcome } from "../../../games/rpsls/rules/items.ts";
import { oneOf } from "../../../lib/core/text.ts";
import { fail, type Finding, pass, unread } from "../../../lib/report/result.ts";
import type { RpslsCheck } from "../playing/observe.ts";
import { allNumbers, type Clause, clausesOf, hasCounts } from "../reading/closing.ts";
import {
  type CompletedGame,
  evidenceAtEnd,
  gamesLacking,
  hasUnreadNumbers,
  judgeCompletedGames,
  roundCount,
} from "./completed_games.ts";

const RULE =
  "At the end, the game prints the current streak: how many of the last rounds went the same way, and which way.";
const KINDS = { [1]: "winning", [0]: "tying", [-1]: "losing" } as const;
/** A losing streak may be shown as a negative number. */
const SIGNED = /(^|\s)-\d/;
const OUTCOMES = [1, 0, -1] as const;

function failure(summary: string, game: CompletedGame): Finding {
  const { length, outcome } = game.streak;
  return fail(summary, evidenceAtEnd(game, RULE, `a ${length}-game ${KINDS[outcome]} streak`));
}

/** Whether the streak's length differs from every other count of the game. */
function hasDistinctLength({ tally, streak }: CompletedGame): boolean {
  return ![tally.wins, tally.ties, tally.losses, roundCount(tally)].includes(streak.length);
}

function clausesWithLength({ clauses, streak }: CompletedGame): Clause[] {
  return clauses.filter(({ numbers }) => numbers.includes(streak.length));
}

/** Whether the words beside the length name another kind of streak, however they are read. */
function isMiscalled(game: CompletedGame): boolean {
  return clausesWithLength(game).every(({ text, numbers, kinds }) =>
    numbers.length === 1 && kinds[0].length === 1 && !SIGNED.test(text) &&
    !kinds.flat().includes(game.streak.outcome)
  );
}

/** The clauses that may tell the streak's kind. */
function clausesNearLength(game: CompletedGame): Clause[] {
  const { clauses } = game;
  const own = clausesWithLength(game);
  const isBeside = (index: number): boolean =>
    own.includes(clauses[index - 1]) || own.includes(clauses[index + 1]);
  return clauses.filter((clause, index) =>
    own.includes(clause) || clause.isOfStreak || isBeside(index) && clause.numbers.length === 0
  );
}

/** Zeros stay, since three counters show the kind by which of them are 0. */
function wordingOf(game: CompletedGame): string {
  return clausesNearLength(game).map(({ text }) => text.replace(/[1-9]\d*/g, "#")).join();
}

/** Whether the length is drawn, as in "WWW": there are no digits, but many forms. */
function isDrawn(games: readonly CompletedGame[]): boolean {
  const streaks = games.flatMap(({ clauses }) => clauses.filter(({ isOfStreak }) => isOfStreak));
  return allNumbers(streaks).length === 0 &&
    new Set(streaks.map(({ text }) => text)).size > 4;
}

function judgeStreaks(all: readonly CompletedGame[]): Finding {
  const games = all.filter(({ streak }) => streak.length > 1);
  // Each kind of streak may have a place of its own.
  const lacking = [...Map.groupBy(all, ({ streak }) => streak.outcome).values()]
    .flatMap((same) => gamesLacking(same, ({ streak }) => streak.length));
  const hasNone = games.length === 0 &&
    !all.some(({ printed }) => hasStreak(printed) || hasCounts(printed));
  const wrong = all.find((game) => hasNone || lacking.includes(game));
  if (wrong) {
    if (hasUnreadNumbers(all) || isDrawn(all)) {
      return unread("The streak is not given in digits.", wrong.printed);
    }
    const isShown = wrong.clauses.some(({ isOfStreak }) => isOfStreak);
    return failure(
      isShown ? "The streak's length is wrong." : "The streak is missing, or its length is wrong.",
      wrong,
    );
  }
  const clear = (outcome: Outcome): CompletedGame[] =>
    games.filter((game) => hasDistinctLength(game) && game.streak.outcome === outcome);
  // One such streak may be told from the other side: "Sheldon has won 3 in a row" is a losing streak.
  const miscalled = OUTCOMES.flatMap((outcome) => clear(outcome).find(isMiscalled) ?? []);
  if (miscalled.length > 1) {
    const [first] = miscalled;
    return failure(`A ${KINDS[first.streak.outcome]} streak is called by another name.`, first);
  }
  const untried = OUTCOMES.filter((outcome) => clear(outcome).length === 0);
  if (untried.length > 0) {
    const kinds = oneOf(untried.map((outcome) => KINDS[outcome]));
    return unread(`No game could be ended on a clear ${kinds} streak.`);
  }
  for (const [a, b] of [[1, -1], [0, 1], [0, -1]] as const) {
    const alike = clear(a).find((game) =>
      clear(b).some((other) => wordingOf(other) === wordingOf(game))
    );
    if (alike) return failure(`A ${KINDS[a]} streak reads the same as a ${KINDS[b]} one.`, alike);
  }
  const isCalled = (game: CompletedGame): boolean =>
    clausesNearLength(game).some(({ text, kinds }) =>
      kinds.flat().includes(game.streak.outcome) ||
      SIGNED.test(text) && game.streak.outcome < 0
    );
  if (![...clear(1), ...clear(-1)].some(isCalled)) {
    const examples = [clear(1)[0].printed, clear(-1)[0].printed].join("\n\n");
    return unread(
      "The lengths are right, but no known word says which streak is a winning one.",
      examples,
    );
  }
  return pass(`Winning, tying and losing streaks are right in ${all.length} games.`);
}

function hasStreak(closing: string): boolean {
  const clauses = clausesOf(closing);
  return clauses.some(({ isOfStreak }) => isOfStreak) || allNumbers(clauses).length > 4;
}

export const streakCheck: RpslsCheck = {
  id: "streak",
  title: "The closing streak has the right length and kind",
  judge(observed) {
    // The second way to quit is left to the statistics, and a streak may or may not outlast a match.
    const isClear = ({ game: { quitBy, matchStarts, rounds }, streak }: CompletedGame): boolean =>
      (!quitBy || quitBy !== observed.quitting.other?.method) &&
      streak.length < rounds.length - (matchStarts.at(-1) ?? -1);
    return judgeCompletedGames(observed, hasStreak, (games) => judgeStreaks(games.filter(isClear)));
  },
};
