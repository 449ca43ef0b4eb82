// The port against the TypeScript game: the same input must give the same bytes.

import { walk } from "../../lib/hosts/files.ts";
import { dropBomb, newGame, type State } from "../../games/bomber/rules/game.ts";
import { MODES, PACKS } from "../../games/bomber/rules/modes.ts";
import { terminalPieces } from "../../games/bomber/lines/terminal_board.ts";
import { findTranscripts, loadTranscript } from "../../lib/replay/transcript/files.ts";
import { joinWords } from "../../lib/core/words.ts";
import { deepEqual, equal, match, ok } from "../support/assert.ts";
import { allPositions } from "../support/bots.ts";
import { READ_KEYS, record, WIN, withLog } from "../support/games.ts";
import { portTest, TASK } from "../support/port.ts";
import { fc, forAll, names, seeds, textFrom } from "../support/property.ts";
import { ROOT, type Sandbox, systemTest } from "../support/system.ts";

/** Plays both programs from the same log, and asserts the same status, output and log. */
async function assertTwins(
  box: Sandbox,
  port: string[],
  log: string[],
  args: string[],
  input = "",
) {
  box.write("scores.jsonl", log.map((line) => `${line}\n`).join(""));
  const ours = await withLog(log, args, input);
  const theirs = await box.run([...port, ...args], { input });
  deepEqual([theirs.code, theirs.stdout], [ours.status, ours.stdout]);
  if (ours.status !== 2) equal(box.read("scores.jsonl"), ours.log);
  const damage = (stderr: string) => /skipped (\d+).*line (\d+)/.exec(stderr)?.slice(1);
  deepEqual(damage(theirs.stderr), damage(ours.stderr));
  const advice = (stderr: string) => stderr.match(/^(Warning: --|The log has).*/gm);
  deepEqual(advice(theirs.stderr), advice(ours.stderr));
  equal(theirs.stderr.split("\n").length, ours.stderr.split("\n").length);
  return ours.stdout;
}

portTest("every transcript of its modes passes replay --strict --exec", async (box) => {
  const playable = findTranscripts([`${ROOT}/replays`]).transcripts.filter((path) => {
    const { program, args } = loadTranscript(path);
    return program === "bomber" && !args.includes("hunt") &&
      args.every((arg) => /^(?!--)|^--(seed|top|mode)/.test(arg));
  });
  const { code, stdout } = await box.reprise([
    "replay",
    ...playable,
    "--strict",
    "--exec",
    joinWords(TASK),
  ]);
  equal(code, 0, stdout);
  ok(playable.length >= 10 && playable.some((path) => path.includes("packs")));
});

portTest("150 generated games give the same bytes and the same records", async (box, port) => {
  const side = fc.integer({ min: 10, max: 37 });
  const lane = fc.noBias(fc.nat(36));
  const form = fc.constantFrom("r c", "r,c", "( r , c )", " 0r\tc \r", "(r c", "r c)", "r,,c");
  const junk = textFrom(
    "top",
    "Values",
    "TOP ",
    " ",
    "\t",
    "0",
    "3",
    ",",
    "(",
    "-",
    "\r",
    "\0",
    "\x85",
    "\ufeff",
    "9".repeat(30),
    " ".repeat(2047),
  );
  const line = fc.oneof({ arbitrary: fc.tuple(form, lane, lane), weight: 3 }, {
    arbitrary: junk,
    weight: 1,
  });
  const game = fc.record({
    name: names,
    mode: fc.constantFrom("classic", "packs"),
    rows: side,
    cols: side,
    seed: seeds,
    lines: fc.array(line, { minLength: 4, maxLength: 40, size: "max" }),
    avoidsExit: fc.boolean(),
    last: fc.constantFrom("", "top", "2", "Quit", "00", "exit\n"),
  });
  const endings = new Set<string>();
  let log: string[] = [];
  await forAll(game, async ({ name, mode, rows, cols, seed, lines, avoidsExit, last }) => {
    const { exit } = newGame({ rows, cols }, MODES.get(mode)!, seed);
    const typed = lines.map((line) => {
      if (typeof line === "string") return line;
      // Small blasts along the far edge are the way to run out of bombs or lives.
      const row = avoidsExit ? (exit.row < rows / 2 ? rows - 1 : 0) : line[1] % (rows + 1);
      return line[0].replace("r", `${row}`).replace("c", `${line[2] % (cols + 1)}`);
    });
    const args = [
      `--seed=${seed}`,
      `--mode=${mode}`,
      ...seed % 5n ? [] : ["--top", "3"],
      "--",
      name,
      `${rows}`,
      `${cols}`,
    ];
    const stdout = await assertTwins(box, port, log, args, [...typed, last].join("\n"));
    endings.add(`${mode}: ${/You win|No lives|No bombs|You left/.exec(stdout)![0]}`);
    log = box.read("scores.jsonl").split("\n").slice(-30, -1);
  }, 150);
  equal(endings.size, 8);
  match((await box.reprise("bomber --verify")).stdout, /^\d\d games checked, 0 failed\n$/);
});

