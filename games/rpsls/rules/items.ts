import { below, type Prng } from "../../../lib/core/random.ts";

/** The items in menu order: item 1 is Rock. */
export const ITEMS: readonly string[] = ["Rock", "Paper", "Scissors", "Lizard", "Spock"];

/** The human's win, tie or loss. */
export type Outcome = 1 | 0 | -1;

/** What each side picked. */
export interface Round {
  readonly human: number;
  readonly computer: number;
}

/** Winner, verb and loser. The rules that are printed are the rules that are played. */
const RULES = [
  ["Scissors", "cut", "Paper"],
  ["Paper", "covers", "Rock"],
  ["Rock", "crushes", "Lizard"],
  ["Lizard", "poisons", "Spock"],
  ["Spock", "smashes", "Scissors"],
  ["Scissors", "decapitates", "Lizard"],
  ["Lizard", "eats", "Paper"],
  ["Paper", "disproves", "Spock"],
  ["Spock", "vaporises", "Rock"],
  ["Rock", "crushes", "Scissors"],
] as const;

export function ruleSentences(): string[] {
  return RULES.map((rule) => `${rule.join(" ")}.`);
}

/** The rule that decides between two items, such as `Spock vaporises Rock`. A tie has none. */
export function decidingRule({ human, computer }: Round): string | undefined {
  const names = [itemName(human), itemName(computer)];
  return RULES.find(([winner, , loser]) => names.includes(winner) && names.includes(loser))?.join(
    " ",
  );
}

export function itemName(item: number): string {
  const name = ITEMS[item - 1];
  if (name === undefined) throw new RangeError(`There is no item ${item}: the items are 1 to 5`);
  return name;
}

/**
 * Returns 1 if the human wins, 0 for a tie and -1 if the computer wins.
 * The items are 1 Rock, 2 Paper, 3 Scissors, 4 Lizard and 5 Spock.
 *
 * ```ts
 * import { strictEqual } from "node:assert/strict";
 *
 * strictEqual(findWinner(1, 4), 1); // Rock crushes Lizard.
 * ```
 */
export function findWinner(human: number, computer: number): 1 | 0 | -1 {
  const ours = itemName(human);
  const theirs = itemName(computer);
  if (ours === theirs) return 0;
  return RULES.some((rule) => rule[0] === ours && rule[2] === theirs) ? 1 : -1;
}

/**
 * A random item, 1 to 5.
 *
 * ```ts
 * import { ok } from "node:assert/strict";
 *
 * ok([1, 2, 3, 4, 5].includes(computerPick()));
 * ```
 */
export function computerPick(prng: Prng = Math.random): number {
  return 1 + below(ITEMS.length, prng);
}
