import type { Play } from "../../../lib/judge/referee/play.ts";
import { nonEmptyLines, withoutNumbers } from "./tokens.ts";

/** One pick that was typed, and what the program printed around it. */
export interface PlayedRound {
  readonly play: Play;
  /** How many lines had been typed, this pick included. */
  readonly inputCount: number;
  /** How many by the end of the reply, which may have taken a confirmation or a pause. */
  readonly replyEnd?: number;
  readonly pick: number;
  readonly previous?: PlayedRound;
  /** All that was printed between the previous pick and this one. */
  readonly before: string;
  readonly reply: string;
  /** The reply ends by asking for the next pick. */
  readonly asksAgain: boolean;
  /** What the computer picks here, as other games with the same pin have shown. */
  readonly predicted?: number;
}

export function countEach(texts: readonly string[]): Map<string, number> {
  return new Map([...Map.groupBy(texts, String)].map(([text, { length }]) => [text, length]));
}

/** Removes as many lines of each key as `counts` gives, the later ones first. */
function without(
  lines: readonly string[],
  counts: Map<string, number>,
  keyOf: (line: string) => string,
): string[] {
  return lines.toReversed().filter((line) => {
    const count = counts.get(keyOf(line)) ?? 0;
    counts.set(keyOf(line), count - 1);
    return count <= 0;
  }).reverse();
}

/** Whether each reply repeats the rounds before it, as a table of the game so far does. */
function showsHistory(rounds: readonly PlayedRound[]): boolean {
  const size = ({ reply }: PlayedRound): number => nonEmptyLines(reply).length;
  const thirds = rounds.filter(({ previous, asksAgain }) =>
    asksAgain && previous?.previous && !previous.previous.previous
  );
  return thirds.length > 3 &&
    thirds.every((round) => size(round) >= size(round.previous!.previous!) + 2);
}

/** Learns the lines that come with every request for a pick. Returns a reply's other lines. */
export function learnRoundLines(rounds: readonly PlayedRound[]): (round: PlayedRound) => string[] {
  const usual = countEach(nonEmptyLines(withoutNumbers(rounds[0].before)));
  for (const round of rounds.filter(({ asksAgain }) => asksAgain)) {
    const counts = countEach(nonEmptyLines(withoutNumbers(round.reply)));
    for (const [line, count] of usual) usual.set(line, Math.min(count, counts.get(line) ?? 0));
  }
  const isRepeating = showsHistory(rounds);
  return memoized(({ reply, asksAgain, previous }) => {
    const lines = without(nonEmptyLines(reply), new Map(asksAgain ? usual : []), withoutNumbers);
    return isRepeating && previous
      ? without(lines, countEach(nonEmptyLines(previous.reply)), String)
      : lines;
  });
}

/** Works each round's value out only once. */
export function memoized<Value>(
  read: (round: PlayedRound) => Value,
): (round: PlayedRound) => Value {
  const known = new WeakMap<PlayedRound, Value>();
  return (round) => known.getOrInsertComputed(round, read);
}

/** The fraction of a list for which something holds, or 0 if it is empty. */
export function fractionOf<Element>(
  list: readonly Element[],
  holds: (entry: Element) => unknown,
): number {
  return list.length === 0 ? 0 : list.filter(holds).length / list.length;
}

/** Whether a value nearly always follows from a cause. */
export function isDeterminedBy<Element>(
  list: readonly Element[],
  cause: (entry: Element) => unknown,
  value: (entry: Element) => unknown,
): boolean {
  const commonest = [...Map.groupBy(list, cause).values()].map((group) =>
    Math.max(...[...Map.groupBy(group, value).values()].map(({ length }) => length))
  );
  return commonest.reduce((sum, count) => sum + count, 0) >= 0.95 * list.length;
}
