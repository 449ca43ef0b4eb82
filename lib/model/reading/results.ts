// What varies in a model's answers is the result, and the rest is wording.

import { type Meanings, plainPhrase } from "../../report/phrases.ts";
import type { Input } from "../../report/result.ts";
import type { AnsweredTest } from "../test.ts";
import {
  isClosingQuestion,
  lastShape,
  type Line,
  linesOf,
  shapesOf,
  typedNumerals,
  withoutEchoes,
  withoutPrompt,
  withoutShared,
} from "./lines.ts";
import { isEcho, type Numeral, varies } from "./numerals.ts";
import { isSameWording, wordsOf } from "./words.ts";

export const SILENCE = "(nothing)";

export interface NumericResult {
  /** The model's line, with # for each number. */
  readonly shape: string;
  readonly label: readonly string[];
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
  readonly outcome?: Outcome;
  readonly asksAgain: boolean;
  /** What the model printed, without its next prompt. It is empty if all of that is struck. */
  readonly printed: string;
}

export interface Expected {
  readonly test: AnsweredTest;
  readonly rounds: readonly Round[];
}

/** One answer of the model, while its results are being found. */
interface Turn extends Omit<Round, "inputs"> {
  readonly test: AnsweredTest;
  /** How many inputs came before it. */
  readonly at: number;
  readonly isLast: boolean;
  readonly lines: readonly Line[];
  readonly numbers: Map<NumericResult, Numeral>;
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

function turnsOf(test: AnsweredTest, struck: readonly string[]): Turn[] {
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
    return { ...turn, numbers: new Map() };
  }).slice(inputs.length > 0 ? 1 : 0);
}

/** The words around each number of a line: those before it, and after the last those that follow. */
export function labelsOf({ shape }: Line): string[][] {
  const parts = shape.split("#").map(wordsOf);
  return parts.slice(0, -1).map((words, at) =>
    at === parts.length - 2 ? [...words, ...parts[at + 1]] : words
  );
}

export function wordBefore({ shape }: Line, at: number): string {
  return wordsOf(shape.split("#", at + 1).join(" ")).at(-1) ?? "";
}

/** Lines that differ in one word, and never come together, hold the same results. */
function firstLike(line: Line, turns: readonly Turn[], earlier: Map<string, Line>): Line {
  const words = line.shape.split(" ");
  const isLike = ({ shape, numerals }: Line): boolean =>
    numerals.length === line.numerals.length && shape.split(" ").length === words.length &&
    shape.split(" ").filter((word, at) => word !== words[at]).length === 1 &&
    !turns.some(({ lines }) =>
      [shape, line.shape].every((each) => lines.some((other) => other.shape === each))
    );
  return earlier.getOrInsertComputed(line.shape, () => earlier.values().find(isLike) ?? line);
}

function findNumbers(turns: readonly Turn[]): void {
  const earlier = new Map<string, Line>();
  const seen = turns.flatMap((turn) => {
    const typed = typedNumerals(turn.test.inputs.slice(0, turn.at));
    const counts = new Map<string, number>();
    return turn.lines.flatMap((line) =>
      line.numerals.map((numeral, at) => {
        const word = wordBefore(firstLike(line, turns, earlier), at);
        counts.set(word, (counts.get(word) ?? 0) + 1);
        return { turn, line, at, numeral, typed, word, counts, key: `${word} ${counts.get(word)}` };
      })
    );
  });
  for (const sameWord of Map.groupBy(seen, ({ word }) => word).values()) {
    const isListed = new Set(sameWord.map(({ word, counts }) => counts.get(word))).size > 1;
    for (const all of Map.groupBy(sameWord, ({ key }) => key).values()) {
      if (!isListed && (!varies(all.map(({ numeral }) => numeral)) || isEcho(all))) continue;
      const [{ line, at }] = all;
      const result = { shape: shapesOf([line])[0], label: labelsOf(line)[at], isListed };
      for (const { turn, numeral } of all) turn.numbers.set(result, numeral);
    }
  }
}

