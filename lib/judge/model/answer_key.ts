// What an assignment needs of the comparison with its model solution.

import { UserError } from "../../core/errors.ts";
import { count, joinLines, printableWithTabs, quote } from "../../core/text.ts";
import { describeTyped } from "../../report/details.ts";
import { type Answers, plainPhrase } from "../../report/questions.ts";
import { excerpt } from "../../report/result.ts";
import { batchesOf } from "./comparison/batches.ts";
import { type ModelOutput, readModel } from "./comparison/model.ts";
import {
  isChecked,
  isWord,
  type Line,
  lineOf,
  rewritten,
  withoutIgnored,
} from "./comparison/tokens.ts";
import { inputText, type Turn } from "./comparison/turns.ts";

import type { AnsweredTest, Model } from "./test.ts";

const LINES_SHOWN = 12;

export interface ComparisonSettings extends Answers {
  readonly ignore?: readonly string[];
}

/** A model's answers, and the settings that bear on comparing with them. */
export interface Exercise extends Model {
  readonly settings: ComparisonSettings;
}

/** Tests that are compared together, which is all of them unless they print very much. */
export interface Batch {
  readonly tests: readonly AnsweredTest[];
  read(): ModelOutput;
}

/** What a student's program is held to. */
export interface AnswerKey extends Exercise {
  readonly batches: readonly Batch[];
}

export function answerKey({ tests, chance, settings }: Exercise): AnswerKey {
  const batches = batchesOf(tests).map((batch, _, all): Batch => {
    let kept: ModelOutput | undefined;
    const read = (): ModelOutput => readModel(batch, settings.ignore ?? []);
    return { tests: batch, read: all.length > 1 ? read : () => kept ??= read() };
  });
  return { tests, chance, settings, batches };
}

function isPrinted(words: string, { tests }: Model): boolean {
  return lineOf(words).tokens.length > 0 &&
    tests.flatMap(({ answers }) => answers).flatMap(({ printed }) => printed.split("\n"))
      .some((text) => withoutIgnored(lineOf(text), [words]).shape !== lineOf(text).shape);
}

/** Throws unless programs can be compared with these answers, under these settings. */
export function checkExercise(exercise: Exercise): void {
  const { tests, settings: { ignore = [] } } = exercise;
  const unseen = ignore.find((words) => !isPrinted(words, exercise));
  if (unseen) throw new UserError(`"ignore" has ${quote(unseen)}, which the model never prints`);
  const isSilent = ({ answers, compare }: AnsweredTest): boolean =>
    compare.length === 0 && answers.every(({ printed }) => printed.trim() === "");
  if (tests.length > 0 && tests.every(isSilent)) {
    throw new UserError(
      "the model solution prints and writes nothing in any test, so there is nothing to compare; " +
        "to test functions, put a program that calls them in provided/",
    );
  }
}

/** The settings that tell nothing of the tests that `shown` leaves out. */
export function settingsShownBy(shown: Model, whole: Exercise): ComparisonSettings {
  const stemsOf = (text: string): string[] =>
    lineOf(text).tokens.filter((token) => token.numeral || isWord(token)).map(({ stem, numeral }) =>
      `${numeral?.value ?? stem}`
    );
  const printedBy = ({ tests }: Model): string[] =>
    tests.flatMap(({ answers }) => answers.map(({ printed }) => printed));
  const stemsIn = (model: Model): Set<string> =>
    new Set(
      model.tests.flatMap((test) => [...test.args, ...test.inputs, inputText(test)]).concat(
        printedBy(model),
      ).flatMap((text) => stemsOf(text ?? "")),
    );
  const secret = whole.settings.answers || whole.settings.phrases
    ? stemsIn(whole).difference(stemsIn(shown))
    : new Set();
  const isOpen = (entry: [string, unknown]): boolean =>
    secret.isDisjointFrom(new Set(stemsOf(entry.join(" "))));
  // A key may also hold a line that only a hidden test prints, made of words that the others have.
  const text = plainPhrase(printedBy(shown).join(" "));
  const isShown = ([key]: [string, unknown]): boolean =>
    key.split(" => ").at(-1)!.split(/ \/ |[#_?"]|^\(.*\)$/).every((part) =>
      text.includes(part.trim())
    );
  const { ignore, phrases, answers } = whole.settings;
  return {
    ignore: ignore?.filter((words) => isPrinted(words, shown)),
    phrases: phrases && Object.fromEntries(Object.entries(phrases).filter(isOpen)),
    answers: answers && Object.fromEntries(Object.entries(answers).filter(isOpen).filter(isShown)),
  };
}

/** A line with each stretch of its answer between « and ». */
function marked(line: Line): string {
  return rewritten(line, (token) => isChecked(token) ? `«${token.text}»` : undefined).replace(
    /»(\s*)«/g,
    "$1",
  );
}

/** A test as it looks on a terminal. A menu is shown only the first time. */
function describeTest(turns: readonly Turn[]): string[] {
  const { test } = turns[0];
  const lines = turns.flatMap(({ lines }, at) => {
    const texts = lines.filter((line) => at === 0 || line.part !== "opening").map(marked);
    if (at >= test.inputs.length) return texts;
    return lines.at(-1)?.part === "prompt"
      ? texts.with(-1, `${texts.at(-1)} ${describeTyped([test.inputs[at]])}`)
      : [...texts, describeTyped([test.inputs[at]])];
  });
  const from = Math.max(
    0,
    Math.min(lines.findIndex((text) => text.includes("«")) - 2, lines.length - LINES_SHOWN),
  );
  const shown = [
    ...from > 0 ? ["..."] : [],
    ...lines.slice(from, from + LINES_SHOWN),
    ...from + LINES_SHOWN < lines.length ? ["..."] : [],
  ];
  const more = [
    ...test.isExact ? ["the exact text"] : [],
    ...test.compare.map((path) => `the file ${path}`),
  ];
  const given = test.stdin === undefined
    ? test.args.join(" ")
    : `given ${quote(inputText(test).trim().replace(/\s+/g, " "))}`;
  return [
    `  ${
      [`Test ${test.id}`, given, ...more.map((what) => `${what} is checked`)].filter(Boolean).join(
        ", ",
      )
    }:`,
    ...shown.map((text) => `    ${excerpt(text, 0)}`),
    "",
  ];
}

/** What `mark` shows: the model's output for a test or two, with the parts that are checked marked. */
export function describeExercise(exercise: Exercise): string {
  const all = (answerKey(exercise).batches[0]?.read().tests ?? []).toSorted(([a], [b]) =>
    Number(a.test.isHidden) - Number(b.test.isHidden)
  );
  const formOf = (turns: readonly Turn[]): string =>
    [...new Set(turns.flatMap(({ lines }) => lines).map(({ shape }) => shape))].join();
  const second = all.find((turns) => formOf(turns) !== formOf(all[0])) ?? all[1];
  return joinLines([
    `Of the model's output in ${
      count(exercise.tests.length, "test")
    }, the «marked» parts are checked. The rest is wording.`,
    "",
    ...[all[0], second].filter(Boolean).flatMap(describeTest),
    ...exercise.chance === "none"
      ? []
      : ["It uses chance. A program that draws in another way is left unread.", ""],
  ].map(printableWithTabs));
}
