// Finds the board as it is shown during play: covered tiles, and a mark for each uncovered one.

import { FRAME, isNumber, screenLines, type ValueBoard } from "./board.ts";

/** What is shown for each tile, row by row. */
export type Marks = readonly string[];

const LABEL_BEFORE = /^[\s|\u2500-\u257f[(]*(?:(?:r|row ?)?\d+|[A-WYZ](?=[\s:|]))[\]):.>]?(?!\d)/i;
const LABEL_AFTER = /\s\d+[\s|\u2500-\u257f]*$/;
const SIDE_PANEL = /\s{2,}[|\u2502]?\s*\p{L}{3}.*$/u;
const GLYPH = /\S[\p{M}\ufe0f]*/gu;

/** The lines that may part two rows. */
const WIDEST_GAP = 3;

export function mostCommon(items: readonly string[]): string | undefined {
  const groups = [...Map.groupBy(items, (item) => item)];
  return groups.sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

function unframed(cells: string[]): string[] {
  return cells[0] === cells[cells.length - 1] ? cells.slice(1, -1) : [];
}

/** The ways to cut a line into tiles: at spaces, at every character, at bars or at brackets. */
function* cuts(line: string): Generator<string[]> {
  const bare = line.replace(FRAME, " ").replace(/['"]/g, "");
  for (const cells of [bare.match(/\S+/g) ?? [], bare.match(GLYPH) ?? []]) {
    yield cells;
    yield unframed(cells);
  }
  yield line.split(/[|\u2502\u2503\u2551]/).slice(1, -1).map((cell) => cell.trim());
  yield [...line.matchAll(/\[(.*?)\]/g)].map(([, cell]) => cell.trim());
}

function isMark(cell: string): boolean {
  return isNumber(cell) || (cell.length <= 5 && !/^[-=]{2,}$/.test(cell));
}

export function rowOf(line: string, cols: number): string[] | undefined {
  if (line.length < cols || line.length > cols * 40) return undefined;
  for (const whole of [line, line.replace(SIDE_PANEL, "")]) {
    const unlabelled = whole.replace(LABEL_BEFORE, "");
    // A number in front is a label before it is a tile, or a blank tile would shift the row.
    const variants = /^\W*\d+(?![.\d])/.test(whole) ? [unlabelled] : [whole, unlabelled];
    for (const text of [...variants, unlabelled.replace(LABEL_AFTER, "")]) {
      const cells = cuts(text).find((cells) => cells.length === cols && cells.every(isMark));
      if (cells) return cells;
    }
  }
  return undefined;
}

/** The sign that a mark shows, or 0 if it shows none. */
export function signOf(mark: string): number {
  return isNumber(mark) ? Math.sign(Number(mark)) : Number(mark === "+") - Number(mark === "-");
}

/** How well marks suit a board. It tells the rows from a frame or heading of the same width. */
function likeness(marks: Marks, { tiles }: ValueBoard, cover = mostCommon(marks)): number {
  const suits = (mark: string, tile: string): boolean =>
    mark === cover || mark === tile || signOf(mark) === Math.sign(Number(tile));
  return marks.reduce(
    (sum, mark, index) =>
      sum + (suits(mark, tiles[index]) ? 2 : Number(signOf(mark) !== 0 || mark === "$")),
    0,
  );
}

/** Every showing of the board in the output, in order. */
export function readMarks(printed: string, board: ValueBoard, cover?: string): Marks[] {
  const rows = screenLines(printed).flatMap((text, line) => {
    const cells = rowOf(text, board.cols);
    return cells ? [{ line, cells }] : [];
  });
  const windows = rows.slice(board.rows - 1).flatMap((_, start) => {
    const window = rows.slice(start, start + board.rows);
    if (window.some(({ line }, i) => i > 0 && line - window[i - 1].line > WIDEST_GAP)) return [];
    const marks = window.flatMap(({ cells }) => cells);
    return [{ start, marks, likeness: likeness(marks, board, cover) }];
  });
  const chosen: typeof windows = [];
  for (const window of windows.sort((a, b) => b.likeness - a.likeness)) {
    const isApart = chosen.every(({ start }) => Math.abs(start - window.start) >= board.rows);
    if (isApart && window.likeness > board.tiles.length / 2) chosen.push(window);
  }
  return chosen.sort((a, b) => a.start - b.start).map(({ marks }) => marks);
}
