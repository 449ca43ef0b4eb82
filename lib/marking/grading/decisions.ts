// The marker's decisions. They cannot be made again, so `mark` only reads them.

import { recordOf, type Settings, settingsSchema, v, type ValuesOf } from "../../core/schema.ts";
import { PHRASES } from "../../report/phrases.ts";
import { TIME } from "./late.ts";

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

const SETTINGS = {
  "points": {
    schema: recordOf(v.pipe(v.number(), v.minValue(0))),
    expects: "a number of points for each row of the rubric that it settles",
    example: { Readability: 7.5 },
  },
  "verdicts": {
    schema: recordOf(v.pipe(v.string(), v.toLowerCase(), v.picklist(["pass", "fail"]))),
    expects: `"pass" or "fail" for each check that it overrules`,
    example: { build: "pass" },
  },
  "comment": { schema: v.string(), expects: "text", example: "Tidy work." },
  "lines": {
    schema: v.array(v.strictObject({ file: v.string(), line: COUNT, comment: v.string() })),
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
    expects: "the stamp of the submission that these decisions are for",
    example: "k3f9a1c2",
  },
  "version": { schema: v.literal(1), expects: "1; a later one needs a later Reprise", example: 1 },
} satisfies Settings;

export type Decisions = ValuesOf<typeof SETTINGS>;

export const DECISIONS = settingsSchema(SETTINGS);

const CLASS_SETTINGS = { phrases: PHRASES, version: SETTINGS.version };

/** The decisions that hold for every student. */
export type ClassDecisions = ValuesOf<typeof CLASS_SETTINGS>;

export const CLASS_DECISIONS = settingsSchema(CLASS_SETTINGS);

/** Whether any of them is about the work itself, and so may not hold for other work. */
export function restsOnWork(decisions: Decisions): boolean {
  const { points = {}, verdicts = {}, comment = "", lines = [] } = decisions;
  return "late-days" in decisions ||
    [points, verdicts, comment, lines].some((given) => Object.keys(given).length > 0);
}
