import { count } from "../../../lib/core/text.ts";
import { fail, type Finding, pass, unread } from "../../../lib/report/result.ts";
import type { Outcome } from "../../../games/rpsls/rules/items.ts";
import type { Tally } from "../../../games/rpsls/rules/tally.ts";
import { oriented } from "../reading/reader.ts";
import { type Clause, labelOrders, numbersIn } from "../reading/closing.ts";
import {
  type Ending,
  endingsOf,
  evidenceAtEnd,
  hasUnreadNumbers,
  judgeEndings,
  rounds,
} from "./completed_games.ts";
import { allOf, type Observed } from "./evidence.ts";

const RULE =
  "At the end, the game prints the player's wins, ties and losses, and the rounds played.";

const COUNTS: Readonly<Record<string, (tally: Tally) => number>> = {
  wins: ({ wins }) => wins,
  ties: ({ ties }) => ties,
  losses: ({ losses }) => losses,
  rounds,
};

function describe(tally: Tally): string {
  const { wins, ties, losses } = tally;
  return allOf([
    count(wins, "win"),
    count(ties, "tie"),
    count(losses, "loss", "losses"),
    count(rounds(tally), "round"),
  ]);
}

/** Whether the labels fit their numbers, in a game where each number can be told from the others. */
function labelsFit({ tally, clauses }: Ending): boolean | undefined {
  const counts = clauses.filter(({ isOfStreak }) => !isOfStreak);
  const numbers = numbersIn(counts);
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

function judge(endings: readonly Ending[]): Finding {
  // None or one of something is often said in words.
  const telling = (name: string): Ending[] =>
    endings.filter(({ tally }) => COUNTS[name](tally) > 1);
  const lacks = (name: string, { tally, clauses }: Ending): boolean =>
    COUNTS[name](tally) > 1 && !numbersIn(clauses).includes(COUNTS[name](tally));
  const names = Object.keys(COUNTS);
  const wrong = names.filter((name) => endings.some((ending) => lacks(name, ending)));
  if (wrong.length > 0) {
    const first = endings.find((ending) => wrong.some((name) => lacks(name, ending)))!;
    if (hasUnreadNumbers(endings)) {
      return unread("The counts are not given in digits.", first.printed);
    }
    const summary = endings.every(({ clauses }) => numbersIn(clauses).length === 0)
      ? "The game ends without statistics."
      : `The number of ${allOf(wrong)} is wrong or missing.`;
    return fail(summary, evidenceAtEnd(first, RULE, describe(first.tally)));
  }
  const mislabelled = endings.filter((ending) => labelsFit(ending) === false);
  if (mislabelled.length > 1 && !endings.some(labelsFit)) {
    const [first] = mislabelled;
    return fail(
      "The counts are printed under each other's names.",
      evidenceAtEnd(first, RULE, describe(first.tally)),
    );
  }
  const untried = names.filter((name) => telling(name).length < 2);
  if (untried.length > 0) return unread(`No games with several ${allOf(untried)} came about.`);
  return pass(`Wins, ties, losses and rounds are right in ${endings.length} games.`);
}

function hasCounts(clauses: readonly Clause[]): boolean {
  return numbersIn(clauses.filter(({ isOfStreak }) => !isOfStreak)).length > 1;
}

/** Where no word of a round says who won, the statistics show which phrase is counted as a win. */
export function orientByStatistics(observed: Observed): Observed {
  if (!observed.reader.isUnoriented) return observed;
  const reader = oriented(observed.reader, observed.reader.seemsInverted ? -1 : 1);
  const fits = endingsOf({ ...observed, reader }, hasCounts, ({ said }) => said?.outcome).map(
    labelsFit,
  );
  if (!fits.includes(true) || fits.includes(false)) return observed;
  return { ...observed, reader, facts: observed.facts.map(({ round }) => reader.read(round)) };
}

export function judgeStatistics(observed: Observed): Finding {
  return judgeEndings(observed, hasCounts, judge);
}
