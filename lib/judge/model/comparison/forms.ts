// The ways in which the right answer can be shown otherwise. Each is a question, and proves no fault.

import type { Pair } from "./align.ts";
import { mislabelled, swappedEchoes } from "./labels.ts";
import type { ModelOutput } from "./model.ts";
import { isChecked, isValue, likeness, type Line, linesWith, type Token } from "./tokens.ts";
import { groups } from "./turns.ts";

export interface OtherForm {
  readonly form:
    | "rounding"
    | "padding"
    | "letter case"
    | "plural"
    | "label"
    | "order"
    | "spacing"
    | "punctuation";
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
  const way = [...new Set(moved.map(({ way }) => way))].sort().join(", ");
  return moved.slice(0, 1).map(({ pair }) => ({ form: "spacing", way, pair }));
}

/** The marks among and around these tokens, with _ for each word or number. */
function marksAround(tokens: readonly Token[], counts: (mark: string) => boolean): string {
  return groups(tokens, ({ line }) => [line.reply, line.offset]).map((row) => {
    const [{ line: { text }, column }, last] = [row[0], row.at(-1)!];
    const end = last.column + last.text.length;
    const before = /[\p{P}\p{S}]*$/u.exec(text.slice(Math.max(0, column - 9), column))![0];
    const after = /^[\p{P}\p{S}]*/u.exec(text.slice(end))![0];
    return (before + text.slice(column, end) + after)
      .replace(
        /([\p{L}\p{M}\d]+)|[^]/gu,
        (mark, word) => word ? "_" : mark.trim() && counts(mark) ? mark : "",
      );
  }).join("");
}

/** Punctuation is wording, but for a typed mark in a text, and any mark where the rest is an echo. */
function punctuation(
  answers: readonly Pair[],
  { literal, repeatsInput, typedMarks }: ModelOutput,
): OtherForm[] {
  const pairs = answers.filter(([token]) =>
    token.line.kind !== "board" && (repeatsInput || literal.has(token))
  );
  const [wanted, shown] = [0, 1].map((side) =>
    marksAround(pairs.map((pair) => pair[side]), (mark) => repeatsInput || typedMarks.has(mark))
  );
  const [a, b] = [wanted, shown].map((marks) =>
    [...new Set(marks.replaceAll("_", ""))].sort().join("")
  );
  if (wanted === shown || a + b === "") return [];
  return [{
    form: "punctuation",
    way: `${JSON.stringify(b)} for ${JSON.stringify(a)}`,
    pair: pairs[0],
  }];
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
    ...spacing(answers, model),
    ...punctuation(answers, model),
  ];
  return groups(all, ({ form, way }) => [form, way]).map(([first]) => first);
}
