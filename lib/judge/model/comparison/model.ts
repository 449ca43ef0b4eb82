// The model's answers, read once for a whole class.

import type { AnsweredTest } from "../test.ts";
import type { Line, Token } from "./tokens.ts";
import { linesOf, situationsOf, type Turn } from "./turns.ts";
import {
  groups,
  isAnswer,
  markBareOutcomes,
  markPunctuation,
  markWording,
  type Output,
  tokensOf,
} from "./wording.ts";

/** Of a model with more ways to answer one question, the answers are data and not outcomes. */
const MOST_OUTCOMES = 30;

export interface ModelOutput {
  readonly tests: Output;
  /** The words and symbols that are an answer anywhere. They are never a student's mere wording. */
  readonly vocabulary: ReadonlySet<string>;
  /** Words that were typed or made from what was typed, in which every letter and its case count. */
  readonly literal: ReadonlySet<Token>;
  /** For each question, one line of each shape in which the model answers it. */
  readonly outcomes: ReadonlyMap<string, readonly Line[]>;
}

export function readModel(tests: readonly AnsweredTest[], ignore: readonly string[]): ModelOutput {
  const output = tests.map((test) =>
    situationsOf(test).map((situation, at): Turn => {
      const how = test.stdin !== undefined
        ? "reads a file"
        : situation.next === "ends"
        ? "ends"
        : "waits";
      return { ...situation, lines: linesOf(test.answers[at].printed, at, how, ignore) };
    })
  );
  markWording(output);
  markBareOutcomes(output);

  const answers = output.flat().flatMap((turn) =>
    tokensOf(turn.lines).filter(isAnswer).map((token) => ({ turn, token }))
  );
  const takesWords = new Set(
    output.filter(([{ input }]) => input.some(({ kind }) => kind === "word")).map(([{ test }]) =>
      test
    ),
  );
  const words = groups(answers.filter(({ token }) => !token.numeral), ({ token }) => [token.stem]);
  const madeFromInput = words.flatMap((same) => {
    const isMade = takesWords.has(same[0].turn.test) &&
      same.every(({ turn }) => turn.test === same[0].turn.test);
    return same.map(({ token }) => token).filter(({ isValue, text }) =>
      isMade || isValue || text.length === 1
    );
  });
  const literal = new Set(madeFromInput);
  markPunctuation(output, (token) => literal.has(token));
  return {
    tests: output,
    vocabulary: new Set(
      words.map(([{ token }]) => token).filter(({ kind }) => kind !== "punctuation").map((
        { stem },
      ) => stem),
    ),
    literal,
    outcomes: new Map(
      groups(answers, ({ turn }) => [turn.question]).map((same) => [
        same[0].turn.question,
        groups(same, ({ token }) => [token.line.shape]).slice(0, MOST_OUTCOMES).map(([{ token }]) =>
          token.line
        ),
      ]),
    ),
  };
}
