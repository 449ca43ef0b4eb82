import { VERSION } from "../../lib/core/program.ts";
import { equal, match } from "../support/assert.ts";
import { judgementOf } from "../support/class.ts";
import { WIN } from "../support/games.ts";
import { reviewAndGrade, storeClass } from "../support/review.ts";
import { ROOT, systemTest } from "../support/system.ts";

const DENO = Deno.execPath();

systemTest(
  "a task takes paths from where it was typed, and finds replays/ from anywhere",
  async (box) => {
    const task = (args: string, input = "") =>
      box.run([DENO, "task", "-q", "-c", `${ROOT}/deno.json`, ...args.split(" ")], { input });
    equal((await task(`bomber ${WIN.args} --log here.jsonl`, WIN.input)).code, 0);
    match(box.read("here.jsonl"), /alice/);
    await task("rpsls --record here.txt", "1\n");
    match((await task("replay here.txt")).stdout, /^ok {4}here.txt\n/);
    match((await task("replay")).stdout, /sample.txt/);
    match((await task("bomber")).stderr, /try: deno task bomber alice 10 10\n/);
  },
);

systemTest("the installed command works from any folder, whatever INIT_CWD says", async (box) => {
  const installed = await box.run([DENO, "task", "install"], {
    cwd: ROOT,
    env: { DENO_INSTALL_ROOT: box.path("root") },
  });
  equal(installed.code, 0, installed.stderr);
  const env = { INIT_CWD: "/stale", PATH: "/usr/bin:/bin" };
  const reprise = (args: string) =>
    box.run([box.path("root/bin/reprise"), ...args.split(" ")], { env });
  equal((await reprise("--version")).stdout, `reprise ${VERSION}\n`);
  for (const command of ["", "rpsls ", "bomber ", "replay "]) {
    match((await reprise(`${command}--help`)).stdout, new RegExp(`Usage: reprise ${command}`));
  }
  box.copyReplay("sample");
  box.write("sample.golden", "other\n");
  match((await reprise("replay sample.txt")).stdout, /\n-other\n/);
});

systemTest("the packed tarball runs the games, and then commands with packages", async (box) => {
  const packed = await box.run([DENO, "pack", "--allow-dirty", "-o", box.path("reprise.tgz")], {
    cwd: ROOT,
  });
  equal(packed.code, 0, packed.stderr);
  await box.run(["tar", "xzf", "reprise.tgz"]);
  const run = (args: string, input: string) =>
    box.run([DENO, "run", "-RWE", "package/cli.js", ...args.split(" ")], { input });
  match((await run("rpsls", "1\n")).stdout, /Rounds played: 1/);
  match((await run(`bomber ${WIN.args}`, WIN.input)).stdout, /You win!/);
  match((await run("daily", "")).stdout, /^Daily hunt/);
  match((await box.run([DENO, "run", "package/games/rpsls.js"])).stdout, /^Welcome/);
  await box.run([DENO, "install"], { cwd: box.path("package") });
  const record = ["record", "a.txt", "--exec", "sh -c 'read line; echo $line'"];
  equal(
    (await box.run([DENO, "run", "-A", "package/cli.js", ...record], { input: "hi\n" })).code,
    0,
  );
  equal(box.read("a.golden"), "hi\nhi\n");
  const judgement = judgementOf({ build: "pass", winner: "pass" });
  storeClass(box.path("marks"), { ada: { judgement } });
  await reviewAndGrade(box, [DENO, "run", "-A", "package/cli.js"], "Style");
}, ["tar", "gcc"]);
