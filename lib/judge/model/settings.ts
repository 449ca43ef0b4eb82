// What assignment.json may hold. docs/reference/assignments.md says what each setting means.

import { isObject, type Settings, settingsSchema, v, type ValuesOf } from "../../core/schema.ts";
import { LATE_POLICY } from "../late_policy.ts";
import type { RubricFile } from "../rubric.ts";
import { WORD, WORDS } from "../referee/adapter.ts";
import { ANSWERS } from "../../report/questions.ts";

const YES_OR_NO = { schema: v.boolean(), expects: "true or false", example: true };
const TEST_NAMES = {
  schema: v.union([v.boolean(), v.array(v.string())]),
  expects: "a list of tests or of folders of tests, or true for all",
  example: ["3", "large"],
};

const SETTINGS = {
  "title": { schema: WORD, expects: "a line of text", example: "Parcel postage" },
  "functions": {
    schema: v.array(v.pipe(v.string(), v.regex(/^[\p{L}_][\p{L}\d_]*$/u))),
    expects: "a list of the names of functions",
    example: ["postage"],
  },
  "start": {
    schema: v.union([v.literal(false), v.string(), v.array(v.string())]),
    expects: "the file in provided/ that is to run, or false for each student's own program",
    example: "driver.py",
  },
  "separate-files": YES_OR_NO,
  "no-globals": YES_OR_NO,
  "ignore": {
    schema: v.pipe(WORDS, v.readonly()),
    expects: "a list of words from the model's answers",
    example: ["Price per kg"],
  },
  ...ANSWERS,
  "hidden": TEST_NAMES,
  "exact": TEST_NAMES,
  "rubric": {
    schema: v.custom<RubricFile>(isObject),
    expects: "an object of rows",
    example: { Prices: { light: 4, heavy: 4 }, Style: 2 },
  },
  "late": {
    schema: LATE_POLICY,
    expects: "a list of the percentage that each late day costs",
    example: [10, 20],
  },
  "version": { schema: v.literal(1), expects: "1; a later one needs a later Reprise", example: 1 },
} satisfies Settings;

export type AssignmentSettings = ValuesOf<typeof SETTINGS>;

export const ASSIGNMENT_SETTINGS = settingsSchema(SETTINGS);
