// Cuts long tests into batches, so that memory does not grow with their number.

import type { AnsweredTest } from "../test.ts";

/** How many characters are read at once. Each takes some hundreds of bytes of memory. */
export const MOST_READ = 300_000;

export function lengthOf(texts: readonly string[]): number {
  return texts.reduce((sum, { length }) => sum + length + 1, 0);
}

/** The tests in as few groups as can each be read at once. One that is too long by itself is in none. */
export function batchesOf(tests: readonly AnsweredTest[]): AnsweredTest[][] {
  const sizeOf = ({ answers, stdin = "" }: AnsweredTest): number =>
    lengthOf(answers.map(({ printed }) => printed)) + Math.min(stdin.length, MOST_READ) / 10;
  const readable = tests.filter((test) => sizeOf(test) <= MOST_READ);
  // It takes a few tests to tell wording from an answer.
  const count = Math.min(
    Math.ceil(readable.reduce((sum, test) => sum + sizeOf(test), 0) / MOST_READ),
    Math.ceil(readable.length / 4),
  );
  return [...Map.groupBy(readable, (_, n) => n % count).values()];
}
