// The ways in which the right answer can be shown otherwise. Each is a question, and proves no fault.

import type { Pair } from "./align.ts";
import type { ModelOutput } from "./model.ts";
import { isAnswer, isResult, isWord, likeness, linesWith, type Token, tokensOf } from "./tokens.ts";
import { listsIn } from "./values.ts";

/** A question with more labelled results than this has data for its answer. */
const MOST_LABELS = 60;

export interface OtherForm {
  readonly form: "rounding" | "padding" | "letter case" | "label" | "spacing";
  readonly pair: Pair;
}

/** The words that name a number: those before it, as in "sum 5, mean 2", or after, as in "5 cats". */
export function labelOf(number: Token): ReadonlySet<string> {
  if (number.label) return number.label;
  const { tokens, text } = number.line;
  if (!isResult(number)) return new Set();
  const words: string[][] = [[]];
  const lists = listsIn(number.line).filter((list) => list.some(isResult));
  const starts = new Set(lists.map(([first]) => first));
  for (const token of tokens) {
    if (starts.has(token)) words.push([]);
    else if (isWord(token) && token.text.length > 2) words.at(-1)!.push(token.stem);
  }
  const wordsFollow = /\p{L}{3}\W?$/u.test(text.slice(-4)) && !/[:=]/.test(text);
  lists.forEach((list, n) => {
    const label = new Set(lists.length === 1 ? words.flat() : words[n + Number(wordsFollow)]);
    for (const token of list) token.label = label;
  });
  return number.label ??= new Set();
}

/** Whether a number has the words that set another of the model's apart, and none of its own. */
function isMislabelled([wanted, shown]: Pair, rivals: readonly ReadonlySet<string>[]): boolean {
  if (rivals.length < 2 || !isResult(shown) || shown.line.shape === wanted.line.shape) return false;
  const [own, given] = [labelOf(wanted), labelOf(shown)];
  return rivals.some((rival) => {
    const apart = own.difference(rival);
    return apart.size > 0 && apart.isDisjointFrom(given) &&
      !rival.difference(own).isDisjointFrom(given);
  });
}

/** The space before a token, or the line breaks and the token's indentation. */
function gapBefore({ line, column }: Token, before?: Token): string {
  if (before?.line === line) return line.text.slice(before.column + before.text.length, column);
  const isApart = before?.line.reply === line.reply && line.follows === "gap";
  return `${isApart ? "\n\n" : "\n"}${
    line.follows === "prompt" ? ">" : line.text.slice(0, column)
  }`;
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
  const results = numbers.length > 0
    ? tokensOf(model.outcomes.get(question) ?? []).filter(isResult)
    : [];
  const rivals = [...new Set(results.map(labelOf))].slice(0, MOST_LABELS);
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
