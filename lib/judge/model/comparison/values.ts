// Rule 2, for numbers and typed words: each is an answer, unless it is an echo, fixed, or a counter.

import { isWord, likeness, type Line, shapeOf, type Token, tokensOf } from "./tokens.ts";
import { groups, linesIn, type Output, steadyIn, type Turn } from "./turns.ts";

/** An echo is looked for among this many of the first and of the last values that were typed. */
const ECHO_REACH = 8;

/** A value, or a list of values, at one place in a line. */
interface Slot {
  readonly turn: Turn;
  readonly list: readonly Token[];
  readonly place: number;
  readonly places: number;
  /** How many lines of its shape came before it in its test. */
  readonly earlier: number;
}

/**
 * Makes a value of each word that was typed. A word that the program also prints when it was not
 * typed, such as "the", is a value only beside another typed word.
 */
export function markTypedWords(output: Output): void {
  const lower = ({ text }: Token): string => text.toLowerCase();
  const typed = output.map(([turn]) => new Set(turn?.input.map(lower)));
  const own = new Set(
    output.flatMap((turns, n) =>
      tokensOf(linesIn(turns)).map(lower).filter((word) => !typed[n].has(word))
    ),
  );
  output.forEach((turns, n) => {
    const isTyped = (token?: Token): boolean =>
      !!token && !token.numeral && typed[n].has(lower(token));
    const isOnlyTyped = (token?: Token): boolean => isTyped(token) && !own.has(lower(token!));
    for (const line of linesIn(turns)) {
      line.tokens.filter(({ kind }) => kind !== "punctuation").forEach((token, at, all) =>
        token.isValue ||= isTyped(token) && [token, all[at - 1], all[at + 1]].some(isOnlyTyped)
      );
      line.shape = shapeOf(line.tokens);
    }
  });
}

/** The values of a line, with those that stand side by side in one list. */
export function listsIn({ tokens }: Line): Token[][] {
  const lists: Token[][] = [[]];
  for (const token of tokens) {
    const [first = token] = lists.at(-1)!;
    const joins = token.isValue
      ? token.kind === first.kind
      : token.kind === "punctuation" && (isWord(first) || token.text === ",");
    if (!joins) lists.push([]);
    if (token.isValue) lists.at(-1)!.push(token);
  }
  return lists.filter(({ length }) => length > 0);
}

/** Every way to say where in the input these values were typed. */
function typedAt(
  { list, places, turn: { input, typed, beforeLast, beforeChoice } }: Slot,
): string[] {
  // A lone number that a menu shows later is a result, such as the largest of those typed.
  const least = list[0].numeral && places === 1 ? beforeChoice : 0;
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

/** Gives one role to all the values that stand at the same place in lines of the same shape. */
function markSlot(same: readonly Slot[]): void {
  const [{ list: [first], place, places, turn }] = same;
  const { line, column, numeral } = first;
  const follows = (count: (slot: Slot) => number): boolean =>
    !!numeral &&
    same.every((slot) =>
      slot.list.length === 1 &&
      slot.list[0].numeral?.value === numeral.value + count(slot) - count(same[0])
    );
  const varies = groups(same, ({ list }) => list.map(({ text }) => text)).length > 1;
  // A value after a colon is given as a result, even if the tests never vary it.
  const isGiven = !line.isPrompt &&
    /[:=]\W*$/.test(line.text.slice(Math.max(0, column - 9), column));
  const countsLines = varies && follows(({ earlier }) => earlier);
  const isFixed = follows(() => 0) &&
    (line.isPrompt || line.isComplaint || same.some((slot) => slot.turn.test !== turn.test));
  const isWording = (line.isOpening && !varies) ||
    !isGiven && (isFixed || (countsLines && (line.isPrompt || place < places - 1)));
  const isEcho = (varies || !isGiven) && steadyIn(same.values().map(typedAt)).size > 0;
  const countsInputs = varies && numeral?.value === line.reply &&
    follows(({ list }) => list[0].line.reply);
  for (const token of same.flatMap(({ list }) => list)) {
    token.role = isWording ? "wording" : isEcho ? "echo" : "answer";
    token.isCounter = countsLines || countsInputs;
  }
}

export function markValues(output: Output): void {
  const slots = output.flatMap((turns) => {
    const counts = new Map<string, number>();
    return turns.flatMap((turn) =>
      turn.lines.flatMap((line) => {
        const [lists, earlier] = [listsIn(line), counts.get(line.shape) ?? 0];
        counts.set(line.shape, earlier + 1);
        for (const list of lists) for (const token of list) token.listLength = list.length;
        // Values with no words around them are always an answer.
        const hasWords = /\p{L}{2}|=/u.test(line.shape);
        return hasWords
          ? lists.map((list, place): Slot => ({ turn, list, place, places: lists.length, earlier }))
          : [];
      })
    );
  });
  for (const same of Map.groupBy(slots, ({ list }) => list[0].line.shape).values()) {
    groups(same, ({ place }) => [place]).forEach(markSlot);
  }
}
