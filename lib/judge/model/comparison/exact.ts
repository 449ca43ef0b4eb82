// Exact text, and written files. Only spaces at a line's end and empty lines around it are free.

import { quote } from "../../../core/text.ts";
import { excerpt } from "../../../report/result.ts";
import type { Dialogue } from "../playing.ts";
import type { AnsweredTest } from "../test.ts";
import type { Objection } from "./objection.ts";
import { promptStart } from "./turns.ts";

export function tidy(text: string): string {
  return text.split("\n").map((line) => line.trimEnd()).join("\n").replace(/^\n+/, "").trimEnd();
}

/** What follows the inputs, without prompts. With no inputs, it is the opening. */
function answerText(replies: readonly string[], isWaiting: boolean): string {
  const texts = replies.map((text, at) =>
    tidy(at === replies.length - 1 && !isWaiting ? text : text.slice(0, promptStart(text)))
  );
  return texts.slice(texts.length > 1 ? 1 : 0).filter(Boolean).join("\n");
}

function differs(what: string, shown: string, wanted: string, at: number): Objection {
  const [lines, right] = [shown.split("\n"), wanted.split("\n")];
  const n = right.findIndex((line, n) => line !== lines[n]);
  const how = n < 0
    ? `it goes on after line ${right.length}`
    : n >= lines.length || shown === ""
    ? `line ${n + 1}, ${quote(right[n])}, is missing`
    : `line ${n + 1} is ${quote(lines[n])}, and not ${quote(right[n])}`;
  let same = 0;
  while (same < shown.length && shown[same] === wanted[same]) same++;
  const rule = `${what} must be exactly the model solution's.`;
  return {
    at,
    summary: `${what} differs: ${how}.`,
    rule,
    printed: shown,
    focus: same,
    expected: excerpt(wanted, same),
    ground: "proof",
  };
}

export function compareFiles(
  test: AnsweredTest,
  { replies, stop, written }: Dialogue,
): Objection[] {
  return test.compare.flatMap((path): Objection[] => {
    const isThere = Object.hasOwn(written, path);
    const [text, wanted] = [isThere ? written[path] : "(no such file)", test.written[path]].map(
      tidy,
    );
    if (text === wanted) return [];
    const found = differs(`The file ${path}`, text, wanted, replies.length - 1);
    if (stop.kind !== "waiting") {
      return [isThere ? found : { ...found, summary: `It writes no file ${path}.` }];
    }
    return [{
      ...found,
      ground: "none",
      summary: `It is still running, so ${path} may not be whole.`,
    }];
  });
}

export function compareText({ answers }: AnsweredTest, { replies, stop }: Dialogue): Objection[] {
  const texts = answers.map(({ printed }) => printed);
  const wanted = answerText(texts, answers.at(-1)!.next !== "ends");
  // Where the model only asks, whatever a program prints is its way of asking.
  const onlyAsks = answerText(["", ...texts.slice(1, -1)], true) === "";
  const shown = onlyAsks ? replies.slice(-1) : replies;
  const isWaiting = stop.kind === "waiting";
  const isRight = [shown, replies].some((each) =>
    answerText(each, false) === wanted || answerText(each, isWaiting) === wanted
  );
  return isRight
    ? []
    : [differs("The text", answerText(shown, isWaiting), wanted, replies.length - 1)];
}
