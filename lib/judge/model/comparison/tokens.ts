// Output as lines of numbers, words and symbols, and when two of those are the same.

import { plainPhrase } from "../../../report/questions.ts";
import { type Numeral, numeralsIn } from "../../reading/numerals.ts";

/** A word keeps a sign after it, as the grade A+ does. A run of one symbol is one token. */
const WORD_OR_SYMBOL =
  /\p{L}+(?=n['’]t\b)|n['’]t\b|(?<=\p{L})['’](?:s|re|ll|ve|m)\b|[\p{L}\p{M}]+(?:[+-](?![^\s.,!]))?|(\S)\1*/gu;
const PUNCTUATION = /^[.,:;!?'"’()[\]{}$€£]/;
const NEGATION = /^(not?|never|cannot|neither|false)$/;

export interface Token {
  /** Punctuation is a symbol such as a comma that touches a word or a number. */
  readonly kind: "number" | "word" | "symbol" | "punctuation";
  readonly text: string;
  /** A word in lower case and in the singular, or else the text. */
  readonly stem: string;
  readonly column: number;
  readonly numeral?: Numeral;
  readonly line: Line;
  /** It is a number, or a word that was typed. */
  isValue: boolean;
  role: "answer" | "wording" | "echo";
  /** It goes up or down by one with each line of its shape, as the number of a round does. */
  isCounter?: boolean;
}

export interface Line {
  readonly text: string;
  /** The reply that it is part of, and where it starts there. */
  readonly reply: number;
  readonly offset: number;
  /** The program may have waited for input after it. */
  readonly isPrompt: boolean;
  /** A line without words is a drawing, or bare numbers. */
  readonly hasWords: boolean;
  tokens: Token[];
  /** Its words and symbols, with # for each value or list of values. */
  shape: string;
  /** Every test starts with this line, as with a banner or a menu. */
  isOpening?: boolean;
  /** It is all that the program ever says before it asks this question again. */
  isComplaint?: boolean;
  isBoard?: boolean;
}

function stemOf(word: string): string {
  return word.normalize().toLowerCase().replace(/^(n['’]t|non)$/, "not").replace(/(?<=..)ies$/, "y")
    .replace(/(?<=..[^s])s$|(?<=...)ed$/, "");
}

export function lineOf(text: string, reply = 0, offset = 0, isPrompt = false): Line {
  // A row of a board, such as XOX, is no word.
  const hasWords = /\p{L}{2}/u.test(text.replace(/\b[xo]+\b/gi, ""));
  const line: Line = { text, reply, offset, isPrompt, hasWords, tokens: [], shape: "" };
  const add = (kind: Token["kind"], text: string, column: number, numeral?: Numeral): void => {
    const stem = kind === "word" ? stemOf(text) : text;
    line.tokens.push({
      kind,
      text,
      stem,
      column,
      numeral,
      line,
      isValue: !!numeral,
      role: "answer",
    });
  };
  let from = 0;
  for (const numeral of [...numeralsIn(text), undefined]) {
    for (const { 0: found, index } of text.slice(from, numeral?.index).matchAll(WORD_OR_SYMBOL)) {
      const at = from + index;
      const neighbours = `${text[at - 1] ?? ""}${text[at + found.length] ?? ""}`;
      const touches = (hasWords ? /\S/ : /[\p{L}\d]/u).test(neighbours);
      if (/^(nan|inf)$/.test(found)) {
        add("number", found, at, { text: found, index: at, value: NaN, decimals: 0 });
      } else if (/^[\p{L}\p{M}]/u.test(found)) add("word", found, at);
      else add(PUNCTUATION.test(found) && touches ? "punctuation" : "symbol", found, at);
    }
    if (!numeral) break;
    add("number", numeral.text, numeral.index, numeral);
    from = numeral.index + numeral.text.length;
  }
  line.shape = shapeOf(line.tokens);
  return line;
}

export function shapeOf(tokens: readonly Token[]): string {
  return tokens.filter(({ kind }) => kind !== "punctuation")
    .map(({ isValue, stem }) => isValue ? "#" : stem.replaceAll("#", "♯"))
    .filter((each, at, all) => each !== "#" || all[at - 1] !== "#").join(" ");
}

/** A line's text, with each token that `rewrite` has a text for replaced. */
export function rewritten(
  { text, tokens }: Line,
  rewrite: (token: Token) => string | undefined,
): string {
  let from = 0;
  return tokens.map((token) => {
    const before = text.slice(from, token.column);
    from = token.column + token.text.length;
    return before + (rewrite(token) ?? token.text);
  }).join("") + text.slice(from);
}

/** Lines as `phrases` and the keys of questions name them: # is a number, and _ a typed word. */
export function phraseOf(lines: readonly Line[], spelledOut?: ReadonlySet<Token>): string {
  return lines.map((line) =>
    line.isBoard && !spelledOut?.size ? "(a board)" : plainPhrase(rewritten(line, (token) => {
      if (spelledOut?.has(token)) return undefined;
      if (token.isValue) return token.numeral ? "#" : "_";
      return line.hasWords && /^([-=*_~+#─═━•])\1\1/u.test(token.text)
        ? " "
        : token.text.replaceAll("#", "♯");
    }))
  ).join(" / ");
}

/** Takes out each clause that holds the words of an `ignore`, in which # is any number. */
export function withoutIgnored(line: Line, ignore: readonly string[]): Line {
  if (ignore.length === 0) return line;
  const shapes = ignore.map((words) => lineOf(words.replaceAll("#", "0")).shape);
  const clauses: Token[][] = [[]];
  for (const token of line.tokens) {
    clauses.at(-1)!.push(token);
    const isEnd = /^[,.!?;] /.test(line.text.slice(token.column, token.column + 2));
    // Words that run over a comma are found with the clause that follows it.
    const begun = shapeOf(clauses.at(-1)!.slice(-2));
    if (isEnd && !shapes.some((shape) => ` ${shape}`.includes(` ${begun} `))) clauses.push([]);
  }
  line.tokens = clauses.filter((clause) => !shapes.some((shape) => shapeOf(clause).includes(shape)))
    .flat();
  line.shape = shapeOf(line.tokens);
  return line;
}

export function isNegated({ tokens }: Line): boolean {
  return tokens.filter(({ stem, isValue }) => !isValue && NEGATION.test(stem)).length % 2 === 1;
}

/** The dash in "is:-7" may be no minus sign, and the one in "is-7" may be. */
function hasDoubtfulSign({ text, column, line }: Token): boolean {
  return /:-\d$|\p{L}-\d$/u.test(
    line.text.slice(Math.max(0, column - 2), column) + /-?\d?/.exec(text)![0],
  );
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
    const digits = ({ text }: Numeral): string =>
      text.replace(/\.0*$/, "").replace(/^[-−0]+|,/g, "");
    const areLong = Math.abs(a.value) > 2 ** 53 && a.decimals >= 0 && b.decimals >= 0;
    return gap === 0 && (!areLong || digits(a) === digits(b)) ? "same" : "other";
  }
  // The excess makes up for binary fractions.
  const unit = 10 ** -Math.min(a.decimals, b.decimals) * (1 + 1e-6);
  if (gap <= Math.max(unit / 2, Math.abs(a.value) / 1e6)) return "same";
  return gap <= unit ? "near" : "other";
}
