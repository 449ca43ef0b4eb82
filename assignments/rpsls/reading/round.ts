import type { Play } from "../../../lib/referee/play.ts";
import { linesOf, withoutNumbers } from "./tokens.ts";

/** One pick that was typed, and what the program printed around it. */
export interface Round {
  readonly play: Play;
  /** How many lines had been typed with this pick. */
  readonly typed: number;
  readonly pick: number;
  readonly previous?: Round;
  /** All that was printed between the previous pick and this one. */
  readonly before: string;
  readonly reply: string;
  /** The reply ends by asking for the next pick. */
  readonly asksAgain: boolean;
  /** What the computer picks here, as other games with the same pin have shown. */
  readonly foreseen?: number;
}

function countLines(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of linesOf(text)) counts.set(line, (counts.get(line) ?? 0) + 1);
  return counts;
}

/** A reply's lines, less some that are counted by their key. The later of two equal lines goes. */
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
function showsHistory(rounds: readonly Round[]): boolean {
  const size = ({ reply }: Round): number => linesOf(reply).length;
  const thirds = rounds.filter(({ previous, asksAgain }) =>
    asksAgain && previous?.previous && !previous.previous.previous
  );
  return thirds.length > 3 &&
    thirds.every((round) => size(round) >= size(round.previous!.previous!) + 2);
}

/** Learns the lines that come with every request for a pick. Returns a reply's other lines. */
export function learnBody(rounds: readonly Round[]): (round: Round) => string[] {
  const usual = countLines(withoutNumbers(rounds[0].before));
  for (const round of rounds.filter(({ asksAgain }) => asksAgain)) {
    const counts = countLines(withoutNumbers(round.reply));
    for (const [line, count] of usual) usual.set(line, Math.min(count, counts.get(line) ?? 0));
  }
  const isRepeating = showsHistory(rounds);
  return remembering(({ reply, asksAgain, previous }) => {
    const lines = without(linesOf(reply), new Map(asksAgain ? usual : []), withoutNumbers);
    return isRepeating && previous ? without(lines, countLines(previous.reply), String) : lines;
  });
}

/** The same function, which works each round out once. */
export function remembering<Value>(read: (round: Round) => Value): (round: Round) => Value {
  const known = new WeakMap<Round, Value>();
  return (round) => {
    if (!known.has(round)) known.set(round, read(round));
    return known.get(round)!;
  };
}

/** The part of a list for which something holds. An empty list has none. */
export function share<Entry>(list: readonly Entry[], holds: (entry: Entry) => unknown): number {
  return list.length === 0 ? 0 : list.filter(holds).length / list.length;
}

/** Whether a value nearly always follows from a cause. */
export function follows<Entry>(
  list: readonly Entry[],
  cause: (entry: Entry) => unknown,
  value: (entry: Entry) => unknown,
): boolean {
  const commonest = [...Map.groupBy(list, cause).values()].map((group) =>
    Math.max(...[...Map.groupBy(group, value).values()].map(({ length }) => length))
  );
  return commonest.reduce((sum, count) => sum + count, 0) >= 0.95 * list.length;
}