/** The moves of a game that goes on for as long as the bomb packs let it. */
function longGame(start: State) {
  const packs = allPositions(start.board).filter(({ row, col }) =>
    start.board.tileAt(row, col) === "B"
  );
  const worth = ({ ending, bombs, lives, range }: State) =>
    ending ? -Infinity : bombs + lives - range;
  let state = start;
  while (!state.ending) {
    const choices = [start.exit, ...packs].flatMap((pack) => dropBomb(state, pack)?.state ?? []);
    state = choices.reduce((best, next) => worth(next) > worth(best) ? next : best);
  }
  return state.moves.map(({ row, col }) => `${row} ${col}\n`);
}

portTest("a game with packs can last far longer than its first bombs", async (box, port) => {
  const moves = longGame(newGame({ rows: 120, cols: 90 }, PACKS, 1));
  ok(moves.length > 50);
  await assertTwins(box, port, [], "a 120 90 --mode packs --seed 1".split(" "), moves.join(""));
  equal((await box.reprise("bomber --verify")).stdout, "1 game checked, 0 failed\n");
});

portTest("on a terminal, both number the rows and columns alike", async (box, port) => {
  const cases = [[10, 10, 80], [11, 25, 78], [11, 25, 77], [101, 39, 81], [10, 101, 204], [
    10,
    101,
    203,
  ], [10, 30, 0]];
  for (const [rows, cols, columns] of cases) {
    const start = newGame({ rows, cols }, PACKS, 3);
    const terminal = { colour: false, size: () => ({ columns: columns || 80, rows: 24 }) };
    const game = joinWords([...port, "a", `${rows}`, `${cols}`, "--mode=packs", "--seed=3"]);
    const script = `stty rows 24 cols ${columns}; echo 1 1 | ${game}`;
    const shown = (await box.run(["script", "-qc", script, "/dev/null"])).stdout;
    const { state } = dropBomb(start, { row: 1, col: 1 })!;
    for (const covered of [undefined, start.covered, state.covered]) {
      const board = [...terminalPieces(start.board, terminal, covered)].join("");
      ok(shown.replaceAll("\r", "").includes(board), `${rows}x${cols} in ${columns} columns`);
    }
  }
});

portTest(
  "each mode has its own table, and an empty one points to the others",
  async (box, port) => {
    const hunts = [["loss", 0], ["win", -17.72], ["loss", 5], ["win", 3]].map(([result, score]) =>
      record({ mode: "hunt", result, score })
    );
    const others = [record({ mode: "PACKS", result: "loss", score: 9 }), record({ mode: "packs" })];
    for (const log of [hunts, others, [record(), ...hunts], [record({ mode: "newer" })]]) {
      for (const mode of MODES.keys()) {
        await assertTwins(box, port, log, [
          "--top=3",
          "--mode",
          mode,
        ]);
      }
    }
  },
);

portTest("lines at the length limit are read alike", async (box, port) => {
  const padded = (length: number) => "2 9".padEnd(length);
  for (
    const input of [
      `\ufeff${padded(4096)}\r\n`,
      padded(4096),
      `${padded(4097)}\n`,
      `${padded(4096)}\r`,
      `${padded(99_999)}\r\n1 1`,
      "\ufeff",
    ]
  ) {
    await assertTwins(box, port, [], WIN.args.split(" "), input);
  }
});

