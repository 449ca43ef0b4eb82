// Rule 2. Wording is what a program prints whatever the input, and all the rest is its answer.
// It is found from that program's own tests, for the model and the student alike.

import { readBoards } from "./boards.ts";
import { likeness, type Line, shapeOf, type Token } from "./tokens.ts";
import { inputText, type Turn } from "./turns.ts";

/** An echo is looked for among this many of the first and of the last values that were typed. */
const ECHO_REACH = 8;

/** Each test's turns. */
export type Output = readonly (readonly Turn[])[];

export function groups<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown[]): Item[][] {
  return [...Map.groupBy(items, (item) => keyOf(item).join("\n")).values()];
}

/** What each of these lists holds equally often. */
export function steadyIn(lists: readonly (readonly string[])[]): Set<string> {
  const [first = new Map(), ...rest] = lists.map((list) => Map.groupBy(list, (each) => each));
  let steady = [...first.keys()];
  for (const other of rest) {
    steady = steady.filter((each) => other.get(each)?.length === first.get(each).length);
  }
  return new Set(steady);
}

export function tokensOf(lines: readonly Line[]): Token[] {
  return lines.flatMap(({ tokens }) => tokens);
}

export function isAnswer({ role }: Token): boolean {
  return role === "answer";
}

function isArticle({ text, column, line }: Token): boolean {
  return /^(an?|the)$/i.test(text) &&
    /^ \p{L}{3}/u.test(line.text.slice(column + text.length, column + text.length + 4)) &&
    (text !== "A" || column === 0);
}

/** A typed word is a value, as a number is, unless the program also prints it untyped. */
function markTypedWords(output: Output): void {
  const lower = ({ text }: Token): string => text.toLowerCase();
  const typed = output.map(([turn]) => new Set(turn?.input.map(lower)));
  const lines = output.map((turns) => turns.flatMap((turn) => turn.lines));
  const own = new Set(
    lines.flatMap((each, n) => tokensOf(each).map(lower).filter((word) => !typed[n].has(word))),
  );
  lines.flat().forEach((line) => {
    for (const token of line.tokens) {
      token.isValue ||= token.kind === "word" && !own.has(lower(token)) &&
        !(token.text.length === 1 && isArticle(token));
    }
    line.shape = shapeOf(line.tokens);
  });
}

/** The lines with which every test starts, up to a prompt. */
function markOpening(output: Output): void {
  const openings = output.map(([turn]) => turn).filter((turn) =>
    turn?.next !== "ends" || turn.test.stdin !== undefined
  ).filter(Boolean);
  if (openings.length < 2) return;
  let texts = steadyIn(openings.map(({ lines }) => lines.map(({ text }) => text)));
  if (openings.some(({ next }) => next === "ends")) {
    const [{ lines }] = openings;
    const end = lines.findIndex(({ text }, n) =>
      openings.some((other) => other.lines[n]?.text !== text)
    );
    const shared = end < 0 ? lines : lines.slice(0, end);
    texts = new Set(
      shared.slice(0, shared.findLastIndex(({ isPrompt }) => isPrompt) + 1).map(({ text }) => text),
    );
  }
  for (const line of output.flat().flatMap(({ lines }) => lines)) {
    line.isOpening = texts.has(line.text) && (line.hasWords || line.reply === 0);
  }
}

/** A line amid an answer is part of it, as a lone "Buzz" is, and so is the edge of a drawing. */
function shapesAmidAnswer({ lines }: Turn, fixed: ReadonlySet<string>): string[] {
  const varying = lines.map(({ isPrompt, isOpening, shape }) =>
    !isPrompt && !isOpening && (!fixed.has(shape) || shape === "#")
  );
  const [first, last] = [varying.indexOf(true), varying.lastIndexOf(true)];
  const isDrawn = lines.some(({ hasWords, shape }, n) =>
    varying[n] && !hasWords && !shape.includes("#")
  );
  return lines.filter(({ hasWords, tokens }, n) =>
    hasWords ? first < n && n < last && tokens.length === 1 : isDrawn
  ).map(({ shape }) => shape);
}

/** The shapes of the lines that come at one point of every test, such as a label or a farewell. */
function fixedShapes(output: Output): Set<string> {
  const tests = output.filter((turns) => turns.length > 0);
  const points = [
    ...groups(tests.flat(), ({ question, next }) => [question, next]),
    tests.map((turns) => turns.at(-1)!),
  ];
  const fixed = new Set(
    points.filter((turns) =>
      tests.length > 1 && new Set(turns.map(({ test }) => test)).size === tests.length
    )
      .flatMap((turns) => [...steadyIn(turns.map(({ lines }) => lines.map(({ shape }) => shape)))]),
  );
  return fixed.difference(new Set(tests.flat().flatMap((turn) => shapesAmidAnswer(turn, fixed))));
}

