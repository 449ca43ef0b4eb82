import { deepEqual, equal, match, ok } from "../support/assert.ts";
import { REPRISE, type Sandbox, systemTest, until } from "../support/system.ts";

function addFailing(box: Sandbox, ...names: string[]) {
  for (const name of names) {
    box.copyReplay("sample", name);
    box.write(`${name}.golden`, "old\n");
  }
}

systemTest("one bad transcript does not stop the others", async (box) => {
  box.write("replays/a.txt", "1\n0\n");
  box.copyReplay("sample", "replays/deep/b");
  box.write("replays/deep/b.txt", `${box.read("replays/deep/b.txt")}extra\n`);
  box.write("replays/lost.golden", "");
  const { code, stdout, stderr } = await box.reprise("replay");
  deepEqual([code, stdout], [
    2,
    "ERROR replays/a.txt\nok    replays/deep/b.txt\n1 passed, 1 failed\n",
  ]);
  match(
    stderr,
    /lost.golden has no transcript\n.*a.txt: no "# run:" line.*\n.*b.txt:10: the game ended before "extra"/,
  );
});

systemTest("no transcript found is status 2", async (box) => {
  for (const args of ["replay", "replay .", "replay nothing.txt", "replay "]) {
    equal((await box.reprise(args)).code, 2);
  }
});

systemTest("a missing golden fails, and the command that it names creates it", async (box) => {
  box.write("my keys.txt", "1\n0\n");
  const args = ["replay", "my keys.txt", "--run", "rpsls --seed 7"];
  const { code, stdout } = await box.reprise(args);
  equal(code, 1);
  equal((await box.shell(`"$@" ${/create it with: reprise (.*)/.exec(stdout)![1]}`)).code, 0);
  equal((await box.reprise([...args, "--strict"])).code, 0);
  deepEqual(box.list(), ["my keys.golden", "my keys.txt"]);
});

systemTest("--update rewrites what differs, and leaves alone what matches", async (box) => {
  addFailing(box, "differs");
  box.copyReplay("sample", "matches");
  const fresh = box.read("matches.golden");
  const edited = fresh.replaceAll("\n", "\r\n").replace("Lizard => You Win", "[..]");
  box.write("matches.golden", edited);
  Deno.chmodSync(box.path("differs.golden"), 0o666);
  equal(
    (await box.reprise("replay . --update")).stdout,
    "wrote differs.golden\nok    matches.txt\n1 passed, 0 failed, 1 updated\n",
  );
  deepEqual([box.read("differs.golden"), box.read("matches.golden")], [fresh, edited]);
  equal(Deno.statSync(box.path("differs.golden")).mode! & 0o777, 0o666);
});

systemTest("a kill during --update leaves each golden old or new", async (box) => {
  const args = "bomber a 400 400 --seed 1";
  const fresh = (await box.reprise(args)).stdout;
  const names = Array.from({ length: 80 }, (_, index) => `t${index + 10}`);
  for (let round = 0; round < 5; round++) {
    // In a folder that was watched before, our own writes might be reported late.
    for (const name of names) {
      box.write(`${round}/${name}.txt`, `# run: ${args}\n`);
      box.write(`${round}/${name}.golden`, "old\n");
    }
    using watcher = Deno.watchFs(box.path(`${round}`));
    const child = box.spawn([...REPRISE, "replay", `${round}`, "--update"]);
    // Killed as soon as it touches a file for this round's golden, so in the middle of the write.
    for await (const { kind, paths } of watcher) {
      if (kind !== "access" && paths[0].includes(`${names[round]}.golden`)) break;
    }
    child.kill("SIGKILL");
    await Promise.all([child.stdin.close(), child.output()]);
    const goldens = names.map((name) => box.read(`${round}/${name}.golden`));
    ok(goldens.every((golden) => golden === fresh || golden === "old\n"));
    deepEqual([goldens.at(-1), goldens.slice(0, round).includes("old\n")], ["old\n", false]);
  }
});

