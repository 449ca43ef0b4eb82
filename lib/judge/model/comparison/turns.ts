// A dialogue as turns: what a program printed at its start, and after each input of a test.

import { readQuestion } from "../../referee/prompts/question.ts";
import type { Answer, AnsweredTest } from "../test.ts";
import { type Line, lineOf, type Token, withoutIgnored } from "./tokens.ts";

const LONGEST_PROMPT = 200;
const LAST_SENTENCE = /(?<=^|[.!]\s)(?:(?![.!]\s+\S).)*$/;
const PROMPT = /[:?>]\s*$|[([][^()[\]]*\/[^()[\]]*[)\]]\s*$|^\s*(please )?(enter|type|press)\b/i;
/** With no echo of the input, what follows a prompt stands on the prompt's line. */
const AFTER_PROMPT = /\n|\p{L}[^\n\p{L}]{0,9}?(?:[>?]|:(?= *\p{Lu}\p{Ll}+ ))/gu;

/** Where a turn stands in a test. The model's dialogue decides it, for every program. */
export interface Situation {
  readonly test: AnsweredTest;
  /** The model's prompt for the last input. Asking again does not change it. */
  readonly question: string;
  readonly next: Answer["next"];
  /** The key that was last chosen from a menu, and whether the last input was that. */
  readonly choice: string;
  readonly isChoice: boolean;
  /** The numbers and words of the whole test's input, less keys, and how many are typed by now. */
  readonly input: readonly Token[];
  readonly typed: number;
  /** Where the last input starts among those. */
  readonly lastTyped: number;
  /** Where what has been typed since the last choice starts. */
  readonly sinceChoice: number;
}

export interface Turn extends Situation {
  readonly lines: readonly Line[];
}

/** Where the prompt of a waiting program starts: it is an unfinished line, or one that asks. */
export function promptStart(printed: string): number {
  const text = printed.trimEnd();
  const line = text.slice(text.lastIndexOf("\n") + 1).slice(-LONGEST_PROMPT);
  const sentence = LAST_SENTENCE.exec(line)?.[0] ?? "";
  const isUnfinished = !printed.slice(text.length).includes("\n");
  return isUnfinished || PROMPT.test(sentence) ? text.length - sentence.length : printed.length;
}

/** A waiting program's prompt, in a form that is the same whatever numbers are in it. */
export function promptOf(printed: string): string {
  return lineOf(printed.slice(promptStart(printed))).shape;
}

export function inputText({ stdin = "" }: AnsweredTest): string {
  return new TextDecoder().decode(Uint8Array.fromBase64(stdin));
}

export function situationsOf(test: AnsweredTest): Situation[] {
  const fields = (text: string): Token[] =>
    lineOf(text).tokens.filter(({ kind }) => kind === "number" || kind === "word");
  const input = fields([...test.args, inputText(test)].join("\n"));
  const menus = new Map<string, string[]>();
  let [question, choice, sinceChoice] = ["(start)", "", 0];
  return test.answers.map(({ printed, next }, at) => {
    const last = test.inputs[at - 1] ?? "";
    const isChoice = menus.get(question)?.includes(last.toLowerCase()) ?? false;
    const lastTyped = at === 0 ? 0 : input.length;
    if (isChoice) [choice, sinceChoice] = [last.toLowerCase(), input.length];
    else for (const field of fields(last)) input.push(field);
    const situation = {
      test,
      question,
      next,
      choice,
      isChoice,
      input,
      typed: input.length,
      lastTyped,
      sinceChoice,
    };
    if (next !== "waits") return situation;
    question = promptOf(printed);
    menus.getOrInsertComputed(question, () => {
      const { kind, offers } = readQuestion(printed.slice(-10 * LONGEST_PROMPT));
      return kind === "menu" || kind === "yes-no" ? offers.map(({ key }) => key.toLowerCase()) : [];
    });
    return situation;
  });
}

/** The lines of one reply that hold anything. A prompt is a line of its own. */
export function linesOf(
  printed: string,
  reply: number,
  how: "waits" | "ends" | "reads a file",
  ignore: readonly string[],
): Line[] {
  const prompt = how === "waits" ? promptStart(printed) : printed.length;
  const breaks = printed.slice(0, prompt).matchAll(how === "reads a file" ? AFTER_PROMPT : /\n/g);
  const starts = [0, ...breaks.map(({ 0: found, index }) => index + found.length), prompt];
  return starts.map((start, n) => {
    const text = printed.slice(start, starts[n + 1]).trimEnd();
    const isPrompt = start === prompt ||
      (how === "reads a file" && /\p{L}{2}.*[:?>]$/u.test(text.slice(-LONGEST_PROMPT)));
    return withoutIgnored(lineOf(text, reply, start, isPrompt), ignore);
  }).filter(({ tokens }) => tokens.length > 0);
}
