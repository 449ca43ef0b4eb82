// The ways in which the right answer can be shown otherwise. Each is a question, and proves no fault.

import type { Pair } from "./align.ts";
import { mislabelled, swappedEchoes } from "./labels.ts";
import type { ModelOutput } from "./model.ts";
import {
  isAnswer,
  isResult,
  isWord,
  likeness,
  type Line,
  linesWith,
  type Token,
} from "./tokens.ts";

export interface OtherForm {
  readonly form: "rounding" | "padding" | "letter case" | "plural" | "label" | "order" | "spacing";
  readonly pair: Pair;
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
    const onlyRowsCount = isTable || /\S/.test(wanted + shown);
    return onlyRowsCount ? (wanted[0] === "\n") !== (shown[0] === "\n") : wanted !== shown;
  });
}

/** The first example of each form in these pairs of equal tokens. */
export function otherFormsIn(
  wanted: readonly Line[],
  shown: readonly Line[],
  pairs: readonly Pair[],
  model: ModelOutput,
): OtherForm[] {
  const answers = pairs.filter(([wanted]) => isAnswer(wanted));
  const numbers = pairs.filter(([wanted]) => isResult(wanted));
  const padding = ({ text }: Token): string => /^-?(0+)\d/.exec(text)?.[1] ?? "";
  const isName = ([a, b]: Pair): boolean =>
    isWord(a) && a.line.kind !== "board" && (model.literal.has(a) || (a.isValue && b.isValue));
  const found: [OtherForm["form"], Pair | undefined][] = [
    ["rounding", numbers.find(([a, b]) => likeness(a, b) === "near")],
    ["padding", numbers.find(([a, b]) => padding(a) !== padding(b))],
    ["letter case", pairs.find((pair) => isName(pair) && pair[0].text !== pair[1].text)],
    [
      "plural",
      pairs.find(([a, b]) => model.inflected.has(a.stem) && a.text.length !== b.text.length),
    ],
    ["label", mislabelled(wanted, shown, pairs, model.labels)],
    ["order", swappedEchoes(wanted, shown, pairs)],
    ["spacing", misplaced(answers, model)],
  ];
  return found.flatMap(([form, pair]) => pair ? [{ form, pair }] : []);
}
