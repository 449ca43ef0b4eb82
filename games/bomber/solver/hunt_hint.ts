// The hunt's bot. Each day's board and the bot's result on it come from this strategy, so its
// choices must never change. A better hint is a new function, which `hintFor` then calls.

import {
  type Area,
  around,
  type Extent,
  inside,
  outside,
  type Position,
  tileCount,
} from "../rules/area.ts";
import { narrow } from "../rules/clues.ts";
import type { State } from "../rules/game.ts";

/** All that a player of a hunt can know. It holds no tile, so a hint cannot use one. */
export interface HuntKnowledge
  extends Extent, Pick<State, "covered" | "possible" | "range" | "bombs"> {}

const PLACES_PER_SIDE = 24;

export function knowledgeOf(
  { board: { rows, cols }, covered, possible, range, bombs }: State,
): HuntKnowledge {
  return { rows, cols, covered, possible, range, bombs };
}

function evenlySpaced(first: number, last: number): number[] {
  const length = Math.min(PLACES_PER_SIDE, last - first + 1);
  return Array.from(
    { length },
    (_, index) => first + Math.round(index * (last - first) / Math.max(1, length - 1)),
  );
}

/** Places in and around the tiles where the exit may be: all of them, or an even sample. */
function* placesToTry({ rows, cols, possible, range }: HuntKnowledge): Generator<Position> {
  const edges = (side: keyof Area): number[] => possible.map((area) => area[side]);
  const margin = range + 2;
  const span = (starts: number[], ends: number[], length: number): number[] =>
    evenlySpaced(
      Math.max(0, Math.min(...starts) - margin),
      Math.min(length - 1, Math.max(...ends) + margin),
    );
  for (const { top, left } of possible) yield { row: top, col: left };
  const columns = span(edges("left"), edges("right"), cols);
  for (const row of span(edges("top"), edges("bottom"), rows)) {
    for (const col of columns) yield { row, col };
  }
}

/**
 * How much searching a bomb would leave; less is better. Its clue sorts the possible tiles into
 * bands, and a band of n tiles takes about log2(n) more clues, for each of its tiles.
 */
function searchLeft({ possible, range, bombs }: HuntKnowledge, from: Position): number {
  const missed = outside(possible, around(from, range));
  let unsorted = tileCount(missed);
  if (bombs === 1) return unsorted;
  let bits = 0;
  for (let band = 0; unsorted > 0; band++) {
    const tiles = tileCount(narrow(missed, { from, band }));
    // Whole numbers, so that a hint is the same on every platform.
    bits += tiles * (33 - Math.clz32(tiles));
    unsorted -= tiles;
  }
  return bits;
}

/** The bomb that does most to find the exit. Among equals, it risks the fewest tiles. */
export function adviseHunt(known: HuntKnowledge): Position {
  let best = { position: { row: 0, col: 0 }, left: Infinity, risked: Infinity };
  for (const position of placesToTry(known)) {
    const risked = tileCount(inside(known.covered, around(position, known.range)));
    if (risked === 0) continue;
    const left = searchLeft(known, position);
    if (left < best.left || (left === best.left && risked < best.risked)) {
      best = { position, left, risked };
    }
  }
  return best.position;
}
