// An echo, a counter or a fixed number may be left out or added, but not replaced by another.

import type { Pair } from "./align.ts";
import {
  isAnswer,
  isChecked,
  isDrawn,
  isValue,
  type Line,
  type Token,
  tokensOf,
  valueOf,
} from "./tokens.ts";

/** The values of the lines that the other program has in the same words, but with other values. */
export function replacedInSameWords(wanted: readonly Line[], shown: readonly Line[]): Token[] {
  const textOf = ({ shape, tokens }: Line): string =>
    `${shape} ${tokens.filter(isValue).map(valueOf)}`;
  const [a, b] = [[wanted, shown], [shown, wanted]].map(([own, other]) => {
    const [shapes, texts] = [new Set(other.map(({ shape }) => shape)), new Set(other.map(textOf))];
    return tokensOf(
      own.filter((line) =>
        line.kind === "prose" && (line.part !== "prompt" || line.reply === 0) &&
        shapes.has(line.shape) && !texts.has(textOf(line))
      ),
    ).filter(isValue);
  });
  return a.length > 0 && b.length > 0 ? a.concat(b) : [];
}

/** The first number beside the answer that each program shows more often than the other. */
function otherNumbers(
  wanted: readonly Line[],
  shown: readonly Line[],
  pairs: readonly Pair[],
): Pair[] {
  const answers = new Set(pairs.filter(([first]) => isChecked(first)).flat());
  const [a, b] = [wanted, shown].map((lines) =>
    tokensOf(lines.filter(({ part }) => part === "reply"))
      .filter((token) => token.numeral && !isAnswer(token) && !answers.has(token))
  );
  const [lacking, added] = [[a, b], [b, a]].map(([own, other]) => {
    const left = Map.groupBy(other, valueOf);
    return own.find((token) => !left.get(valueOf(token))?.pop());
  });
  return lacking && added ? [[lacking, added]] : [];
}

/** A word in the place of one that was typed, in a line that is otherwise the model's. */
function otherWords(pairs: readonly Pair[]): Pair[] {
  const partners = new Map(pairs.map(([{ line }, partner]) => [line, partner.line]));
  return [...partners].flatMap(([line, { tokens }]) => {
    if (isDrawn(line) || line.tokens.length !== tokens.length) return [];
    const differing = line.tokens.map((token, n): Pair => [token, tokens[n]])
      .filter(([first, second]) => valueOf(first) !== valueOf(second) && !first.numeral);
    return differing.every(([{ role }]) => role === "echo") ? differing : [];
  });
}

/** In a program's own words these may mean something else, so they prove nothing. */
export function replacedInOwnWords(
  wanted: readonly Line[],
  shown: readonly Line[],
  pairs: readonly Pair[],
): Pair[] {
  return [...otherNumbers(wanted, shown, pairs), ...otherWords(pairs).slice(0, 1)];
}
