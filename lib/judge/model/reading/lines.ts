// Output as lines, each with its numbers taken out.

import { plainPhrase } from "../../../report/phrases.ts";
import type { Input } from "../../../report/result.ts";
import { NUMERAL, type Numeral, numeralOf } from "./numerals.ts";
import { wordsOf } from "./words.ts";

/** More than this is no answer in words and numbers, and would be slow to compare. */
const LONGEST_ANSWER = 20_000;
const RULE = /([-=*_~+♯─═━•])\1{2,}/gu;
const LAST_SENTENCE = /(?<=^|[.!]\s)(?:(?![.!]\s+\S).)*$/;
const PROMPT = /[:?>]\s*$|[([][^()[\]]*\/[^()[\]]*[)\]]\s*$|^\s*(please )?(enter|type|press)\b/i;

export interface Line {
  /** Its text as a plain phrase, with # for each number. */
  readonly shape: string;
  readonly numerals: readonly Numeral[];
}

function lineOf(text: string): Line {
  const numerals: Numeral[] = [];
  const masked = text.replaceAll("#", "♯").replace(NUMERAL, (found, at: number) => {
    numerals.push(numeralOf(found, text.slice(Math.max(0, at - 2), at)));
    return "#";
  });
  return { shape: plainPhrase(masked.replace(RULE, " ")), numerals };
}

/** A teacher's words for a line, in which # stands for any number. */
export function shapeOf(text: string): string {
  return lineOf(text.replaceAll("#", "0")).shape;
}

function strike(line: Line, struck: string): Line {
  const clause = `(?:(?![,.!?;] ).)*`;
  const pattern = `(?<=^|[,.!?;] )${clause}?${RegExp.escape(struck)}${clause}[,.!?;]? ?`;
  const found = line.shape.includes(struck) && new RegExp(pattern).exec(line.shape);
  if (!found) return line;
  const before = line.shape.slice(0, found.index);
  const numbersIn = (text: string): number => text.split("#").length - 1;
  return {
    shape: plainPhrase(before + line.shape.slice(found.index + found[0].length)),
    numerals: line.numerals.toSpliced(numbersIn(before), numbersIn(found[0])),
  };
}

/** The lines that say something. Each clause that holds a shape in `struck` is left out. */
export function linesOf(printed: string, struck: readonly string[] = []): Line[] {
  return printed.slice(0, LONGEST_ANSWER).split("\n")
    .map((text) => struck.reduce(strike, lineOf(text))).filter(({ shape }) => shape !== "");
}

/** The shapes of some lines, each once. A list of numbers has one shape, however long it is. */
export function shapesOf(lines: readonly Line[]): string[] {
  return [...new Set(lines.map(({ shape }) => shape.replace(/#(?:[ ,;]+#)+/g, "#")))];
}

export function wordingOf(printed: string): string {
  return shapesOf(linesOf(printed)).join("\n");
}

/** The words of each number in a line: before it, as in "sum #, mean #", or after, as in "# cats". */
export function labelsOf({ shape }: Line): string[][] {
  const parts = shape.split("#");
  const wordsFollow = wordsOf(parts[0]).length === 0 && wordsOf(parts.at(-1)!).length > 0;
  // Of the text between two numbers, what belongs to the first and what to the second.
  const halves = parts.map((text, at) => {
    if (at === 0 || at === parts.length - 1) return [text, text];
    const end = text.search(/[,;.] | and /);
    return end >= 0 ? [text.slice(0, end), text.slice(end)] : wordsFollow ? [text, ""] : ["", text];
  });
  return halves.slice(1).map(([after], at) => [...wordsOf(halves[at][1]), ...wordsOf(after)]);
}

export function wordBefore({ shape }: Line, at: number): string {
  return wordsOf(shape.split("#", at + 1).join(" ")).at(-1) ?? "";
}

export function lastShape(printed: string): string {
  return linesOf(printed.slice(-LONGEST_ANSWER)).at(-1)?.shape ?? "";
}

export function asksYesOrNo(shape: string): boolean {
  return /\by(es)?\W+(or )?no?\b/.test(shape);
}

export function isClosingQuestion(shape: string): boolean {
  return asksYesOrNo(shape) || /again|another|continue|repeat|press|exit|quit/.test(shape);
}

/**
 * What a waiting program printed before its prompt. If it is known to be asking for something, any
 * unfinished line is that prompt.
 */
export function withoutPrompt(printed: string, isAsking: boolean): string {
  const text = printed.trimEnd();
  const line = text.slice(text.lastIndexOf("\n") + 1).slice(-200);
  const sentence = LAST_SENTENCE.exec(line)?.[0] ?? "";
  const isUnfinished = isAsking && !printed.slice(text.length).includes("\n");
  return isUnfinished || PROMPT.test(sentence)
    ? text.slice(0, text.length - sentence.length)
    : printed;
}

/** The numbers among some inputs, under keys that say where each stands from either end. */
export function typedNumerals(inputs: readonly Input[]): Map<number, Numeral> {
  const numerals = linesOf(inputs.join("\n")).flatMap((line) => line.numerals);
  return new Map(numerals.flatMap((each, at) => [[at, each], [at - numerals.length, each]]));
}

/** Takes out of each answer any typed word that all of the answers repeat. */
export function withoutEchoes(
  answers: readonly { readonly shapes: readonly string[]; readonly inputs: readonly Input[] }[],
): string[][] {
  const typed = answers.map(({ inputs }) => inputs.map((input) => lineOf(input ?? "").shape));
  let texts = answers.map(({ shapes }) => shapes.join("\n"));
  for (let at = 0; at < (typed[0]?.length ?? 0); at++) {
    const words = typed.map((inputs) => inputs[at] ?? "");
    if (new Set(words).size < 2 || !words.every((word) => /\p{L}/u.test(word))) continue;
    const echoes = words.map((word) =>
      new RegExp(`(?<!\\p{L})${RegExp.escape(word)}(?!\\p{L})`, "u")
    );
    if (texts.every((text, n) => echoes[n].test(text))) {
      texts = texts.map((text, n) => text.replace(echoes[n], "_"));
    }
  }
  return texts.map((text) => text.split("\n").filter(Boolean));
}

/** Each answer's shapes, less those that all of them have. */
export function withoutShared(answers: readonly (readonly string[])[]): string[][] {
  const shared = answers[0]?.filter((shape) => answers.every((other) => other.includes(shape)));
  return answers.map((shapes) => shapes.filter((shape) => !shared.includes(shape)));
}
