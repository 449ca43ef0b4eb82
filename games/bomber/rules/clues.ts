import { type Area, around, inside, outside, type Position, type Region } from "./area.ts";

/** The farthest that the exit can be when a bomb is hot. Each colder band reaches twice as far. */
const HOT_REACH = 3;

export interface Clue {
  readonly from: Position;
  /** 0 is hot, 1 warm, 2 cold, and so on outwards. */
  readonly band: number;
  /** From a radar: the sign of the way to the exit, down the rows and along the columns. */
  readonly bearing?: Position;
}

/** The least and the greatest distance in a band, counted as range is: a diagonal step is one. */
export function bandLimits(band: number): [number, number] {
  return [band === 0 ? 0 : HOT_REACH * 2 ** (band - 1) + 1, HOT_REACH * 2 ** band];
}

export function clueTo(exit: Position, from: Position, hasRadar: boolean): Clue {
  const down = exit.row - from.row;
  const along = exit.col - from.col;
  let band = 0;
  while (Math.max(Math.abs(down), Math.abs(along)) > bandLimits(band)[1]) band++;
  return {
    from,
    band,
    bearing: hasRadar ? { row: Math.sign(down), col: Math.sign(along) } : undefined,
  };
}

function areaTowards({ row, col }: Position, bearing: Position): Area {
  const span = (
    at: number,
    sign: number,
  ): number[] => [sign < 0 ? -Infinity : at + sign, sign > 0 ? Infinity : at + sign];
  const [top, bottom] = span(row, bearing.row);
  const [left, right] = span(col, bearing.col);
  return { top, left, bottom, right };
}

/** The part of a region that agrees with a clue. */
export function narrow(region: Region, { from, band, bearing }: Clue): Region {
  const [least, greatest] = bandLimits(band);
  const near = inside(region, around(from, greatest));
  const ring = least > 0 ? outside(near, around(from, least - 1)) : near;
  return bearing ? inside(ring, areaTowards(from, bearing)) : ring;
}