portTest("both read any log alike", async (box, port) => {
  const key = fc.constantFrom(
    ...READ_KEYS,
    "other",
  );
  const value = fc.oneof(
    fc.jsonValue().filter((json) => typeof json !== "number"),
    fc.integer({ min: -3, max: 9 }),
    fc.integer().map((n) => n / 100),
    names,
  );
  const escaped = (text: string) =>
    text.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const whole = fc.tuple(names, fc.nat(3), key, value).map(([name, score, key, value]) =>
    record({ name, score, [key]: value })
  );
  const line = fc.oneof(
    whole,
    whole.map(escaped),
    whole.map((text) => `\ufeff${text}\r`),
    fc.tuple(whole, fc.nat(90)).map(([text, cut]) => escaped(text).slice(0, cut)),
    fc.tuple(whole, fc.nat(90)).map(([text, at]) =>
      escaped(text).slice(0, at) + escaped(text).slice(at + 1)
    ),
    fc.constantFrom(
      "",
      " \r",
      record().replace(":1,", ": 1.25e2 ,"),
      record({ seconds: 1e-7 }),
      record({ result: "Loss", mode: "CLASSIC" }),
      record({ score: 1e30 }),
      record() + record(),
    ),
  );
  await forAll(
    fc.tuple(fc.array(line, { maxLength: 40, size: "max" }), fc.constantFrom("3", "9".repeat(30))),
    async ([log, top]) => {
      await assertTwins(box, port, log, ["--top", top]);
    },
    60,
  );
});

portTest("both accept and refuse the same arguments", async (box, port) => {
  const cases = [
    "",
    "a 10",
    "a 9 10",
    "a ten 10",
    "a -5 10",
    "a 10 10.5",
    "a 1e3 10",
    "a 100000 100000",
    "a 5000 5001",
    "a 10 10 x",
    "a 4294967296 4294967296",
    "a 18446744073709551626 10",
    "a 10 10 --seed",
    "a 10 10 --seed=",
    "a 10 10 --seed -1",
    "a 10 10 --seed 18446744073709551616",
    "a 010 10 --seed 018446744073709551615",
    "a 10 10 --seeds 1",
    "a 10 10 -x",
    "--top 0",
    "--top --seed 1",
    "--top=2",
    "a\tb 10 10",
    "\u3000 10 10",
    "\x85 10 10",
    `${"太".repeat(33)} 10 10`,
    `${"😀".repeat(32)} 10 10 --seed 1`,
    "-5 10 10 --seed 1",
    "a 10 10 --mode PACKS --seed 1",
    "a 10 10 --mode pack",
    "a 10 10 --mode",
    "--top 5 --seed 1",
    "--mode packs",
  ];
  for (const args of cases) await assertTwins(box, port, [], args.split(" ").filter(Boolean));
  match((await box.run([...port, "a", "--help"])).stdout, /Usage: deno task bomber:armv8/);
  const hunt = await box.run([...port, "a", "10", "10", "--mode", "hunt"]);
  deepEqual([hunt.code, hunt.stdout], [2, ""]);
  match(hunt.stderr, /try: deno task bomber .* --mode hunt\n$/);
});

portTest("both warn when the log to list is not there", async (box, port) => {
  box.write("empty", "");
  for (const log of ["typo", "empty"]) {
    const args = ["--top", "3", "--log", log];
    deepEqual(await box.run([...port, ...args]), await box.reprise(["bomber", ...args]));
  }
});

portTest("both warn of a repeated flag, and take the last", async (box, port) => {
  const args = "--mode packs --seed 1 --seed=2 --mode classic --seed 3 -- --seed 10 10".split(" ");
  const theirs = await box.run([...port, ...args]);
  match(theirs.stderr, /--seed is given 3 times/);
  deepEqual(theirs, await box.reprise(["bomber", ...args]));
});

systemTest("ARMv8: every twin in TypeScript is where its file's first comment says", () => {
  const twins = [...walk(`${ROOT}/games/bomber_armv8`)].filter(({ path }) => path.endsWith(".s"))
    .flatMap((
      { path },
    ) => [...Deno.readTextFileSync(path).matchAll(/TypeScript: (.*) in (.*)\./g)]);
  ok(twins.length > 20);
  for (const [, names, path] of twins) {
    const source = Deno.readTextFileSync(`${ROOT}/${path}`);
    deepEqual(names.split(", ").filter((name) => !source.includes(name)), [], path);
  }
});
