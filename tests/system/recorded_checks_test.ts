// What a recording that was made with no flags can catch.

import { joinWords } from "../../lib/core/words.ts";
import { assertTranscript } from "../../testing.ts";
import { deepEqual, equal, match, ok, rejects } from "../support/assert.ts";
import { onPty } from "../support/pty.ts";
import { REPRISE, type Sandbox, systemTest } from "../support/system.ts";

const bash = (script: string) => joinWords(["bash", "-c", script]);
const record = (box: Sandbox, script: string, input: string, ...flags: string[]) =>
  box.reprise(["record", "t/a.txt", "--exec", bash(script), ...flags], { input });
const replay = (box: Sandbox, script: string) =>
  assertTranscript(box.path("t/a.txt"), { exec: bash(script) });

systemTest(
  "every change to the program's folder is compared, as far as it repeats",
  async (box) => {
    for (const name of ["old", "kept", "list"]) box.write(`t/data/${name}`, "eggs\n");
    const steady = "read a; echo $a >> list; rm old; mkdir new; printf '\\0\\1' > bin";
    const script = `${steady}; echo $$ > pid; touch run-$$; stat -c %y kept list`;
    const { stdout } = await record(box, script, "milk\n", "--files", "data");
    match(stdout, /It checks the text, the exit status and the files bin, list, new and old\.\n/);
    match(stdout, /It does not check what changes .*\(pid and run-\[\.\.\]\)/);
    match(box.read("t/a.golden"), /^milk\n2020-01-01 00:00:00\.0+ \+0000\n.*\.0+ \+0000\n--- bin/);
    await replay(box, script);
    const bugs = {
      "echo eggs > list": "list",
      "printf 'eggs\\nmilk' > list": "list",
      "cp kept old": "old",
      "rmdir new": "new",
      "printf '\\0\\2' > bin": "bin",
      "echo > kept": "kept",
      "touch zzz": "zzz",
    };
    for (const [bug, file] of Object.entries(bugs)) {
      await rejects(replay(box, `${script}; ${bug}`), new RegExp(`the file ${file} differs`));
    }
  },
  ["cc"],
);

systemTest("--compare chooses the files, and the others are named", async (box) => {
  const { stdout } = await record(box, "read a; echo 1 > a; echo 2 > b", "\n", "--compare", "a");
  match(stdout, /and the file a\.\nIt does not check b, permissions, or files outside/);
  await replay(box, "read a; echo 1 > a");
  await rejects(replay(box, "read a; echo 2 > a"), /the file a differs/);
}, ["cc"]);

systemTest("a file of the user's that the program changed is not changed again", async (box) => {
  box.write("notes.md", "");
  const exec = "bash -c 'read a; echo $a >> $0' notes.md";
  const { code, stderr } = await box.reprise(["record", "a.txt", "--exec", exec], { input: "x\n" });
  deepEqual([code, box.read("notes.md"), box.list()], [2, "x\n", ["a.txt", "notes.md"]]);
  match(stderr, /the program changed .*notes.md, so a.txt has no golden/);
}, ["cc"]);

systemTest("a picture in coloured spaces is kept, with the text that scrolled off", async (box) => {
  const game = (banner: string, step: number) =>
    `${banner}; x=9; while printf '\\e[2J\\e[5;%dH\\e[41m  \\e[m\\e[H' $x; read a; do x=$((x+${step})); done`;
  await record(box, game("echo Rules", 2), "d\nd\n");
  await replay(box, game("echo Rules", 2));
  await rejects(replay(box, game("echo Rules", 0)), /after "d"[^]*\| {10}▒▒\n[^]*\| {8}▒▒\n/);
  await rejects(replay(box, game("echo Hints", 2)), /before any input[^]*expected: >Rules/);
}, ["cc"]);

systemTest("a key that changes only a colour has a screen of its own", async (box) => {
  const menu = (next: string) =>
    `stty -icanon -echo; c=41; while printf '\\r\\e[%dmMenu\\e[m' $c; read -n1 a; [ $a != q ]; do c=${next}; done`;
  await using pty = onPty(box, [
    ...REPRISE,
    "record",
    "t/a.txt",
    "--exec",
    bash(menu("$((83-c))")),
  ]);
  await pty.see("Menu");
  await pty.type("ddq");
  equal((await pty.ended()).status, 0);
  await rejects(replay(box, menu("41")), /after "d", /);
}, ["cc", "script"]);

