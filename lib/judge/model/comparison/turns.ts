// A dialogue as turns: what a program printed at its start, and after each input of a test.

import { readQuestion } from "../../referee/prompts/question.ts";
import type { Answer, AnsweredTest } from "../test.ts";
import { isWord, type Line, lineOf, type Token, withoutIgnored } from "./tokens.ts";

const LONGEST_PROMPT = 200;
const LONGEST_MENU = 2000;
/** An echo is looked for in this much of a file. */
const LONGEST_INPUT = 100_000;
const LAST_SENTENCE = /(?<=^|[.!]\s)(?:(?![.!]\s+\S).)*$/;
const PROMPT = /[:?>]\s*$|[([][^()[\]]*\/[^()[\]]*[)\]]\s*$|^\s*(please )?(enter|type|press)\b/i;
/** With no echo of the input, what follows a prompt stands in its row: a sentence, or a drawing. */
const AFTER_MARK = String.raw`(?<!\d ?-)[>?](?![^()\n]{0,40}\))(?: ?\([^()\n]{0,40}\):?)?`;
const AFTER_COLON = String.raw`:(?= *\p{Lu}\p{Ll}+ | [^\p{L}\n]{1,200}\n[^\p{L}\n]{1,200}\n)`;
const AFTER_PROMPT = new RegExp(
  String.raw`\n|\p{L}[^\n\p{L}]{0,9}?(?:${AFTER_MARK}|${AFTER_COLON})`,
  "gu",
);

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
  /** How many of those came before the last input, and before the last choice. */
  readonly beforeLast: number;
  readonly beforeChoice: number;
}

export interface Turn extends Situation {
  readonly lines: readonly Line[];
}

/** Each test's turns. A test in which the program crashed, or printed too much, has none. */
export type Output = readonly (readonly Turn[])[];

export function linesIn(turns: readonly Turn[]): Line[] {
  return turns.flatMap(({ lines }) => lines);
}

/** Where the prompt of a waiting program starts: it is an unfinished line, or one that asks. */
export function promptStart(printed: string): number {
  const text = printed.trimEnd();
  const line = text.slice(text.lastIndexOf("\n") + 1).slice(-LONGEST_PROMPT);
  const sentence = LAST_SENTENCE.exec(line)?.[0] ?? "";
  const isUnfinished = !printed.slice(text.length).includes("\n");
  return isUnfinished || PROMPT.test(sentence) ? text.length - sentence.length : printed.length;
}

/** Whether a screen ends in words or a mark that ask for input. */
export function asks(printed: string): boolean {
  return PROMPT.test(printed.slice(promptStart(printed)));
}

/** A waiting program's prompt, in a form that is the same whatever numbers are in it. */
export function promptOf(printed: string): string {
  return lineOf(printed.slice(promptStart(printed))).shape;
}

export function inputText({ stdin = "" }: AnsweredTest): string {
  return new TextDecoder().decode(Uint8Array.fromBase64(stdin));
}

/** The numbers and words of some input, and each symbol that stands alone, such as an operator. */
function fields(text: string): Token[] {
  const isAlone = ({ column, text: { length } }: Token): boolean =>
    !`${text[column - 1] ?? ""}${text[column + length] ?? ""}`.trim();
  return lineOf(text).tokens.filter((token) =>
    token.numeral || token.kind === "word" || isAlone(token)
  );
}

/** Whatever a screen tells the user to type, in a menu or in a sentence. */
export function keysOn(screen: string): Set<string> {
  const { offers, text } = readQuestion(screen.slice(-LONGEST_MENU));
  const quoted = text.match(/(?<=(?<!\p{L})['"[])[\p{L}\d]+(?=['"\]])/gu) ?? [];
  return new Set([...offers.map(({ key }) => key), ...quoted].map((key) => key.toLowerCase()));
}

/** The keys that a screen offers, each with the words of its entry. */
export function menuIn(screen: string): Map<string, string[]> {
  const { kind, offers } = readQuestion(screen.slice(-LONGEST_MENU));
  const entries = kind === "menu" || kind === "yes-no" ? offers : [];
  return new Map(
    entries.map((
      { key, label },
    ) => [key.toLowerCase(), lineOf(label).tokens.filter(isWord).map(({ stem }) => stem)]),
  );
}

/** The situation of each turn of each test. */
export function situationsIn(tests: readonly AnsweredTest[]): Situation[][] {
  const prompts = tests.map(({ answers }) =>
    answers.map(({ printed, next }) => next === "ends" ? "(end)" : promptOf(printed))
  );
  const following = new Map<string, Set<string>>();
  for (const each of prompts) {
    each.slice(1).forEach((prompt, at) => following.getOrInsert(each[at], new Set()).add(prompt));
  }
  const menus = new Map<string, ReadonlyMap<string, unknown>>();

  return tests.map((test, n) => {
    const input = fields(
      [...test.args, inputText(test).slice(0, LONGEST_INPUT)].join("\n"),
    );
    let [question, choice, beforeChoice] = ["(start)", "", 0];
    return test.answers.map((answer, at): Situation => {
      const last = test.inputs[at - 1] ?? "";
      const isChoice = menus.get(question)?.has(last.toLowerCase()) ?? false;
      const beforeLast = at === 0 ? 0 : input.length;
      if (isChoice) [choice, beforeChoice] = [last.toLowerCase(), input.length];
      else for (const field of fields(last)) input.push(field);
      // A prompt that follows another whatever is typed, as a menu may, asks for something new.
      const isNew = prompts[n][at] !== prompts[n][at - 1] &&
        following.get(prompts[n][at - 1])?.size === 1 && prompts[n][at] !== question;
      const next = answer.next === "asks again" && isNew ? "waits" : answer.next;
      const situation = {
        test,
        question,
        next,
        choice,
        isChoice,
        input,
        typed: input.length,
        beforeLast,
        beforeChoice,
      };
      if (next === "waits") {
        menus.getOrInsertComputed(question = prompts[n][at], () => menuIn(answer.printed));
      }
      return situation;
    });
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
    const asks = how === "reads a file" && /\p{L}{2}.*[:?>]$/u.test(text.slice(-LONGEST_PROMPT));
    const line = withoutIgnored(lineOf(text, reply, start), ignore);
    if (start === prompt || asks) line.part = "prompt";
    if (n > 0 && printed[start - 1] !== "\n") line.follows = "prompt";
    else if (/\n\s*\n$/.test(printed.slice(Math.max(0, start - LONGEST_PROMPT), start))) {
      line.follows = "gap";
    }
    return line;
  }).filter(({ tokens }) => tokens.length > 0);
}

export function turnOf(
  situation: Situation,
  printed: string,
  at: number,
  hasEnded: boolean,
  ignore: readonly string[],
): Turn {
  const how = situation.test.stdin !== undefined ? "reads a file" : hasEnded ? "ends" : "waits";
  return { ...situation, lines: linesOf(printed, at, how, ignore) };
}

/** The items in groups that agree in each part of their key. */
export function groups<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown[]): Item[][] {
  return [...Map.groupBy(items, (item) => keyOf(item).join("\n")).values()];
}

/** What each of these lists holds equally often. */
export function steadyIn(lists: Iterable<readonly string[]>): Set<string> {
  let steady: [string, string[]][] | undefined;
  for (const list of lists) {
    const counts = Map.groupBy(list, (each) => each);
    steady = steady?.filter(([each, { length }]) => counts.get(each)?.length === length) ??
      [...counts];
    if (steady.length === 0) break;
  }
  return new Set(steady?.map(([each]) => each));
}
