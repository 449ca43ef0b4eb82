/** A stored tile is its value in hundredths, or a code above that range for a special tile. */
export const LARGEST_VALUE = 1500;

/** A reward and the exit; then, in a hunt, a bomb, a life, a shield, a radar and a trap. */
const SPECIALS = ["$", "*", "B", "L", "S", "R", "T"] as const;

export type Special = typeof SPECIALS[number];

/** A tile as the covered board shows it once it is uncovered. */
export type Mark = Special | "+" | "-";

export const LAST_CODE = LARGEST_VALUE + SPECIALS.length;

export function codeOf(special: Special): number {
  return LARGEST_VALUE + 1 + SPECIALS.indexOf(special);
}

export function isSpecial(tile: number): boolean {
  return tile > LARGEST_VALUE;
}

export function specialOf(tile: number): Special {
  return SPECIALS[tile - LARGEST_VALUE - 1];
}

export function markOf(tile: number): Mark {
  if (isSpecial(tile)) return specialOf(tile);
  return tile < 0 ? "-" : "+";
}

export const VALUE_WIDTH = 6;

/** A tile as the uncovered board shows it. */
export function valueOf(tile: number): string {
  return (isSpecial(tile) ? specialOf(tile) : (tile / 100).toFixed(2)).padStart(VALUE_WIDTH);
}
