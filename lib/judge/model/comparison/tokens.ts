// Output as lines of numbers, words and symbols, and when two of those are the same.

import { plainPhrase } from "../../../report/questions.ts";
import { type Numeral, numeralsIn } from "../../reading/numerals.ts";

/** The n't and 's of a word stand apart, the sign of A+ does not, and a run of a symbol is one. */
const WORD_OR_SYMBOL =
  /\p{L}{1,9}(?=n['’]t\b)|n['’]t\b|(?<=\p{L})['’](?:s|re|ll|ve|m)\b|[\p{L}\p{M}]+(?:[+-](?![^\s.,!]))?|(\S)\1*/gu;
const PUNCTUATION = /^[.,:;!?'"’()[\]{}$€£]/;
const NEGATION = /^(not?|never|cannot|neither|false)$/;
/** Words that tell no outcome from another. A capital A may be a grade or a player. */
export const FILLER = /^(a|[Aa]n|[Aa]nd|[Tt]he|is|are|[Ii]t|[Tt]his|[Tt]hat)$/;
const RULE = /^([-=*_~+#─═━•])\1\1/u;

export interface Token {
  /** Punctuation is a symbol such as a comma that touches a word or a number. */
  readonly kind: "number" | "word" | "symbol" | "punctuation";
  readonly text: string;
  /** A word in lower case and without its ending, or else the text. */
  readonly stem: string;
  readonly column: number;
  readonly numeral?: Numeral;
  readonly line: Line;
  /** It is a number, a word or symbol that was typed, or a mark on a board. */
  isValue: boolean;
  /** An echo repeats an input, and a counter only numbers the lines, as in "Round 2". */
  role: "answer" | "wording" | "echo" | "counter";
  /** For a value: how many stand side by side with it, and how many such lists come before them. */
  listLength?: number;
  place?: number;
  /** The other program must show it too. */
  isChecked?: boolean;
}

export interface Line {
  readonly text: string;
  /** The reply that it is part of, and where it starts there. */
  readonly reply: number;
  readonly offset: number;
  /** Prose has a word of two letters or more, and a drawing has neither that nor a digit. */
  kind: "prose" | "numbers" | "drawing" | "board";
  /** The opening is what every test shows on its way in, and a complaint refuses bad input. */
  part: "reply" | "prompt" | "opening" | "complaint";
  /** Every test shows it at some point, if only with other echoes and counters. */
  isUsual?: boolean;
  tokens: Token[];
  /** Its words and symbols, with # for each value or list of values. */
  shape: string;
  /** The same with # for all data, once that is known. All drawings have one pattern. */
  pattern: string;
  /** What stands before it, if that is an empty line, or a prompt in the same row. */
  follows?: "gap" | "prompt";
}

export function tokensOf(lines: readonly Line[]): Token[] {
  return lines.flatMap(({ tokens }) => tokens);
}

export function linesWith(tokens: readonly Token[]): Line[] {
  return [...new Set(tokens.map(({ line }) => line))];
}

export function isAnswer({ role }: Token): boolean {
  return role === "answer";
}

export function isChecked(token: Token): boolean {
  return token.isChecked === true;
}

export function isValue(token: Token): boolean {
  return token.isValue;
}

/** A character that varies, such as a grade or a check digit, is judged as a value is. */
export function isData(token: Token): boolean {
  return token.isValue || (token.text.length === 1 && isAnswer(token));
}

export function isResult(token: Token): boolean {
  return token.kind === "number" && isAnswer(token);
}

/** A word of the program's own, and not one that was typed. */
export function isWord({ kind, isValue }: Token): boolean {
  return kind === "word" && !isValue;
}

export function isDrawn({ kind }: Line): boolean {
  return kind === "board" || kind === "drawing";
}

export function isPrompt({ part }: Line): boolean {
  return part === "prompt";
}

export function isSaid({ part, tokens }: Line): boolean {
  return (part === "reply" || part === "complaint") && tokens.length > 0;
}

/** "No. of" stands for "number of". */
export function isNegation(token: Token): boolean {
  const { stem, line, column } = token;
  return isWord(token) && NEGATION.test(stem) &&
    !/^no\.? ?of\b/i.test(line.text.slice(column, column + 7));
}

/** The same for 7, 07 and 7.0. */
export function valueOf({ numeral, stem }: Token): number | string {
  return numeral?.value ?? stem;
}

export function shapeOf(tokens: readonly Token[], isMasked = isValue): string {
  return tokens.filter(({ kind }) => kind !== "punctuation")
    .map((token) => isMasked(token) ? "#" : token.stem.replaceAll("#", "♯"))
    .filter((each, at, all) => each !== "#" || all[at - 1] !== "#").join(" ");
}

function stemOf(word: string): string {
  return word.normalize().toLowerCase().replace(/^(n['’]t|non)$/, "not")
    .replace(/(?<=..)ies$/, "y").replace(/(?<=..[^s])s$|(?<=...)ed$/, "");
}

export function lineOf(text: string, reply = 0, offset = 0): Line {
  // A row of a board, such as XOX, is no word.
  const isProse = /\p{L}{2}/u.test(text.replace(/\b[xo]+\b/gi, ""));
  const kind = isProse ? "prose" : /\d/.test(text) ? "numbers" : "drawing";
  const line: Line = {
    text,
    reply,
    offset,
    kind,
    part: "reply",
    tokens: [],
    shape: "",
    pattern: "",
  };
  function add(kind: Token["kind"], text: string, column: number, numeral?: Numeral): void {
    const [stem, isValue] = [kind === "word" ? stemOf(text) : text, kind === "number"];
    line.tokens.push({ kind, text, stem, column, numeral, line, isValue, role: "answer" });
  }
  let from = 0;
  for (const numeral of [...numeralsIn(text), undefined]) {
    for (const { 0: found, index } of text.slice(from, numeral?.index).matchAll(WORD_OR_SYMBOL)) {
      const at = from + index;
      const neighbours = `${text[at - 1] ?? ""}${text[at + found.length] ?? ""}`;
      const touches = (isProse ? /\S/ : /[\p{L}\d]/u).test(neighbours);
      const notANumber = { text: found, index: at, value: NaN, decimals: 0 };
      if (/^(nan|inf)$/.test(found)) add("number", found, at, notANumber);
      else if (/^[\p{L}\p{M}]/u.test(found)) add("word", found, at);
      else add(PUNCTUATION.test(found) && touches ? "punctuation" : "symbol", found, at);
    }
    if (!numeral) break;
    add("number", numeral.text, numeral.index, numeral);
    from = numeral.index + numeral.text.length;
  }
  line.shape = shapeOf(line.tokens);
  return line;
}

/** A line's text, with each token that `rewrite` has a text for replaced. */
export function rewritten(line: Line, rewrite: (token: Token) => string | undefined): string {
  let from = 0;
  return line.tokens.map((token) => {
    const before = line.text.slice(from, token.column);
    from = token.column + token.text.length;
    return before + (rewrite(token) ?? token.text);
  }).join("") + line.text.slice(from);
}

export function maskValue({ isValue, numeral }: Token): string | undefined {
  return numeral ? "#" : isValue ? "_" : undefined;
}

/** A line as `phrases` and the keys of questions name it: # is a number, and _ a typed word. */
export function phraseOf(line: Line, maskOf = maskValue): string {
  return plainPhrase(rewritten(line, (token) => {
    const isRule = line.kind === "prose" && RULE.test(token.text) && !isAnswer(token);
    return maskOf(token) ?? (isRule ? " " : token.text.replaceAll("#", "♯").replaceAll("_", "‗"));
  }));
}

export function phraseOfAll(lines: readonly Line[]): string {
  return lines.map((line) => phraseOf(line)).join(" / ");
}

/** Takes out each clause that holds the words of an `ignore`, in which # is any number. */
export function withoutIgnored(line: Line, ignore: readonly string[]): Line {
  for (const words of ignore) {
    const { shape } = lineOf(words.replaceAll("#", "0"));
    if (!line.shape.includes(shape)) continue;
    const clauses: Token[][] = [[]];
    for (const token of line.tokens) {
      clauses.at(-1)!.push(token);
      const end = line.text.slice(token.column, token.column + 2);
      if (/^[,.!?;] /.test(end) && !words.includes(end)) clauses.push([]);
    }
    line.tokens = clauses.filter((clause) => !shapeOf(clause).includes(shape)).flat();
    line.shape = shapeOf(line.tokens);
  }
  return line;
}

/** The dash in "is:-7" may be no minus sign, and the one in "is-7" may be. */
function hasDoubtfulSign({ text, column, line }: Token): boolean {
  return /:-$|\p{L}-\d$/u.test(line.text.slice(Math.max(0, column - 2), column) + text[0]);
}

/** `near` is one off in the last decimal: too far for a rounding, and too close to be called wrong. */
export function likeness(first: Token, second: Token): "same" | "near" | "other" {
  const [a, b] = [first.numeral, second.numeral];
  if (first.stem === second.stem) return "same";
  if (!a || !b) return "other";
  if (a.value === -b.value && a.value !== 0) {
    return [first, second].some(hasDoubtfulSign) ? "near" : "other";
  }
  const gap = Math.abs(a.value - b.value);
  if (a.decimals === 0 || b.decimals === 0) {
    // Past 2^53, a value has lost its last digits.
    const [x, y] = [a, b].map(({ text }) => text.replace(/^[-−0]+|,|\.0*$/g, ""));
    return gap === 0 && (Math.abs(a.value) <= 2 ** 53 || x === y || /e/i.test(x + y))
      ? "same"
      : "other";
  }
  // The excess makes up for binary fractions.
  const unit = 10 ** -Math.min(a.decimals, b.decimals) * (1 + 1e-6);
  if (gap <= Math.max(unit / 2, Math.abs(a.value) / 1e6)) return "same";
  return gap <= unit ? "near" : "other";
}

/** Whether two lists hold the same tokens, in any order. */
export function areAnagrams(first: readonly Token[], second: readonly Token[]): boolean {
  const [a, b] = [first, second].map((tokens) =>
    tokens.filter(({ kind }) => kind !== "punctuation").toSorted((x, y) =>
      (x.numeral?.value ?? 0) - (y.numeral?.value ?? 0) ||
      Number(x.stem > y.stem) - Number(x.stem < y.stem)
    )
  );
  return a.length > 0 && a.length === b.length &&
    a.every((token, n) => likeness(token, b[n]) === "same");
}
