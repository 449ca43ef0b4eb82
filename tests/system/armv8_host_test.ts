// The port among files, pipes, signals and other processes, and its build.

import { buildPort } from "../../games/bomber_armv8/build.ts";
import { newGame } from "../../games/bomber/rules/game.ts";
import { CLASSIC } from "../../games/bomber/rules/modes.ts";
import { deepEqual, equal, match, ok } from "../support/assert.ts";
import { playBomber, WIN } from "../support/games.ts";
import { portTest, TASK } from "../support/port.ts";
import { onPty } from "../support/pty.ts";
import { ROOT, type Sandbox, systemTest, until } from "../support/system.ts";

const WIN_ARGS = WIN.args.split(" ");

/** Copies the project without the port's build, and gives the command that runs the copy's task. */
async function freshCopy(box: Sandbox) {
  await box.shell(
    'mkdir project; cp -r "$1"/{games,lib,deno.json} project; rm -rf project/games/*/build',
    [ROOT],
  );
  return TASK.map((word) => word.replace(`${ROOT}/deno.json`, box.path("project/deno.json")));
}

function holdLock(box: Sandbox) {
  const log = Deno.openSync(box.path("scores.jsonl"), { create: true, append: true });
  log.lockSync(true);
  return log;
}

portTest(
  "by default it draws a seed, reads the real clock and logs in the data folder",
  async (box, port) => {
    const env = { REPRISE_LOG: "", REPRISE_CLOCK: "", XDG_DATA_HOME: "rel", HOME: box.folder };
    const input = Array.from(
      { length: 100 },
      (_, index) => `${Math.floor(index / 10)} ${index % 10}\n`,
    ).join("");
    const before = Date.now() - 1000;
    const { stderr } = await box.run([...port, "a", "10", "10"], { input, env });
    const logged = JSON.parse(box.read(".local/share/reprise/scores.jsonl"));
    equal(/--seed (\d{1,9})\n/.exec(stderr)![1], logged.seed);
    equal(Deno.statSync(box.path(".local/share/reprise")).mode! & 0o777, 0o700);
    deepEqual(box.list(), [".local"]);
    ok(before <= Date.parse(logged.at) && Date.parse(logged.at) <= Date.now());
  },
);

