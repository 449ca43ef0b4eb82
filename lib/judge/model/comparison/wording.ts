// Rule 2. Wording is what a program prints whatever the input, and all the rest is its answer.
// It is found from that program's own tests, for the model and the student alike.

import { readBoards } from "./boards.ts";
import { FILLER, isAnswer, isResult, isWord, type Line, type Token, tokensOf } from "./tokens.ts";
import { groups, inputText, linesIn, type Output, steadyIn, type Turn } from "./turns.ts";
import { listsIn, markTypedWords, markValues } from "./values.ts";

/** The turns that answer one question, and go on in the same way. */
export function byQuestion(turns: readonly Turn[]): Turn[][] {
  return groups(turns, ({ question, next, isChoice }) => [question, next, isChoice]);
}

function setWording(tokens: readonly Token[]): void {
  for (const token of tokens) token.role = "wording";
}

/**
 * Marks the lines that every test shows on its way in: banner, first two prompts and first menu.
 */
function markOpening(tests: Output): void {
  const textsOf = (turns: readonly Turn[]): string[][] =>
    turns.map(({ lines }) => lines.map(({ text }) => text));
  const starts = tests.map(([first]) => first).filter(({ next, test }) =>
    next !== "ends" || test.stdin !== undefined
  );
  const menus = tests.flatMap((turns) =>
    turns.find(({ next }, at) => next === "waits" && turns[at + 1]?.isChoice) ?? []
  );
  const prompts = tests.map((turns) =>
    linesIn(turns.slice(1, 2).filter(({ next }) => next === "waits")).filter(({ isPrompt }) =>
      isPrompt
    ).map(({ text }) => text)
  );
  if (starts.length < 2) return;
  let texts = new Set(
    [textsOf(starts), prompts, menus.length === tests.length ? textsOf(menus) : []].flatMap((
      lists,
    ) => [...steadyIn(lists)]),
  );
  if (starts.some(({ next }) => next === "ends")) {
    const [{ lines }] = starts;
    const end = lines.findIndex(({ text }, n) =>
      starts.some((other) => other.lines[n]?.text !== text)
    );
    const prompt = lines.findLastIndex(({ isPrompt }, n) => isPrompt && (end < 0 || n < end));
    texts = new Set(lines.slice(0, prompt + 1).map(({ text }) => text));
  }
  for (const line of linesIn(tests.flat())) {
    line.isOpening = texts.has(line.text) && (line.kind === "prose" || line.reply === 0);
  }
}

/** Marks a refusal of bad input as wording, unless the program has several ways to refuse it. */
function markComplaints(turns: readonly Turn[]): void {
  for (
    const same of byQuestion(
      turns.filter(({ next, isChoice }) => next === "asks again" && !isChoice),
    )
  ) {
    const said = same.map(({ lines }) =>
      lines.filter(({ isOpening, shape }) => !isOpening && shape !== "")
    );
    if (groups(said, (lines) => lines.map(({ shape }) => shape)).length > 1) continue;
    for (const line of said.flat()) line.isComplaint = line.kind === "prose";
  }
}

/** A line amid an answer is part of it, as a lone "Buzz" is, and so is the edge of a drawing. */
function linesAmidAnswer({ lines }: Turn, fixed: ReadonlySet<string>): Line[] {
  const varying = lines.map(({ isPrompt, isOpening, shape }) =>
    !isPrompt && !isOpening && (!fixed.has(shape) || shape === "#")
  );
  const [first, last] = [varying.indexOf(true), varying.lastIndexOf(true)];
  const isDrawn = lines.some(({ kind }, n) => varying[n] && kind === "drawing");
  return lines.filter(({ kind, tokens }, n) =>
    kind === "prose" ? first < n && n < last && tokens.length === 1 : isDrawn
  );
}

/** The shapes of the lines that come at one point of every test, such as a label or a farewell. */
function fixedShapes(tests: Output): Set<string> {
  const points = [
    ...groups(tests.flat(), ({ question, next }) => [question, next]),
    tests.map((turns) => turns.at(-1)!),
  ]
    .filter((turns) =>
      tests.length > 1 && new Set(turns.map(({ test }) => test)).size === tests.length
    );
  const fixed = new Set(
    points.flatMap((
      turns,
    ) => [...steadyIn(turns.map(({ lines }) => lines.map(({ shape }) => shape)))]),
  );
  return fixed.difference(
    new Set(tests.flat().flatMap((turn) => linesAmidAnswer(turn, fixed)).map(({ shape }) => shape)),
  );
}

/** Marks as wording the words of `own` that all the turns share, or that all of its lines share. */
function markShared(turns: readonly (readonly Line[])[], own = turns): void {
  const wordsIn = (lines: readonly Line[]): string[] =>
    tokensOf(lines).filter(({ isValue }) => !isValue).map(({ stem }) => stem);
  const lines = own.every(({ length }) => length > 0) ? own.flat() : [];
  // A lone capital stays an answer, since it may be an initial, a grade or a player.
  const shared = steadyIn(turns.values().map(wordsIn)).union(
    steadyIn(lines.values().map((line) => wordsIn([line]))),
  );
  setWording(
    tokensOf(own.flat()).filter(({ isValue, stem, text }) =>
      !isValue && shared.has(stem) && (own === turns || !/^[A-HJ-Z]$/.test(text))
    ),
  );
}

