// Rule 2. Wording is what a program prints whatever the input, and all the rest is its answer.
// It is found from that program's own tests, for the model and the student alike.

import { readBoards } from "./boards.ts";
import {
  FILLER,
  isData,
  isDrawn,
  isPrompt,
  isResult,
  isSaid,
  isValue,
  isWord,
  type Line,
  rewritten,
  shapeOf,
  type Token,
  tokensOf,
} from "./tokens.ts";
import { groups, linesIn, type Output, steadyIn, type Turn } from "./turns.ts";
import { jointsIn, listsIn, markTypedWords, markValues } from "./values.ts";

function setWording(tokens: readonly Token[]): void {
  for (const token of tokens) token.role = "wording";
}

/** Marks a refusal of bad input, unless the program has several ways to refuse it. */
function markComplaints(turns: readonly Turn[]): void {
  const again = turns.filter(({ next, isChoice }) => next === "asks again" && !isChoice);
  for (const same of groups(again, ({ question }) => [question])) {
    const said = same.map(({ lines }) => lines.filter(isSaid));
    if (groups(said, (lines) => lines.map(({ shape }) => shape)).length > 1) continue;
    for (const line of said.flat().filter(({ kind }) => kind === "prose")) line.part = "complaint";
  }
}

/** A test's banner, its first menu and its prompts. */
function wayIn(turns: readonly Turn[]): Line[] {
  const [{ lines, next }] = turns;
  const banner = next === "ends" ? lines.slice(0, lines.findIndex(isPrompt) + 1) : lines;
  const menu = turns.find((_, at) => turns[at + 1]?.isChoice)?.lines ?? [];
  return [
    ...banner,
    ...menu.filter((line) => !hasResult(line)),
    ...linesIn(turns).filter(isPrompt),
  ];
}

/** Marks the lines that every test shows. Those on its way in are wording, with all their numbers. */
function markUsual(tests: Output): void {
  const textsOf = (line: Line): string[] => [
    line.text,
    rewritten(line, ({ role }) => role === "echo" || role === "counter" ? "#" : undefined),
  ];
  const started = tests.filter(([{ next, test }]) => next !== "ends" || test.stdin !== undefined);
  const played = started.length > 1 ? started : tests;
  if (played.length < 2) return;
  const usual = steadyIn(played.map((turns) => [...new Set(linesIn(turns).flatMap(textsOf))]));
  const opening = new Set(started.flatMap(wayIn).map(({ text }) => text)).intersection(usual);
  for (const { lines } of tests.flat()) {
    // A row of a drawing may look like the rule under a banner.
    const draws = lines.some(({ kind, text }) => kind === "drawing" && !opening.has(text));
    for (const line of lines) {
      line.isUsual = textsOf(line).some((text) => usual.has(text));
      if (!opening.has(line.text) || (draws && line.kind === "drawing" && isSaid(line))) continue;
      if (isSaid(line)) line.part = "opening";
      setWording(line.tokens);
    }
  }
}

/** The shapes of the lines that each of these passages has equally often. */
export function steadyShapes(passages: readonly (readonly Line[])[]): Set<string> {
  return steadyIn(passages.values().map((lines) => lines.map(({ shape }) => shape)));
}

function hasResult({ tokens }: Line): boolean {
  return tokens.some(isResult);
}

/** Marks the lines and words that all of these passages share, or that all of their lines share. */
function markShared(passages: readonly (readonly Line[])[]): void {
  const steady = steadyShapes(passages);
  const wordsIn = (lines: readonly Line[]): Token[] =>
    tokensOf(lines).filter(({ isValue }) => !isValue);
  const stemsIn = (lines: readonly Line[]): string[] => wordsIn(lines).map(({ stem }) => stem);
  setWording(wordsIn(passages.flat().filter(({ shape }) => steady.has(shape))));

  const rest = passages.map((lines) => lines.filter(({ shape }) => !steady.has(shape)));
  if (rest.some(({ length }) => length === 0)) return;
  const lines = rest.flat();
  const shared = steadyIn(rest.values().map(stemsIn))
    .union(steadyIn(lines.values().map((line) => stemsIn([line]))));
  // "Water: 50" does not make wording of the water in a lone message, "Not enough water".
  const messages = new Set(lines.filter(({ tokens }) => !tokens.some(isValue)));
  const isLone = groups(messages, ({ shape }) => [shape]).length < 2;
  const words = wordsIn(lines).filter(({ line, column }) =>
    !isLone || !messages.has(line) || line.text.includes(":", column)
  );
  // A lone capital may be an initial, a grade or a player.
  setWording(words.filter(({ stem, text }) => shared.has(stem) && !/^[A-HJ-Z]$/.test(text)));
}

/** `turns` follow one question and one choice from a menu, and go on in the same way. */
function markWords(turns: readonly Turn[]): void {
  const passages = turns.map(({ lines }) => lines.filter(({ part }) => part !== "opening"));
  if (turns.length > 1 || turns[0].choice !== "") markShared(passages);
  else setWording(tokensOf(passages.flat().filter(isPrompt)).filter(({ isValue }) => !isValue));
  // A label is wording even if some inputs get a message in place of its number.
  const labelled = passages.flatMap((lines, n) =>
    lines.filter(hasResult).map((line) => ({ line, n }))
  );
  for (const alike of groups(labelled, ({ line }) => [listsIn(line.tokens).length])) {
    markShared(groups(alike, ({ n }) => [n]).map((each) => each.map(({ line }) => line)));
  }
}

function isFrame(token: Token, next?: Token): boolean {
  const { kind, text, line, isValue } = token;
  return kind === "punctuation" || (line.part === "complaint" && !isValue) ||
    (isWord(token) && FILLER.test(text) && next?.kind === "word" && line.kind === "prose");
}

/** Gives every token of a program's output its role. */
export function markWording(output: Output): void {
  const tests = output.filter(({ length }) => length > 0);
  const turns = tests.flat();
  readBoards(turns);
  markTypedWords(tests);
  markComplaints(turns);
  markValues(tests);
  markUsual(tests);
  groups(turns, ({ question, choice, next }) => [question, choice, next]).forEach(markWords);
  for (const line of linesIn(turns)) {
    setWording(line.tokens.filter((token, n, all) => isFrame(token, all[n + 1])));
    setWording([...jointsIn(line.tokens)].filter(({ isValue }) => !isValue));
    line.pattern = isDrawn(line) ? "(a drawing)" : shapeOf(line.tokens, isData);
  }
}
