// Says what was taken for the results, so that a teacher can see if it is what they meant.

import { count, joinLines, printable } from "../../../core/text.ts";
import { describeTyped } from "../../../report/details.ts";
import type { Model } from "../test.ts";
import { type Expected, outcomesIn, type Round } from "./rounds.ts";

const MOST_SHOWN = 6;

function lastFew(items: readonly string[], joint: string): string {
  return [...items.length > MOST_SHOWN ? ["..."] : [], ...items.slice(-MOST_SHOWN)].join(joint);
}

function describeRound({ numbers, outcome, asksAgain }: Round, isLast: boolean): string {
  const results = [
    ...numbers.values().map(({ text }) => text),
    ...outcome ? [`"${outcome.name}"`] : [],
  ];
  return lastFew(results, ", ") || (asksAgain ? "asks again" : isLast ? "ends" : "");
}

/** `asks again; 7.25, "heavy"` */
export function describeResults({ test, rounds }: Expected): string {
  const texts = [
    ...test.isExact ? ["the exact text"] : [],
    ...test.compare.map((path) => `the file ${path}`),
  ];
  const each = rounds.map((round, at) =>
    describeRound(round, at === rounds.length - 1 && texts.length === 0)
  );
  const runs: string[][] = [];
  for (const text of each.filter(Boolean)) {
    if (runs.at(-1)?.[0] === text) runs.at(-1)!.push(text);
    else runs.push([text]);
  }
  const told = runs.map(([text, ...more]) =>
    more.length > 0 ? `${text} ${more.length + 1} times` : text
  );
  return lastFew([...told, ...texts], "; ");
}

export function describeModel(expected: readonly Expected[], chance: Model["chance"]): string {
  const rounds = expected.flatMap((each) => each.rounds);
  const numbers = new Set(rounds.flatMap((round) => [...round.numbers.keys()]));
  const unchecked = [...new Set(rounds.flatMap((round) => round.unchecked))];
  const width = Math.max(...expected.map(({ test }) => test.id.length));
  const lines = [
    `From the model's answers to ${count(expected.length, "test")}, these are taken for results:`,
    ...[...Map.groupBy(numbers, ({ shape }) => shape)].map(([shape, { length }]) =>
      `  ${length > 1 ? "numbers " : "number  "} ${shape}`
    ),
    ...outcomesIn(expected).map(({ name }) => `  outcome  ${name}`),
    ...unchecked.length > 0
      ? ["These are not checked; if they matter, add a test that varies them, or an exact one:"]
      : [],
    ...unchecked.map((text) => `  ${text}`),
    "",
    ...expected.map((each) => {
      const inputs = each.rounds.flatMap((round) => round.inputs);
      const typed = inputs.length > MOST_SHOWN
        ? count(inputs.length, "line")
        : describeTyped(inputs);
      return `  ${each.test.id.padEnd(width)}  ${typed} -> ${describeResults(each)}`;
    }),
    "",
    ...chance === "none"
      ? []
      : ["It uses chance. A program that draws in another way is left unread."],
    `In assignment.json, "ignore" strikes an extra, and "phrases" merges two wordings of one outcome.`,
    "",
  ];
  return joinLines(lines.map(printable));
}
