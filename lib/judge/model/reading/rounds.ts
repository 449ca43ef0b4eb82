// What a program is held to: each test's rounds, and the results of each round.

import type { Input } from "../../../report/result.ts";
import type { AnsweredTest } from "../test.ts";
import type { Numeral } from "./numerals.ts";

export const SILENCE = "(nothing)";

export interface NumericResult {
  /** The model's line, with # for each number. */
  readonly shape: string;
  readonly label: readonly string[];
  readonly wordBefore: string;
  /** It is one of a list whose length varies. */
  readonly isListed: boolean;
}

export interface Outcome {
  readonly name: string;
  readonly wordings: string[];
  /** The outcomes that only words tell from it, and itself. */
  readonly among: readonly Outcome[];
}

/** Some inputs of a test, and the results that follow the last of them. */
export interface Round {
  readonly inputs: readonly Input[];
  /** The model's prompt for the last input. */
  readonly question: string;
  readonly numbers: ReadonlyMap<NumericResult, Numeral>;
  /** What the model shows that a teacher may take for a result, and why it is none. */
  readonly unchecked: readonly string[];
  readonly outcome?: Outcome;
  readonly asksAgain: boolean;
  /** What the model printed, without its next prompt. It is empty if all of that is struck. */
  readonly printed: string;
}

export interface Expected {
  readonly test: AnsweredTest;
  readonly rounds: readonly Round[];
}

export function outcomesIn(expected: readonly Expected[]): Outcome[] {
  const rounds = expected.flatMap((each) => each.rounds);
  return [...new Set(rounds.flatMap(({ outcome }) => outcome?.among ?? []))];
}
