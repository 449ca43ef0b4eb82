// When a program ends, asks again or crashes.

import { abnormalEnd } from "../../referee/play.ts";
import { asksYesOrNo, isClosingQuestion, lastShape, withoutPrompt } from "../reading/lines.ts";
import { wordsOf } from "../reading/words.ts";
import type { Dialogue, Objection } from "./replies.ts";

const RULE = "It must ask again where the model solution does, and only there.";

export function tookAllInputs({ steps, ends }: Dialogue): boolean {
  return steps.length > ends.at(-1)! && !abnormalEnd(steps.at(-1)!);
}

export function isWaiting({ steps }: Dialogue): boolean {
  return steps.at(-1)!.stop.kind === "waiting";
}

/** It came to its end where the model does. */
export function finished(dialogue: Dialogue): boolean {
  return tookAllInputs(dialogue) && !dialogue.asksAgain;
}

/** It ends on a question that is no offer to go on. */
export function mayWantMore(dialogue: Dialogue): boolean {
  const last = lastShape(dialogue.steps.at(-1)!.printed);
  return isWaiting(dialogue) && (dialogue.asksAgain || !isClosingQuestion(last));
}

/** Its last input went to an offer to go on, for which it may never have been meant. */
export function stoppedAtClosing({ steps }: Dialogue): boolean {
  return isClosingQuestion(lastShape(steps.at(-2)?.printed ?? ""));
}

/** Whether it asked for a yes or a no within so many inputs, and the test has none to give. */
export function lacksYesOrNo({ test, steps }: Dialogue, inputs: number): boolean {
  return !test.inputs.some((input) => /^(y(es)?|no?)$/i.test(input ?? "")) &&
    !test.answers.slice(0, -1).some(({ printed }) => asksYesOrNo(lastShape(printed))) &&
    steps.slice(0, inputs).some(({ printed }) => asksYesOrNo(lastShape(printed)));
}

/** Whether each of its first prompts names what the model's does, and nothing that another does. */
export function asksInOrder({ test, steps, rounds: [{ inputs }] }: Dialogue): boolean {
  const [wanted, asked] = [test.answers, steps].map((answers) =>
    answers.slice(0, inputs.length).map(({ printed }) => new Set(wordsOf(lastShape(printed))))
  );
  const own = wanted.map((words) =>
    wanted.filter((other) => other !== words).reduce((left, other) => left.difference(other), words)
  );
  return inputs.length > 1 &&
    asked.every((words, at) => own.every((each, n) => words.isDisjointFrom(each) === (n !== at)));
}

export function crashIn(dialogue: Dialogue): Objection | undefined {
  const at = dialogue.steps.length - 1;
  const how = abnormalEnd(dialogue.steps[at]);
  if (!how) return undefined;
  const rule = "A program must answer, and never crash.";
  const summary = `The program ${how}.`;
  return { dialogue, at, verdict: "fail", summary, rule, expected: "an answer" };
}

/** `answer` says whether the results of its last round are there. */
export function compareFlow(
  dialogue: Dialogue,
  all: readonly Dialogue[],
  answer: "right" | "possible" | "none",
): Objection[] {
  const { test, steps, rounds, asksAgain } = dialogue;
  const [at, last] = [steps.length - 1, rounds.at(-1)!];
  function object(verdict: Objection["verdict"], summary: string, expected: string): Objection[] {
    return [{ dialogue, at, verdict, summary, rule: RULE, expected }];
  }
  const { stop, printed } = steps[at];
  if (!tookAllInputs(dialogue)) {
    // It may be asking for an argument or a file.
    const isRefusal = at === 0 && stop.kind === "exited" && stop.status !== 0;
    const summary = at === 0
      ? "It ends before it reads anything."
      : "It ends where the model asks for more.";
    return object(isRefusal ? "unread" : "fail", summary, "another question");
  }
  if (last.asksAgain) {
    // A model that never ends does not show that asking again is demanded.
    if (all.every((each) => each.rounds.at(-1)!.asksAgain) || asksAgain) return [];
    if (!isWaiting(dialogue)) {
      return object("fail", "It ends where the model asks again.", "the question again");
    }
    return answer === "right"
      ? []
      : object("unread", "It waits, but may not be asking again.", "the question again");
  }
  const onlyEnds = last.numbers.size === 0 && !last.outcome && !test.isExact &&
    test.compare.length === 0;
  const isRefused = asksAgain && answer === "none" && printed.trim() !== "" &&
    all.some(finished);
  if (isRefused) {
    return object("fail", "It asks again where the model does not.", last.printed || "the end");
  }
  return onlyEnds && mayWantMore(dialogue) && withoutPrompt(printed, false) !== printed
    ? object("unread", "It goes on where the model ends.", last.printed || "the end")
    : [];
}
