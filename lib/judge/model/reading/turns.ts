// The model's answers one by one, each with the question that it answers.

import type { AnsweredTest } from "../test.ts";
import {
  isClosingQuestion,
  lastShape,
  type Line,
  linesOf,
  shapesOf,
  withoutPrompt,
} from "./lines.ts";
import type { Numeral } from "./numerals.ts";
import type { NumericResult, Outcome, Round } from "./rounds.ts";

/** One answer of the model, while its results are being found. */
export interface Turn extends Omit<Round, "inputs"> {
  readonly test: AnsweredTest;
  /** How many inputs came before it. */
  readonly at: number;
  readonly isLast: boolean;
  readonly lines: readonly Line[];
  readonly numbers: Map<NumericResult, Numeral>;
  readonly unchecked: string[];
  /** The lines that may say an outcome. */
  readonly wording: readonly Line[];
  outcome?: Outcome;
  /** Another input got another sort of answer to the same question. */
  hasAlternative?: boolean;
}

/** A last "n" for "again?" is no part of a test, unless numbers follow it. */
function withoutClosing(test: AnsweredTest): Pick<AnsweredTest, "answers" | "inputs"> {
  const { answers, inputs } = test;
  const isClosing = inputs.length > 1 && /^(no?|q|0|)$/i.test(inputs.at(-1) ?? "") &&
    answers.at(-2)!.next === "waits" && isClosingQuestion(lastShape(answers.at(-2)!.printed)) &&
    linesOf(withoutPrompt(answers.at(-2)!.printed, true)).length > 0 &&
    answers.at(-1)!.next === "ends" && !/\d/.test(answers.at(-1)!.printed);
  return isClosing ? { answers: answers.slice(0, -1), inputs: inputs.slice(0, -1) } : test;
}

export function turnsOf(test: AnsweredTest, struck: readonly string[]): Turn[] {
  const { answers, inputs } = withoutClosing(test);
  const opening = shapesOf(linesOf(answers[0].printed));
  let question = "";
  return answers.map(({ printed: whole, next }, at): Turn => {
    const [isLast, asksAgain] = [at === inputs.length, next === "asks again"];
    const printed = next === "ends" ? whole : withoutPrompt(whole, !isLast || asksAgain);
    const lines = linesOf(printed, struck);
    // Where it asks again, the prompt itself may be the hint. Elsewhere a menu may come again.
    const wording = asksAgain
      ? linesOf(whole, struck)
      : lines.filter(({ shape }) => isLast || !opening.includes(shape));
    const turn = { test, at, isLast, question, asksAgain, printed, lines, wording };
    if (!asksAgain) question = lastShape(whole);
    const counts = Map.groupBy(lines, ({ shape }) => shape);
    const unchecked = [...counts].filter(([shape, { length }]) =>
      length > 1 && !shape.includes("#")
    )
      .map(([shape]) => `where and how often "${shape}" comes`);
    return { ...turn, numbers: new Map(), unchecked };
  }).slice(inputs.length > 0 ? 1 : 0);
}
