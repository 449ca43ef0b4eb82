import { deal, findExit } from "../../../games/bomber/rules/board.ts";
import { CLASSIC, MODES } from "../../../games/bomber/rules/modes.ts";
import { codeOf } from "../../../games/bomber/rules/tiles.ts";
import { below, randomNum, randomSeeded } from "../../../lib/core/random.ts";
import { Board, displayGame, playGame } from "../../../mod.ts";
import { deepEqual, equal, ok, throws } from "../../support/assert.ts";
import { slowTest } from "../../support/full_run.ts";
import { dealt, playBomber } from "../../support/games.ts";
import { fc, forAll, seeds } from "../../support/property.ts";

function tilesOf(board: Board) {
  return Array.from(
    board.tiles,
    (_, index) => board.tileAt(Math.floor(index / board.cols), index % board.cols),
  );
}

/** Fails when Pearson's statistic is over five standard deviations from what chance gives. */
function assertUniform(samples: number[], bins: number) {
  const counts = new Array(bins).fill(0);
  for (const sample of samples) counts[sample]++;
  const expected = samples.length / bins;
  const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  ok(
    Math.abs(statistic - (bins - 1)) < 5 * Math.sqrt(2 * (bins - 1)),
    `chi-squared is ${statistic}`,
  );
}

Deno.test("any board has its exact quotas and one exit", () => {
  const side = fc.integer({ min: 10, max: 40 });
  return forAll(fc.tuple(side, side, seeds), ([rows, cols, seed]) => {
    const tiles = tilesOf(dealt(rows, cols, seed));
    const kinds = Object.groupBy(
      tiles,
      (tile) => typeof tile === "string" ? tile : Math.sign(tile),
    );
    const special = Math.round(rows * cols / 5);
    const negative = Math.round(rows * cols * 2 / 5);
    deepEqual(
      [kinds["*"]?.length, kinds["$"]?.length, kinds[-1]?.length, kinds[1]?.length],
      [1, special - 1, negative, rows * cols - special - negative],
    );
  });
});

slowTest("the exit's place and the tile values are uniform", () =>
  forAll(seeds, (seed) => {
    const exits = Array.from({ length: 3000 }, (_, index) =>
      findExit(dealt(10, 10, seed ^ BigInt(index))));
    assertUniform(
      exits.map(({ row, col }) =>
        row * 10 + col
      ),
      100,
    );
    const values = tilesOf(dealt(200, 200, seed)).filter((tile) => typeof tile === "number");
    assertUniform(values.map((value) => Math.round(Math.abs(value) * 100) - 1), 1500);
  }, 5));

Deno.test("impossible boards and tiles are refused", () => {
  for (const [rows, cols] of [[0, 10], [10.5, 10], [5001, 5000]]) {
    throws(() => new Board(rows, cols), RangeError);
  }
  for (const [row, col] of [[0, 10], [-1, 0], [0.5, 0]]) {
    throws(() => new Board(10, 10).tileAt(row, col), RangeError);
  }
});

Deno.test("a board is printed whole and in pieces, whatever its shape", async () => {
  for (const board of [dealt(3, 70_001, 1), dealt(70_001, 3, 1), dealt(300, 301, 1)]) {
    const tiles = tilesOf(board);
    const lines = (cells: string[], gap: string) =>
      cells.map((cell, index) => cell + ((index + 1) % board.cols ? gap : "\n")).join("");
    let longest = 0;
    const { stdout } = await playGame(async (_args, host) => {
      const write = (piece: string | Uint8Array) => {
        longest = Math.max(longest, piece.length);
        host.write(piece);
      };
      await displayGame(board, { ...host, write });
      await displayGame(board, { ...host, write }, [{
        top: 0,
        left: 1,
        bottom: 0,
        right: board.cols - 1,
      }]);
    });
    const values = tiles.map((tile) =>
      (typeof tile === "string" ? tile : tile.toFixed(2)).padStart(6)
    );
    const marks = tiles.map((tile) => typeof tile === "string" ? tile : tile < 0 ? "-" : "+").fill(
      "X",
      1,
      board.cols,
    );
    ok(stdout === lines(values, " ") + lines(marks, ""));
    ok(longest < 250_000);
  }
});

slowTest("a 1500x1500 board is played", async () => {
  const { status, stdout } = await playBomber("alice 1500 1500 --seed 1", "700 700\n");
  equal(status, 0);
  ok(stdout.includes("Negative numbers 900000/2250000 = 40.00%") && stdout.includes("Bombs: 19\n"));
});

Deno.test("a deal takes the draws that docs/reference/games.md describes, and no more", () => {
  for (const [rows, cols] of [[2, 2], [10, 10], [16, 16], [3, 43], [150, 170]]) {
    for (const mode of rows < 10 ? [CLASSIC] : MODES.values()) {
      const quotas = mode.quotas(rows * cols);
      const left = [quotas.negative, quotas.positive, ...quotas.specials.map(([, many]) => many)];
      const slow = randomSeeded(cols);
      const expected = Int16Array.from({ length: rows * cols }, (_, index) => {
        let place = below(rows * cols - index, slow);
        const kind = left.findIndex((many) => (place -= many) < 0);
        left[kind]--;
        return kind < 2
          ? randomNum(1, 1500, kind === 0, slow)
          : codeOf(quotas.specials[kind - 2][0]);
      });
      const next = slow();
      const wrapped = randomSeeded(cols);
      for (const prng of [randomSeeded(cols), () => wrapped()]) {
        const board = new Board(rows, cols);
        deal(board, quotas, prng);
        deepEqual([board.tiles, prng()], [expected, next]);
      }
    }
  }
});
