// The model's output, read once for a whole class: which of its tokens a student must show.

import type { AnsweredTest } from "../test.ts";
import { labelsIn } from "./labels.ts";
import {
  isAnswer,
  isChecked,
  isSaid,
  isValue,
  type Line,
  linesWith,
  type Token,
  tokensOf,
  valueOf,
} from "./tokens.ts";
import {
  groups,
  inputText,
  linesIn,
  type Output,
  situationsIn,
  type Turn,
  turnOf,
} from "./turns.ts";
import { markWording, steadyShapes } from "./wording.ts";

/** Of a model with more kinds of line, the answers are data and not outcomes. */
const MOST_OUTCOMES = 60;
const MARK = /(?![-.]\d)[\p{P}\p{S}]/gu;

export interface ModelOutput {
  readonly tests: Output;
  /** The words and symbols that are checked anywhere. They are never a student's mere wording. */
  readonly vocabulary: ReadonlySet<string>;
  /** Words that were typed or made from what was typed, in which every letter and its case count. */
  readonly literal: ReadonlySet<Token>;
  /** Every answer is its test's input again, so its punctuation may be all of the work. */
  readonly repeatsInput: boolean;
  /** The punctuation that the tests type, outside numbers. */
  readonly typedMarks: ReadonlySet<string>;
  /** The words by which it names its values. */
  readonly names: ReadonlySet<string>;
  /** One line of each shape that holds an answer. */
  readonly outcomes: readonly Line[];
}

function typedText(test: AnsweredTest): string {
  return [...test.args, ...test.inputs, inputText(test)].join("\n");
}

/** Checks the first of these lists that has any token. */
function check(...choices: (readonly Token[])[]): void {
  choices.find(({ length }) => length > 0)?.forEach((token) => token.isChecked = true);
}

/** The shapes of the lines that come at one point of every test, such as a heading or a farewell. */
function fixedShapes(tests: Output): Set<string> {
  const points = [
    ...groups(tests.flat(), ({ question, next }) => [question, next]),
    tests.map((turns) => turns.at(-1)!),
  ].filter((turns) =>
    tests.length > 1 && new Set(turns.map(({ test }) => test)).size === tests.length
  );
  const fixed = new Set(
    points.flatMap((turns) => [...steadyShapes(turns.map(({ lines }) => lines))]),
  );
  // A lone "Buzz" amid an answer is part of it, and so is the edge of a drawing.
  const within = tests.flat().flatMap(({ lines }) => {
    const varies = lines.map((line) =>
      isSaid(line) && (!fixed.has(line.shape) || line.tokens.some(isChecked))
    );
    const [first, last] = [varies.indexOf(true), varies.lastIndexOf(true)];
    const isDrawn = lines.some(({ kind }, n) => varies[n] && kind === "drawing");
    return lines.filter(({ kind, tokens }, n) =>
      kind === "prose" ? first < n && n < last && tokens.length === 1 : isDrawn
    );
  });
  return fixed.difference(new Set(within.map(({ shape }) => shape)));
}

/** A count at the end of a line is a result, as in "Sheep 3". */
function isCount(token: Token): boolean {
  const { line, role } = token;
  return role === "counter" && isSaid(line) && token === line.tokens.findLast(isValue);
}

/** A line that some tests lack must have something to check, and a list of earlier inputs is no echo. */
function checkLines({ lines, typed, beforeLast }: Turn, fixed: ReadonlySet<string>): void {
  const echoesIn = (tokens: readonly Token[]): Token[] =>
    tokens.filter(({ role }) => role === "echo");
  const said = lines.filter(({ part }) => part === "reply");
  const echoes = echoesIn(tokensOf(said));
  if (echoes.length > typed - beforeLast && !tokensOf(lines).some(isChecked)) check(echoes);
  for (const { shape, tokens } of said) {
    if (fixed.has(shape) || tokens.some(isChecked)) continue;
    const own = tokens.filter(({ isValue, kind }) => !isValue && kind !== "punctuation");
    // "7 is prime" has no word that "8 is not prime" lacks.
    check(own.filter(({ text }) => text.length > 3), own, echoesIn(tokens));
  }
}