systemTest("--review accepts, skips and quits", async (box) => {
  addFailing(box, "a", "b", "c", "d");
  const { code, stdout } = await box.reprise("replay . --review", { input: "what\nA\nskip\nq\n" });
  equal(code, 1);
  match(stdout, /expected: old[^]*0 passed, 2 failed, 1 updated, 1 not run\n$/);
  deepEqual(["a", "b", "c", "d"].map((name) => box.read(`${name}.golden`) === "old\n"), [
    false,
    true,
    true,
    true,
  ]);
});

const NASTY = `a <&"'> \\ # TODO\nok 9 \x1b\uffff`;

systemTest("TAP stays valid, whatever is in names and output", async (box) => {
  box.copyReplay("sample");
  addFailing(box, NASTY);
  box.write("out.tap", (await box.reprise("replay . --reporter tap")).stdout);
  const { stdout } = await box.run(["prove", "--exec", "cat", "out.tap"]);
  match(stdout, /Tests: 2 Failed: 1\)\n {2}Failed test: {2}1\nFiles=1/);
}, ["prove"]);

systemTest("JUnit XML stays valid, whatever is in names and output", async (box) => {
  box.copyReplay("sample");
  addFailing(box, NASTY);
  box.write(`${NASTY}.golden`, "]]> </failure> \0 \ufffe\n");
  box.write("unusable.txt", "");
  box.write("out.xml", (await box.reprise("replay . --reporter=junit")).stdout);
  const query = "concat(count(//testcase), count(//failure), count(//error), //testcase/@name)";
  equal(
    (await box.run(["xmllint", "--xpath", query, "out.xml"])).stdout.trim(),
    `311a <&"'> \\ # TODO?ok 9 ??.txt`,
  );
  match(box.read("out.xml"), /<testcase .* time="(?!0\.000)[\d.]+">\n.* type="difference">/);
}, ["xmllint"]);

systemTest("--show is refused without a terminal", async (box) => {
  box.copyReplay("sample");
  equal((await box.reprise("replay sample.txt --show")).code, 2);
});

systemTest(
  "--record saves a pair that passes, with the seed and without local flags",
  async (box) => {
    const args = [
      "bomber",
      `O'Neil "Jo"`,
      "10",
      "10",
      "--log",
      "mine.jsonl",
      "--record",
      "new/game.txt",
    ];
    const { stdout } = await box.reprise(args, { input: "\n#\n\\\n top \n5 5\n" });
    match(
      box.read("new/game.txt"),
      /^# format: 1\n# run: bomber 'O'"'"'Neil "Jo"' 10 10 --seed \d+\n\\\n\\#\n\\\\\ntop\n5 5\n$/,
    );
    equal(box.read("new/game.golden"), stdout);
    equal((await box.reprise("replay new --strict")).code, 0);
  },
);

systemTest("--record replaces nothing without --force, or with wrong arguments", async (box) => {
  box.write("a.txt", "mine");
  box.write("b.golden", "mine");
  for (
    const args of [
      "rpsls --record a.txt",
      "rpsls --record b.txt",
      "rpsls --record c",
      "bomber x 9 9 --record a.txt --force",
    ]
  ) {
    const { code, stdout } = await box.reprise(args);
    deepEqual([code, stdout, box.read("a.txt"), box.list()], [2, "", "mine", [
      "a.txt",
      "b.golden",
    ]]);
  }
  await box.reprise("rpsls --record a.txt --force", { input: "1\n" });
  equal((await box.reprise("replay a.txt")).code, 0);
});

systemTest("Ctrl-C, even twice, keeps what was recorded", async (box) => {
  const child = box.spawn([...REPRISE, "rpsls", "--record", "a.txt"]);
  const keyboard = child.stdin.getWriter();
  await keyboard.write(new TextEncoder().encode("1\n2\n"));
  await until("the moves", () => box.list().length > 0 && box.read("a.txt").endsWith("\n1\n2\n"));
  child.kill("SIGINT");
  child.kill("SIGINT");
  equal((await child.output()).code, 130);
  await keyboard.close().catch(() => {});
  match(box.read("a.golden"), /Rounds played: 2/);
  equal((await box.reprise("replay a.txt --strict")).code, 0);
});
