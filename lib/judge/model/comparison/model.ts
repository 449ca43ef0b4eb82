// The model's output, read once for a whole class: which of its tokens a student must show.

import type { AnsweredTest } from "../test.ts";
import { labelsIn } from "./labels.ts";
import {
  isAnswer,
  isChecked,
  isSaid,
  isValue,
  likeness,
  type Line,
  linesWith,
  type Token,
  tokensOf,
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
const MARK = /(?![-.]\d)[\p{P}\p{S}]|(?<=\p{L}\d{0,9})\d/gu;

export interface ModelOutput {
  readonly tests: Output;
  /** The words and symbols that are checked anywhere. They are never a student's mere wording. */
  readonly vocabulary: ReadonlySet<string>;
  /** Words that were typed or made from what was typed, in which every letter and its case count. */
  readonly literal: ReadonlySet<Token>;
  /** The answer is its test's input again, so how it is written may be all of the work. */
  readonly repeatsInput: boolean;
  /** The punctuation that the tests type outside numbers, and the digits that they type in words. */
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
    // Typed words that are all that follows a label, as in "Clean: as it was", are its result.
    const given = tokens.slice(tokens.findLastIndex(({ text }) => text === ":") + 1)
      .filter(({ kind }) => kind !== "punctuation");
    if (given.every(({ kind, role }) => kind === "word" && role === "echo")) check(given);
    // "7 is prime" has no word that "8 is not prime" lacks.
    check(own.filter(({ text }) => text.length > 3), own, echoesIn(tokens));
  }
}

/** A code such as a3b1 is one answer, so all of its numbers count if any part does. */
function checkCodes({ tokens }: Line): void {
  const codes: Token[][] = [];
  for (const token of tokens.filter(({ kind }) => kind === "word" || kind === "number")) {
    const last = codes.at(-1)?.at(-1);
    if (last && last.column + last.text.length === token.column) codes.at(-1)!.push(token);
    else codes.push([token]);
  }
  for (const code of codes) if (code.some(isChecked)) check(code.filter(({ numeral }) => numeral));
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

/** Whether most answers are their test's input, or that less a count or an end mark. */
function repeatsInput(tests: Output): boolean {
  const valuesIn = (tokens: readonly Token[]): Token[] =>
    tokens.filter(({ kind }) => kind === "number" || kind === "word");
  return [[0], [1], [0, -1]].some((ends) => {
    const copies = tests.filter((turns) => {
      const answer = valuesIn(tokensOf(linesIn(turns)).filter(isChecked));
      const input = valuesIn(turns[0].input);
      const typed = input.slice(...ends);
      // The larger of two numbers is chosen, and not copied.
      const isChosen = input.length === 2 && typed.length === 1 &&
        answer[0]?.text === typed[0].text;
      return answer.length > 0 && answer.length === typed.length && !isChosen &&
        answer.every((token, n) => likeness(token, typed[n]) === "same");
    });
    return 2 * copies.length > tests.length;
  });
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
  lines.forEach(checkCodes);
  for (const turns of tests) checkTexts(turns, literal);
  const signs = tokensOf(lines).filter(({ kind, role }) => kind === "symbol" && role === "echo");
  return {
    tests,
    vocabulary: new Set([...testsWith.keys(), ...signs.map(({ stem }) => stem)]),
    literal,
    repeatsInput: repeatsInput(tests),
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
