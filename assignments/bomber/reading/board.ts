// Finds the board of values in a program's output, whatever frame and labels it has.

import type { Extent } from "../../../games/bomber/rules/area.ts";

export interface ValueBoard extends Extent {
  /** Each tile as it was printed, row by row. */
  readonly tiles: readonly string[];
  /** The tiles that are no value within the limits. */
  readonly odd: readonly string[];
  /** The most decimals that a value is shown with. */
  readonly decimals: number;
  /** Where in the output it starts, in lines. */
  readonly line: number;
  readonly text: string;
}

interface Row {
  readonly line: number;
  readonly cells: string[];
}

/** What is drawn around tiles and is never one. */
export const FRAME = /[|\u2500-\u257f[\](){},;]/g;

/** Where two tiles touch. Two decimals and then another point tell where one value ends. */
const TOUCHING = /(?<=[\d$*])(?=[+-]\d)|(?<=\.\d\d)(?=[$*]|\d\d?\.\d)|(?<=[$*])(?=[$*]|\d\d?\.\d)/g;

const SHORTEST_SIDE = 5;
const LARGEST_VALUE = 15;

export function isNumber(text: string): boolean {
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text);
}

export function isValidValue(tile: string): boolean {
  return isNumber(tile) && Number(tile) !== 0 && Math.abs(Number(tile)) <= LARGEST_VALUE;
}

export function decimalsOf(number: string): number {
  const point = number.indexOf(".");
  return point < 0 ? 0 : number.length - point - 1;
}

export function screenLines(printed: string): string[] {
  return printed.replace(/[\u2212\u2013]/g, "-").split("\n");
}

function cellsOf(line: string, joinSigns: boolean): string[] {
  const pointed = line.includes(".") ? line : line.replace(/(?<=\d),(?=\d\d\b(?!,\d))/g, ".");
  const bare = pointed.replace(FRAME, " ").replace(TOUCHING, " ");
  const joined = joinSigns ? bare.replace(/(?<=^|\s)([+-]) +(?=\d)/g, "$1") : bare;
  return joined.replace(/['"]/g, "").match(/\S+/g) ?? [];
}

function countsUp(cells: readonly string[]): boolean {
  const numbers = cells.map((cell) => Number(/^\D{0,3}(\d+)[:.>]?$/.exec(cell)?.[1]));
  return numbers.every((number, index) => (number - numbers[0] - index) % 10 === 0);
}

/** An empty line, a drawn line or the column numbers, any of which may stand among the rows. */
function isFiller(cells: readonly string[]): boolean {
  return cells.every((cell) => !/[\p{L}\d]/u.test(cell)) ||
    (cells.length > SHORTEST_SIDE && countsUp(cells.slice(-SHORTEST_SIDE - 1)));
}

function isRow(cells: readonly string[]): boolean {
  return cells.length >= SHORTEST_SIDE && cells.filter(isWord).length < cells.length / 2 &&
    cells.slice(1, -1).some(isNumber) && cells.filter(isNumber).length > 1;
}

function isWord(cell: string): boolean {
  return /\p{L}{3}/u.test(cell);
}

/** Leaves out a title or a line of counts that has numbers enough to look like a row. */
function withoutProse(run: readonly Row[]): Row[] {
  const { length } = run[Math.floor(run.length / 2)].cells;
  const isProse = (cells: readonly string[]): boolean =>
    cells.filter((cell) => /\.\d/.test(cell)).length < length / 3 &&
    (cells.length === length ? cells.some((cell) => /\p{L}{5}/u.test(cell)) : cells.some(isWord));
  return run.filter(({ cells }) => !isProse(cells));
}

/** Each run of lines that could be rows. */
function runsOf(lines: readonly string[], joinSigns: boolean): Row[][] {
  const runs: Row[][] = [[]];
  lines.forEach((text, line) => {
    const cells = cellsOf(text, joinSigns);
    if (isFiller(cells)) return;
    if (isRow(cells)) runs[runs.length - 1].push({ line, cells });
    else runs.push([]);
  });
  const isLong = (run: readonly Row[]): boolean => run.length >= SHORTEST_SIDE;
  return runs.filter(isLong).map(withoutProse).filter(isLong);
}

/** A column of row labels, or the side of a frame. */
function isMargin(column: readonly string[]): boolean {
  return !column.some(isNumber) || countsUp(column);
}

/** Among values that all have two decimals, a whole number such as +1 is the symbol of a pack. */
function withSymbols(tiles: string[]): string[] {
  const pointed = tiles.filter((tile) => isNumber(tile) && tile.includes("."));
  const isEven = pointed.length > tiles.length / 2 && pointed.every((tile) => /\.\d\d$/.test(tile));
  return isEven ? tiles.map((tile) => /^[+-]?\d+$/.test(tile) ? `"${tile}"` : tile) : tiles;
}

function boardOf(run: readonly Row[], lines: readonly string[]): ValueBoard | undefined {
  let rows = run.map(({ cells }) => cells);
  if (rows.some((row) => row.length !== rows[0].length)) return undefined;
  while (rows[0].length > 0 && isMargin(rows.map((row) => row[0]))) {
    rows = rows.map((row) => row.slice(1));
  }
  while (rows[0].length > 0 && isMargin(rows.map((row) => row[row.length - 1]))) {
    rows = rows.map((row) => row.slice(0, -1));
  }
  const tiles = withSymbols(rows.flat());
  const numbers = tiles.filter(isNumber);
  const isOfValues = numbers.length > tiles.length / 3 && numbers.some((tile) => /[.-]/.test(tile));
  if (rows[0].length < SHORTEST_SIDE || !isOfValues) return undefined;
  const { line } = run[0];
  const text = lines.slice(line, run[run.length - 1].line + 1).join("\n");
  const decimals = numbers.reduce((most, tile) => Math.max(most, decimalsOf(tile)), 0);
  const odd = tiles.filter((tile) => !isValidValue(tile));
  return { rows: rows.length, cols: rows[0].length, tiles, odd, decimals, line, text };
}

/** Every board of values in the output. One with rows of unequal length is not read at all. */
export function readBoards(printed: string): ValueBoard[] {
  const lines = screenLines(printed);
  for (const joinSigns of [false, true]) {
    const boards = runsOf(lines, joinSigns).flatMap((run) => boardOf(run, lines) ?? []);
    if (boards.length > 0) return boards;
  }
  return [];
}

/** Whether a board is a new deal, and not the old one shown again. */
export function isNewBoard(board: ValueBoard, old: ValueBoard): boolean {
  if (board.rows !== old.rows || board.cols !== old.cols) return false;
  const same = board.tiles
    .flatMap((tile, index) => isNumber(tile) ? [Number(tile) === Number(old.tiles[index])] : []);
  return same.filter(Boolean).length < same.length / 4;
}