/** After one choice from a menu, a prompt is wording, and so is what the labels of numbers share. */
function markLabels(same: readonly Turn[]): void {
  const numbered = linesIn(same).filter(({ tokens }) => tokens.some(isResult));
  const turnOf = new Map(same.flatMap((turn) => turn.lines.map((line) => [line, turn])));
  for (const alike of groups(numbered, (line) => [listsIn(line).length])) {
    markShared([...Map.groupBy(alike, (line) => turnOf.get(line)).values()]);
  }
  const prompts = same.map(({ lines }) => lines.filter(({ isPrompt }) => isPrompt).slice(-1));
  if (same.length > 1 && groups(prompts, ([line]) => [line?.text]).length === 1) {
    setWording(tokensOf(prompts.flat()));
  }
}

function markWords(tests: Output): void {
  const [turns, fixed] = [tests.flat(), fixedShapes(tests)];
  const isFixed = (line: Line): boolean => line.isOpening || fixed.has(line.shape);
  groups(turns, ({ question, next, choice }) => [question, next, choice]).forEach(markLabels);
  for (const same of byQuestion(turns)) {
    const said = same.map(({ lines }) => lines.filter((line) => !isFixed(line)));
    // What several outcomes share is wording. The words of a lone one are all that there is to check.
    if (
      groups(said, (lines) => tokensOf(lines).filter(isAnswer).map(({ stem }) => stem)).length < 2
    ) continue;
    markShared(
      same.map(({ lines }) => lines),
      said.map((lines) =>
        lines.filter(({ kind, tokens }) => kind === "prose" && tokens.length > 1)
      ),
    );
  }
  for (const line of linesIn(turns).filter((line) => line.isComplaint || isFixed(line))) {
    const isAll = line.isOpening &&
      (line.reply === 0 || line.isPrompt || !line.tokens.some(isResult));
    setWording(line.tokens.filter(({ isValue }) => isAll || !isValue));
  }
}

/**
 * Punctuation is wording, except within a date or a time, and where it was typed as part of a text.
 */
export function markPunctuation(turns: readonly Turn[], isText: (token: Token) => boolean): void {
  const [{ test }] = turns;
  const typed = new Set([...test.args, ...test.inputs, inputText(test)].join(""));
  for (const line of linesIn(turns)) {
    const { tokens, text } = line;
    tokens.forEach((token, n) => {
      const [before, after] = [tokens[n - 1] ?? tokens[n + 1], tokens[n + 1]];
      if (
        after?.numeral && /^\d[-:/.]\d$/.test(text.slice(token.column - 1, token.column + 2)) &&
        !token.numeral
      ) {
        token.role = "wording";
        if (isAnswer(before) || isAnswer(after)) before.role = token.role = after.role = "answer";
      } else if (token.kind === "punctuation") {
        const isInText = before && !before.numeral &&
          (before.kind === "punctuation" ? isAnswer : isText)(before);
        token.role = isInText && typed.has(token.text[0]) ? "answer" : "wording";
      } else if (
        FILLER.test(token.text) && !token.isValue && after && isWord(after) && line.kind === "prose"
      ) token.role = "wording";
    });
  }
}

/** Gives every token of a program's output its role. */
export function markWording(output: Output): void {
  const tests = output.filter(({ length }) => length > 0);
  readBoards(tests.flat());
  markTypedWords(tests);
  markOpening(tests);
  markComplaints(tests.flat());
  markValues(tests);
  markWords(tests);
  for (const turns of tests) markPunctuation(turns, isAnswer);
}

/** Makes an answer of the model's wording where a turn would otherwise have nothing to check. */
export function markBareOutcomes(tests: Output): void {
  const fixed = fixedShapes(tests);
  const said = ({ lines }: Turn): Token[] =>
    tokensOf(lines.filter((line) => !line.isPrompt && !line.isOpening));
  const hasAnswer = ({ lines }: Turn): boolean => tokensOf(lines).some(isAnswer);
  const check = (...choices: Token[][]): void =>
    choices.find(({ length }) => length > 0)?.forEach((token) => token.role = "answer");
  for (const same of byQuestion(tests.flat())) {
    const hasRival = same.some(hasAnswer);
    for (const turn of same.filter((each) => !hasAnswer(each))) {
      const words = said(turn).filter((token) =>
        isWord(token) && !token.isValue && !fixed.has(token.line.shape)
      );
      const echoes = said(turn).filter(({ role }) => role === "echo");
      // "7 is prime" has no word that "8 is not prime" lacks. A list of earlier inputs is no mere echo.
      if (hasRival) check(words.filter(({ text }) => text.length > 3), words, echoes);
      else if (echoes.length > turn.typed - turn.beforeLast) check(echoes);
    }
  }
  if (tests.flat().some(hasAnswer) || tests.some(([{ test }]) => test.compare.length > 0)) return;
  const tokens = tests.flat().flatMap(said);
  check(tests.length > 1 ? tokens.filter(({ role }) => role === "echo") : [], tokens);
}