/** Gives outcomes to answers that neither their numbers nor their asking again tell apart. */
function nameOutcomes(alike: readonly Turn[], meanings: Meanings, isAlone: boolean): void {
  const whole = withoutEchoes(alike.map(({ wording, test, at }) => ({
    shapes: shapesOf(wording),
    inputs: test.inputs.slice(0, at).toReversed(),
  })));
  const own = withoutShared(whole);
  const names = new Map(Object.entries(meanings).map(([text, name]) => [plainPhrase(text), name]));
  const among: Outcome[] = [];
  const found = (own.some((shapes) => shapes.length > 0) ? own : whole).map((shapes) => {
    const wording = shapes.join(" / ");
    const name = plainPhrase(names.get(wording) ?? wording) || SILENCE;
    const known = among.find((each) =>
      each.name === name || each.wordings.some((other) => isSameWording(other, wording))
    );
    const outcome = known ?? among[among.push({ name, wordings: [], among }) - 1];
    if (!outcome.wordings.includes(wording)) outcome.wordings.push(wording);
    return outcome;
  });
  if (among.length > 1 || (isAlone && among[0].name !== SILENCE)) {
    alike.forEach((turn, at) => turn.outcome = found[at]);
  }
}

function findOutcomes(sameQuestion: readonly Turn[], meanings: Meanings): void {
  const goesOn = ({ isLast, asksAgain, numbers }: Turn): boolean =>
    !isLast && !asksAgain && numbers.size === 0;
  const sorts = Map.groupBy(
    sameQuestion,
    (turn) => [turn.asksAgain, turn.numbers.size > 0, goesOn(turn)].join(),
  );
  for (const alike of sorts.values()) {
    const [first] = alike;
    // A refusal in place of the usual answer is an outcome, even if it is the only one in words.
    const isUsual = (turn: Turn): boolean =>
      !turn.asksAgain && turn.numbers.size > 0 && (turn.isLast || !first.isLast);
    const isAlone = !first.asksAgain && first.numbers.size === 0 && sameQuestion.some(isUsual);
    nameOutcomes(alike, meanings, isAlone);
    for (const turn of alike) turn.hasAlternative = sorts.size > 1;
  }
}

function roundsOf(test: AnsweredTest, turns: readonly Turn[]): Round[] {
  const hasResults = ({ numbers, outcome }: Turn): boolean => numbers.size > 0 || !!outcome;
  // What follows the last result is not typed.
  const last = turns.findLast((turn) => hasResults(turn) || turn.hasAlternative);
  const closing = turns.filter((turn) =>
    last && turn.at <= last.at &&
    (turn === last || hasResults(turn) || (turn.asksAgain && turn.lines.length > 0))
  );
  return closing.map(({ at, question, numbers, outcome, asksAgain, printed, lines }, n) => ({
    inputs: test.inputs.slice(closing[n - 1]?.at ?? 0, at),
    ...{ question, numbers, outcome, asksAgain },
    printed: lines.length > 0 ? printed.trim() : "",
  }));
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
    const whole = { inputs: test.inputs, question: "", numbers: new Map(), printed: "" };
    if (isText) return { test, rounds: [{ ...whole, asksAgain: false }] };
    // A file may be written only at the very end.
    const rest = test.inputs.slice(rounds.flatMap(({ inputs }) => inputs).length);
    const needsRest = test.compare.length > 0 && rest.length > 0;
    return {
      test,
      rounds: needsRest ? [...rounds, { ...whole, inputs: rest, asksAgain: false }] : rounds,
    };
  });
}

export function outcomesIn(expected: readonly Expected[]): Outcome[] {
  const rounds = expected.flatMap((each) => each.rounds);
  return [...new Set(rounds.flatMap(({ outcome }) => outcome?.among ?? []))];
}
