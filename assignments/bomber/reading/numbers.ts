// The numbers on a screen, each under every name by which it might be found on the next one.

import { numeralsIn, splitAtNumerals } from "../../../lib/judge/reading/numerals.ts";
import type { BomberAdapter, CounterName } from "../adapter.ts";
import { screenLines } from "./board.ts";

export interface ScreenNumber {
  readonly value: number;
  readonly decimals: number;
  /** The words that say what it is. */
  readonly label: string;
}

/** Figures by the words before them, by the words after them, and by their place in a line. */
export type ScreenNumbers = ReadonlyMap<string, ScreenNumber>;

const CLAUSE_END = /[,;.!|\u2502()[\]]|\band\b/;
const LEADS_ON = /[:=]$/;
const MOST_IN_A_LINE = 8;

/** The assignment's own words. Any others are found by how their numbers behave. */
const NOUNS: Readonly<Record<CounterName, RegExp>> = {
  lives: /^(life|heart)$/,
  score: /^(score|point|pt)$/,
  bombs: /^bomb$/,
};
const FILLER =
  /^(you|your|have|ha|now|i|are|is|and|with|of|the|left|remain|remaining|available|current|total|overall|final|new|number|count|player|statu)$/;

function wordsOf(text: string): string[] {
  return (text.toLowerCase().replaceAll("(s)", "").match(/\p{L}+/gu) ??
    [])
    .map((word) => word === "lives" ? "life" : word.replace(/s$/, ""));
}

/** A line with its numbers left out, by which it is recognised on another screen. */
export function lineShape(line: string): string {
  return splitAtNumerals(line).map((text) => wordsOf(text).join(" ")).join("#");
}

function isFiller(word: string): boolean {
  return FILLER.test(word);
}

function hasNoun(text: string): boolean {
  return wordsOf(text).some((word) => Object.values(NOUNS).some((noun) => noun.test(word)));
}

/** Writes a row of hearts or bombs as their number. */
function withSymbolsCounted(line: string): string {
  return line.replace(
    /([♥❤💣])(?:\ufe0f? ?\1)*\ufe0f?(?![\ufe0f\s:=x×]*\d)/gu,
    (row, symbol) => ` ${row.split(symbol).length - 1} `,
  );
}

/** The label of each number in a line, from the texts around the numbers. */
function labelsOf(texts: readonly string[]): string[] {
  const labels: string[] = [];
  let isTaken = false;
  for (let index = 0; index + 1 < texts.length; index++) {
    const [earlier, later] = texts.slice(index, index + 2)
      .map((text) => text.replaceAll("(s)", "").trim().split(CLAUSE_END));
    const ahead: string = isTaken && earlier.length === 1 ? "" : earlier[earlier.length - 1];
    const [behind] = later;
    // Words between two numbers may belong to either, unless a colon or a comma tells.
    const isOpen = later.length === 1 && index + 2 < texts.length;
    const isClaimed = LEADS_ON.test(behind) || (isOpen && LEADS_ON.test(ahead));
    isTaken = !hasNoun(ahead) && !isClaimed && (hasNoun(behind) || wordsOf(ahead).every(isFiller));
    labels[index] = wordsOf(isTaken ? behind : ahead).join(" ");
  }
  return labels;
}

/** Where a name stands for several numbers, the last one counts. The player's name is left out. */
export function readScreenNumbers(printed: string, player: string): ScreenNumbers {
  const numbers = new Map<string, ScreenNumber>();
  const nameless = printed.replace(new RegExp(`\\b${player}\\b('s)?`, "gi"), "");
  for (const line of screenLines(nameless).map(withSymbolsCounted)) {
    const numerals = numeralsIn(line);
    if (numerals.length > MOST_IN_A_LINE) continue;
    const [texts, shape] = [splitAtNumerals(line), lineShape(line)];
    labelsOf(texts).forEach((label, index) => {
      const found = { ...numerals[index], label };
      const [before, after] = texts.slice(index, index + 2).map((text) => wordsOf(text).join(" "));
      if (before) numbers.set(`${before} #`, found);
      if (after) numbers.set(`# ${after}`, found);
      numbers.set(`${shape} @${index}`, found);
    });
  }
  return numbers;
}

/** Whether a label names a counter and no more: "Bombs left" does, and "Bomb range" does not. */
export function namesCounter(label: string, name: CounterName, { words }: BomberAdapter): boolean {
  const given = words?.[name];
  if (given) return ` ${label} `.includes(` ${wordsOf(given).join(" ")} `);
  const meaningful = label.split(" ").filter((word) => !isFiller(word));
  return meaningful.length > 0 && meaningful.every((word) => NOUNS[name].test(word));
}
