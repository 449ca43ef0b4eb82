// The values that every referee varies its games with, since programs go wrong at the edges.

/** Names that must work: the shortest, one past each usual buffer, and the longest. */
export const NAMES = ["Al", "Jennifer", "christopher", "Wolfeschlegelsteinhausenberger"] as const;

/** Something to type that no assignment speaks of. Whatever comes of it is at most a `note`. */
export interface OddInput {
  /** In words that follow "given". */
  readonly kind: string;
  readonly text: string;
}

export const ODD_NAMES: readonly OddInput[] = [
  { kind: "a name with a space", text: "Mary Ann" },
  { kind: "a name of 40 letters", text: "Maximiliana".padEnd(40, "na") },
];

/** What is no number at all, where one is asked for. */
export const NOT_NUMBERS = { letter: "z", letters: "zz", nothing: "" } as const;

/** The first is 2^32 + 3, which is 3 to a program that lets it overflow. */
export const ODD_NUMBERS: readonly OddInput[] = [
  { kind: "a number that overflows", text: "4294967299" },
  { kind: "a fraction", text: "2.5" },
];

/** Whole numbers around a range: its two ends, their neighbours outside it, and two far from it. */
export function numbersAround(
  least: number,
  most: number,
): Record<"least" | "most" | "below" | "above" | "farBelow" | "farAbove", number> {
  return { least, most, below: least - 1, above: most + 1, farBelow: -3, farAbove: most + 500 };
}
