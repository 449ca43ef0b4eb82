import { cpus } from "node:os";
import { CLASSIC } from "../../games/bomber/rules/modes.ts";
import { newGame } from "../../games/bomber/rules/game.ts";
import { formatRecord } from "../../games/bomber/scores/record.ts";
import { below, randomSeeded } from "../../lib/core/random.ts";
import { joinWords } from "../../lib/core/words.ts";
import { playGame } from "../../mod.ts";
import { isInstalled, REPRISE, ROOT, Sandbox } from "../support/system.ts";
import { medians, peakMb, timed, timedUntil } from "./measure.ts";
import { printTable, range } from "./table.ts";

/** The process that a task starts, without the task runner itself. */
function reprise(command: string) {
  const [name, ...args] = command.split(" ");
  return name === "replay"
    ? [...REPRISE, name, ...args]
    : [...REPRISE.with(-1, `${ROOT}/games/${name}.ts`), ...args];
}

const ms = (time: number) =>
  time < 2000 ? `${time.toFixed(0)} ms` : `${(time / 1000).toFixed(1)} s`;
const skipped = (
  work: string,
  tool: string,
) => [work, "", "", `skipped: ${tool} is missing`, "", ""];

function ratioRow(
  work: string,
  ours: string,
  baseline: string,
  ratio: number,
  bound: "at least" | "at most",
  target: number,
) {
  const holds = bound === "at least" ? ratio >= target : ratio <= target;
  const result = `${ratio.toFixed(2)}× ${bound === "at least" ? "as fast" : "the time"}`;
  return [work, ours, baseline, result, `${bound} ${target}×`, holds ? "yes" : "NO"];
}

async function memoryRow(box: Sandbox, work: string, limit: number, args: string, input?: string) {
  const peak = await peakMb(box, reprise(args), input);
  if (Number.isNaN(peak)) return skipped(work, "GNU time");
  const empty = await peakMb(box, [Deno.execPath(), "run", "empty.ts"]);
  const result = `${(peak / empty).toFixed(1)}× the memory`;
  return [
    work,
    `${peak.toFixed(0)} MB`,
    `empty Deno: ${empty.toFixed(0)} MB`,
    result,
    `at most ${limit} MB`,
    peak <= limit ? "yes" : "NO",
  ];
}

async function* dealing(box: Sandbox) {
  const work = "Deal and print 2000×2000";
  if (!isInstalled("gcc")) return void (yield skipped(work, "gcc"));
  await timed(box, ["gcc", "-O2", `${ROOT}/tests/bench/baseline.c`, "-o", "baseline"])();
  const same = await box.shell(
    './baseline 2000 2000 1 > c.out; "$@" | cmp -n "$(wc -c < c.out)" - c.out',
    reprise("bomber a 2000 2000 --seed 1"),
  );
  if (same.code !== 0) throw new Error("the baseline prints another board");
  const [ours, c] = await medians(
    9,
    timed(box, reprise("bomber a 2000 2000 --seed 1")),
    timed(box, ["./baseline", "2000", "2000", "1"]),
  );
  yield ratioRow(work, ms(ours), `C: ${ms(c)}`, c / ours, "at least", 3);
}

async function* starting(box: Sandbox) {
  const flagged = "bomber a 10 10 --seed 1 --mode classic";
  const games = ["rpsls", "rpsls --seed 1", "bomber a 10 10", flagged];
  const jobs = games.map((args) =>
    timedUntil(box, reprise(args), args.startsWith("rpsls") ? "Quit? " : "(x, y): ")
  );
  await box.run([Deno.execPath(), "task", "install"], {
    cwd: ROOT,
    env: { DENO_INSTALL_ROOT: box.folder },
  });
  games.push(`reprise ${flagged}`);
  jobs.push(timedUntil(box, [box.path("bin/reprise"), ...flagged.split(" ")], "(x, y): "));
  const [empty, ...times] = await medians(
    101,
    timedUntil(box, [Deno.execPath(), "run", "empty.ts"]),
    ...jobs,
  );
  yield* times.map((time, index) =>
    ratioRow(
      `Start \`${games[index]}\``,
      ms(time),
      `empty Deno: ${ms(empty)}`,
      time / empty,
      "at most",
      games[index].includes("--") ? 2.5 : 2.2,
    )
  );
}

