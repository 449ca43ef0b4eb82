// What an assignment needs of the comparison with its model solution.

import { UserError } from "../../core/errors.ts";
import { oneOf, quote } from "../../core/text.ts";
import { type Answers, plainPhrase } from "../../report/questions.ts";
import { describeModel } from "./reading/describe.ts";
import { findResults } from "./reading/find_results.ts";
import { linesOf, shapeOf } from "./reading/lines.ts";
import { outcomesIn } from "./reading/rounds.ts";
import type { AnswerKey } from "./referee.ts";
import type { Model } from "./test.ts";

export interface ComparisonSettings extends Answers {
  readonly ignore?: readonly string[];
}

/** A model's answers, and the settings that bear on comparing with them. */
export interface Exercise extends Model {
  readonly settings: ComparisonSettings;
}

export function answerKey({ tests, chance, settings }: Exercise): AnswerKey {
  const { ignore = [], phrases: meanings = {} } = settings;
  return { expected: findResults(tests, ignore.map(shapeOf), meanings), chance, meanings };
}

function isPrinted(words: string, { tests }: Model): boolean {
  const shape = shapeOf(words);
  return shape !== "" && tests.flatMap(({ answers }) => answers)
    .some(({ printed }) => linesOf(printed).some((line) => line.shape.includes(shape)));
}

/** Throws unless programs can be compared with these answers, under these settings. */
export function checkExercise(exercise: Exercise): void {
  const { ignore = [], phrases = {} } = exercise.settings;
  const { expected } = answerKey(exercise);
  const unseen = ignore.find((words) => !isPrinted(words, exercise));
  if (unseen) throw new UserError(`"ignore" has ${quote(unseen)}, which the model never prints`);
  if (expected.some(({ rounds }) => rounds.length === 0)) {
    throw new UserError("nothing varies in the model's answers");
  }
  const names = outcomesIn(expected).map(({ name }) => name);
  const unknown = Object.values(phrases).find((name) => name && !names.includes(plainPhrase(name)));
  if (unknown) {
    const choices = oneOf(names.map((name) => `"${name}"`));
    throw new UserError(`"phrases" names the unknown outcome ${quote(unknown)}; use ${choices}`);
  }
}

/** The settings that tell nothing of the tests that `shown` leaves out. */
export function settingsShownBy(shown: Model, whole: Exercise): ComparisonSettings {
  const outcomes = outcomesIn(answerKey({ ...whole, ...shown }).expected);
  const wordings = outcomes.flatMap((outcome) => outcome.wordings);
  const secret = outcomesIn(answerKey(whole).expected).flatMap((outcome) => outcome.wordings)
    .filter((wording) => !wordings.includes(wording));
  const { ignore, phrases } = whole.settings;
  return {
    ignore: ignore?.filter((words) => isPrinted(words, shown)),
    answers: undefined,
    phrases: phrases && Object.fromEntries(
      Object.entries(phrases).filter(([text, meaning]) =>
        !secret.includes(plainPhrase(text)) &&
        (meaning === null || outcomes.some(({ name }) => name === plainPhrase(meaning)))
      ),
    ),
  };
}

/** What `mark` shows of the model's output. */
export function describeExercise(exercise: Exercise): string {
  return describeModel(answerKey(exercise).expected, exercise.chance);
}
