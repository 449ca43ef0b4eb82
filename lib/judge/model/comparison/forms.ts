// The ways in which the right answer can be shown otherwise. Each is a question, and proves no fault.

import type { Pair } from "./align.ts";
import { mislabelled, swappedEchoes } from "./labels.ts";
import type { ModelOutput } from "./model.ts";
import { replacedInOwnWords } from "./replaced.ts";
import { isChecked, isValue, likeness, type Line, linesWith, type Token } from "./tokens.ts";
import { groups } from "./turns.ts";

/** How far from an answer its marks and blanks may stand. */
const REACH = 80;
const LABEL = /^.*([\p{L}\d]\S*( +[-:=>]+)? |\p{L}[:=>?] ?)/u;
const REMARK = /\s+\S*[\p{L}\d].*/u;

export interface OtherForm {
  readonly form:
    | "rounding"
    | "padding"
    | "letter case"
    | "plural"
    | "label"
    | "order"
    | "spacing"
    | "writing"
    | "value";
  /** How it differs, since a yes to one way is no yes to another. */
  readonly way?: string;
  readonly pair: Pair;
}

function followsNumber({ line, column }: Token): boolean {
  return /\d ?$/.test(line.text.slice(Math.max(0, column - 2), column));
}

/** How two equal tokens are written differently, if that matters. */
function spelling(pair: Pair, { literal }: ModelOutput): OtherForm[] {
  const [wanted, shown] = pair;
  const { text } = shown;
  if (wanted.text === text || wanted.line.kind === "board") return [];
  if (wanted.numeral) {
    if (!isChecked(wanted)) return [];
    if (likeness(wanted, shown) === "near") return [{ form: "rounding", way: "one off", pair }];
    const [a, b] = pair.map(({ text }) => /^-?(0+)\d/.exec(text)?.[1].length ?? 0);
    const way = `${a < b ? "more" : "fewer"} zeros in number ${wanted.place! + 1}`;
    return a === b ? [] : [{ form: "padding", way, pair }];
  }
  if (literal.has(wanted) || pair.every(isValue)) {
    const way = /\p{Lu}/u.test(text) ? /\p{Ll}/u.test(text) ? "mixed" : "capitals" : "small";
    return [{ form: "letter case", way, pair }];
  }
  const isInflected = pair.every(followsNumber) && wanted.text.length !== text.length;
  return isInflected ? [{ form: "plural", pair }] : [];
}

/** One question for all the places, since a yes to the first must not pass the others unseen. */
function inAllWays(
  form: OtherForm["form"],
  places: readonly Omit<OtherForm, "form">[],
): OtherForm[] {
  const way = [...new Set(places.map(({ way }) => way))].sort().join(", ");
  return places.slice(0, 1).map(({ pair }) => ({ form, way, pair }));
}

/** The space before a token, or the line breaks and the token's indentation. */
function gapBefore({ line, column }: Token, before?: Token): string {
  if (before?.line === line) return line.text.slice(before.column + before.text.length, column);
  const isApart = before?.line.reply === line.reply && line.follows === "gap";
  return (isApart ? "\n\n" : "\n") + (line.follows === "prompt" ? ">" : line.text.slice(0, column));
}

/**
 * Whether a token stands elsewhere in a drawing, or in a text that was typed. In a table only the
 * rows count, and a list of numbers may stand in a row or a column.
 */
function spacing(pairs: readonly Pair[], { literal }: ModelOutput): OtherForm[] {
  const isText = (token: Token): boolean =>
    token.kind === "punctuation" || (isChecked(token) && !token.numeral);
  const lines = linesWith(pairs.map(([token]) => token)).filter(({ tokens, kind }) =>
    kind === "prose"
      ? tokens.every(isText) && tokens.some((token) => literal.has(token))
      : kind !== "board"
  );
  const widths = new Set(lines.map(({ tokens }) => tokens.length));
  const isTable = widths.size === 1 && lines.every(({ kind }) => kind === "numbers");
  if (isTable && (lines.length === 1 || widths.has(1))) return [];
  const isDrawn = new Set(lines);
  const moved = pairs.filter(([{ line }]) => isDrawn.has(line)).flatMap((pair, n, all) => {
    const gaps = pair.map((token, side) => gapBefore(token, all[n - 1]?.[side]));
    // A label or a prompt may stand in front.
    const onlyRowsCount = isTable || /\S/.test(gaps.join(""));
    const [wanted, shown] = gaps.map((gap) =>
      JSON.stringify(onlyRowsCount ? /^\n?/.exec(gap)![0] : gap)
    );
    return wanted === shown ? [] : [{ pair, way: `${shown} for ${wanted}` }];
  });
  return inAllWays("spacing", moved);
}

/** A token of a text with the blanks and marks around it, but for those that join it to a label. */
function asWritten(token: Token, before?: Token, after?: Token): string {
  const { line, column, text } = token;
  const end = column + text.length;
  const gap = gapBefore(token, before);
  const head = before?.line === line ? gap : /^\n*/.exec(gap)![0] +
    line.text.slice(Math.max(0, column - REACH), column).replace(LABEL, "");
  const tail = after?.line === line ? "" : line.text.slice(end, end + REACH).replace(REMARK, "");
  const own = token.numeral ? text.replace(/^0+(?=\d)/, "") : "_";
  return (head + own + tail).replace(/[\p{L}\p{M}]+/gu, "_");
}

/** In a text the marks that were typed count. In a copy of the input, all of its writing does. */
function writing(
  answers: readonly Pair[],
  { literal, repeatsInput, typedMarks }: ModelOutput,
): OtherForm[] {
  const pairs = answers.filter(([token]) =>
    token.line.kind !== "board" && (repeatsInput || literal.has(token))
  );
  const changed = pairs.flatMap((pair, n) => {
    const [wanted, shown] = pair.map((token, side) =>
      [...asWritten(token, pairs[n - 1]?.[side], pairs[n + 1]?.[side])]
        .filter((mark) => repeatsInput || typedMarks.has(mark)).join("").replace(/\d/g, "0")
    );
    return wanted === shown
      ? []
      : [{ pair, way: `${JSON.stringify(shown)} for ${JSON.stringify(wanted)}` }];
  });
  return inAllWays("writing", changed);
}

/** The first example of each form and way in these pairs of equal tokens. */
export function otherFormsIn(
  wanted: readonly Line[],
  shown: readonly Line[],
  pairs: readonly Pair[],
  model: ModelOutput,
): OtherForm[] {
  const answers = pairs.filter(([first]) => isChecked(first));
  const all: OtherForm[] = [
    ...pairs.flatMap((pair) => spelling(pair, model)),
    ...mislabelled(wanted, shown, pairs, model.names).map((pair): OtherForm => ({
      form: "label",
      pair,
    })),
    ...swappedEchoes(wanted, shown, answers).map((pair): OtherForm => ({ form: "order", pair })),
    ...model.repeatsInput ? [] : spacing(answers, model),
    ...writing(answers, model),
    ...replacedInOwnWords(wanted, shown, pairs).map((pair): OtherForm => (
      { form: "value", way: `${pair[1].text} for ${pair[0].text}`, pair }
    )),
  ];
  return groups(all, ({ form, way }) => [form, way]).map(([first]) => first);
}
