// The numbers on a screen, each under every name by which it might be found on the next one.

import type { Adapter, Gauge } from "../adapter.ts";
import { linesOf } from "./board.ts";

export interface Figure {
  readonly value: number;
  readonly decimals: number;
  /** The words that say what it is. */
  readonly label: string;
}

/** Figures by the words before them, by the words after them, and by their place in a line. */
export type Figures = ReadonlyMap<string, Figure>;

const NUMBER = /((?:(?<![\p{L}\d])-)?\d+(?:\.\d+)?)/u;
const MOST_IN_A_LINE = 8;

/** The assignment's own words. Any others are found by how their numbers behave. */
const NOUNS: Readonly<Record<Gauge, RegExp>> = {
  lives: /^(life|heart)$/,
  score: /^(score|point|pt)$/,
  bombs: /^bomb$/,
};
const FILLER =
  /^(you|your|have|ha|now|i|are|is|and|with|of|the|left|remain|remaining|available|current|total|overall|final|new|number|count|player|statu)$/;

function wordsOf(text: string): string[] {
  return (text.toLowerCase().replaceAll("(s)", "").match(/\p{L}+|\p{Extended_Pictographic}/gu) ??
    [])
    .map((word) => word === "lives" ? "life" : word.replace(/s$/, ""));
}

/** A line with its numbers left out, to know it again by. */
export function shapeOf(line: string): string {
  return line.split(NUMBER).filter((_, index) => index % 2 === 0)
    .map((text) => wordsOf(text).join(" ")).join("#");
}

export function numbersIn(text: string): string[] {
  return text.split(NUMBER).filter((_, index) => index % 2 === 1);
}

export function decimalsOf(number: string): number {
  return number.split(".")[1]?.length ?? 0;
}

function hasNoun(text: string): boolean {
  return wordsOf(text).some((word) => Object.values(NOUNS).some((noun) => noun.test(word)));
}

/** Writes a row of hearts or bombs as their number. */
function counted(line: string): string {
  return line.replace(
    /([♥❤💣])(?:\ufe0f? ?\1)*\ufe0f?(?![\ufe0f\s:=x×]*\d)/gu,
    (row, symbol) => ` ${row.split(symbol).length - 1} `,
  );
}

/** Where a name stands for several numbers, the last one counts. */
export function readFigures(printed: string): Figures {
  const figures = new Map<string, Figure>();
  for (const line of linesOf(printed).map(counted)) {
    const parts = line.split(NUMBER);
    if (parts.length > 2 * MOST_IN_A_LINE + 1) continue;
    const shape = shapeOf(line);
    for (let index = 1; index < parts.length; index += 2) {
      const [before, number, after] = parts.slice(index - 1, index + 2);
      const [ahead, behind] = [before, after].map((text) => wordsOf(text).join(" "));
      const isLabelAhead = /[:=]\s*$/.test(before) && ahead !== "" && !FILLER.test(ahead) ||
        hasNoun(parts[0]) || behind === "";
      const label = isLabelAhead ? ahead : behind;
      const figure = { value: Number(number), decimals: decimalsOf(number), label };
      if (ahead) figures.set(`${ahead} #`, figure);
      if (behind) figures.set(`# ${behind}`, figure);
      figures.set(`${shape} @${index}`, figure);
    }
  }
  return figures;
}

/** Whether a label names a gauge and no more: "Bombs left" does, and "Bomb range" does not. */
export function names(label: string, gauge: Gauge, { words }: Adapter): boolean {
  const given = words?.[gauge];
  if (given) return ` ${label} `.includes(` ${wordsOf(given).join(" ")} `);
  const telling = label.split(" ").filter((word) => !FILLER.test(word));
  return telling.length > 0 && telling.every((word) => NOUNS[gauge].test(word));
}
