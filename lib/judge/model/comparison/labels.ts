// A student's own words are not read, but the model's words must stay with the model's values.

import type { Pair } from "./align.ts";
import {
  areAnagrams,
  FILLER,
  isAnswer,
  isResult,
  isSaid,
  isWord,
  type Line,
  type Token,
} from "./tokens.ts";
import { groups } from "./turns.ts";

/** A line with more words or values than this is data, and has no labels. */
const MOST_PARTS = 30;

/** A word, and the values that it may name. */
interface Label {
  readonly stem: string;
  /** Its first letters, so that "max" is "maximum". */
  readonly name: string;
  readonly values: readonly Token[];
  /** It does not stand between two results, of which it could name either. */
  readonly isSure: boolean;
  /** The number that it comes straight after, as "miles" does in "5 miles". */
  readonly unitOf?: Token;
}

function isName(token: Token): boolean {
  return isWord(token) && !token.isValue && token.text.length !== 2 && !FILLER.test(token.text) &&
    token.stem !== "and";
}

/** `tokens` are a line, or a heading and the row under it. */
function labelsOf(tokens: readonly Token[]): Label[] {
  const all = tokens.filter(({ isValue }) => isValue);
  if (all.length === 0 || Math.max(all.length, tokens.filter(isName).length) > MOST_PARTS) {
    return [];
  }
  // Each run is some text, and then the values up to the next word.
  const runs: { text: Token[]; values: Token[] }[] = [{ text: [], values: [] }];
  for (const token of tokens) {
    if (isWord(token) && !token.isValue && runs.at(-1)!.values.length > 0) {
      runs.push({ text: [], values: [] });
    }
    runs.at(-1)![token.isValue ? "values" : "text"].push(token);
  }
  const hasOneResult = runs.filter(({ values }) => values.some(isResult)).length < 2;
  const wordsFollow = runs.at(-1)!.values.length === 0;
  return runs.flatMap(({ text, values }, n) => {
    const [words, before] = [text.filter(isName), runs[n - 1]?.values ?? []];
    const pointsOn = text.some(({ stem }) => stem === ":" || stem === "=");
    // In "It has 4 cats and 7 dogs", "cats" may name either number.
    const sides = pointsOn || !wordsFollow
      ? [values]
      : tokens[0].isValue
      ? [before]
      : [before, values];
    const isHeading = values.length > 1 && words.length === values.length;
    return words.map((word, at) => ({
      stem: word.stem,
      name: word.stem.slice(0, 3),
      values: isHeading ? [values[at]] : hasOneResult ? all : sides.flat(),
      isSure: hasOneResult || sides.filter(({ length }) => length > 0).length < 2,
      unitOf: word === text[0] && (values.length === 0 || (!pointsOn && text.length > 1))
        ? before.at(-1)
        : undefined,
    }));
  });
}

function labelsIn(lines: readonly Line[]): Label[] {
  return lines.filter(isSaid).flatMap(({ tokens }, n, all) => {
    const row = all[n + 1];
    const isHeading = row?.kind === "numbers" &&
      !tokens.some((token) => token.isValue || isAnswer(token));
    return labelsOf(isHeading ? [...tokens, ...row.tokens] : tokens);
  });
}

/** The words that name a value, and no other result. */
export function namesOf(value: Token): Set<string> {
  const labels = labelsOf(value.line.tokens).filter(({ values, isSure }) =>
    isSure && values.includes(value)
  );
  return new Set(labels.map(({ stem }) => stem));
}

/** For each word that names a result, in how many kinds of line it does. */
export function countLabels(lines: readonly Line[]): Map<string, number> {
  const names = groups(lines, ({ shape }) => [shape]).flatMap(([line]) =>
    labelsIn([line]).filter(({ values }) => values.some(isResult))
  );
  return new Map(groups(names, ({ name }) => [name]).map((same) => [same[0].name, same.length]));
}

function keyOf({ numeral, stem }: Token): number | string {
  return numeral?.value ?? stem;
}

/** The first value that has the model's label for another value, and lacks its own. */
export function mislabelled(
  wanted: readonly Line[],
  shown: readonly Line[],
  pairs: readonly Pair[],
  labels: ReadonlyMap<string, number>,
): Pair | undefined {
  const partners = new Map(pairs.map(([first, second]) => [second, first]));
  const meanings = new Map(
    Map.groupBy(labelsIn(wanted), ({ name }) => name).entries().map(([name, same]) => [name, {
      values: new Set(same.flatMap(({ values }) => values).map(keyOf)),
      units: same.every(({ unitOf }) => unitOf) &&
        new Set(same.map(({ unitOf }) => keyOf(unitOf!))),
    }]),
  );
  const [right, wrong] = [new Set<Token>(), new Set<Token>()];
  for (const { name, values, isSure, unitOf } of labelsIn(shown)) {
    const meant = meanings.get(name);
    if (!meant && !labels.has(name)) continue;
    const [given, others] = unitOf && meant?.units
      ? [[unitOf], meant.units]
      : [values, meant?.values];
    const fitting = given.filter((value) => others?.has(keyOf(partners.get(value) ?? value)));
    for (const value of given) {
      if (fitting.length === 0 || (isSure && isResult(value) && !fitting.includes(value))) {
        wrong.add(value);
      }
      // A word that several results share, as "number" may be, tells none of them apart.
      if (isSure && fitting.includes(value) && (labels.get(name) ?? 1) === 1) right.add(value);
    }
  }
  return pairs.find(([, value]) => wrong.has(value) && !right.has(value));
}

/** Two echoes of one line that the student shows in the other order, as "5 - 3" for "3 - 5". */
export function swappedEchoes(
  wanted: readonly Line[],
  shown: readonly Line[],
  pairs: readonly Pair[],
): Pair | undefined {
  const answers = new Set(pairs.filter(([first]) => isAnswer(first)).flat());
  const valuesIn = (lines: readonly Line[], counts: (token: Token) => boolean): Token[][] =>
    lines.filter(isSaid).slice(0, MOST_PARTS).map(({ tokens }) =>
      tokens.filter(counts).slice(0, MOST_PARTS)
    );
  const model = valuesIn(wanted, ({ role }) => role === "echo");
  const student = valuesIn(shown, (token) => token.isValue && !answers.has(token));
  const textOf = (echoes: readonly Token[]): string => echoes.map(keyOf).join(" ");
  const texts = new Set(model.map(textOf));
  for (const own of student.filter((echoes) => !texts.has(textOf(echoes)))) {
    const same = model.find((echoes) => areAnagrams(echoes, own));
    if (same) return [same[0], own[0]];
  }
  return undefined;
}
