// An assignment whose checks come from a model solution's answers.

import { validate } from "../../core/schema.ts";
import type { Assignment } from "../assignment.ts";
import type { ProjectHints } from "../build/source_tree.ts";
import { BUILDS, definesFunctions, NO_GLOBALS, separateFiles } from "../code_checks.ts";
import type { LatePolicy } from "../late_policy.ts";
import { type RubricFile, rubricSchema } from "../rubric.ts";
import { refereeChecks } from "../referee/driven_program.ts";
import { answerKey } from "./answer_key.ts";
import { type Definition, providedFiles } from "./files/definition.ts";
import { modelReferee } from "./referee.ts";
import type { AssignmentSettings } from "./settings.ts";
import type { AnsweredTest } from "./test.ts";

const MOST_HINTS = 20;
const LONGEST_HINT_TEXT = 1000;

/** Among several programs in one submission, the one with the model's words is likely meant. */
export function hintsFor(
  name: string,
  { functions = [], start }: AssignmentSettings,
  tests: readonly AnsweredTest[] = [],
): ProjectHints {
  const printed = tests.filter(({ isHidden }) => !isHidden).map(({ answers }) =>
    answers.map(({ printed }) => printed).join("\n").slice(0, LONGEST_HINT_TEXT)
  );
  const words = new Set(printed.join("\n").toLowerCase().match(/\p{L}{4,}/gu));
  return {
    program: name,
    functions,
    starts: [start || []].flat(),
    words: [name.toLowerCase(), ...words].slice(0, MOST_HINTS),
  };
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
    hints: hintsFor(name, settings, definition.tests),
    rubric: rubric ?? onePointEach({ Code: code, Tests: tests }),
    adapterSettings: {},
    provided: providedFiles(definition),
    // A new title, rubric or late policy judges nobody again.
    definition: { ...definition, settings: judged },
  };
}
