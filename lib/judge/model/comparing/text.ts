// Exact text, and written files. Only spaces at a line's end and empty lines around it are free.

import { quote } from "../../../core/text.ts";
import { withoutPrompt } from "../reading/lines.ts";
import type { Dialogue, Objection } from "./replies.ts";

function tidy(text: string): string {
  return text.split("\n").map((line) => line.trimEnd()).join("\n").replace(/^\n+/, "").trimEnd();
}

/** What follows the inputs, without prompts. With no inputs, it is the opening. */
function answerText(answers: readonly { printed: string }[], hasLastPrompt: boolean): string {
  const texts = answers.map(({ printed }, at) => {
    const isLast = at === answers.length - 1;
    return tidy(isLast && !hasLastPrompt ? printed : withoutPrompt(printed, !isLast));
  });
  return texts.slice(texts.length > 1 ? 1 : 0).filter(Boolean).join("\n");
}

function firstDifference(shown: string, wanted: string): string {
  const [lines, right] = [shown.split("\n"), wanted.split("\n")];
  const at = right.findIndex((line, n) => line !== lines[n]);
  if (at < 0) return `it goes on after line ${right.length}`;
  if (at >= lines.length || shown === "") return `line ${at + 1}, ${quote(right[at])}, is missing`;
  return `line ${at + 1} is ${quote(lines[at])}, and not ${quote(right[at])}`;
}

export function compareText(dialogue: Dialogue): Objection[] {
  const { test, steps, written } = dialogue;
  const isWaiting = steps.at(-1)!.stop.kind === "waiting";
  const differs = (what: string, printed: string, expected: string): Objection => {
    const summary = `${what} differs: ${firstDifference(printed, expected)}.`;
    const rule = `${what} must be exactly the model solution's.`;
    return { dialogue, at: steps.length - 1, verdict: "fail", summary, rule, printed, expected };
  };
  const files = test.compare.flatMap((path): Objection[] => {
    const isThere = Object.hasOwn(written, path);
    const [text, wanted] = [isThere ? written[path] : "(no such file)", test.written[path]].map(
      tidy,
    );
    if (text === wanted) return [];
    const found = differs(`The file ${path}`, text, wanted);
    if (!isWaiting) return [isThere ? found : { ...found, summary: `It writes no file ${path}.` }];
    const summary = `It is still running, so ${path} may not be whole.`;
    return [{ ...found, verdict: "unread", summary }];
  });
  if (!test.isExact) return files;
  const wanted = answerText(test.answers, test.answers.at(-1)!.next !== "ends");
  // Where the model only asks, whatever a program prints is its way of asking.
  const onlyAsks = test.answers.slice(1, -1)
    .every(({ printed }) => tidy(withoutPrompt(printed, true)) === "");
  const shown = onlyAsks ? steps.slice(-1) : steps;
  const isRight = [shown, steps].some((each) =>
    answerText(each, false) === wanted || answerText(each, isWaiting) === wanted
  );
  return isRight ? files : [differs("The text", answerText(shown, isWaiting), wanted), ...files];
}
