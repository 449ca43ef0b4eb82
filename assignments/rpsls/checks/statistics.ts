import { count } from "../../../lib/core/text.ts";
import { fail, type Finding, pass, unread } from "../../../lib/report/result.ts";
import type { Outcome } from "../../../games/rpsls/rules/items.ts";
import type { Tally } from "../../../games/rpsls/rules/tally.ts";
import type { RpslsCheck, RpslsObserved } from "../playing/observe.ts";
import { allNumbers, type Clause, labelOrders } from "../reading/closing.ts";
import { withKnownWinWording } from "../reading/reader.ts";
import {
  type CompletedGame,
  completedGames,
  evidenceAtEnd,
  hasUnreadNumbers,
  judgeCompletedGames,
  roundCount,
} from "./completed_games.ts";
import { allOf } from "./evidence.ts";

const RULE =
  "At the end, the game prints the player's wins, ties and losses, and the rounds played.";

const COUNTS: Readonly<Record<string, (tally: Tally) => number>> = {
  wins: ({ wins }) => wins,
  ties: ({ ties }) => ties,
  losses: ({ losses }) => losses,
  rounds: roundCount,
};

function wrongCounts(summary: string, game: CompletedGame): Finding {
  const { wins, ties, losses } = game.tally;
  const counts = [count(wins, "win"), count(ties, "tie"), count(losses, "loss", "losses")];
  const expected = allOf([...counts, count(roundCount(game.tally), "round")]);
  return fail(summary, evidenceAtEnd(game, RULE, expected));
}

/** Whether each count stands under its own label. It is unknown if two numbers are equal. */
function labelsFit({ tally, clauses }: CompletedGame): boolean | undefined {
  const counts = clauses.filter(({ isOfStreak }) => !isOfStreak);
  const numbers = allNumbers(counts);
  const value = (outcome: Outcome): number => [tally.losses, tally.ties, tally.wins][outcome + 1];
  const orders = labelOrders(counts);
  const values = orders[0]?.map(value) ?? [];
  const isClear = values.every((value) =>
    numbers.filter((number) => number === value).length === 1
  );
  if (new Set(values).size < 3 || !isClear) return undefined;
  const shown = numbers.filter((number) => values.includes(number)).join();
  return orders.some((order) => order.map(value).join() === shown);
}

function judgeCounts(games: readonly CompletedGame[]): Finding {
  // A count of 0 or 1 is often given in words.
  const lacks = (name: string, { tally, clauses }: CompletedGame): boolean =>
    COUNTS[name](tally) > 1 && !allNumbers(clauses).includes(COUNTS[name](tally));
  const names = Object.keys(COUNTS);
  const wrong = names.filter((name) => games.some((game) => lacks(name, game)));
  if (wrong.length > 0) {
    const first = games.find((game) => wrong.some((name) => lacks(name, game)))!;
    if (hasUnreadNumbers(games)) {
      return unread("The counts are not given in digits.", first.printed);
    }
    const summary = games.every(({ clauses }) => allNumbers(clauses).length === 0)
      ? "The game ends without statistics."
      : `The number of ${allOf(wrong)} is wrong or missing.`;
    return wrongCounts(summary, first);
  }
  const mislabelled = games.filter((game) => labelsFit(game) === false);
  if (mislabelled.length > 1 && !games.some(labelsFit)) {
    return wrongCounts("The counts are printed under each other's names.", mislabelled[0]);
  }
  const untried = names.filter((name) =>
    games.filter(({ tally }) => COUNTS[name](tally) > 1).length < 2
  );
  if (untried.length > 0) return unread(`Too few games had several ${allOf(untried)}.`);
  return pass(`Wins, ties, losses and rounds are right in ${games.length} games.`);
}

function hasCounts(clauses: readonly Clause[]): boolean {
  return allNumbers(clauses.filter(({ isOfStreak }) => !isOfStreak)).length > 1;
}

/** Where no word of a round says who won, the statistics show which phrase is counted as a win. */
export function learnWinWordingFromStatistics(observed: RpslsObserved): RpslsObserved {
  if (!observed.reader.isWinWordingUnknown) return observed;
  const reader = withKnownWinWording(observed.reader, observed.reader.seemsInverted ? -1 : 1);
  const games = completedGames({ ...observed, reader }, hasCounts, ({ stated }) => stated?.outcome);
  const fits = games.map(labelsFit);
  if (!fits.includes(true) || fits.includes(false)) return observed;
  return { ...observed, reader, facts: observed.facts.map(({ round }) => reader.read(round)) };
}

export const statisticsCheck: RpslsCheck = {
  id: "statistics",
  title: "Wins, ties, losses and rounds are right at the end",
  judge: (observed) => judgeCompletedGames(observed, hasCounts, judgeCounts),
};