/** Values that stand side by side, as in a list. */
export function runsOf({ tokens }: Line): Token[][] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (token.isValue && token.kind !== (runs.at(-1)![0] ?? token).kind) runs.push([token]);
    else if (token.isValue) runs.at(-1)!.push(token);
    else if (token.kind !== "punctuation" || (runs.at(-1)![0]?.numeral && token.text !== ",")) {
      runs.push([]);
    }
  }
  return runs.filter((run) => run.length > 0);
}

/** Every way to say where in the input these values were typed. */
function typedAt(run: readonly Token[], { input, typed, lastTyped, sinceChoice }: Turn): string[] {
  const places = Array.from(
    { length: ECHO_REACH },
    (_, n): [string, number][] => [[`${n}`, n], [`-${n}`, typed - run.length - n]],
  );
  return [["last", lastTyped] as const, ...places.flat()].filter(([, start]) =>
    start >= (run[0].numeral ? sinceChoice : 0) && start + run.length <= typed &&
    run.every((token, n) =>
      token.numeral
        ? likeness(token, input[start + n]) === "same"
        : token.text === input[start + n].text
    )
  ).map(([name]) => name);
}

function markValues(output: Output): void {
  const counts = new Map<unknown, Map<string, number>>();
  const countIn = (part: unknown, { shape }: Line): number => {
    const seen = counts.getOrInsert(part, new Map());
    return seen.set(shape, (seen.get(shape) ?? -1) + 1).get(shape)!;
  };
  const runs = output.flat().flatMap((turn) =>
    turn.lines.filter(({ shape }) => /\p{L}{2}|=/u.test(shape)).flatMap((line) => {
      const earlier = [countIn(turn.test, line), countIn(turn, line)];
      return runsOf(line).map((run, place, all) => ({
        turn,
        line,
        run,
        place,
        earlier,
        isLast: place === all.length - 1,
      }));
    })
  );
  for (const same of groups(runs, ({ line, place }) => [line.shape, place])) {
    const [{ line, run: [first], isLast }] = same;
    const stepsBy = (step: number, within = 0): boolean =>
      same.every(({ run, earlier }) =>
        run.length === 1 && run[0].numeral?.value === first.numeral?.value! + step * earlier[within]
      );
    const isProved = new Set(same.map(({ turn }) => turn.test)).size > 1;
    // A number after a colon is given as a result, even if the tests never vary it.
    const isResult = !line.isPrompt &&
      /[:=]\W*$/.test(line.text.slice(Math.max(0, first.column - 9), first.column));
    const varies = same.some(({ run }) => run[0].text !== first.text);
    const isEcho = (varies || !isResult) &&
      steadyIn(same.map(({ run, turn }) => typedAt(run, turn))).size > 0;
    const isCounter = varies && (stepsBy(1) || stepsBy(-1) || stepsBy(1, 1));
    const isWording = !isResult &&
      (isCounter
        ? line.isPrompt || !isLast
        : stepsBy(0) && (isProved || line.isPrompt || line.isComplaint));
    for (const token of same.flatMap(({ run }) => run)) {
      token.role = isWording ? "wording" : isEcho ? "echo" : "answer";
      token.isCounter = isCounter;
    }
  }
}

function wordsIn(lines: readonly Line[]): string[] {
  return tokensOf(lines).filter(({ isValue }) => !isValue).map(({ stem }) => stem);
}

/** Marks the words that come equally often in each turn, or in each of the lines that `isAmong` picks. */
function markShared(turns: readonly (readonly Line[])[], isAmong: (line: Line) => boolean): void {
  const lines = turns.flat().filter(isAmong);
  const shared = steadyIn(turns.map(wordsIn));
  if (turns.every((each) => each.some(isAmong))) {
    steadyIn(lines.map((line) => wordsIn([line]))).forEach((word) => shared.add(word));
  }
  for (const token of tokensOf(lines)) {
    if (!token.isValue && shared.has(token.stem)) token.role = "wording";
  }
}

function hasNumber({ tokens }: Line): boolean {
  return tokens.some((token) => token.numeral && isAnswer(token));
}

function markWords(turns: readonly Turn[], fixed: ReadonlySet<string>): void {
  const isFree = (line: Line): boolean => !line.isOpening && !fixed.has(line.shape);
  for (const same of groups(turns, ({ question, next, choice }) => [question, next, choice])) {
    // A label is what all lines with so many numbers share.
    const numbered = same.flatMap(({ lines }) => lines).filter(hasNumber);
    for (const alike of groups(numbered, (line) => [runsOf(line).length])) {
      const isAlike = new Set(alike);
      markShared(
        same.map(({ lines }) => lines.filter((line) => isAlike.has(line))).filter(({ length }) =>
          length > 0
        ),
        () => true,
      );
    }
    markShared(
      same.map(({ lines }) => lines.filter(({ isPrompt }) => isPrompt).slice(-1)),
      () => true,
    );
  }
  for (const same of groups(turns, ({ question, next, isChoice }) => [question, next, isChoice])) {
    const said = same.map(({ lines }) =>
      tokensOf(lines.filter(isFree)).filter(isAnswer).map(({ stem }) => stem).join()
    );
    // The words of a lone outcome are all that there is to check.
    if (new Set(said).size > 1) {
      markShared(
        same.map(({ lines }) => lines),
        (line) => line.hasWords && isFree(line) && line.tokens.length > 1,
      );
    }
  }
  for (
    const line of turns.flatMap(({ lines }) => lines).filter((line) =>
      line.isComplaint || !isFree(line)
    )
  ) {
    const isAll = line.isOpening && (line.reply === 0 || !hasNumber(line));
    for (const token of line.tokens) if (isAll || !token.isValue) token.role = "wording";
  }
}

