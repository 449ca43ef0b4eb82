// A number of the model's is a result if it varies, and is no echo.

import { labelsOf, type Line, shapesOf, typedNumerals, wordBefore } from "./lines.ts";
import { isEcho, varies } from "./numerals.ts";
import type { NumericResult } from "./rounds.ts";
import type { Turn } from "./turns.ts";

/** Lines that differ in one word, and never come together, hold the same results. */
function firstLike(line: Line, turns: readonly Turn[], earlier: Map<string, Line>): Line {
  const words = line.shape.split(" ");
  const isLike = ({ shape, numerals }: Line): boolean =>
    numerals.length === line.numerals.length && shape.split(" ").length === words.length &&
    shape.split(" ").filter((word, at) => word !== words[at]).length === 1 &&
    !turns.some(({ lines }) =>
      [shape, line.shape].every((each) => lines.some((other) => other.shape === each))
    );
  return earlier.getOrInsertComputed(line.shape, () => earlier.values().find(isLike) ?? line);
}

/** Fills in each turn's numbers. A result is known across turns by the word before it. */
export function findNumbers(turns: readonly Turn[]): void {
  const earlier = new Map<string, Line>();
  const seen = turns.flatMap((turn) => {
    const typed = typedNumerals(turn.test.inputs.slice(0, turn.at));
    const counts = new Map<string, number>();
    return turn.lines.flatMap((line) =>
      line.numerals.map((numeral, at) => {
        const word = wordBefore(firstLike(line, turns, earlier), at);
        counts.set(word, (counts.get(word) ?? 0) + 1);
        return { turn, line, at, numeral, typed, word, counts, key: `${word} ${counts.get(word)}` };
      })
    );
  });
  const results = new Map<string, NumericResult>();
  for (const sameWord of Map.groupBy(seen, ({ word }) => word).values()) {
    const isListed = new Set(sameWord.map(({ word, counts }) => counts.get(word))).size > 1;
    for (const [key, all] of Map.groupBy(sameWord, ({ key }) => key)) {
      const [{ turn, line, at, numeral, word }] = all;
      const [shape] = shapesOf([line]);
      const isConstant = !varies(all.map((each) => each.numeral));
      if (isConstant ? isListed : !isEcho(all)) {
        results.set(key, { shape, label: labelsOf(line)[at], wordBefore: word, isListed });
      } else if (turn.wording.some((each) => each.shape === line.shape) && !turn.asksAgain) {
        const why = isConstant ? `is always ${numeral.text}` : "always equals an input";
        turn.unchecked.push(`a number in "${shape}", which ${why}`);
      }
    }
  }
  for (const { turn, key, numeral } of seen) {
    if (results.has(key)) turn.numbers.set(results.get(key)!, numeral);
  }
}
