// The model's answers, read once for a whole class.

import type { AnsweredTest } from "../test.ts";
import { countLabels } from "./labels.ts";
import { isAnswer, isWord, type Line, linesWith, type Token, tokensOf } from "./tokens.ts";
import { groups, linesIn, type Output, situationsIn, turnOf } from "./turns.ts";
import { markBareOutcomes, markPunctuation, markWording } from "./wording.ts";

/** Of a model with more ways to answer one question, the answers are data and not outcomes. */
const MOST_OUTCOMES = 30;

/** How many characters are read at once. Each takes some hundreds of bytes of memory. */
export const MOST_READ = 300_000;

export function lengthOf(texts: readonly string[]): number {
  return texts.reduce((sum, { length }) => sum + length + 1, 0);
}

/** The tests in as few groups as can each be read at once. One that is too long by itself is in none. */
export function batchesOf(tests: readonly AnsweredTest[]): AnsweredTest[][] {
  const sizeOf = ({ answers, stdin = "" }: AnsweredTest): number =>
    lengthOf(answers.map(({ printed }) => printed)) + Math.min(stdin.length, MOST_READ) / 10;
  const readable = tests.filter((test) => sizeOf(test) <= MOST_READ);
  // It takes a few tests to tell wording from an answer.
  const count = Math.min(
    Math.ceil(readable.reduce((sum, test) => sum + sizeOf(test), 0) / MOST_READ),
    Math.ceil(readable.length / 4),
  );
  return [...Map.groupBy(readable, (_, n) => n % count).values()];
}

export interface ModelOutput {
  readonly tests: Output;
  /** The words and symbols that are an answer anywhere. They are never a student's mere wording. */
  readonly vocabulary: ReadonlySet<string>;
  /** Words that were typed or made from what was typed, in which every letter and its case count. */
  readonly literal: ReadonlySet<Token>;
  /** Every word of the lines that hold an answer. */
  readonly outcomeWords: ReadonlySet<string>;
  /** The words that it prints after a number both as a singular and as a plural. */
  readonly inflected: ReadonlySet<string>;
  /** For each word that names a result, in how many kinds of line it does. */
  readonly labels: ReadonlyMap<string, number>;
  /** For each question, one line of each shape in which the model answers it. */
  readonly outcomes: ReadonlyMap<string, readonly Line[]>;
}

export function readModel(
  answered: readonly AnsweredTest[],
  ignore: readonly string[],
): ModelOutput {
  const tests = situationsIn(answered).map((situations) =>
    situations.map((each, at) =>
      turnOf(each, each.test.answers[at].printed, at, each.next === "ends", ignore)
    )
  );
  markWording(tests);
  markBareOutcomes(tests);

  const words = tests.map((turns) =>
    tokensOf(linesIn(turns)).filter((token) =>
      isAnswer(token) && !token.numeral && token.kind !== "punctuation"
    )
  );
  const testsWith = Map.groupBy(
    words.flatMap((each) => [...new Set(each.map(({ stem }) => stem))]),
    (stem) => stem,
  );
  const literal = new Set(words.flatMap((each, n) => {
    const takesWords = tests[n][0].input.some(isWord);
    return each.filter(({ isValue, text, stem, line }) =>
      line.kind !== "board" &&
      (isValue || text.length === 1 || (takesWords && testsWith.get(stem)!.length === 1))
    );
  }));
  for (const turns of tests) markPunctuation(turns, (token) => literal.has(token));

  const outcomes = new Map(
    groups(tests.flat(), ({ question }) => [question]).map((turns) => {
      const lines = linesWith(tokensOf(linesIn(turns)).filter(isAnswer));
      return [
        turns[0].question,
        groups(lines, ({ shape }) => [shape]).slice(0, MOST_OUTCOMES).map(([line]) => line),
      ];
    }),
  );
  const lines = [...outcomes.values()].flat();
  const nouns = linesIn(tests.flat()).flatMap(({ tokens }) =>
    tokens.filter((token, n) => isWord(token) && tokens[n - 1]?.numeral)
  );
  const inflected = groups(nouns, ({ stem }) => [stem]).filter(([first, ...rest]) =>
    rest.some(({ text }) => text.length !== first.text.length)
  );
  return {
    tests,
    inflected: new Set(inflected.map(([{ stem }]) => stem)),
    vocabulary: new Set(testsWith.keys()),
    literal,
    outcomeWords: new Set(tokensOf(lines).map(({ stem }) => stem)),
    labels: countLabels(lines),
    outcomes,
  };
}
