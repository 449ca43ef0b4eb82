import { dropBomb, newGame } from "../../../games/bomber/rules/game.ts";
import { PACKS } from "../../../games/bomber/rules/modes.ts";
import { codeOf } from "../../../games/bomber/rules/tiles.ts";
import { hintFor } from "../../../games/bomber/solver/advice.ts";
import { deepEqual, doesNotMatch, equal, match } from "../../support/assert.ts";
import { slowTest } from "../../support/full_run.ts";
import { playBomber, record, withLog } from "../../support/games.ts";

const SIZE = { rows: 10, cols: 10 };

Deno.test("a packs board keeps 40/40/20, and shows each pack only as a question mark", async () => {
  const { stdout } = await playBomber("a 10 10 --mode packs --seed 1");
  const values = stdout.split("\n").slice(0, 10).join(" ");
  deepEqual([/-\d/g, / \d/g, /\$/g, /\*/g, /\?/g].map((kind) => ` ${values}`.match(kind)?.length), [
    40,
    40,
    11,
    1,
    8,
  ]);
  doesNotMatch(values, /[BLST]/);
  match(stdout, /Special tiles 20\/100 = 20\.00%[^]*Bombs: 5\nShields: 0\n\n/);
});

slowTest("a hint does not depend on what the packs hold", () => {
  const start = newGame(SIZE, PACKS, 3);
  const before = hintFor(start);
  start.board.tiles.forEach((tile, index, tiles) =>
    tiles[index] = tile > codeOf("*") ? codeOf("T") : tile
  );
  deepEqual(hintFor(start), before);
});

Deno.test("rewards double the range as in the classic game", () => {
  const start = newGame({ rows: 40, cols: 40 }, PACKS, 2);
  for (let row = 1; row < 39; row++) {
    const { state, haul } = dropBomb(start, { row, col: row })!;
    equal(state.range, Math.min(40, 2 ** haul.found("$")));
  }
});

Deno.test("a packs game is logged as such, verifies, and has its own top scores", async () => {
  const { row, col } = newGame(SIZE, PACKS, 1).exit;
  const args = "new 10 10 --mode packs --seed 1";
  const { stdout, log } = await withLog([record({ name: "old" })], args, `${row} ${col}\n5\n`);
  match(stdout, /Name\n.* new\n$/);
  const line = log.trimEnd().split("\n")[1];
  match(line, /"mode":"packs"/);
  equal((await withLog([line], "--verify")).stdout, "1 game checked, 0 failed\n");
});
