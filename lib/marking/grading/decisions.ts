// The marker's decisions. They cannot be made again, so `mark` only reads them.

import { recordOf, type Settings, settingsSchema, v, type ValuesOf } from "../../core/schema.ts";
import { ANSWERS } from "../../report/questions.ts";
import { TIME } from "./late.ts";

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

const LINE_COMMENT = v.strictObject({
  file: v.string(),
  line: COUNT,
  comment: v.string(),
  /** What stood on the line, by which the comment follows it. */
  code: v.optional(v.string()),
});

export type LineComment = v.InferOutput<typeof LINE_COMMENT>;

export const DECISION_SETTINGS = {
  "points": {
    schema: recordOf(v.pipe(v.number(), v.minValue(0))),
    expects: "a number of points for each row of the rubric that it settles",
    example: { Readability: 7.5 },
  },
  "verdicts": {
    schema: recordOf(v.union([
      v.pipe(v.string(), v.toLowerCase(), v.picklist(["pass", "fail"])),
      v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    ])),
    expects: `"pass", "fail" or a share from 0 to 1 for each check that it overrules`,
    example: { quit: "pass", build: 0.5 },
  },
  "comment": { schema: v.string(), expects: "text", example: "Tidy work." },
  "lines": {
    schema: v.array(LINE_COMMENT),
    expects: "a list of comments on lines",
    example: [{ file: "main.c", line: 12, comment: "Name this number." }],
  },
  "due": { schema: TIME, expects: "this student's own due time", example: "2026-10-12 23:59" },
  "late-days": { schema: COUNT, expects: "a whole number of days", example: 1 },
  "attempt": {
    schema: v.pipe(COUNT, v.minValue(1)),
    expects: "the number of the attempt to judge, from 1",
    example: 1,
  },
  "submission": {
    schema: v.string(),
    expects: "the stamp that confirms these decisions",
    example: "k3f9a1c2",
  },
  "made-on": {
    schema: recordOf(v.string()),
    expects: "the desk's record of what each decision was made on",
    example: { comment: "5b1e03aa:9c0d44e1:e3b0c442" },
  },
  "version": { schema: v.literal(1), expects: "1; a later one needs a later Reprise", example: 1 },
} satisfies Settings;

export type Decisions = ValuesOf<typeof DECISION_SETTINGS>;

export const DECISIONS = settingsSchema(DECISION_SETTINGS);

const CLASS_SETTINGS = { ...ANSWERS, version: DECISION_SETTINGS.version };

/** The decisions that hold for every student. */
export type ClassDecisions = ValuesOf<typeof CLASS_SETTINGS>;

export const CLASS_DECISIONS = settingsSchema(CLASS_SETTINGS);

/** The number of the attempt that counts, from 1: the marker's choice, or else the latest. */
export function chosenAttempt(attempts: readonly unknown[], written: Decisions | Error): number {
  const chosen = written instanceof Error ? undefined : written.attempt;
  return Math.min(chosen ?? attempts.length, attempts.length);
}
