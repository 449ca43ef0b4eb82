// What each tile of a program's boards is, learned from all the games so far.

import { around, type Extent, type Position } from "../../../games/bomber/rules/area.ts";
import type { BomberAdapter } from "../adapter.ts";
import { isNumber, isValidValue, type ValueBoard } from "../reading/board.ts";
import { mostCommon } from "../reading/marks.ts";
import type { PlayedGame } from "./game.ts";

/** A pack is any special tile of the author's own, whose effect is not known. */
export type TileKind = "value" | "reward" | "exit" | "pack";

export interface TileSymbols {
  readonly reward?: string;
  readonly exit?: string;
  /** Numbers that stand for special tiles. */
  readonly numericSymbols: ReadonlySet<string>;
  /** Tiles that only a bomb can explain, and that none has hit yet. */
  readonly untried: readonly string[];
  /** How each tile that is no plain value was shown once it was uncovered. */
  readonly marks: ReadonlyMap<string, string>;
}

export function positionOf(index: number, { cols }: Extent): Position {
  return { row: Math.floor(index / cols), col: index % cols };
}

/** The indexes of the tiles that a bomb reaches. */
export function tilesInRange(at: Position, range: number, { rows, cols }: Extent): number[] {
  const { top, left, bottom, right } = around(at, range);
  const indexes: number[] = [];
  for (let row = Math.max(top, 0); row <= Math.min(bottom, rows - 1); row++) {
    for (let col = Math.max(left, 0); col <= Math.min(right, cols - 1); col++) {
      indexes.push(row * cols + col);
    }
  }
  return indexes;
}

/** For each odd tile that a first bomb hit: how it was shown, and whether the game then ended. */
function firstHits(
  games: readonly PlayedGame[],
): { tile: string; mark?: string; ended: boolean }[] {
  return games.flatMap(({ board, turns: [turn], controls: { cover } }) => {
    if (!board || !turn || cover === undefined) return [];
    const ended = turn.outcome !== "playing";
    const marks = turn.shownMarks.findLast((marks) => marks.includes(cover));
    return tilesInRange(turn.at, 1, board).filter((index) => !isValidValue(board.tiles[index]))
      .map((index) => {
        const mark = marks?.[index] === cover ? undefined : marks?.[index];
        return { tile: board.tiles[index], mark, ended };
      });
  });
}

export function learnSymbols(
  games: readonly PlayedGame[],
  { tiles: given }: BomberAdapter,
): TileSymbols {
  const boards = games.flatMap(({ board }) => board ?? []);
  const seen = Map.groupBy(firstHits(games), ({ tile }) => tile);
  const marks = new Map([...seen].flatMap(([tile, all]) => {
    const mark = mostCommon(all.flatMap(({ mark }) => mark ?? []));
    return mark === undefined ? [] : [[tile, mark]];
  }));
  const odd = boards.flatMap(({ odd }) => odd);
  const isOnMost = (tile: string): boolean =>
    boards.filter(({ tiles }) => tiles.includes(tile)).length > boards.length * 0.75;
  const isNumericSymbol = (tile: string): boolean => {
    if ((tile === given?.reward || tile === given?.exit) && isOnMost(tile)) return true;
    const isRound = Number.isInteger(Number(tile)) && Number(tile) !== 0;
    const hasSign = ["+", "-"].includes(marks.get(tile) ?? "");
    const isOneOfMany = new Set(odd.filter(isNumber)).size > 10;
    return !hasSign && ((isRound && !isOneOfMany) || (isOnMost(tile) && !isOneOfMany));
  };
  // An adapter may be wrong, so its tiles only come first among those that are tried.
  const kinds = [...new Set([...Object.values(given ?? {}).filter(isOnMost), ...odd])];
  const numericSymbols = new Set(kinds.filter((tile) => isNumber(tile) && isNumericSymbol(tile)));
  const specials = kinds.filter((tile) => !isNumber(tile) || numericSymbols.has(tile));
  const shownAs = (symbol: string): string | undefined =>
    specials.includes(symbol) ? symbol : specials.find((tile) => marks.get(tile) === symbol);
  const isMany = (tile: string): boolean =>
    boards.some(({ tiles }) => tiles.indexOf(tile) < tiles.lastIndexOf(tile));
  const reward =
    ["$", given?.reward].find((tile) =>
      specials.includes(tile!) && (tile === "$" || isMany(tile!))
    ) ??
      mostCommon(odd.filter((tile) => specials.includes(tile)));
  const exitCandidates = specials.filter((tile) => tile !== reward && isOnMost(tile));
  const ends = (tile: string): boolean => seen.get(tile)?.every(({ ended }) => ended) ?? false;
  const starred = shownAs("*");
  const gameEnders = exitCandidates.filter(ends);
  const exit = (starred !== reward ? starred : undefined) ??
    gameEnders.find((tile) => tile === given?.exit || gameEnders.length === 1);
  const untried = [...new Set([...numericSymbols, ...exit ? [] : exitCandidates])]
    .filter((tile) => !seen.has(tile) || (gameEnders.length > 1 && !exit && ends(tile)));
  return { reward, exit, numericSymbols, untried, marks };
}

export function kindsOf(
  { tiles }: ValueBoard,
  { reward, exit, numericSymbols }: TileSymbols,
): TileKind[] {
  // A value that rounds to the exit's number cannot be told from it.
  const isExitSure = !numericSymbols.has(exit ?? "") ||
    tiles.filter((tile) => tile === exit).length === 1;
  return tiles.map((tile) => {
    if (tile === reward) return "reward";
    if (tile === exit && isExitSure) return "exit";
    return isNumber(tile) && !numericSymbols.has(tile) ? "value" : "pack";
  });
}

/** Tiles by their place in a board, row by row. */
type Indexes = readonly number[];

export function sumOf(indexes: Indexes, { tiles }: ValueBoard, kinds: readonly TileKind[]): number {
  return indexes.reduce((sum, i) => kinds[i] === "value" ? sum + Number(tiles[i]) : sum, 0);
}

/** The three kinds that the assignment counts. */
export type TileGroup = "negative" | "positive" | "special";

export function groupOf(tile: string, { numericSymbols }: TileSymbols): TileGroup {
  if (!isNumber(tile) || numericSymbols.has(tile)) return "special";
  return tile.startsWith("-") ? "negative" : "positive";
}

export function countOfKind(kind: TileKind, indexes: Indexes, kinds: readonly TileKind[]): number {
  return indexes.reduce((amount, index) => kinds[index] === kind ? amount + 1 : amount, 0);
}

export function hasKind(kind: TileKind, indexes: Indexes, kinds: readonly TileKind[]): boolean {
  return indexes.some((index) => kinds[index] === kind);
}
