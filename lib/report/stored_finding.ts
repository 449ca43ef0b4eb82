// The schema of a finding that was stored, by this release or an earlier one.

import { recordOf, v } from "../core/schema.ts";
import { quote } from "../core/text.ts";
import { questionKey } from "./questions.ts";
import type { Finding, Question } from "./result.ts";

const STRINGS = v.array(v.string());
const INPUTS = v.array(v.nullable(v.string()));
const DETAILS = v.array(
  v.object({ label: v.string(), text: v.string(), isVerbatim: v.optional(v.boolean()) }),
);

const EVIDENCE = v.object({
  rule: v.string(),
  typed: INPUTS,
  printed: v.string(),
  expected: v.string(),
  game: v.object({
    args: STRINGS,
    pin: v.number(),
    inputs: INPUTS,
    stdin: v.optional(v.string()),
    terminal: v.optional(v.object({ columns: v.number(), rows: v.number() })),
    pressed: v.optional(v.array(v.number())),
    files: v.optional(recordOf(v.string())),
  }),
});

const PLAIN_FINDING = v.object({
  verdict: v.picklist(["pass", "fail", "unread", "note"]),
  summary: v.string(),
  evidence: v.optional(EVIDENCE),
  screen: v.optional(v.string()),
  setting: v.optional(v.string()),
  details: v.optional(DETAILS),
});

const QUESTION = v.object({
  key: v.string(),
  text: v.string(),
  model: v.string(),
  student: v.string(),
  details: DETAILS,
  phrase: v.optional(v.object({ text: v.string(), expected: v.string(), rivals: STRINGS })),
  answer: v.optional(v.boolean()),
});

/** Version 1.0.0 asked what a phrase means. `alike` may be only other wordings of `expected`. */
const PHRASE = v.object({
  text: v.string(),
  outcomes: STRINGS,
  expected: v.string(),
  alike: v.optional(STRINGS, []),
  isKnown: v.boolean(),
  details: DETAILS,
});

/** `failure` is the summary of a finding that failed until somebody said what a phrase means. */
function questionOf(phrase: v.InferOutput<typeof PHRASE>, failure: string): Question {
  const { text, outcomes, expected, alike, isKnown, details } = phrase;
  const hasFailed = failure.startsWith(`It says ${quote(text)} where ${quote(expected)}`);
  const rivals = outcomes.filter((each) => each !== expected && !alike.includes(each));
  return {
    key: questionKey(text, expected),
    text: "Does this say the same as the model?",
    model: expected,
    student: text,
    details,
    phrase: { text, expected, rivals },
    answer: isKnown || (hasFailed ? false : undefined),
  };
}

/** A stored finding, as a `Finding`. The phrases in one from version 1.0.0 become questions. */
export const STORED_FINDING: v.GenericSchema<unknown, Finding> = v.pipe(
  v.object({
    ...PLAIN_FINDING.entries,
    asked: v.optional(v.object({ questions: v.array(QUESTION), otherwise: PLAIN_FINDING })),
    wording: v.optional(v.object({ phrases: v.array(PHRASE), otherwise: PLAIN_FINDING })),
  }),
  v.transform(({ wording, ...finding }): Finding => {
    if (!wording) return finding;
    const failure = finding.verdict === "fail" ? finding.summary : "";
    const questions = wording.phrases.map((phrase) => questionOf(phrase, failure));
    return { ...finding, asked: { questions, otherwise: wording.otherwise } };
  }),
);