/** Asking again is a result whatever its words, unless the program has several things to say then. */
function markComplaints(turns: readonly Turn[]): void {
  const again = turns.filter(({ next, isChoice }) => next === "asks again" && !isChoice);
  for (const same of groups(again, ({ question }) => [question])) {
    const said = same.map(({ lines }) =>
      lines.filter(({ isOpening, shape }) => !isOpening && shape !== "")
    );
    if (new Set(said.map((lines) => lines.map(({ shape }) => shape).join("\n"))).size > 1) continue;
    for (const line of said.flat()) line.isComplaint = line.hasWords;
  }
}

/** Punctuation counts within a date or a time, and where it was typed and follows what `isText` picks. */
export function markPunctuation(
  output: Output,
  isText: (token: Token) => boolean = isAnswer,
): void {
  // Beside a player B, the A of "A wins" is no article.
  const hasB = output.flat().some(({ lines }) => tokensOf(lines).some(({ text }) => text === "B"));
  for (const turns of output.filter(({ length }) => length > 0)) {
    const [{ test }] = turns;
    const typed = new Set([...test.args, ...test.inputs, inputText(test)].join(""));
    for (const { tokens, text } of turns.flatMap(({ lines }) => lines)) {
      tokens.forEach((token, n) => {
        const [before = tokens[n + 1], after] = [tokens[n - 1], tokens[n + 1]];
        const isInNumber = /^\d[-:/.]\d$/.test(
          text.slice(Math.max(0, token.column - 1), token.column + 2),
        );
        if (isInNumber && !token.numeral && before && after) {
          const role = isAnswer(before) || isAnswer(after) ? "answer" : undefined;
          for (const part of [before, token, after]) {
            part.role = role ?? (part === token ? "wording" : part.role);
          }
        } else if (token.kind === "punctuation") {
          token.role = typed.has(token.text[0]) && (before.kind === "punctuation"
              ? isAnswer(before)
              : isText(before) && !before.numeral)
            ? "answer"
            : "wording";
        } else if (
          !token.isValue &&
          (isArticle(token) || /^an?$/.test(token.text) && after?.kind === "word") &&
          !(token.text === "A" && hasB)
        ) {
          token.role = "wording";
        }
      });
    }
  }
}
/** Gives every token of a program's output its role. A test that it crashed in has no turns. */
export function markWording(output: Output): void {
  const turns = output.flat();
  readBoards(turns);
  markTypedWords(output);
  markOpening(output);
  markComplaints(turns);
  markValues(output);
  markWords(turns, fixedShapes(output));
  markPunctuation(output);
}

/** Where wording is all that the model prints, or all that tells an outcome, that is checked. */
export function markBareOutcomes(output: Output): void {
  const said = ({ lines }: Turn): Token[] =>
    tokensOf(lines.filter((line) => !line.isPrompt && !line.isOpening));
  const hasAnswer = ({ lines }: Turn): boolean => tokensOf(lines).some(isAnswer);
  const fixed = fixedShapes(output);
  const check = (tokens: readonly Token[]): void =>
    tokens.forEach((token) => token.role = "answer");
  for (
    const same of groups(
      output.flat(),
      ({ question, next, isChoice }) => [question, next, isChoice],
    )
  ) {
    const hasRival = same.some(hasAnswer);
    for (const turn of same.filter((each) => !hasAnswer(each))) {
      const words = said(turn).filter((token) =>
        hasRival && token.kind === "word" && !token.isValue && !fixed.has(token.line.shape)
      );
      const long = words.filter(({ text }) => text.length > 3);
      const echoes = said(turn).filter(({ role }) => role === "echo");
      check(long.length > 0 ? long : words);
      // A list of what was typed earlier is no mere echo.
      if (words.length === 0 && (hasRival || echoes.length > turn.typed - turn.lastTyped)) {
        check(echoes);
      }
    }
  }
  if (output.flat().some(hasAnswer) || output.some(([{ test }]) => test.compare.length > 0)) return;
  const tokens = output.flat().flatMap(said).filter(({ kind }) => kind !== "punctuation");
  check(
    output.length > 1 && tokens.some(({ role }) => role === "echo")
      ? tokens.filter(({ isValue }) => isValue)
      : tokens,
  );
}