systemTest("a missing banner is blamed on the start, and not on the first input", async (box) => {
  box.write("t/a.txt", "# format: 3\n# terminal: 80x24\nWally\n");
  box.write("t/a.golden", "Welcome\nWally\n");
  await rejects(replay(box, "read a"), /a.txt: before any input/);
});

systemTest("a screen that wraps the run's folder holds in another TMPDIR", async (box) => {
  const script = "printf '%62s%s\\n%s' '' $PWD $PWD; read a";
  await record(box, script, "\n", "--screens");
  ok(!box.read("t/a.golden").includes("[..]"));
  const env = { TMPDIR: box.path("t") };
  equal((await box.reprise(["replay", "t", "--exec", bash(script)], { env })).code, 0);
}, ["cc"]);

systemTest("a golden that wildcards would empty is not written", async (box) => {
  const script = "echo A long title; read a; echo $$ $$ $$";
  const { code, stdout } = await record(box, script, "x\n", "--screens");
  deepEqual([code, box.list("t")], [1, ["a.txt"]]);
  match(stdout, /This is not a test/);
  box.write("t/a.golden", "[...]\n");
  await rejects(replay(box, script), /holds only wildcards, so it is not a test/);
}, ["cc"]);

systemTest("a password is in no file and no report, and comes from a variable", async (box) => {
  const login =
    "read -sp 'Key: ' a; echo; echo Hello $a; rev <<< $a > log; printf '\\377%s' $a > bin";
  const said = await record(box, login, "hunter2\n");
  match(said.stderr, /A replay takes it from REPRISE_PASSWORD_A\./);
  const replaying = (script: string, password: string) =>
    box.reprise(["replay", "t", "--exec", bash(script)], { env: { REPRISE_PASSWORD_A: password } });
  equal((await replaying(login, "hunter2")).code, 0);
  match((await replaying(login, "")).stderr, /set REPRISE_PASSWORD_A to that password/);
  const failed = await replaying("read a; echo Bad $a; exit 3", "hunter2");
  match(failed.stdout, /Bad \[hidden\]/);
  match((await replaying(`${login}; echo >> log`, "hunter2")).stdout, /the file log differs/);
  const all = [said.stdout, failed.stdout, box.read("t/a.txt"), box.read("t/a.golden")].join("");
  ok(!/hunter2|2retnuh|68756e/.test(all), all);
}, ["cc"]);

systemTest("with --no-password, a hidden move is saved as it is", async (box) => {
  const game = "read -sp 'Move: ' a; echo You played $a";
  await record(box, game, "rock\n", "--no-password");
  equal(box.read("t/a.golden"), "Move: You played rock\n");
  await replay(box, game);
}, ["cc"]);

systemTest("a new file has the pin's time, however a program asks for it", async (box) => {
  const deno = `${Deno.execPath()} eval 'console.log("" + Deno.statSync("f").mtime / 1000)'`;
  const ways = ["stat -c %Y f", "stat -c %Z f", "date -r f +%s", "find f -printf '%Ts\\n'", deno];
  const script = `date +%s; read a; echo > f; ${ways.join("; ")}`;
  await record(box, script, "x\n", "--pin", "7");
  const [start, , ...times] = box.read("t/a.golden").split("\n---")[0].split("\n");
  deepEqual(times, ways.map(() => start));
  // A build tool outside the folder must go on seeing which of its files is newer.
  await replay(box, `${script}; cd ${box.folder}; touch other; stat -c %Y other > time`);
  ok(Math.abs(Number(box.read("time")) - Date.now() / 1000) < 600);
}, ["cc"]);

systemTest(
  "a password that is drawn again at each key is in no frame of the golden",
  async (box) => {
    const form =
      `while printf '\\e[2J\\e[HPassword: %s' $p; read -sn1 k; [ "$k" ]; do p=$p$k; done`;
    await record(box, `${form}; echo; echo In`, "hunter2\n");
    match(box.read("t/a.golden"), /Password: \[hidden\]\nIn/);
    ok(!/hu/.test(box.read("t/a.txt") + box.read("t/a.golden")));
  },
  ["cc"],
);
