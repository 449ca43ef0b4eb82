// Ways in which a suite could be stopped badly, or pass without having been checked.

import { joinWords } from "../../lib/core/words.ts";
import { deepEqual, equal, match } from "../support/assert.ts";
import { isAlive } from "../support/programs.ts";
import { REPRISE, systemTest, until } from "../support/system.ts";

const sh = (script: string) => ["--exec", joinWords(["sh", "-c", script, "sh"])];

for (const format of [1, 2]) {
  systemTest(
    `SIGINT amid many runs of format ${format} leaves no process or folder`,
    async (box) => {
      for (let n = 0; n < 600; n++) box.write(`t/${n}.txt`, `# format: ${format}\n# run: x\n`);
      Deno.mkdirSync(box.path("tmp"));
      const exec = sh(`sleep 600 & echo $! >> ${box.path("pids")}`);
      for (let tries = 0; tries < 3; tries++) {
        box.write("pids", "");
        const env = { TMPDIR: box.path("tmp") };
        const child = box.spawn([...REPRISE, "replay", "t", "--jobs", "16", ...exec], { env });
        const ended = child.output();
        await until("some runs", () => box.read("pids").length > 200);
        child.kill("SIGINT");
        await child.stdin.close();
        deepEqual([(await ended).code, box.list("tmp")], [130, []]);
        await until("the children to go", () => !box.read("pids").trim().split("\n").some(isAlive));
      }
    },
  );
}

systemTest("SIGINT during a long --update writes nothing", async (box) => {
  box.write("a.txt", "# run: rpsls --seed 1\n");
  box.write("b.txt", `# run: rpsls --seed 1\n${"1\n".repeat(1_000_000)}`);
  const child = box.spawn([...REPRISE, "replay", ".", "--update"]);
  await until("the first golden", () => box.list().includes("a.golden"));
  child.kill("SIGINT");
  await child.stdin.close();
  deepEqual([(await child.output()).code, box.list()], [130, ["a.golden", "a.txt", "b.txt"]]);
});

systemTest("however a program ends, only its own transcript fails", async (box) => {
  const endings = [
    ...[1, 6, 9, 13, 16, 31, 34, 40, 64].map((signal) => `kill -${signal} $$`),
    "kill -9 0",
    "d=${REPRISE_LOG%/*}; rm -r $d; : > $d; exit 255",
    "d=${REPRISE_LOG%/*}; mkdir -p $d/a/b; chmod 0 $d/a $d; exit 1",
  ];
  endings.forEach((ending, n) => box.write(`${n}.txt`, `# run: x '${ending}'\n`));
  box.write("z.txt", "# run: x true\n");
  const { code, stdout } = await box.reprise(["replay", ".", "--update", ...sh('eval "$1"')]);
  deepEqual([code, stdout.split("\n").at(-2)], [
    1,
    `0 passed, ${endings.length} failed, 1 updated`,
  ]);
});

systemTest(
  "a crash in format 1 shows the output, and the last input that was echoed",
  async (box) => {
    box.write("a.txt", "# run: x\n1\n2\n3\n4\n");
    const script = 'while read a; do echo "Pick: $a"; [ $a = 2 ] && kill -SEGV $$; done';
    match(
      (await box.reprise(["replay", ".", ...sh(script)])).stdout,
      /a.txt:3: after "2", the program was killed by SIGSEGV\n.*Pick: 1\n {2}output: Pick: 2\n/,
    );
  },
);

systemTest("an update says what it wrote, and warns of a [..] that was printed", async (box) => {
  box.write("a.txt", "# run: x\n");
  const args = ["replay", ".", "--update", "--reporter", "junit", ...sh("echo [..] copying")];
  const { stdout, stderr } = await box.reprise(args);
  match(stdout, /<system-out>wrote a.golden<\/system-out>/);
  match(stderr, /a.golden: the output holds \[\.\.\]/);
});

systemTest("linked folders are searched once, and what editors leave is ignored", async (box) => {
  box.copyReplay("sample", "t/a");
  box.copyReplay("sample", "elsewhere/b");
  box.write("elsewhere/b.golden", "old\n");
  const links = {
    ".#a.txt": "me@host.123",
    linked: "../elsewhere",
    more: "linked",
    self: ".",
    up: "..",
  };
  for (const [name, target] of Object.entries(links)) {
    Deno.symlinkSync(target, box.path(`t/${name}`));
  }
  for (const name of ["._a.txt", "._a.golden", "~$a.txt", "__MACOSX/a.txt", ".git/a.txt"]) {
    box.write(`t/${name}`, "\0");
  }
  const { code, stdout, stderr } = await box.reprise("replay t");
  match(stdout, /^ok {4}t\/a.txt\nFAIL {2}t\/linked\/b.txt\n[^]*\n1 passed, 1 failed\n$/);
  match(stderr, /^Warning: t\/up is a link to a folder above.*\n$/);
  equal(code, 1);
});

systemTest("an update does not write through a link to the transcript", async (box) => {
  box.write("a.txt", "# run: rpsls --seed 1\n");
  Deno.symlinkSync("a.txt", box.path("a.golden"));
  const { code, stderr } = await box.reprise("replay . --update --timeout 5");
  match(stderr, /--timeout has no effect here\n.*it is also the transcript/);
  deepEqual([code, box.read("a.txt")], [2, "# run: rpsls --seed 1\n"]);
});

systemTest("a folder that cannot be read is no success, though all the rest pass", async (box) => {
  box.copyReplay("sample", "t/a");
  // Root may read any folder, but not by a path that is too long.
  const deep = `${"d".repeat(250)}/`.repeat(9);
  box.write(`t/${deep}.keep`, "");
  box.write(`u/${deep}.keep`, "");
  Deno.renameSync(box.path("u"), box.path(`t/${deep}u`));
  const { code, stdout, stderr } = await box.reprise("replay t");
  Deno.renameSync(box.path(`t/${deep}u`), box.path("u"));
  deepEqual([code, stdout], [2, "ok    t/a.txt\n1 passed, 0 failed\n"]);
  match(stderr, /^replay: cannot read t/);
});
