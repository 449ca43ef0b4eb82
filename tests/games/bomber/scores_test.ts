import { parseRecord } from "../../../games/bomber/scores/record.ts";
import { main } from "../../../games/bomber.ts";
import { playGame } from "../../../mod.ts";
import { deepEqual, equal, match, ok, rejects } from "../../support/assert.ts";
import { logText, READ_KEYS, record, WIN, withLog } from "../../support/games.ts";
import { fc, forAll, names } from "../../support/property.ts";

const namesIn = (table: string) => table.trimEnd().split("\n").slice(1).map((row) => row.slice(46));

Deno.test("a record has format 1's keys, in order", async () => {
  equal(
    (await withLog([], WIN.args, WIN.input)).log,
    '{"v":1,"name":"alice","score":112.3,"seconds":3,"result":"win","rows":10,"cols":10,"mode":"classic",' +
      '"seed":"1","moves":[[2,9],[1,4],[1,7]],"at":"2000-01-01T00:00:03Z"}\n',
  );
});

Deno.test("top scores go by score, then time, then place in the log", async () => {
  const games = [["d", 1, 1], ["b", 5, 9], ["c", 5, 9], ["a", 5, 2], ["e", -3, 0]];
  const log = games.map(([name, score, seconds]) => record({ name, score, seconds }));
  deepEqual(namesIn((await withLog(log, "--top 4")).stdout), ["a", "b", "c", "d"]);
  deepEqual(namesIn((await withLog(log, `--top ${"9".repeat(400)}`)).stdout), [
    "a",
    "b",
    "c",
    "d",
    "e",
  ]);
});

Deno.test("keeping only the best few gives the same table as sorting all", () =>
  forAll(
    fc.tuple(fc.array(fc.nat(5), { minLength: 1, maxLength: 60 }), fc.integer({ min: 1, max: 9 })),
    async ([scores, top]) => {
      const games = scores.map((score, index) => ({ name: `n${index}`, score }));
      const expected = games.toSorted((a, b) => b.score - a.score).slice(0, top).map(({ name }) =>
        name
      );
      deepEqual(namesIn((await withLog(games.map(record), `--top ${top}`)).stdout), expected);
    },
  ));

Deno.test("--top with a game prints the table, an empty line, then the game", async () => {
  match((await withLog([], `${WIN.args} --top 3`)).stdout, /^No scores yet\.\n\n {5}\$ {2}14\.73/);
});

Deno.test("a wide value overflows its column, and a name cannot drive the terminal", async () => {
  const log = [
    record({ name: "\x1b[2J\t", score: -12345678.9, seconds: 60_000, rows: 10, cols: 2_500_000 }),
  ];
  match(
    (await withLog(log, "--top 1")).stdout,
    /\n {2}1 {2}-12345678\.90 {2}1000:00 {2}10x2500000 {3}win {5}\?\[2J\?\n$/,
  );
});

Deno.test("a log as editors save it reads like a clean one", async () => {
  const log = [
    `\ufeff${record({ name: "a", extra: {} })}\r`,
    "",
    " \r",
    ` ${record({ name: "b", result: "WIN", mode: "Classic" })} `,
    record({ mode: "other" }),
  ];
  const { stdout, stderr } = await withLog(log, "--top 9");
  deepEqual([namesIn(stdout), stderr], [["a", "b"], ""]);
});

Deno.test("damaged and newer lines are skipped, with one warning however often the log is read", async () => {
  const log = [
    record(),
    '{"name":"cut',
    record({ v: 2 }),
    "null",
    record({ score: "9" }),
    record({ rows: 1.5 }),
    "\0\0",
  ];
  const { stdout, stderr } = await withLog(log, `${WIN.args} --top 9`, "top\ntop\n");
  match(stdout, /^.*Name\n.* a\n\n/);
  match(stderr, /^Warning: skipped 6 damaged or newer lines in .*; the first is line 2\.\n$/);
});

Deno.test("any name survives the log", () =>
  forAll(names, async (name) => {
    const { stdout, log } = await withLog(
      [],
      ["--seed", "1", "--", name, "10", "10"],
      `${WIN.input}1\n`,
    );
    equal(JSON.parse(log).name, name);
    ok(stdout.endsWith(`win     ${name}\n`));
  }));

Deno.test("no value in any key makes the reader throw", () => {
  const key = fc.constantFrom(
    ...READ_KEYS,
    "seed",
    "moves",
  );
  return forAll(fc.tuple(key, fc.jsonValue(), fc.nat(200)), async ([key, value, cut]) => {
    const line = record({ seed: "1", moves: [], [key]: value });
    const { status, stdout } = await withLog([line, line.slice(0, cut)], "--top 3");
    equal(status, 0);
    ok(parseRecord(line) || stdout === "No scores yet.\n");
  }, 500);
});

Deno.test("in the hunt table any win comes before any loss, and in the others the score decides", async () => {
  for (
    const [mode, order] of Object.entries({
      hunt: ["won", "lost"],
      classic: ["lost", "won"],
      packs: ["lost", "won"],
    })
  ) {
    const log = [
      record({ name: "lost", score: 0, result: "loss", mode }),
      record({ name: "won", score: -17.72, mode }),
    ];
    deepEqual(namesIn((await withLog(log, `--top 5 --mode ${mode}`)).stdout), order);
  }
});

Deno.test("an empty table points to the modes and sizes that have games", async () => {
  const { stdout, stderr } = await withLog([record({ mode: "hunt" })], "--top 5");
  deepEqual([stdout, stderr], [
    "No scores yet.\n",
    "The log has hunt games; add --mode hunt to list them.\n",
  ]);
  match(
    (await withLog([record()], "--top 5 --board 12x12")).stderr,
    /other sizes; leave out --board/,
  );
});

Deno.test("a flag that only a game can use gets a warning when there is none", async () => {
  for (const flag of ["--daily", "--par", "--practice", "--puzzle", "--seed=1"]) {
    for (const command of ["--top 5", "--verify"]) {
      match(
        (await withLog([], `${command} ${flag}`)).stderr,
        /^Warning: --\w+ has no effect without a game\n/,
      );
    }
  }
});

Deno.test("a game is logged even if printing its last board fails", async () => {
  let log = "";
  await playGame(
    async (args, host) => {
      const write = (text: string | Uint8Array) => ok(!String(text).includes("112.30"), "closed");
      await rejects(main(args, { ...host, write }), /closed/);
      log = await logText(host);
    },
    WIN.args.split(" "),
    WIN.input,
  );
  match(log, /"score":112\.3,/);
});
