import type { Play } from "../../../../lib/referee/play.ts";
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
  for (const line of linesOf(withoutNumbers(text))) counts.set(line, (counts.get(line) ?? 0) + 1);
  return counts;
}

/** Learns the lines that come with every request for a pick. Returns a reply's other lines. */
export function learnBody(rounds: readonly Round[]): (round: Round) => string[] {
  const usual = countLines(rounds[0].before);
  for (const round of rounds.filter(({ asksAgain }) => asksAgain)) {
    const counts = countLines(round.reply);
    for (const [line, count] of usual) usual.set(line, Math.min(count, counts.get(line) ?? 0));
  }
  return remembering((round) => {
    const left = new Map(round.asksAgain ? usual : []);
    return linesOf(round.reply).reverse().filter((line) => {
      const key = withoutNumbers(line);
      const count = left.get(key) ?? 0;
      left.set(key, count - 1);
      return count <= 0;
    }).reverse();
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
