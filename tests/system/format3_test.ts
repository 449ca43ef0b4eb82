import { joinWords } from "../../lib/core/words.ts";
import { deepEqual, equal, match, ok } from "../support/assert.ts";
import { compile } from "../support/driver.ts";
import { build } from "../support/programs.ts";
import { onPty } from "../support/pty.ts";
import { REPRISE, type Sandbox, systemTest } from "../support/system.ts";

const shell = (script: string) => ["--exec", joinWords(["bash", "-c", script])];

async function recordTicker(box: Sandbox, ...flags: string[]) {
  await build(box, "ticker.c");
  await using pty = onPty(box, [...REPRISE, "record", "a.txt", "--exec", "./dice", ...flags]);
  await pty.glimpse("Count 1");
  await pty.type("x");
  await pty.see("Key x came");
  await pty.type("q");
  deepEqual(await pty.ended(), { status: 0, restored: true });
  return /Key q came at \d+/.exec(await pty.screen.text())![0];
}

systemTest(
  "keys reach a program that never rests, and on the same tick in a replay",
  async (box) => {
    const seen = await recordTicker(box);
    match(box.read("a.txt"), /# after: [\d.]+\n(# wait.*\n)?# key: x\n/);
    ok(box.read("a.golden").includes(seen) || box.read("a.txt").includes("# wait"));
    equal((await box.reprise("replay a.txt --exec ./dice")).code, 0);
  },
  ["cc", "script"],
);

systemTest("what differs between its runs gets wildcards, in a golden of screens", async (box) => {
  await recordTicker(box, "--env", "SHOW_PID=1", "--env", "OTHER=a b");
  match(box.read("a.txt"), /# golden: screens\n# env: SHOW_PID=1\n# env: OTHER=a b\n/);
  match(
    box.read("a.golden"),
    /=== after x ===\n\|Ticker\n.*\n\|Key x came at\[\.\.\]of run\[\.\.\]\n/,
  );
}, ["cc", "script"]);

systemTest(
  "a silent timer behind a prompt needs no cue, and is not sat out",
  async (box) => {
    const command = await compile(
      box,
      `for (char line[9]; printf("> "), !fflush(stdout); printf("Got %s", fgets(line, 9, stdin))) {
      while (!poll(&(struct pollfd){0, POLLIN}, 1, 1000)) continue;
    }`,
    );
    await box.reprise(["record", "a.txt", "--exec", joinWords(command)], { input: "one\ntwo\n" });
    match(box.read("a.txt"), /\n# compare: \.\none\ntwo\n$/);
    equal(box.read("a.golden"), "> one\nGot one\n> two\nGot two\n> ");
  },
  ["cc"],
);

systemTest("a slow server's answers are waited for, by lines that record writes", async (box) => {
  using server = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const slowly = () =>
    new TransformStream({
      async transform(bytes, out) {
        await new Promise((resolve) => setTimeout(resolve, 150));
        out.enqueue(new TextEncoder().encode(`got ${new TextDecoder().decode(bytes)}`));
      },
    });
  (async () => {
    for await (const { readable, writable } of server) {
      readable.pipeThrough(slowly()).pipeTo(writable).catch(() => {});
    }
  })();
  const client = shell(`exec 3<>/dev/tcp/127.0.0.1/${server.addr.port}; cat <&3 & cat >&3`);
  await using pty = onPty(box, [...REPRISE, "record", "a.txt", ...client]);
  await pty.see("Recording");
  for (const line of ["one", "two"]) {
    await pty.type(`${line}\r`);
    await pty.see(`got ${line}`);
  }
  await pty.type("\x1d");
  equal((await pty.ended()).status, 0);
  match(box.read("a.txt"), /one\n# wait: got one\ntwo\n# wait: got two\n$/);
  equal(box.read("a.golden"), "one\ngot one\ntwo\ngot two\n");
}, ["cc", "script"]);

systemTest("a wait that times out shows the screen", async (box) => {
  box.write("a.txt", "# format: 3\n# terminal: 80x24\nhi\n# wait: Done\nbye\n");
  const { code, stdout } = await box.reprise("replay a.txt --exec cat --timeout 0.3 --update");
  deepEqual([code, box.list()], [1, ["a.txt"]]);
  match(
    stdout,
    /a.txt:3: after "hi", .* never showed "Done", which line 4 waits for\n {2}screen: hi/,
  );
});

systemTest("with --screens, an OK that turns red fails", async (box) => {
  const printing = (colour: number) => shell(`read a; printf 'All \\e[${colour}mOK\\e[m\\n'`);
  await box.reprise(["record", "a.txt", "--screens", ...printing(32)], { input: "go\n" });
  match(
    box.read("a.golden"),
    /=== after "go" ===\n\|go\n\|All «green»OK«\/»\ncursor: row 3, column 1/,
  );
  const { stdout } = await box.reprise(["replay", "a.txt", ...printing(31)]);
  match(stdout, /\|All OK\n {9}\^\^ green\n[^]*\|All OK\n {9}\^\^ red\n/);
}, ["cc"]);

systemTest("no failure prints a password that a stored transcript holds", async (box) => {
  box.write("a.txt", "# format: 3\n# terminal: 80x24\n# input: hidden\nhunter2\n");
  box.write("a.golden", "Key:\nIn\n");
  for (const changed of ["read a; echo Bad $a", "read a; exit 3", "printf 'Key: \\nIn\\n'"]) {
    const { stdout, stderr } = await box.reprise(["replay", "a.txt", ...shell(changed)]);
    match(stdout + stderr, /\[hidden\]/);
    ok(!/hunter2/.test(stdout + stderr), stdout + stderr);
  }
});

systemTest(
  "a program that never took input, or that no pin reaches, gets a warning",
  async (box) => {
    const failed = await box.reprise(["record", "a.txt", "--exec", "sh nosuch.sh"], {
      input: "\n",
    });
    match(failed.stderr, /Warning: the program never took input: it exited with status/);
    await build(box, "dice.c", ["cc", "-static"]);
    const { stdout, stderr } = await box.reprise("record b.txt --exec ./dice", {
      input: "999999\n",
    });
    match(stderr, /No pin reaches "dice": it is linked statically/);
    ok(!/It repeats|\[\.\.\]/.test(stdout), stdout);
  },
  ["cc"],
);

systemTest("a recording that does not fit on the disk leaves the old pair", async (box) => {
  const record = ["record", "a.txt", "--force", ...shell("read a; seq $a")];
  await box.reprise(record, { input: "1\n" });
  const read = () => [box.list(), box.read("a.txt"), box.read("a.golden")];
  const before = read();
  // The signal would kill Deno when it writes its own cache, before any code of ours runs.
  const { code, stderr } = await box.shell(`trap "" XFSZ; ulimit -f 8; "$@"`, [
    ...REPRISE,
    ...record,
  ], {
    input: "9000\n",
  });
  deepEqual([code, read()], [2, before]);
  match(stderr, /cannot write a.golden/);
}, ["cc"]);
