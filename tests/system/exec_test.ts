import { joinWords } from "../../lib/core/words.ts";
import { deepEqual, equal, match, ok } from "../support/assert.ts";
import { onPty } from "../support/pty.ts";
import { REPRISE, ROOT, type Sandbox, systemTest, until } from "../support/system.ts";

const EXEC = [
  "replay",
  ".",
  "--exec",
  joinWords(["sh", `${ROOT}/tests/system/fixtures/misbehave.sh`]),
];

function replay(box: Sandbox, transcript: string, ...flags: string[]) {
  box.write("a.txt", `# run: anything ${transcript}`);
  return box.reprise([...EXEC, ...flags]);
}

function childIsGone(box: Sandbox) {
  return until(
    "the child to go",
    async () =>
      !/^[^Z]/.test((await box.run(["ps", "-o", "stat=", box.read("child").trim()])).stdout),
  );
}

systemTest(
  "a port that follows our formats passes our goldens, and a failure names the input",
  async (box) => {
    box.copyReplay("bomber_win", "a");
    const args = ["replay", ".", "--strict", "--exec", joinWords([...REPRISE, "bomber"])];
    equal((await box.reprise(args)).code, 0);
    box.write("a.golden", box.read("a.golden").replace("in 0:03", "in 0:04"));
    match(
      (await box.reprise(args)).stdout,
      /a.txt:5: after "1 7", the output differs from a.golden:82/,
    );
  },
);

systemTest("where a program does not echo, a failure names the golden's line", async (box) => {
  box.write("a.golden", "Got x!\nGot z!\n");
  match((await replay(box, "silent\nx\ny\n")).stdout, /\na.golden:2: the output differs/);
  box.write("a.golden", "Word? x\nGot x!\nWord? y\nGot z!\n");
  match((await replay(box, "echo\nx\ny\n")).stdout, /\na.txt:3: after "y"/);
});

systemTest(
  "a program gets the fixed clock, a temporary log and its arguments with no shell",
  async (box) => {
    await replay(box, "env '$(touch x); *'", "--update");
    equal(box.read("a.golden"), "fixed scores.jsonl $(touch x); *\n");
    equal((await box.shell('test -e "$(dirname "$(cat log_path)")"')).code, 1);
  },
);

systemTest("a transcript alone starts no program", async (box) => {
  box.write("a.txt", "# run: touch started --exec touch");
  equal((await box.reprise("replay . --update")).code, 2);
  deepEqual(box.list(), ["a.txt"]);
});

systemTest("a program that does not read its input is judged by its output", async (box) => {
  box.write("a.golden", "not listening\n");
  equal((await replay(box, `deaf\n${"line\n".repeat(200_000)}`)).code, 0);
});

for (
  const [behaviour, cause] of Object.entries({
    fail: /exited with status 3\n {2}stderr: it <broke> \?\[2J\n/,
    signal: /was killed by SIGSEGV/,
    flood: /printed over 64 MB/,
  })
) {
  systemTest(`a program that is set to ${behaviour} fails, and gets no golden`, async (box) => {
    const { code, stdout } = await replay(box, behaviour, "--update", "--timeout", "120");
    match(stdout, cause);
    deepEqual([code, box.list()], [1, ["a.txt"]]);
  });
}

systemTest("a program that hangs is stopped, with its children", async (box) => {
  match(
    (await replay(box, "hang", "--timeout", "0.5", "--update")).stdout,
    /timed out after 0.5 s/,
  );
  ok(!box.list().includes("a.golden"));
  await childIsGone(box);
}, ["ps"]);

systemTest("a program that ends leaves no child behind", async (box) => {
  equal((await replay(box, "orphan", "--update")).code, 0);
  await childIsGone(box);
}, ["ps"]);

systemTest(
  "a long run shows progress on a terminal, and Ctrl-C stops its programs",
  async (box) => {
    box.write("a.txt", "# run: x hang");
    box.write("child", "");
    await using pty = onPty(box, [...REPRISE, ...EXEC, "--timeout", "600"]);
    await pty.see("0 of 1 replayed");
    await until("the child to start", () => box.read("child") !== "");
    await pty.type("\x03");
    equal((await pty.ended()).status, 130);
    await childIsGone(box);
  },
  ["ps", "script"],
);

systemTest("--jobs runs programs at once, and reports in order", async (box) => {
  box.write("b.txt", "# run: x deaf");
  box.write("c.txt", "# run: x make signal");
  const { stdout } = await replay(box, "wait-for signal", "--jobs", "2", "--update");
  match(stdout, /^wrote a.golden\nwrote b.golden\nwrote c.golden\n/);
});

systemTest("a program that does not exist is status 2", async (box) => {
  box.copyReplay("sample");
  const { code, stderr } = await box.reprise("replay . --exec no-such-program");
  equal(code, 2);
  match(stderr, /cannot run "no-such-program": no such program/);
});

systemTest("SIGTERM and SIGQUIT stop the programs too", async (box) => {
  box.write("a.txt", "# run: x hang");
  for (const signal of ["SIGTERM", "SIGQUIT"] as const) {
    box.write("child", "");
    const harness = box.spawn([...REPRISE, ...EXEC]);
    await until("the child to start", () => box.read("child") !== "");
    harness.kill(signal);
    await Promise.all([harness.stdin.close(), harness.output()]);
    await childIsGone(box);
  }
}, ["ps"]);
