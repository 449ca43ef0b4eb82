// What assignment.json may hold. docs/own_assignment.md says what each setting means.

import { isObject, type Settings, settingsSchema, v, type ValuesOf } from "../../core/schema.ts";
import { LATE_POLICY } from "../late_policy.ts";
import type { RubricFile } from "../rubric.ts";
import { WORD, WORDS } from "../referee/adapter.ts";
import { PHRASES } from "../../report/phrases.ts";

const YES_OR_NO = { schema: v.boolean(), expects: "true or false", example: true };

const SETTINGS = {
  "title": { schema: WORD, expects: "a line of text", example: "Parcel postage" },
  "functions": {
    schema: v.array(v.pipe(v.string(), v.regex(/^[\p{L}_][\p{L}\d_]*$/u))),
    expects: "a list of the names of functions",
    example: ["postage"],
  },
  "separate-files": YES_OR_NO,
  "no-globals": YES_OR_NO,
  "ignore": {
    schema: WORDS,
    expects: "a list of words from the model's answers",
    example: ["Price per kg"],
  },
  "phrases": PHRASES,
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
