import { main as bomber } from "../../games/bomber.ts";
import { codeOf, type Special } from "../../games/bomber/rules/tiles.ts";
import { Board, type Host, initializeGame, playGame, randomSeeded } from "../../mod.ts";

/** A classic game that is won in three bombs, with 112.30 points. */
export const WIN = { args: "alice 10 10 --seed 1", input: "2 9\n1 4\n1 7\n" };

export function playBomber(args: string, input = "") {
  return playGame("bomber", args.split(" "), input);
}

export function dealt(rows: number, cols: number, seed: number | bigint) {
  const board = new Board(rows, cols);
  initializeGame(board, randomSeeded(seed));
  return board;
}

/** A board from rows of points and symbols. */
export function boardOf(...rows: string[]) {
  const cells = rows.map((row) => row.trim().split(/ +/));
  const board = new Board(cells.length, cells[0].length);
  board.tiles.set(
    cells.flat().map((cell) =>
      Number.isNaN(+cell) ? codeOf(cell as Special) : Math.round(+cell * 100)
    ),
  );
  return board;
}

/** The keys of a log line that every reader looks at. */
export const READ_KEYS = ["v", "name", "score", "seconds", "result", "rows", "cols", "mode"];

export function record(fields: object = {}) {
  return JSON.stringify({
    name: "a",
    score: 1,
    seconds: 1,
    result: "win",
    rows: 10,
    cols: 10,
    ...fields,
  });
}

export async function logText(host: Host) {
  let text = "";
  for await (const chunk of host.openLog().read()) {
    text += new TextDecoder("utf-8", { ignoreBOM: true }).decode(chunk);
  }
  return text;
}

/** Plays Bomber in memory with these lines in its log, and also gives the log afterwards. */
export async function withLog(lines: string[], args: string | string[], input = "") {
  let log = "";
  const result = await playGame(
    async (args, host) => {
      for (const line of lines) await host.openLog().append(line);
      const status = await bomber(args, host);
      log = await logText(host);
      return status;
    },
    typeof args === "string" ? args.split(" ") : args,
    input,
  );
  return { ...result, log };
}
