// What is neither proved right nor proved wrong is a yes-or-no question. A person answers it once
// for the class, and every finding that rests on it follows, with no new run.

import { recordOf, type Settings, v, type ValuesOf } from "../core/schema.ts";
import { quote } from "../core/text.ts";
import type { Finding, Question } from "./result.ts";

/** The settings that hold answers, in a class's decisions and in assignment.json alike. */
export const ANSWERS = {
  answers: {
    schema: recordOf(v.boolean()),
    expects: "true or false for each question",
    example: { "go lower => too high": true },
  },
  phrases: {
    schema: recordOf(v.nullable(v.string())),
    expects: "the outcome that each phrase means, or null if it means none",
    example: { "go lower": "too high" },
  },
} satisfies Settings;

export type Answers = ValuesOf<typeof ANSWERS>;

/** The one form in which a phrase is kept: letter case, spacing and closing marks don't count. */
export function plainPhrase(text: string): string {
  return text.normalize().toLowerCase().replace(/\s+/g, " ").replace(/(?<=[^ .!])[ .!]+$/, "")
    .trim();
}

/** The key of the question whether a student's line is right for the model's. Either may be "". */
export function questionKey(student: string, model: string): string {
  return `${student || "(nothing)"} => ${model || "(nothing)"}`;
}

/** The outcome that a phrase was said to mean: null for none, and undefined if nobody has said. */
export function meaningOf(text: string, { phrases = {} }: Answers): string | null | undefined {
  const [, meaning] = Object.entries(phrases).findLast(([each]) => plainPhrase(each) === text) ??
    [];
  return meaning && plainPhrase(meaning);
}

/** A phrase that means one outcome answers yes for that outcome, and no for its rivals. */
function answerTo({ key, phrase, answer }: Question, given: Answers): boolean | undefined {
  if (given.answers && Object.hasOwn(given.answers, key)) return given.answers[key];
  if (!phrase) return answer;
  const [meaning, right] = [phrase.text, phrase.expected].map((text) => meaningOf(text, given));
  // A phrase may also merge two of the model's own wordings.
  if (meaning === phrase.expected || (right && right === (meaning ?? phrase.text))) return true;
  return meaning === null || (meaning && phrase.rivals.includes(meaning)) ? false : answer;
}

/** The questions of a finding that nobody has answered. */
export function openQuestions({ asked }: Finding): Question[] {
  return asked?.questions.filter(({ answer }) => answer === undefined) ?? [];
}

/** A program's output, as it stands in a sentence. */
export function quoteOutput(text: string): string {
  return text === "" ? "nothing" : quote(text.replaceAll("\n", " / ").replaceAll("\t", " "));
}

export function difference({ student, model }: Pick<Question, "student" | "model">): string {
  return `It shows ${quoteOutput(student)} where the model shows ${quoteOutput(model)}`;
}

/**
 * A finding as it stands with these answers, which override any that it was settled with before.
 * One no fails it, and it is `unread` while a question is open.
 */
export function settle(finding: Finding, given: Answers): Finding {
  if (!finding.asked) return finding;
  const { otherwise } = finding.asked;
  const questions = finding.asked.questions.map((each) => ({
    ...each,
    answer: answerTo(each, given),
  }));
  const asked = { questions, otherwise };
  const wrong = questions.find(({ answer }) => answer === false);
  const open = questions.find(({ answer }) => answer === undefined);
  if (wrong) {
    return { verdict: "fail", summary: `${difference(wrong)}.`, details: wrong.details, asked };
  }
  if (!open) return { ...otherwise, asked };
  const summary = `${difference(open)}. Only a person can say whether that is right.`;
  return { verdict: "unread", summary, details: open.details, asked };
}
