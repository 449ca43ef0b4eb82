import { buildPort } from "../../games/bomber_armv8/build.ts";
import { findExit } from "../../games/bomber/rules/board.ts";
import { findTranscripts, loadTranscript } from "../../lib/replay/transcript/paths.ts";
import { joinWords } from "../../lib/core/words.ts";
import { deepEqual, equal, match, ok } from "../support/assert.ts";
import { dealt, READ_KEYS, record, WIN, withLog } from "../support/games.ts";
import { fc, forAll, names, seeds, textFrom } from "../support/property.ts";
import { onPty } from "../support/pty.ts";
import { ROOT, type Sandbox, systemTest } from "../support/system.ts";

const TOOLS = Deno.build.arch === "aarch64"
  ? ["as", "ld"]
  : ["aarch64-linux-gnu-as", "qemu-aarch64"];
const TASK = [Deno.execPath(), "task", "-q", "-c", `${ROOT}/deno.json`, "bomber:armv8"];

function portTest(name: string, body: (box: Sandbox, port: string[]) => Promise<void>) {
  systemTest(`ARMv8: ${name}`, async (box) => await body(box, await buildPort()), TOOLS);
}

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
  equal(theirs.stderr.split("\n").length, ours.stderr.split("\n").length);
  return ours.stdout;
}

portTest("every classic transcript passes replay --strict --exec", async (box) => {
  const classic = findTranscripts([`${ROOT}/replays`]).transcripts.filter((path) => {
    const { program, args } = loadTranscript(path);
    return program === "bomber" && args.every((arg) => /^(?!--)|^--(seed|top)/.test(arg));
  });
  const { code, stdout } = await box.reprise([
    "replay",
    ...classic,
    "--strict",
    "--exec",
    joinWords(TASK),
  ]);
  equal(code, 0, stdout);
  ok(classic.length >= 8);
});

portTest("200 generated games give the same bytes and the same records", async (box, port) => {
  const side = fc.integer({ min: 10, max: 37 });
  const lane = fc.noBias(fc.nat(36));
  const form = fc.constantFrom("r c", "r,c", "( r , c )", " 0r\tc \r", "(r c", "r c)", "r,,c");
  const junk = textFrom(
    "top",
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
    rows: side,
    cols: side,
    seed: seeds,
    lines: fc.array(line, { minLength: 4, maxLength: 40, size: "max" }),
    avoidsExit: fc.boolean(),
    last: fc.constantFrom("", "top", "2", "Quit", "00", "exit\n"),
  });
  const endings = new Set<string>();
  let log: string[] = [];
  await forAll(game, async ({ name, rows, cols, seed, lines, avoidsExit, last }) => {
    const exit = findExit(dealt(rows, cols, seed));
    const typed = lines.map((line) => {
      if (typeof line === "string") return line;
      // Small blasts along the far edge are the way to run out of bombs or lives.
      const row = avoidsExit ? (exit.row < rows / 2 ? rows - 1 : 0) : line[1] % (rows + 1);
      return line[0].replace("r", `${row}`).replace("c", `${line[2] % (cols + 1)}`);
    });
    const args = [
      `--seed=${seed}`,
      ...seed % 5n ? [] : ["--top", "3"],
      "--",
      name,
      `${rows}`,
      `${cols}`,
    ];
    const stdout = await assertTwins(box, port, log, args, [...typed, last].join("\n"));
    endings.add(/You win|No lives|No bombs|You left/.exec(stdout)![0]);
    log = box.read("scores.jsonl").split("\n").slice(-30, -1);
  }, 200);
  equal(endings.size, 4);
  match((await box.reprise("bomber --verify")).stdout, /^\d\d games checked, 0 failed\n$/);
});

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
    100,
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
  ];
  for (const args of cases) await assertTwins(box, port, [], args.split(" ").filter(Boolean));
  match((await box.run([...port, "a", "--help"])).stdout, /Usage: deno task bomber:armv8/);
});

portTest(
  "by default it draws a seed, reads the real clock and logs in the data folder",
  async (box, port) => {
    const env = { REPRISE_LOG: "", REPRISE_CLOCK: "", XDG_DATA_HOME: "", HOME: box.folder };
    const input = Array.from(
      { length: 100 },
      (_, index) => `${Math.floor(index / 10)} ${index % 10}\n`,
    ).join("");
    const before = Date.now() - 1000;
    const { stderr } = await box.run([...port, "a", "10", "10"], { input, env });
    const logged = JSON.parse(box.read(".local/share/reprise/scores.jsonl"));
    equal(/--seed (\d{1,9})\n/.exec(stderr)![1], logged.seed);
    ok(before <= Date.parse(logged.at) && Date.parse(logged.at) <= Date.now());
  },
);

portTest(
  "a torn log, a failing log, a closed pipe and short reads are all handled",
  async (box, port) => {
    const win = [...port, ...WIN.args.split(" ")];
    box.write("scores.jsonl", '{"v":1,"na');
    match(
      (await box.shell(
        `for c in 2 ' 9\\n1' ' 4\\r' '\\n1 7\\n5'; do printf "$c"; sleep 0.05; done | "$@"`,
        win,
      )).stdout,
      /win {5}alice\n$/,
    );
    match(box.read("scores.jsonl"), /^\{"v":1,"na\n\{"v":1,"name":"alice".*\}\n$/);

    box.write("full.jsonl", "\n".repeat(1000));
    for (
      const [log, cause] of [[".", "Is a directory"], ["full.jsonl/x", "Not a directory"], [
        "full.jsonl",
        "File too large",
      ]]
    ) {
      const { code, stdout, stderr } = await box.shell(
        'ulimit -f 1; "$@"',
        [...win, "--log", log],
        { input: WIN.input },
      );
      equal(code, 1);
      match(stdout, /You win!/);
      match(stderr, new RegExp(`: ${cause}\\n\\{"v":1,`));
    }
    const { code, stderr } = await box.shell(
      'set -o pipefail; "$@" a 500 500 --seed 1 | head -1',
      port,
    );
    deepEqual([code, stderr], [0, ""]);
  },
);

portTest("Ctrl-C ends the task with 130", async (box) => {
  await using pty = onPty(box, [...TASK, ...WIN.args.split(" ")]);
  await pty.see("Enter bomb position");
  await pty.type("\x03");
  equal((await pty.ended()).status, 130);
});

portTest("it is assembled again only when a source has changed", async (box) => {
  await box.run(["cp", "-r", `${ROOT}/games/bomber_armv8`, "port"]);
  const builtAt = async () =>
    Deno.statSync((await buildPort(box.path("port"))).at(-1)!).mtime!.getTime();
  equal(await builtAt(), await builtAt());
  box.write("port/play.s", box.read("port/play.s").replace("You left", "You fled"));
  match(
    (await box.run([...await buildPort(box.path("port")), "a", "10", "10"])).stdout,
    /You fled/,
  );
});

systemTest("ARMv8: without its tools, the task names the Debian packages", async (box) => {
  await box.run(["cp", "-r", `${ROOT}/games`, `${ROOT}/lib`, "."]);
  await box.run(["rm", "-rf", "games/bomber_armv8/build"]);
  const { code, stdout, stderr } = await box.run([
    Deno.execPath(),
    "run",
    "-A",
    "games/bomber_armv8/run.ts",
  ], { env: { PATH: box.folder } });
  deepEqual([code, stdout], [2, ""]);
  match(stderr, /is missing; .* binutils-aarch64-linux-gnu and qemu-user\n$/);
});
