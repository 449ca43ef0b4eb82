// The ways in which the right answer can be shown otherwise. Each is a question, and proves no fault.

import type { Pair } from "./align.ts";
import type { ModelOutput } from "./model.ts";
import { isAnswer, isResult, isWord, likeness, linesWith, type Token, tokensOf } from "./tokens.ts";

/** A longer line is a list, and its numbers have no labels of their own. */
const LONGEST_LABELLED = 60;

export interface OtherForm {
  readonly form: "rounding" | "padding" | "letter case" | "label" | "spacing";
  readonly pair: Pair;
}

/** The words that name a number: those before it, as in "sum 5, mean 2", or after, as in "5 cats". */
export function labelOf(number: Token): Set<string> {
  const { tokens, text } = number.line;
  if (tokens.length > LONGEST_LABELLED) return new Set();
  const numbers = tokens.filter((token) => token === number || isResult(token));
  const n = numbers.indexOf(number);
  const wordsFollow = /\p{L}{3}\W?$/u.test(text.slice(-4)) && !/[:=]/.test(text);
  const [from, to] = numbers.length === 1
    ? []
    : wordsFollow
    ? [number, numbers[n + 1]]
    : [numbers[n - 1], number];
  const words = tokens.slice(from && tokens.indexOf(from), to && tokens.indexOf(to));
  return new Set(
    words.filter((token) => isWord(token) && token.text.length > 2).map(({ stem }) => stem),
  );
}

/** Whether a number has the words that set another of the model's apart, and none of its own. */
function isMislabelled([wanted, shown]: Pair, rivals: readonly Set<string>[]): boolean {
  if (rivals.length < 2 || shown.line.shape === wanted.line.shape) return false;
  const [own, given] = [labelOf(wanted), labelOf(shown)];
  return rivals.some((rival) => {
    const apart = own.difference(rival);
    return apart.size > 0 && apart.isDisjointFrom(given) &&
      !rival.difference(own).isDisjointFrom(given);
  });
}

/** The space before a token, or a line break and the token's indentation. */
function gapBefore({ line, column }: Token, before?: Token): string {
  return before?.line === line
    ? line.text.slice(before.column + before.text.length, column)
    : `\n${line.text.slice(0, column)}`;
}

/**
 * The first token that stands elsewhere in a drawing, or in a text that was typed. In a table only
 * the rows count, and a list of numbers may stand in a row or a column.
 */
function misplaced(pairs: readonly Pair[], { literal }: ModelOutput): Pair | undefined {
  const isText = (token: Token): boolean =>
    token.kind === "punctuation" || (isAnswer(token) && !token.numeral);
  const lines = linesWith(pairs.map(([token]) => token)).filter(({ tokens, kind }) =>
    kind === "prose"
      ? tokens.every(isText) && tokens.some((token) => literal.has(token))
      : kind !== "board"
  );
  const widths = new Set(lines.map(({ tokens }) => tokens.length));
  const isTable = widths.size === 1 && lines.every(({ kind }) => kind === "numbers");
  if (isTable && (lines.length === 1 || widths.has(1))) return undefined;
  const isDrawn = new Set(lines);
  return pairs.filter(([{ line }]) => isDrawn.has(line)).find((pair, n, all) => {
    const [wanted, shown] = pair.map((token, side) => gapBefore(token, all[n - 1]?.[side]));
    // A label or a prompt may stand in front.
    const onlyRowsCount = isTable || /\S/.test(wanted + shown) ||
      (isWord(pair[0]) && pair[0].line.tokens.length === 1);
    return onlyRowsCount ? (wanted[0] === "\n") !== (shown[0] === "\n") : wanted !== shown;
  });
}

/** The first example of each form in these pairs of equal tokens, which answer this question. */
export function otherFormsIn(
  pairs: readonly Pair[],
  question: string,
  model: ModelOutput,
): OtherForm[] {
  const answers = pairs.filter(([wanted]) => isAnswer(wanted));
  const numbers = pairs.filter(([wanted]) => isResult(wanted));
  const rivals = numbers.length === 0
    ? []
    : tokensOf((model.outcomes.get(question) ?? []).filter(({ tokens }) =>
      tokens.length <= LONGEST_LABELLED
    )).filter(isResult).map(labelOf);
  const padding = ({ text }: Token): string => /^-?(0+)\d/.exec(text)?.[1] ?? "";
  const isName = ([a, b]: Pair): boolean =>
    isWord(a) && a.line.kind !== "board" && (model.literal.has(a) || (a.isValue && b.isValue));
  const found: [OtherForm["form"], Pair | undefined][] = [
    ["rounding", numbers.find(([a, b]) => likeness(a, b) === "near")],
    ["padding", numbers.find(([a, b]) => padding(a) !== padding(b))],
    ["letter case", pairs.find((pair) => isName(pair) && pair[0].text !== pair[1].text)],
    ["label", numbers.find((pair) => isMislabelled(pair, rivals))],
    ["spacing", misplaced(answers, model)],
  ];
  return found.flatMap(([form, pair]) => pair ? [{ form, pair }] : []);
}
