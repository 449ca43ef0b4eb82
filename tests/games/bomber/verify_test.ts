import { deepEqual, equal, match, ok } from "../../support/assert.ts";
import { playBomber, record, WIN, withLog } from "../../support/games.ts";
import { fc, forAll } from "../../support/property.ts";

const HONEST = { score: 112.3, seed: "1", moves: [[2, 9], [1, 4], [1, 7]] };

Deno.test("--verify passes an honest log, and an empty one", async () => {
  const { log } = await withLog([], WIN.args, WIN.input);
  const { status, stdout } = await withLog([log], "--verify");
  deepEqual([status, stdout], [0, "1 game checked, 0 failed\n"]);
  equal((await withLog([], "--verify")).status, 0);
});

Deno.test("--verify names the line of each game that does not follow", async () => {
  const forgeries = [
    { score: 112.31 },
    { result: "loss" },
    { seed: "2" },
    { seed: undefined },
    { moves: [[2, 9]] },
    { moves: [...HONEST.moves, [0, 0]] },
    { moves: [[2, 10]] },
    { rows: 1e9 },
    { mode: "other" },
  ];
  const lines = [
    record(HONEST),
    "",
    ...forgeries.map((change) => record({ ...HONEST, ...change })),
  ];
  const { status, stdout } = await withLog(lines, "--verify");
  equal(status, 1);
  deepEqual(stdout.match(/(?<=^line )\d+/gm)?.map(Number), [3, 4, 5, 6, 7, 8, 9, 10, 11]);
  match(
    stdout,
    /^line 3: the game of "a" logs a win with 112\.31, but its moves give a win with 112\.30\n/,
  );
});

Deno.test("no value in any key makes --verify throw", () =>
  forAll(
    fc.tuple(fc.constantFrom("seed", "moves", "mode", "rows"), fc.jsonValue()),
    async ([key, value]) => {
      ok((await withLog([record({ ...HONEST, [key]: value })], "--verify")).status <= 1);
    },
    300,
  ));

Deno.test("--board lists one size", async () => {
  const log = [record({ name: "wide", cols: 20 }), record({ name: "tall", rows: 20 })];
  match((await withLog(log, "--top 5 --board 10x20")).stdout, /Name\n.* wide\n$/);
  equal((await withLog(log, "--top 5 --board big")).status, 2);
});

Deno.test("--daily is the UTC date as a seed", async () => {
  equal(
    (await playBomber("a 10 10 --daily")).stdout,
    (await playBomber("a 10 10 --seed 20000101")).stdout,
  );
  match((await playBomber("a 10 10 --daily --seed 1")).stderr, /cannot be used together/);
});

Deno.test("--verify does not pass a log with a line that it could not read", async () => {
  const { status, stdout, stderr } = await withLog([record(HONEST), '{"name":"cut'], "--verify");
  deepEqual([status, stdout], [1, "1 game checked, 0 failed\n"]);
  match(stderr, /skipped 1 damaged or newer line .* the first is line 2/);
});
