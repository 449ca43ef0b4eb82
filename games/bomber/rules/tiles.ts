/** A stored tile is its value in hundredths, or a code above that range for a special tile. */
export const LARGEST_VALUE = 1500;

/** A reward and the exit; then the packs: a bomb, a life, a shield, a radar and a trap. */
const SPECIALS = ["$", "*", "B", "L", "S", "R", "T"] as const;

export type Special = typeof SPECIALS[number];

/** A tile as the covered board shows it once it is uncovered. */
export type TileMark = Special | "+" | "-";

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

export function tileMarkOf(tile: number): TileMark {
  if (isSpecial(tile)) return specialOf(tile);
  return tile < 0 ? "-" : "+";
}

export const VALUE_WIDTH = 6;

/** A tile's mark before it is uncovered, where the values are shown: a pack stays a surprise. */
export function previewOf(tile: number): TileMark | "?" {
  return tile > codeOf("*") ? "?" : tileMarkOf(tile);
}

/** A tile as the board of values shows it. */
export function valueOf(tile: number): string {
  return (isSpecial(tile) ? previewOf(tile) : (tile / 100).toFixed(2)).padStart(VALUE_WIDTH);
}
