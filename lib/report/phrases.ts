// A program may say an outcome in words of its own. A person says once what each phrase means, and
// every finding that rests on it follows, with no new run.

import { recordOf, type Setting, v } from "../core/schema.ts";
import { quote } from "../core/text.ts";
import type { Finding, Phrase } from "./result.ts";

/** The outcome that each phrase means, or null if it means none of them. */
export type Meanings = Readonly<Record<string, string | null>>;

export const PHRASES = {
  schema: recordOf(v.nullable(v.string())),
  expects: "the outcome that each phrase means, or null if it means none",
  example: { "go lower": "too high" },
} satisfies Setting;

/** The one form in which a phrase is kept: letter case, spacing and closing marks don't count. */
export function plainPhrase(text: string): string {
  return text.normalize().toLowerCase().replace(/\s+/g, " ").replace(/(?<=[^ .!])[ .!]+$/, "")
    .trim();
}

/** The phrases of a finding that only a person can read. */
export function unknownPhrases({ wording }: Finding): Phrase[] {
  return wording?.phrases.filter(({ isKnown }) => !isKnown) ?? [];
}

/** A meaning that names no outcome of this phrase's is no answer: the model may have changed. */
function meaningOf({ text, outcomes }: Phrase, meanings: Meanings): string | null | undefined {
  const [, given] = Object.entries(meanings).findLast(([each]) => plainPhrase(each) === text) ?? [];
  return given && outcomes.find((outcome) => outcome === plainPhrase(given)) ||
    (given === null ? null : undefined);
}

/** A finding as it stands once these meanings are known. One with no phrases stays as it is. */
export function settle(finding: Finding, meanings: Meanings): Finding {
  if (!finding.wording) return finding;
  const { phrases } = finding.wording;
  let { otherwise } = finding.wording;
  const read = phrases.map((phrase) => ({ phrase, meaning: meaningOf(phrase, meanings) }));
  for (const { phrase: { text, expected, alike = [], isKnown, details }, meaning } of read) {
    const isAlike = !!meaning && alike.includes(meaning);
    if (meaning === undefined || meaning === expected || (isAlike && isKnown)) continue;
    const means = meaning ? `means ${quote(meaning)}` : "is none of the outcomes";
    const summary = `It says ${quote(text)}, which ${means}, where ${quote(expected)} is right.`;
    if (!isAlike) return { verdict: "fail", summary, details };
    otherwise = { verdict: "unread", summary: `${summary} The two may be one outcome.`, details };
  }
  const left = read.map(({ phrase, meaning }) => meaning ? { ...phrase, isKnown: true } : phrase);
  const wording = { phrases: left, otherwise };
  const open = left.find(({ isKnown }) => !isKnown);
  if (!open) return { ...otherwise, wording };
  if (finding.verdict === "fail") return { ...finding, wording };
  const summary = `Only a person can say whether ${quote(open.text)} means ${
    quote(open.expected)
  }.`;
  return { verdict: "unread", summary, details: open.details, wording };
}