/** Punctuation counts within a date or a time. In a text, so do typed marks and typed numbers. */
function checkTexts(turns: readonly Turn[], literal: Set<Token>): void {
  const typed = new Set(typedText(turns[0].test));
  for (const { tokens, text } of linesIn(turns)) {
    tokens.forEach((token, n) => {
      const [before, after] = [tokens[n - 1], tokens[n + 1]];
      const isTyped = token.kind === "punctuation"
        ? typed.has(token.text[0])
        : token.role === "echo";
      if (!token.numeral && /^\d[-:/.]\d$/.test(text.slice(token.column - 1, token.column + 2))) {
        if (isChecked(before) || isChecked(after)) check([before, token, after]);
      } else if (isTyped && literal.has(before ?? after)) {
        literal.add(token);
        check([token]);
      }
    });
  }
}

/** Whether the answer is the input, less a count or an end mark at most. */
function repeatsInput(turns: readonly Turn[]): boolean {
  const valuesOf = (tokens: readonly Token[]): string =>
    tokens.filter(({ kind }) => kind === "number" || kind === "word").map(valueOf).join(" ");
  const [{ input }] = turns;
  const answer = valuesOf(tokensOf(linesIn(turns)).filter(isChecked));
  return [input, input.slice(1), input.slice(0, -1)].map(valuesOf).includes(answer);
}

export function readModel(
  answered: readonly AnsweredTest[],
  ignore: readonly string[],
): ModelOutput {
  const tests = situationsIn(answered).map((situations) =>
    situations.map((each, at) =>
      turnOf(each, each.test.answers[at].printed, at, each.next === "ends", ignore)
    )
  );
  markWording(tests);
  const lines = linesIn(tests.flat());
  check(tokensOf(lines).filter((token) => isAnswer(token) || isCount(token)));
  const fixed = fixedShapes(tests);
  for (const turn of tests.flat()) checkLines(turn, fixed);
  if (!tokensOf(lines).some(isChecked) && answered.every(({ compare }) => compare.length === 0)) {
    const said = tokensOf(lines.filter(isSaid));
    check(said.filter(({ role }) => role === "echo"), said);
  }

  const words = tests.map((turns) =>
    tokensOf(linesIn(turns)).filter((token) => isChecked(token) && !token.numeral)
  );
  const testsWith = Map.groupBy(
    words.flatMap((each) => [...new Set(each.map(({ stem }) => stem))]),
    (stem) => stem,
  );
  const literal = new Set(words.flatMap((each, n) => {
    const takesWords = tests[n][0].input.some(({ kind }) => kind === "word");
    return each.filter(({ isValue, text, stem, line }) =>
      line.kind !== "board" &&
      (isValue || text.length === 1 || (takesWords && testsWith.get(stem)!.length === 1))
    );
  }));
  for (const turns of tests) checkTexts(turns, literal);
  const signs = tokensOf(lines).filter(({ kind, role }) => kind === "symbol" && role === "echo");
  return {
    tests,
    vocabulary: new Set([...testsWith.keys(), ...signs.map(({ stem }) => stem)]),
    literal,
    repeatsInput: tests.every(repeatsInput),
    typedMarks: new Set(answered.flatMap((test) => typedText(test).match(MARK) ?? [])),
    names: new Set(
      tests.flat().flatMap(({ lines }) =>
        [...labelsIn(lines).values()].flatMap((names) => [...names])
      ),
    ),
    outcomes: groups(linesWith(tokensOf(lines).filter(isChecked)), ({ shape }) => [shape])
      .slice(0, MOST_OUTCOMES).map(([line]) => line),
  };
}
