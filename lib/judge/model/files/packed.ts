// An assignment as one JSON file for students. It has neither the model's source nor hidden tests.

import { UserError } from "../../../core/errors.ts";
import { isObject, recordOf, v } from "../../../core/schema.ts";
import { readJsonFile } from "../../../hosts/json_file.ts";
import type { RubricFile } from "../../rubric.ts";
import { innerPath, LARGEST_PIN } from "../../../replay/transcript/settings.ts";
import { plainPhrase } from "../../../report/phrases.ts";
import { answerKey, checkDefinition, type Definition, isInAnswers } from "../assignment.ts";
import { outcomesIn } from "../reading/rounds.ts";
import { ASSIGNMENT_SETTINGS } from "../settings.ts";

const LARGEST_MB = 64;
const PATH = v.pipe(v.string(), v.check((path) => innerPath(path) === path));

const TEST = v.pipe(
  v.object({
    id: v.string(),
    inputs: v.array(v.nullable(v.string())),
    args: v.array(v.string()),
    pin: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LARGEST_PIN)),
    files: recordOf(v.pipe(v.string(), v.base64()), PATH),
    compare: v.array(PATH),
    isExact: v.boolean(),
    isHidden: v.boolean(),
    answers: v.array(
      v.object({ printed: v.string(), next: v.picklist(["ends", "waits", "asks again"]) }),
    ),
    written: recordOf(v.string()),
  }),
  v.check(({ inputs, answers, compare, written }) =>
    answers.length === inputs.length + 1 && compare.every((path) => Object.hasOwn(written, path))
  ),
);

const PACKED = v.message(
  v.object({
    version: v.literal(1),
    name: v.string(),
    settings: ASSIGNMENT_SETTINGS,
    chance: v.picklist(["none", "answers", "ending"]),
    tests: v.pipe(v.array(TEST), v.nonEmpty()),
  }),
  ({ path, input }) =>
    path?.[0].key === "version" && typeof input === "number"
      ? "needs a later Reprise"
      : `is not a file that "pack" wrote; name such a file, or an assignment's folder`,
);

export function readPacked(path: string): Definition {
  const { version: _, ...definition } = readJsonFile(path, "assignment", PACKED, LARGEST_MB);
  checkDefinition(definition, answerKey(definition).expected);
  return definition;
}

function withoutChecks(rubric: RubricFile, ids: readonly string[]): RubricFile | undefined {
  const isKept = ([name]: [string, unknown]): boolean => !ids.includes(name.toLowerCase());
  const rows = Object.entries(rubric).flatMap(([name, row]): [string, RubricFile[string]][] => {
    if (!isObject(row)) return isKept([name, row]) ? [[name, row]] : [];
    const parts = Object.entries(row).filter(isKept);
    return parts.length > 0 ? [[name, Object.fromEntries(parts)]] : [];
  });
  return rows.length > 0 ? Object.fromEntries(rows) : undefined;
}

/** Leaves out the hidden tests, and each part of the settings that tells of them. */
export function withoutHidden(whole: Definition): Definition {
  const hidden = whole.tests.filter(({ isHidden }) => isHidden).map(({ id }) => id.toLowerCase());
  const shown = { ...whole, tests: whole.tests.filter(({ isHidden }) => !isHidden) };
  if (shown.tests.length === 0) {
    throw new UserError("every test is hidden, so there is nothing to pack");
  }
  const { expected } = answerKey(shown);
  const outcomes = outcomesIn(expected);
  const wordings = outcomes.flatMap((outcome) => outcome.wordings);
  const secret = outcomesIn(answerKey(whole).expected).flatMap((outcome) => outcome.wordings)
    .filter((wording) => !wordings.includes(wording));
  const { ignore, phrases, rubric } = whole.settings;
  const settings = {
    ...whole.settings,
    ignore: ignore?.filter((words) => isInAnswers(words, shown)),
    phrases: phrases && Object.fromEntries(
      Object.entries(phrases).filter(([text, meaning]) =>
        !secret.includes(plainPhrase(text)) &&
        (meaning === null || outcomes.some(({ name }) => name === plainPhrase(meaning)))
      ),
    ),
    rubric: rubric && withoutChecks(rubric, hidden),
  };
  try {
    checkDefinition({ ...shown, settings }, expected);
  } catch (error) {
    throw new UserError(`without the hidden tests, ${(error as UserError).message}`);
  }
  return { ...shown, settings };
}

export function packedText(definition: Definition): string {
  return `${JSON.stringify({ version: 1, ...definition }, null, 2)}\n`;
}
