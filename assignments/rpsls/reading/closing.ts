// The numbers that a game ends with, and what the words beside them count.

import type { Outcome } from "../../../games/rpsls/rules/items.ts";
import { numeralsIn, withPlainNumerals } from "../../../lib/judge/reading/numerals.ts";
import { timesSign, usualSide } from "./claims.ts";
import { nonEmptyLines } from "./tokens.ts";
import { COMPUTER, COUNT_WORDS, foldText, PLAYER, STREAK } from "./vocabulary.ts";

/** A part of a line, such as "Wins: 3". */
export interface Clause {
  readonly text: string;
  readonly numbers: readonly number[];
  /** The outcomes that it names: as they stand, and with "Computer wins" taken for a loss. */
  readonly kinds: readonly [literal: Outcome[], sided: Outcome[]];
  readonly isOfStreak: boolean;
}

const INITIALS: Readonly<Record<string, Outcome>> = { W: 1, T: 0, D: 0, L: -1 };

function numbersOf(text: string): number[] {
  return numeralsIn(text.replace(/[\d.]+ ?%/g, "")).map(({ value }) => Math.abs(value))
    .filter(Number.isInteger);
}

export function kindOf(word: string): Outcome | undefined {
  return Object.hasOwn(INITIALS, word)
    ? INITIALS[word]
    : COUNT_WORDS.find(([, stems]) => stems.test(foldText(word)))?.[0];
}

export function clausesOf(closing: string): Clause[] {
  return nonEmptyLines(withPlainNumerals(closing)).flatMap((line) => {
    let side = 1;
    const clauses = line.replace(/\b(against|versus|vs\.?) (the )?\p{L}+/giu, "").replace(
      /\bplayer (1|2)\b(?= ?[:a-z])/gi,
      "player",
    )
      .split(/[,;!]|\.(?!\d)(?<!\.\.)(?!\.)/).map((text) => {
        const kinds: [Outcome[], Outcome[]] = [[], []];
        for (const word of text.match(/[\p{L}\p{M}]+/gu) ?? []) {
          side = usualSide(foldText(word)) ?? side;
          const kind = kindOf(word);
          if (kind === undefined) continue;
          kinds[0].push(kind);
          kinds[1].push(timesSign(kind, side));
        }
        const scorer = /^\W*(\p{L}+)(?:['’]s)?(?: (?:score|points))?\W+\d+\W*$/iu.exec(text)?.[1];
        const point = scorer && usualSide(foldText(scorer));
        if (point) kinds.forEach((named) => named.push(point));
        const subject = /^\W*(?:the )?(\p{L}+) (?:is|am|has|have|won|lost)\b/iu.exec(text)?.[1] ??
          "";
        if (usualSide(foldText(subject)) === -1) kinds[0] = [...kinds[1]];
        return { text, numbers: numbersOf(text), kinds, isOfStreak: STREAK.test(foldText(text)) };
      });
    return clauses.filter(({ text }) => text.trim() !== "");
  });
}

export function allNumbers(clauses: readonly Clause[]): number[] {
  return clauses.flatMap(({ numbers }) => numbers);
}

export function hasCounts(closing: string): boolean {
  return allNumbers(clausesOf(closing).filter(({ isOfStreak }) => !isOfStreak)).length > 1;
}

/** Whether the counts may be the computer's: they name it or someone unknown, but not the player. */
function mayBeComputers(clauses: readonly Clause[]): boolean {
  const text = foldText(clauses.map(({ text }) => text).join("\n"));
  const words = text.match(/\p{L}+/gu) ?? [];
  const subject = /^\W*(?:the )?(\p{L}+) (?:has )?(?:won|lost)\b/mu.exec(text)?.[1];
  const isStranger = subject !== undefined && !/s$|^(total|and)$/.test(subject);
  const counted = clauses.filter(({ numbers }) => numbers.length > 0).flatMap(({ text }) =>
    foldText(text).match(/\p{L}+/gu) ?? []
  );
  return (isStranger || words.some((word) => COMPUTER.has(word))) &&
    !counted.some((word) => PLAYER.has(word));
}

/**
 * Each order in which the labels can be read to name wins, ties and losses. The numbers come in
 * that order too, whether the labels stand before them, after them or above them.
 */
export function labelOrders(clauses: readonly Clause[]): Outcome[][] {
  const labelled = clauses.filter(({ text, numbers, kinds }, index) =>
    numbers.length > 0 || /^\W*\d+\W*$/.test(clauses[index + 1]?.text ?? "") ||
    kinds[0].length >= 3 && !text.includes("%")
  );
  const orders = [0, 1].map((reading) => labelled.flatMap(({ kinds }) => kinds[reading]))
    .filter((order) => order.length === 3 && new Set(order).size === 3);
  const mirrored = orders.map((order) => order.map((outcome) => timesSign(outcome, -1)));
  return mayBeComputers(clauses) ? [...orders, ...mirrored] : orders;
}
