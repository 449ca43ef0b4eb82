// Rule 2, for numbers and typed words: each is an answer, unless it is fixed, an echo or a counter.

import { isSaid, likeness, shapeOf, type Token, tokensOf } from "./tokens.ts";
import { groups, type Output, steadyIn, type Turn } from "./turns.ts";

/** An echo is looked for among this many of the first and of the last values that were typed. */
const ECHO_REACH = 8;

/** A line with more tokens than this is data, and has no pattern to repeat. */
const MOST_WORDS = 30;

/** A value, or a list of values, at one place in a line. */
interface Slot {
  readonly turn: Turn;
  readonly list: readonly Token[];
  readonly place: number;
  /** How many lines of its shape came before it in its test. */
  readonly earlier: number;
}

/**
 * Makes a value of each word that was typed. A word that the program also prints before it is
 * typed, such as "the", is a value only beside another typed word, or in the place of one.
 */
export function markTypedWords(output: Output): void {
  const lower = ({ text }: Token): string => text.toLowerCase();
  const turns = output.flatMap((turns) => {
    const firstAt = new Map(turns[0].input.map((token, n) => [lower(token), n] as const).reverse());
    return turns.map(({ lines, typed }) => ({
      lines,
      isTyped: (token?: Token): boolean =>
        !!token && !token.numeral && (firstAt.get(lower(token)) ?? Infinity) < typed,
    }));
  });
  const own = new Set(
    turns.flatMap(({ lines, isTyped }) =>
      tokensOf(lines).filter((token) => !isTyped(token)).map(lower)
    ),
  );
  for (const { lines, isTyped } of turns) {
    const isOnlyTyped = (token?: Token): boolean => isTyped(token) && !own.has(lower(token!));
    for (const line of lines) {
      line.tokens.filter(({ kind }) => kind !== "punctuation").forEach((token, at, all) =>
        token.isValue ||= isTyped(token) && [token, all[at - 1], all[at + 1]].some(isOnlyTyped)
      );
      line.shape = shapeOf(line.tokens);
    }
  }
  const shapes = new Set(
    turns.flatMap(({ lines }) => lines)
      .filter(({ tokens }) => tokens.some(({ isValue, numeral }) => isValue && !numeral))
      .map(({ shape }) => shape),
  );
  for (const { lines, isTyped } of turns) {
    for (const line of lines.filter(({ tokens }) => tokens.length <= MOST_WORDS)) {
      const shapeWith = (word: Token): string =>
        shapeOf(line.tokens, (each) => each.isValue || each === word);
      const word = line.tokens.find((each) =>
        !each.isValue && isTyped(each) && shapes.has(shapeWith(each))
      );
      if (word) [line.shape, word.isValue] = [shapeWith(word), true];
    }
  }
}

/** The symbols that join three numbers or more in one way, as in 1 + 2 + 3. A date is no list. */
export function jointsIn(tokens: readonly Token[]): Set<Token> {
  const gaps: Token[][] = [[]];
  for (const token of tokens) {
    if (token.numeral) gaps.push([]);
    else gaps.at(-1)!.push(token);
  }
  const texts = gaps.slice(1, -1).map((gap) =>
    gap.every(({ kind }) => kind === "symbol") ? gap.map(({ text }) => text).join("") : ""
  );
  return new Set(
    texts.flatMap((text, n) =>
      !["", "-", "/"].includes(text) && [texts[n - 1], texts[n + 1]].includes(text)
        ? gaps[n + 1]
        : []
    ),
  );
}

/** The values of a line, with those that stand side by side in one list. */
export function listsIn(tokens: readonly Token[]): Token[][] {
  const [lists, joints]: [Token[][], Set<Token>] = [[[]], jointsIn(tokens)];
  for (const token of tokens) {
    const [first = token] = lists.at(-1)!;
    const joins = token.isValue ? token.kind === first.kind : joints.has(token) ||
      token.kind === "punctuation" && (first.kind === "word" || token.text === ",");
    if (!joins) lists.push([]);
    if (token.isValue) lists.at(-1)!.push(token);
  }
  return lists.filter(({ length }) => length > 0);
}

/** Every way to say where in the input these values were typed. */
function typedAt({ list, turn: { input, typed, beforeLast, beforeChoice } }: Slot): string[] {
  // A lone number that a menu shows later is a result, such as the largest of those typed.
  const least = list[0].numeral && /^[^#]*#[^#]*$/.test(list[0].line.shape) ? beforeChoice : 0;
  const isAt = (start: number): boolean =>
    start >= least && start + list.length <= typed &&
    list.every((token, n) =>
      token.numeral
        ? likeness(token, input[start + n]) === "same"
        : token.text === input[start + n].text
    );
  const ways = isAt(beforeLast) ? ["last"] : [];
  for (let n = 0; n < ECHO_REACH; n++) {
    if (isAt(n)) ways.push(`${n}`);
    if (isAt(typed - list.length - n)) ways.push(`-${n}`);
  }
  return ways;
}

/** The one role of all the values that stand at the same place in lines of the same shape. */
function roleOf(same: readonly Slot[]): Token["role"] {
  const [{ list: [{ line, column, numeral }], turn }] = same;
  const varies = groups(same, ({ list }) => list.map(({ text }) => text)).length > 1;
  // Values with no words are an answer, and so is one after a colon that the tests never vary.
  const isGiven = isSaid(line) && /[:=]\W*$/.test(line.text.slice(Math.max(0, column - 9), column));
  if (!/\p{L}{2}|=/u.test(line.shape) || (isGiven && !varies)) return "answer";
  const follows = (count: (slot: Slot) => number): boolean =>
    !!numeral && same.every((slot) =>
      slot.list.length === 1 &&
      slot.list[0].numeral?.value === numeral.value + count(slot) - count(same[0])
    );
  const isRepeated = line.part !== "reply" || same.some((slot) => slot.turn.test !== turn.test);
  if (isRepeated && follows(() => 0)) return "wording";
  if (steadyIn(same.values().map(typedAt)).size > 0) return "echo";
  const counts = follows(({ earlier }) => earlier) ||
    (numeral?.value === line.reply && follows(({ list }) => list[0].line.reply));
  return varies && counts ? "counter" : "answer";
}

export function markValues(output: Output): void {
  const slots = output.flatMap((turns) => {
    const counts = new Map<string, number>();
    return turns.flatMap((turn) =>
      turn.lines.flatMap(({ shape, tokens }) => {
        const earlier = counts.get(shape) ?? 0;
        counts.set(shape, earlier + 1);
        return listsIn(tokens).map((list, place): Slot => ({ turn, list, place, earlier }));
      })
    );
  });
  for (const lines of Map.groupBy(slots, ({ list }) => list[0].line.shape).values()) {
    for (const same of groups(lines, ({ place }) => [place])) {
      const role = roleOf(same);
      for (const { list, place } of same) {
        for (const token of list) Object.assign(token, { role, place, listLength: list.length });
      }
    }
  }
  // The 16 of "in base 16" is fixed, even where the rest of its line takes many shapes.
  const wordBefore = ({ list: [{ line, column }] }: Slot): string =>
    /\p{L}{2,} $/u.exec(line.text.slice(Math.max(0, column - 20), column))?.[0] ?? "";
  for (const same of groups(slots.filter(wordBefore), (slot) => [slot.place, wordBefore(slot)])) {
    const isInAll = new Set(same.map(({ turn }) => turn.test)).size === output.length;
    if (isInAll && roleOf(same) === "wording") {
      for (const { list } of same) list[0].role = "wording";
    }
  }
}
