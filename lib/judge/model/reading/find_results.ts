// What varies in a model's answers is the result, and the rest is wording.

import type { Meanings } from "../../../report/phrases.ts";
import type { AnsweredTest } from "../test.ts";
import { findNumbers } from "./find_numbers.ts";
import { findOutcomes } from "./find_outcomes.ts";
import type { Expected, Round } from "./rounds.ts";
import { type Turn, turnsOf } from "./turns.ts";

function roundsOf(test: AnsweredTest, turns: readonly Turn[]): Round[] {
  const hasResults = ({ numbers, outcome }: Turn): boolean => numbers.size > 0 || !!outcome;
  // What follows the last result is not typed.
  const last = turns.findLast((turn) => hasResults(turn) || turn.hasAlternative);
  const closing = turns.filter((turn) =>
    last && turn.at <= last.at &&
    (turn === last || hasResults(turn) || (turn.asksAgain && turn.lines.length > 0))
  );
  return closing.map((turn, n) => ({
    ...turn,
    inputs: test.inputs.slice(closing[n - 1]?.at ?? 0, turn.at),
    printed: turn.lines.length > 0 ? turn.printed.trim() : "",
  }));
}

function withNoResults(inputs: Round["inputs"]): Round {
  return { inputs, question: "", numbers: new Map(), unchecked: [], asksAgain: false, printed: "" };
}

/**
 * Finds each test's results. A test in which nothing varies has no rounds. `struck` are the shapes
 * of extras, and `meanings` can give two of the model's wordings one name.
 */
export function findResults(
  tests: readonly AnsweredTest[],
  struck: readonly string[] = [],
  meanings: Meanings = {},
): Expected[] {
  const turns = tests.filter(({ isExact }) => !isExact).flatMap((test) => turnsOf(test, struck));
  findNumbers(turns);
  for (const each of Map.groupBy(turns, ({ question }) => question).values()) {
    findOutcomes(each, meanings);
  }
  return tests.map((test) => {
    const rounds = roundsOf(test, turns.filter((turn) => turn.test === test));
    const isText = test.isExact || (test.compare.length > 0 && rounds.length === 0);
    if (isText) return { test, rounds: [withNoResults(test.inputs)] };
    // A file may be written only at the very end.
    const rest = test.inputs.slice(rounds.flatMap(({ inputs }) => inputs).length);
    const needsRest = test.compare.length > 0 && rest.length > 0;
    return { test, rounds: needsRest ? [...rounds, withNoResults(rest)] : rounds };
  });
}
