// A board is a drawing whose frame never changes. Only its marks and their cells are an answer.

import { type Line, shapeOf } from "./tokens.ts";
import type { Turn } from "./turns.ts";

const LARGEST_SIDE = 100;

function drawingsIn({ lines }: Turn): Line[][] {
  const drawings: Line[][] = [[]];
  for (const line of lines) {
    if (line.kind === "prose" || line.part === "prompt") drawings.push([]);
    else drawings.at(-1)!.push(line);
  }
  return drawings.filter((rows) =>
    rows.length > 2 && rows.length < LARGEST_SIDE &&
    rows.every(({ text }) => text.length < LARGEST_SIDE)
  );
}

/** The places at which letters come and go, if nothing else ever changes in these drawings. */
function cellsOf(drawings: readonly Line[][]): { row: number; column: number }[] {
  const places = drawings[0].flatMap((_, row) =>
    Array.from({ length: LARGEST_SIDE }, (_, column) => {
      const seen = new Set(drawings.map((rows) => rows[row].text[column] ?? " "));
      return {
        row,
        column,
        varies: seen.size > 1,
        blanks: [...seen].filter((each) => !/\p{L}/u.test(each)).length,
      };
    })
  );
  return places.some(({ blanks }) => blanks > 1) ? [] : places.filter(({ varies }) => varies);
}

/** Leaves of each board only its marks, named by their cells, and nothing if it is shown again. */
export function readBoards(turns: readonly Turn[]): void {
  const all = turns.flatMap((turn) => drawingsIn(turn).map((rows) => ({ rows, test: turn.test })));
  for (const boards of Map.groupBy(all, ({ rows }) => rows.length).values()) {
    const cells = boards.length > 3 ? cellsOf(boards.map(({ rows }) => rows)) : [];
    const rows = [...new Set(cells.map(({ row }) => row))];
    const columns = [...new Set(cells.map(({ column }) => column))].sort((a, b) => a - b);
    if (rows.length < 2) continue;
    boards.forEach((board, n) => {
      const isRepeated = boards[n - 1]?.test === board.test &&
        board.rows.every(({ text }, row) => text === boards[n - 1].rows[row].text);
      board.rows.forEach((line, row) => {
        line.kind = "board";
        line.tokens = cells.filter((cell) =>
          !isRepeated && cell.row === row && /\p{L}/u.test(line.text[cell.column] ?? "")
        ).map(({ column }) => {
          const text = line.text[column];
          const stem = `${text.toLowerCase()} at ${rows.indexOf(row)},${columns.indexOf(column)}`;
          return { kind: "word", text, stem, column, line, isValue: true, role: "answer" };
        });
        line.shape = shapeOf(line.tokens);
      });
    });
  }
}
