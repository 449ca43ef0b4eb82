import type { Outcome } from "../../../games/rpsls/rules/items.ts";
import type { Tally } from "../../../games/rpsls/rules/tally.ts";
import { allOf, count } from "../../../lib/core/text.ts";
import { fail, type Finding, pass, unread } from "../../../lib/report/result.ts";
import type { RpslsCheck, RpslsObserved } from "../playing/observe.ts";
import { allNumbers, hasCounts, labelOrders } from "../reading/closing.ts";
import { withKnownWinWording } from "../reading/reader.ts";
import {
  type CompletedGame,
  completedGames,
  evidenceAtEnd,
  gamesLacking,
  hasUnreadNumbers,
  judgeCompletedGames,
  roundCount,
} from "./completed_games.ts";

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
  const names = Object.keys(COUNTS);
  const lacking = names.map((name) => gamesLacking(games, ({ tally }) => COUNTS[name](tally)));
  const wrong = names.filter((_, index) => lacking[index].length > 0);
  const hasNone = games.every(({ numbers }) => numbers.length === 0);
  if (wrong.length > 0 || hasNone) {
    const first = games.find((game) => lacking.flat().includes(game)) ?? games[0];
    if (hasUnreadNumbers(games)) {
      return unread("The counts are not given in digits.", first.printed);
    }
    const when = first.game.matchStarts.length > 0 ? " after a second game" : "";
    const summary = hasNone
      ? "The game ends without statistics."
      : `The number of ${allOf(wrong)} is wrong or missing${when}.`;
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