async function* replaying(box: Sandbox) {
  const work = "Replay 1,000 transcripts";
  const cram = ["cram3", "cram"].find(isInstalled);
  if (!cram) return void (yield skipped(work, "cram"));
  for (const seed of range(1000)) {
    const [game, args, input] = seed % 2
      ? ["rpsls", `--seed ${seed}`, "1\n4\n3\n1\n5\n2\n0\n"] as const
      : ["bomber", `alice 10 10 --seed ${seed}`, "1 1\n8 8\n1 8\nquit\n"] as const;
    const { stdout } = await playGame(game, args.split(" "), input);
    box.write(`replays/${seed}.txt`, `# run: ${game} ${args}\n${input}`);
    box.write(`replays/${seed}.golden`, stdout);
    const command = `printf '${input.replaceAll("\n", "\\n")}' | ${
      joinWords(reprise(`${game} ${args}`))
    } 2> /dev/null`;
    box.write(`cram/${seed}.t`, `  $ ${command}\n${stdout.replace(/.*\n/g, "  $&")}`);
  }
  const [ours] = await medians(5, timed(box, reprise("replay replays")));
  const theirs = await timed(box, [cram, "--preserve-env", "cram"])();
  yield ratioRow(work, ms(ours), `cram: ${ms(theirs)}`, theirs / ours, "at least", 100);
}

async function* largestBoard(box: Sandbox) {
  // Four bombs on either size, so that both print the same number of boards.
  const [large, small] = [5000, 1000].map((side) => {
    const { exit } = newGame({ rows: side, cols: side }, CLASSIC, 1);
    box.write(`${side}.in`, `0 0\n0 ${side - 1}\n${side - 1} 0\n${exit.row} ${exit.col}\n`);
    return timed(box, reprise(`bomber a ${side} ${side} --seed 1 --log won.jsonl`), `${side}.in`);
  });
  yield await memoryRow(box, "5000×5000 to its end", 120, "bomber a 5000 5000 --seed 1", "5000.in");
  box.write("hints.in", "hint\n0 0\nhint\n0 4999\nhint\n");
  yield await memoryRow(
    box,
    "5000×5000 with three hints",
    250,
    "bomber a 5000 5000 --seed 1 --practice",
    "hints.in",
  );
  const [slow, quick] = await medians(3, large, small);
  if (box.read("won.jsonl").match(/"win"/g)?.length !== 6) {
    throw new Error("a large game was not played to its end");
  }
  const perTile = (time: number, tiles: number) => `${(time * 1e6 / tiles).toFixed(0)} ns`;
  yield ratioRow(
    "5000×5000, per tile",
    perTile(slow, 25e6),
    `1000×1000: ${perTile(quick, 1e6)}`,
    slow / 25 / quick,
    "at most",
    1.5,
  );
}

async function* topScores(box: Sandbox) {
  const prng = randomSeeded(1);
  const game = (index: number) =>
    formatRecord({
      name: `player ${index}`,
      score: below(50_000, prng) / 100,
      seconds: below(9000, prng) / 100,
      result: "win",
      rows: 10,
      cols: 10,
      seed: `${index}`,
      moves: [[0, 1], [5, 5], [7, 2]],
    }, 0);
  for (const part of range(10)) {
    const text = range(100_000).map((index) => `${game(part * 100_000 + index)}\n`).join("");
    if (part === 0) box.write("short.jsonl", text);
    Deno.writeTextFileSync(box.path("long.jsonl"), text, { append: true });
  }
  const top = (log: string) => `bomber --top 10 --log ${log}.jsonl`;
  yield await memoryRow(box, "Top 10 of 1,000,000", 120, top("long"));
  const [long, short] = await medians(
    3,
    timed(box, reprise(top("long"))),
    timed(box, reprise(top("short"))),
  );
  yield ratioRow(
    "Top 10 of 1,000,000",
    ms(long),
    `100,000: ${ms(short)}`,
    long / short,
    "at most",
    12,
  );
}

async function* manyRounds(box: Sandbox) {
  const prng = randomSeeded(1);
  box.write("rounds.in", range(1_000_000).map(() => `${1 + below(5, prng)}\n`).join(""));
  for (const opponent of ["random", "adaptive"]) {
    yield await memoryRow(
      box,
      `1,000,000 rounds, ${opponent}`,
      120,
      `rpsls --seed 2 --opponent ${opponent}`,
      "rounds.in",
    );
  }
}

export async function benchSpeed() {
  const box = new Sandbox();
  const rows = [];
  try {
    box.write("empty.ts", "");
    for (const part of [starting, dealing, replaying, largestBoard, topScores, manyRounds]) {
      console.error(`Measuring ${part.name}...`);
      for await (const row of part(box)) rows.push(row);
    }
  } finally {
    Deno.removeSync(box.folder, { recursive: true });
  }
  const machine = `${cpus().length} cores of ${cpus()[0].model}, Deno ${Deno.version.deno}`;
  printTable(`Speed and memory on ${machine}`, [
    "Work",
    "Reprise",
    "Baseline",
    "Ratio",
    "Target",
    "Holds",
  ], rows);
}
