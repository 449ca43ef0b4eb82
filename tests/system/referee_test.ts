import { deepEqual, equal, match } from "../support/assert.ts";
import { ROOT, type Sandbox, systemTest } from "../support/system.ts";

const FIXTURES = `${ROOT}/tests/system/fixtures/rpsls`;
const CHECKS = ["welcome", "menu", "picks", "winner", "random", "statistics", "streak", "quit"];

async function referee(box: Sandbox, exec: string, ...flags: string[]) {
  const args = ["referee", "rpsls", "--exec", exec, "--reporter", "json", ...flags];
  const { code, stdout, stderr } = await box.reprise(args);
  const checks: { id: string; verdict: string }[] = JSON.parse(stdout || stderr).checks;
  const ids = (...verdicts: string[]) =>
    checks.filter(({ verdict }) => verdicts.includes(verdict)).map(({ id }) => id);
  return { code, stdout, failed: ids("fail"), others: ids("fail", "unread", "note") };
}

const build = (box: Sandbox, source = `${FIXTURES}/rpsls.c`) =>
  box.run(["gcc", source, "-o", "game"]);

/** The interpreter itself, since a launcher in front of it would be started for every game. */
async function python(box: Sandbox) {
  const { stdout } = await box.run(["python3", "-c", "import sys; print(sys.executable)"]);
  return `${stdout.trim()} -S ${FIXTURES}/rpsls.py`;
}

systemTest("our own RPSLS passes every check", async (box) => {
  const { code, others } = await referee(
    box,
    `${Deno.execPath()} run -R -W ${ROOT}/games/rpsls.ts`,
  );
  deepEqual([code, others], [0, []]);
}, ["gcc"]);

systemTest("a correct C program passes, and each planted fault fails its check", async (box) => {
  await build(box);
  await Promise.all(["", "fancy"].map(async (wording, half) => {
    deepEqual((await referee(box, `./game ${wording}`)).others, []);
    for (const id of CHECKS.filter((_, index) => index % 2 === half)) {
      const { code, failed } = await referee(box, `./game ${wording} ${id}`);
      deepEqual([code, failed], [1, [id]]);
    }
  }));
}, ["gcc"]);

systemTest(
  "a correct Python program passes, and planted faults fail their checks",
  async (box) => {
    const program = await python(box);
    await Promise.all(["", "spanish"].map(async (wording, half) => {
      deepEqual((await referee(box, `${program} ${wording}`)).others, []);
      for (const id of CHECKS.filter((_, index) => index % 4 === 3 - half)) {
        deepEqual((await referee(box, `${program} ${wording} ${id}`)).failed, [id]);
      }
    }));
  },
  ["gcc", "python3"],
);

systemTest(
  "a hang is a failure, and a flood on bad input a note that is always the same",
  async (box) => {
    await build(box);
    const hung = await referee(box, "./game hang", "--timeout", "1");
    deepEqual(hung.failed, ["winner"]);
    match(hung.stdout, /The program hung/);
    const flooding = await referee(box, "./game careless unseeded");
    deepEqual([flooding.code, flooding.others], [0, ["random", "bad-input"]]);
    equal((await referee(box, "./game careless unseeded")).stdout, flooding.stdout);
  },
  ["gcc"],
);

systemTest(
  "a static program that seeds from the clock in every round is not accused",
  async (box) => {
    const { code, stderr } = await box.run(["gcc", "-static", `${FIXTURES}/rpsls.c`, "-o", "game"]);
    equal(code, 0, stderr);
    const { failed, others } = await referee(box, "./game reseeding");
    deepEqual([failed, others.includes("random")], [[], true]);
  },
  ["gcc"],
);

systemTest("a saved finding is a transcript that replay repeats", async (box) => {
  await build(box, `${ROOT}/examples/rpsls.c`);
  const { code, stdout, stderr } = await box.reprise("referee rpsls --exec ./game --save found");
  equal(code, 1);
  match(stdout, /FAIL +winner +Lizard against Spock is called a loss\.[^]*8 passed, 1 failed\n$/);
  match(stderr, /replay found\/rpsls-winner.txt --exec .\/game --show/);
  match(box.read("found/rpsls-winner.golden"), /You chose Lizard and I chose Spock. I win!/);
  equal((await box.reprise("replay found --exec ./game")).code, 0);

  await build(box);
  await referee(box, "./game fancy winner", "--save", "keys");
  match(box.read("keys/rpsls-winner.txt"), /^# key: l$/m);
  equal((await box.reprise(["replay", "keys", "--exec", "./game fancy winner"])).code, 0);
}, ["gcc"]);

systemTest("the referee plays in the sandbox", async (box) => {
  await build(box);
  deepEqual((await referee(box, "./game crash", "--sandbox")).others, ["winner"]);
}, ["gcc", "bwrap"]);

systemTest("what cannot be refereed ends with status 2 and its cause", async (box) => {
  box.write("wrong.json", '\ufeff{"keys": 5}\r\n');
  const cases = {
    "": /name the game to judge: rpsls or bomber/,
    "rpsls": /name the program to judge/,
    "rpsls --exec ./absent": /no such program/,
    "rpsls --exec true --adapter wrong.json": /wrong.json has a wrong "keys"/,
    "rpsls --exec true --save wrong.json": /--save needs a folder/,
    "rpsls --exec true": /The program ended without asking for a pick/,
  };
  await Promise.all(
    Object.entries(cases).map(async ([args, cause]) => {
      const { code, stdout, stderr } = await box.reprise(`referee ${args}`.trim());
      equal(code, 2, args);
      match(stdout + stderr, cause);
    }),
  );
}, ["gcc"]);
