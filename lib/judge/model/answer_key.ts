// What an assignment needs of the comparison with its model solution.

import { UserError } from "../../core/errors.ts";
import { count, joinLines, printableWithTabs, quote } from "../../core/text.ts";
import { describeTyped } from "../../report/details.ts";
import type { Answers } from "../../report/questions.ts";
import { excerpt } from "../../report/result.ts";
import { type ModelOutput, readModel } from "./comparison/model.ts";
import { type Line, lineOf, rewritten, withoutIgnored } from "./comparison/tokens.ts";
import { inputText, type Turn } from "./comparison/turns.ts";
import { isAnswer } from "./comparison/wording.ts";
import type { AnsweredTest, Model } from "./test.ts";

const LINES_SHOWN = 12;

export interface ComparisonSettings extends Answers {
  readonly ignore?: readonly string[];
}

/** A model's answers, and the settings that bear on comparing with them. */
export interface Exercise extends Model {
  readonly settings: ComparisonSettings;
}

/** What a student's program is held to. */
export interface AnswerKey extends Exercise {
  /** The model's output, which is read when it is first needed. */
  model(): ModelOutput;
}

export function answerKey({ tests, chance, settings }: Exercise): AnswerKey {
  let output: ModelOutput | undefined;
  return {
    tests,
    chance,
    settings,
    model: () => output ??= readModel(tests, settings.ignore ?? []),
  };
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
    lineOf(text).tokens.filter(({ kind }) => kind === "word" || kind === "number").map((
      { stem, numeral },
    ) => `${numeral?.value ?? stem}`);
  const stemsIn = ({ tests }: Model): Set<string> =>
    new Set(
      tests.flatMap((
        test,
      ) => [
        ...test.args,
        ...test.inputs,
        inputText(test),
        ...test.answers.map(({ printed }) => printed),
      ]).flatMap((text) => stemsOf(text ?? "")),
    );
  const secret = stemsIn(whole).difference(stemsIn(shown));
  const isOpen = (entry: [string, unknown]): boolean =>
    secret.isDisjointFrom(new Set(stemsOf(entry.join(" "))));
  const { ignore, phrases, answers } = whole.settings;
  return {
    ignore: ignore?.filter((words) => isPrinted(words, shown)),
    phrases: phrases && Object.fromEntries(Object.entries(phrases).filter(isOpen)),
    answers: answers && Object.fromEntries(Object.entries(answers).filter(isOpen)),
  };
}

/** A line with each stretch of its answer between « and ». */
function marked(line: Line): string {
  return rewritten(line, (token) => isAnswer(token) ? `«${token.text}»` : undefined).replace(
    /»(\s*)«/g,
    "$1",
  );
}

/** A test as it looks on a terminal. A menu is shown only the first time. */
function describeTest(turns: readonly Turn[]): string[] {
  const { test } = turns[0];
  const lines = turns.flatMap(({ lines }, at) => {
    const texts = lines.filter((line) => at === 0 || line.isPrompt || !line.isOpening).map(marked);
    if (at >= test.inputs.length) return texts;
    return lines.at(-1)?.isPrompt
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
  const all = answerKey(exercise).model().tests.toSorted(([a], [b]) =>
    Number(a.test.isHidden) - Number(b.test.isHidden)
  );
  const formOf = (turns: readonly Turn[]): string =>
    [...new Set(turns.flatMap(({ lines }) => lines).map(({ shape }) => shape))].join();
  const second = all.find((turns) => formOf(turns) !== formOf(all[0])) ?? all[1];
  return joinLines([
    `Of the model's output in ${
      count(all.length, "test")
    }, the «marked» parts are checked. The rest is wording.`,
    "",
    ...[all[0], second].filter(Boolean).flatMap(describeTest),
    ...exercise.chance === "none"
      ? []
      : ["It uses chance. A program that draws in another way is left unread.", ""],
  ].map(printableWithTabs));
}
