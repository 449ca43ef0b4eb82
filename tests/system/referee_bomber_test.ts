import { join } from "node:path";
import { bomberReferee } from "../../assignments/bomber/referee.ts";
import { Lifetime } from "../../lib/hosts/lifetime.ts";
import { refereeProgram } from "../../lib/judge/referee/driven_program.ts";
import type { Report } from "../../lib/report/result.ts";
import { deepEqual, equal, match, ok } from "../support/assert.ts";
import { portTest } from "../support/port.ts";
import { ROOT, type Sandbox, systemTest } from "../support/system.ts";

const FIXTURES = join(ROOT, "tests", "system", "fixtures", "bomber");
const OURS = [Deno.execPath(), "run", "-A", "--no-config", join(ROOT, "games", "bomber.ts")];

function referee(command: string[], options = "", adapter = {}) {
  const flags = options.split(" ").filter(Boolean).map((option) => `--${option}`);
  return refereeProgram(
    bomberReferee,
    { command: [...command, ...flags] },
    new Lifetime(),
    { adapter },
  );
}

function having(verdicts: RegExp, { checks }: Report) {
  return checks.filter(({ verdict }) => verdicts.test(verdict)).map(({ id }) => id);
}

function allPass({ checks }: Report, label: string) {
  deepEqual(checks.filter(({ verdict }) => verdict !== "pass"), [], label);
}

async function compiled(box: Sandbox) {
  const { code, stderr } = await box.run(["cc", join(FIXTURES, "bomber.c"), "-o", "bomber"]);
  equal(code, 0, stderr);
  return [box.path("bomber")];
}

/** The interpreter itself, since a launcher in front of it may take longer than a game. */
async function python(box: Sandbox) {
  const { stdout } = await box.run(["python3", "-c", "import sys; print(sys.executable)"]);
  return [stdout.trim(), "-S", join(FIXTURES, "bomber.py")];
}

systemTest("a correct Bomber in C passes, with the same report each time", async (box) => {
  const command = await compiled(box);
  const report = await referee(command);
  allPass(report, "plain");
  deepEqual(await referee(command), report);
  allPass(await referee(command, "boxed"), "boxed");
}, ["cc"]);

/** The fixture has more. These fit the time that the tests may take. */
const FAULTS = {
  "arguments": ["square"],
  "values": ["over-15", "one-decimal"],
  "mix": ["mostly-negative"],
  "ratios": ["miscount"],
  "blast": ["wrap", "small-minus"],
  "range": ["lasting-range", "no-range"],
  "score": ["last-haul"],
  "lives": ["life-per-loss", "debt"],
  "bombs": ["refill"],
  "ending": ["fourth-life", "bomb-short"],
  "log": ["overwrite"],
  "top-scores": ["one-more"],
  "quit": ["no-quit"],
  "bad-input": ["letter-flood", "off-board-cost"],
};

systemTest("each fault that is planted in a Bomber fails its check and no other", async (box) => {
  const command = await compiled(box);
  deepEqual(Object.keys(FAULTS), bomberReferee.checks.map(({ id }) => id));
  for (const [index, [id, faults]] of Object.entries(FAULTS).entries()) {
    for (const fault of faults) {
      const report = await referee(command, index % 2 ? `boxed ${fault}` : fault);
      deepEqual(having(/fail/, report), [id], fault);
    }
  }
}, ["cc"]);

systemTest(
  "an odd seed or place for the log is no fault, and a spare number is no time",
  async (box) => {
    const command = await compiled(box);
    deepEqual(having(/fail/, await referee(command, "address-seed")), []);
    deepEqual(having(/fail/, await referee(command, "one-board")), ["mix"]);
    const elsewhere = await referee([...command, `--log=${box.path("scores")}`]);
    deepEqual(having(/fail|unread/, elsewhere), ["log", "top-scores"]);
    deepEqual(having(/fail/, elsewhere), []);
    deepEqual(having(/fail/, await referee(command, "bombs-logged")), ["log"]);
  },
  ["cc"],
);

systemTest("a life wrongly taken is shown with its arithmetic", async (box) => {
  const { checks } = await referee(await compiled(box), "life-per-loss");
  const { summary, evidence } = checks.find(({ id }) => id === "lives")!;
  match(summary, /^Bomb 2, at "\d+ \d+", brought the score to \d+\.\d\d, .* from 3 to 2\.$/);
  match(evidence!.expected, /^3 lives, since [\d.]+ [+-] .* = [\d.]+ is not below zero\.$/);
  match(evidence!.printed, /Lives: 2/);
  equal(evidence!.game.inputs.length, 2);
  const debt = await referee([box.path("bomber")], "debt");
  match(debt.checks.find(({ id }) => id === "lives")!.summary, /did not start at zero/);
}, ["cc"]);

systemTest("a correct Bomber in Python passes, whatever its quirks", async (box) => {
  const command = await python(box);
  for (
    const quirks of [
      "menu rules labels from-one two-lines again late clear packs hearts",
      "spanish name-last graph pauses go-on letters table reveal bonus",
      "x-across turn-menu bare shown-values crater replay few-bombs",
    ]
  ) allPass(await referee(command, quirks), quirks);

  const sly = await referee(command, "packs hidden-packs secret-packs fresh-life count-up");
  deepEqual(having(/fail/, sly), []);
  const faulty = await referee(command, "numbers hearts fault-range fault-lives fault-sort");
  deepEqual(having(/fail|note/, faulty), ["values", "range", "lives", "top-scores"]);
}, ["python3"]);

systemTest("a Bomber with a command of its own is played with an adapter", async (box) => {
  const command = await python(box);
  const { played, checks } = await referee(command, "verb");
  ok(!played);
  match(checks.find(({ id }) => id === "blast")!.setting!, /"move"/);
  allPass(await referee(command, "verb", { move: ["drop {x}/{y}"], quit: "drop quit" }), "verb");
}, ["python3"]);

systemTest("our Bomber passes, and its hunt is unread", async () => {
  // Most of this is idle: each game waits out a timer that Deno sets for its first half second.
  const [classic, hunt] = await Promise.all([referee(OURS), referee([...OURS, "--mode", "hunt"])]);
  allPass(classic, "classic");
  deepEqual([hunt.played, having(/pass|fail|note/, hunt)], [false, []]);
});

portTest("the referee passes it, with packs too", async (_box, port) => {
  allPass(await referee(port), "classic");
  allPass(await referee([...port, "--mode", "packs"]), "packs");
});
