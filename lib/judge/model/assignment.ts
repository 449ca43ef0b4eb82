// An assignment whose checks come from a model solution's answers.

import { UserError } from "../../core/errors.ts";
import { validate } from "../../core/schema.ts";
import { oneOf, quote } from "../../core/text.ts";
import type { Assignment } from "../assignment.ts";
import type { ProjectHints } from "../build/source_tree.ts";
import { BUILDS, definesFunctions, NO_GLOBALS, separateFiles } from "../code_checks.ts";
import type { LatePolicy } from "../late_policy.ts";
import { type RubricFile, rubricSchema } from "../rubric.ts";
import { refereeChecks } from "../referee/driven_program.ts";
import { plainPhrase } from "../../report/phrases.ts";
import { type Definition, providedFiles } from "./files/definition.ts";
import { linesOf, shapeOf } from "./reading/lines.ts";
import { findResults } from "./reading/find_results.ts";
import { type Expected, outcomesIn } from "./reading/rounds.ts";
import { type AnswerKey, modelReferee } from "./referee.ts";
import type { AssignmentSettings } from "./settings.ts";
import type { Model } from "./test.ts";

export const CODE_CHECK_IDS: readonly string[] = [
  BUILDS,
  definesFunctions([]),
  separateFiles(),
  NO_GLOBALS,
].map(({ id }) => id);

export type { Definition };

export function hintsFor(name: string, { functions = [] }: AssignmentSettings): ProjectHints {
  return { program: name, functions, words: [name.toLowerCase()] };
}

export function struckShapes({ ignore = [] }: AssignmentSettings): string[] {
  return ignore.map(shapeOf);
}

export function isInAnswers(words: string, { tests }: Model): boolean {
  const struck = shapeOf(words);
  return struck !== "" && tests.flatMap(({ answers }) => answers)
    .some(({ printed }) => linesOf(printed).some(({ shape }) => shape.includes(struck)));
}

export function answerKey({ tests, chance, settings }: Definition): AnswerKey {
  const meanings = settings.phrases ?? {};
  return { expected: findResults(tests, struckShapes(settings), meanings), chance, meanings };
}

/** Throws unless every test has a result, and the settings fit the model's answers. */
export function checkDefinition(definition: Definition, expected: readonly Expected[]): void {
  const { ignore = [], phrases = {} } = definition.settings;
  const unseen = ignore.find((words) => !isInAnswers(words, definition));
  if (unseen) throw new UserError(`"ignore" has ${quote(unseen)}, which the model never prints`);
  // One test cannot show what varies, however many rounds it has.
  const isLone = ({ test }: Expected): boolean =>
    expected.length === 1 && !test.isExact && test.compare.length === 0;
  const empty = expected.filter((each) => each.rounds.length === 0 || isLone(each));
  if (empty.length > 0) {
    const where = empty.length < expected.length ? ` to the test ${empty[0].test.id}` : "";
    throw new UserError(
      `nothing varies in the model's answers${where}, so results cannot be told from wording; ` +
        `add tests with other inputs, or ask for the exact text with a line "# exact"`,
    );
  }
  const names = outcomesIn(expected).map(({ name }) => name);
  const unknown = Object.values(phrases).find((name) =>
    name !== null && !names.includes(plainPhrase(name))
  );
  if (typeof unknown === "string") {
    const choices = names.length > 0
      ? `use ${oneOf(names.map((name) => `"${name}"`))}`
      : "the model has none in words";
    throw new UserError(`"phrases" names the unknown outcome ${quote(unknown)}; ${choices}`);
  }
}

function onePointEach(rows: Readonly<Record<string, readonly { id: string }[]>>): RubricFile {
  return Object.fromEntries(
    Object.entries(rows).filter(([, checks]) => checks.length > 0)
      .map(([row, checks]) => [row, Object.fromEntries(checks.map(({ id }) => [id, 1]))]),
  );
}

export function modelAssignment(definition: Definition, usualLate: LatePolicy): Assignment {
  const { name, settings } = definition;
  const { title = name, rubric, late = usualLate, ...judged } = settings;
  const { functions = [] } = settings;
  const code = [
    ...functions.length > 0 ? [definesFunctions(functions)] : [],
    ...settings["separate-files"] ? [separateFiles()] : [],
    ...settings["no-globals"] ? [NO_GLOBALS] : [],
  ];
  const tests = refereeChecks(modelReferee(name, answerKey(definition)))
    .map((check, n) => definition.tests[n].isHidden ? { ...check, isHidden: true } : check);
  const checks = [BUILDS, ...code, ...tests];
  if (rubric) validate(rubric, "the assignment's rubric", rubricSchema(checks.map(({ id }) => id)));
  return {
    name,
    title,
    checks,
    late,
    hints: hintsFor(name, settings),
    rubric: rubric ?? onePointEach({ Code: code, Tests: tests }),
    adapterSettings: {},
    provided: providedFiles(definition),
    // A new title, rubric or late policy judges nobody again.
    definition: { ...definition, settings: judged },
  };
}
