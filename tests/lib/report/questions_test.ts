import { v } from "../../../lib/core/schema.ts";
import { type Answers, openQuestions, settle } from "../../../lib/report/questions.ts";
import { STORED_FINDING } from "../../../lib/report/stored_finding.ts";
import { deepEqual, equal } from "../../support/assert.ts";

function storedWithPhrase(verdict: string, summary: string, changes = {}) {
  const outcomes = ["too high", "too low", "far too high"];
  const phrase = { text: "go lower", outcomes, expected: "too high", alike: ["far too high"] };
  const phrases = [{ ...phrase, isKnown: false, details: [], ...changes }];
  const otherwise = { verdict: "pass", summary: "Right." };
  return v.parse(STORED_FINDING, { verdict, summary, wording: { phrases, otherwise } });
}

Deno.test("answers and stored phrases settle a question", () => {
  const finding = storedWithPhrase("unread", "");
  deepEqual(openQuestions(finding).map(({ key }) => key), ["go lower => too high"]);
  const cases: [Answers, string][] = [
    [{}, "unread"],
    [{ answers: { "go lower => too high": true } }, "pass"],
    [{ answers: { "go lower => too high": false } }, "fail"],
    [{ answers: { "go lower => too low": false } }, "unread"],
    [{ phrases: { "Go lower!": "Too high." } }, "pass"],
    [{ phrases: { "go lower": "too low" } }, "fail"],
    [{ phrases: { "go lower": null } }, "fail"],
    [{ phrases: { "go lower": "far too high" } }, "unread"],
    [{ phrases: { "go lower": "no outcome of the model's" } }, "unread"],
    [{ phrases: { "go lower": null }, answers: { "go lower => too high": true } }, "pass"],
  ];
  for (const [answers, verdict] of cases) {
    const settled = settle(finding, answers);
    equal(settled.verdict, verdict, JSON.stringify(answers));
    const stored = v.parse(STORED_FINDING, JSON.parse(JSON.stringify(settled)));
    equal(settle(stored, {}).verdict, verdict);
    equal(settle(stored, { answers: { "go lower => too high": true } }).verdict, "pass");
  }
});

Deno.test("a finding that was stored with phrases keeps its verdict", () => {
  const twice = 'It says "go lower" where "too high" is right, and the same for "too low".';
  const failed = storedWithPhrase("fail", twice);
  equal(settle(failed, {}).verdict, "fail");
  equal(settle(failed, { phrases: { "go lower": "too high" } }).verdict, "pass");
  const known = storedWithPhrase("pass", "Right.", { isKnown: true });
  deepEqual([settle(known, {}).verdict, openQuestions(known)], ["pass", []]);
  equal(settle(known, { phrases: { "go lower": "too low" } }).verdict, "fail");
});
