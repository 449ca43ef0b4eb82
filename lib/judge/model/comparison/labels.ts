// A student's own words are not read, but the model's words must stay with the model's values.

import type { Pair } from "./align.ts";
import {
  areAnagrams,
  FILLER,
  isChecked,
  isSaid,
  isValue,
  isWord,
  type Line,
  type Token,
  valueOf,
} from "./tokens.ts";
import { listsIn } from "./values.ts";

/** A line with more tokens than this is data, and so are the lines of a round with more. */
const MOST_PARTS = 60;

type IsResult = (value: Token) => boolean;

function isName(token: Token): boolean {
  const { text, line } = token;
  return isWord(token) &&
    (line.text.startsWith(`${text}:`) || (text.length !== 2 && !FILLER.test(text)));
}

/** The values that a word names: the result that it stands before, unless it is a unit. */
function namedBy(word: Token, tokens: readonly Token[], isResult: IsResult): Token[] {
  const at = tokens.indexOf(word);
  const lists = listsIn(tokens);
  const before = lists.filter(([first]) => tokens.indexOf(first) < at);
  const [last, after] = [before.at(-1)?.at(-1), lists.slice(before.length)];
  const start = last ? tokens.indexOf(last) + 1 : 0;
  const between = tokens.slice(start, after.length > 0 ? tokens.indexOf(after[0][0]) : undefined);
  const names = between.filter(isName);
  // In "It has 4 cats and 7 dogs", the first word after each number is its own.
  const endsInWord = isWord(tokens.findLast((token) => isWord(token) || token.isValue)!);
  const pointsOn = between.some(({ text }) => text === ":") || between[0].text === ",";
  if (last && word === names[0] && endsInWord && !pointsOn) return [last];
  const hasResult = (list: Token[]): boolean => list.some(isResult);
  const list = after.find(hasResult) ?? before.findLast(hasResult) ?? after[0] ?? [];
  // A heading such as "Min Max" has a word for each value.
  return list.length === names.length ? [list[names.indexOf(word)]] : list;
}

/** The names of each value, by their first letters, so that "max" is "maximum". */
export function labelsIn(lines: readonly Line[], isResult = isChecked): Map<Token, Set<string>> {
  const labels = new Map<Token, Set<string>>();
  lines.filter(isSaid).forEach((line, n, all) => {
    const isHeading = all[n + 1]?.kind === "numbers" && !line.tokens.some(isValue) &&
      !line.tokens.some(isResult);
    const tokens = isHeading ? line.tokens.concat(all[n + 1].tokens) : line.tokens;
    for (const word of tokens.length > MOST_PARTS ? [] : tokens.filter(isName)) {
      for (const value of namedBy(word, tokens, isResult)) {
        labels.getOrInsertComputed(value, () => new Set()).add(word.stem.slice(0, 3));
      }
    }
  });
  return labels;
}

/** The values with another of the model's `names` in place of their own, or with a result's alone. */
export function mislabelled(
  wanted: readonly Line[],
  shown: readonly Line[],
  pairs: readonly Pair[],
  names: ReadonlySet<string>,
): Pair[] {
  const partners = new Map(pairs.map(([first, second]) => [second, first]));
  const right = labelsIn(wanted);
  const given = labelsIn(shown, (token) => partners.get(token)?.isChecked === true);
  const results = new Map(
    right.entries().filter(([value]) => isChecked(value)).map((
      [value, own],
    ) => [[...own].join(), value]),
  );
  return [...given].flatMap(([value, labels]): Pair[] => {
    const partner = partners.get(value);
    const rival = !partner && value.role !== "answer" && results.get([...labels].join());
    if (!partner) return rival ? [[rival, value]] : [];
    const own = right.get(partner) ?? new Set();
    const isOwn = own.size > 0 && own.isSubsetOf(labels);
    return isOwn || labels.intersection(names).isSubsetOf(own) ? [] : [[partner, value]];
  });
}

/** Two echoes of one line that the student shows in the other order, as "5 - 3" for "3 - 5". */
export function swappedEchoes(
  wanted: readonly Line[],
  shown: readonly Line[],
  answers: readonly Pair[],
): Pair[] {
  const taken = new Set(answers.flat());
  const valuesIn = (lines: readonly Line[], counts: IsResult): Token[][] =>
    lines.filter(isSaid).slice(0, MOST_PARTS).map(({ tokens }) =>
      tokens.slice(0, MOST_PARTS).filter((token) => counts(token) && !taken.has(token))
    );
  const textOf = (echoes: Token[]): string => echoes.map(valueOf).join(" ");
  const model = valuesIn(wanted, ({ role }) => role === "echo");
  const texts = new Set(model.map(textOf));
  return valuesIn(shown, isValue).filter((own) => !texts.has(textOf(own))).flatMap((own) =>
    model.filter((echoes) => areAnagrams(echoes, own)).map(([first]): Pair => [first, own[0]])
  );
}