portTest(
  "a torn log, a failing log, a closed pipe and short reads are all handled",
  async (box, port) => {
    const win = [...port, ...WIN_ARGS];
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
    await box.run(["mkfifo", "pipe"]);
    const causes = {
      ".": "Is a directory",
      "full.jsonl/x": "Not a directory",
      "full.jsonl": "File too large",
      "pipe": "it is not a regular file",
    };
    for (const [log, cause] of Object.entries(causes)) {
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

portTest("with a relative HOME it saves nowhere, and prints the record", async (box, port) => {
  const env = { REPRISE_LOG: "", XDG_DATA_HOME: "", HOME: "rel" };
  const { code, stderr } = await box.run([...port, ...WIN_ARGS], { input: WIN.input, env });
  deepEqual([code, box.list()], [1, []]);
  match(stderr, /HOME is not an absolute path, .*\n\{"v":1,/);
});

portTest("a log may be a link to a file that is not there yet", async (box, port) => {
  Deno.symlinkSync("later.jsonl", box.path("scores.jsonl"));
  equal((await box.run([...port, ...WIN_ARGS], { input: WIN.input })).code, 0);
  match(box.read("later.jsonl"), /"score":112.3,/);
});

portTest("a reader that leaves before the last board costs no score", async (box, port) => {
  const { exit } = newGame({ rows: 300, cols: 300 }, CLASSIC, 1);
  const play = (log: string) =>
    box.shell(
      `set -o pipefail; rm -f gone
      (until [ -e gone ]; do sleep 0.01; done; echo ${exit.row} ${exit.col}) | "$@" |
        { grep -q Bombs; exec <&-; touch gone; }`,
      [...port, "a", "300", "300", "--seed", "1", "--log", log],
    );
  equal((await play("saved.jsonl")).code, 0);
  match(box.read("saved.jsonl"), /"win"/);
  const { code, stderr } = await play(".");
  equal(code, 1);
  match(stderr, /Is a directory\n\{"v":1,/);
});

portTest("non-blocking pipes lose and repeat nothing", async (box) => {
  // Both ends are late, so that a read and a write each find the pipe not ready.
  const { stdout } = await box.shell(
    `(sleep 0.5; echo 1 1) |
      { dd iflag=nonblock oflag=nonblock count=0 status=none; "$@"; } | (sleep 0.3; cat)`,
    [...TASK, "a", "200", "200", "--seed", "1"],
  );
  equal(stdout, (await playBomber("a 200 200 --seed 1", "1 1\n")).stdout);
});

portTest("it says that it waits for a held lock, and then saves", async (box, port) => {
  using log = holdLock(box);
  const game = box.shell('"$@" 2> notes', [...port, ...WIN_ARGS], { input: WIN.input });
  await until("the note", () => box.list().includes("notes") && /^Waiting/.test(box.read("notes")));
  equal(box.read("scores.jsonl"), "");
  log.unlockSync();
  equal((await game).code, 0);
  match(box.read("scores.jsonl"), /"score":112.3,/);
});

portTest("Ctrl-C, or a signal to the task alone, ends that wait with the record", async (box) => {
  using _log = holdLock(box);
  for (const status of [130, 143]) {
    await using pty = onPty(box, [...TASK, ...WIN_ARGS]);
    await pty.type(WIN.input);
    await pty.see("Waiting");
    if (status === 130) await pty.type("\x03");
    else pty.kill("SIGTERM");
    equal((await pty.ended()).status, status);
    match(
      await pty.screen.text(),
      /Stopped before this[^]*\{"v":1,"name":"alice","score":112.3,/,
    );
  }
});

portTest("Ctrl-C ends the task with 130", async (box) => {
  await using pty = onPty(box, [...TASK, ...WIN_ARGS]);
  await pty.see("Enter bomb position");
  await pty.type("\x03");
  equal((await pty.ended()).status, 130);
});

portTest("it is assembled again only when a source has changed", async (box) => {
  await box.run(["cp", "-r", `${ROOT}/games/bomber_armv8`, "port"]);
  const builtAt = async () =>
    Deno.statSync((await buildPort(box.path("port"))).at(-1)!).mtime!.getTime();
  const first = await builtAt();
  Deno.symlinkSync("an editor's lock", box.path("port/.#main.s"));
  equal(await builtAt(), first);
  box.write("port/lines/play.s", box.read("port/lines/play.s").replace("You left", "You fled"));
  match(
    (await box.run([...await buildPort(box.path("port")), "a", "10", "10"])).stdout,
    /You fled/,
  );
});

portTest("several tasks can build it at once, from another folder and home", async (box) => {
  const task = [...await freshCopy(box), ...WIN_ARGS, "--log", "mine.jsonl"];
  const options = {
    input: WIN.input,
    env: { HOME: box.path("home"), DENO_DIR: box.path("cache") },
  };
  const games = await Promise.all([1, 2, 3].map(() => box.run(task, options)));
  deepEqual(games.map(({ code }) => code), [0, 0, 0]);
  equal(box.read("mine.jsonl").match(/"win"/g)?.length, 3);
  deepEqual(box.list("project/games/bomber_armv8/build"), ["bomber", "bomber.sources"]);
});

portTest("Ctrl-C during the build leaves no scratch folder", async (box) => {
  await using pty = onPty(box, [...await freshCopy(box), ...WIN_ARGS]);
  const port = "project/games/bomber_armv8";
  await until("the build", () => box.list(port).includes("build"));
  await pty.type("\x03");
  equal((await pty.ended()).status, 130);
  deepEqual(box.list(`${port}/build`).filter((name) => !name.startsWith("bomber")), []);
});

systemTest("ARMv8: without its tools, the task names the Debian packages", async (box) => {
  await freshCopy(box);
  const { code, stdout, stderr } = await box.run([
    Deno.execPath(),
    "run",
    "-A",
    "project/games/bomber_armv8/run.ts",
  ], { env: { PATH: box.folder } });
  deepEqual([code, stdout], [2, ""]);
  match(stderr, /is missing; .* binutils-aarch64-linux-gnu and qemu-user\n$/);
});
