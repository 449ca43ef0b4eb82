// Starting from other places than a prompt in the checkout.

import { deepEqual, equal, match } from "../support/assert.ts";
import { REPRISE, ROOT, systemTest } from "../support/system.ts";

const DENO = Deno.execPath();
const TASK = [DENO, "task", "-q", "-c", `${ROOT}/deno.json`];

systemTest(
  "a game starts from every entry with an empty cache, and fetches no package",
  async (box) => {
    const env = { DENO_DIR: box.path("cache"), NPM_CONFIG_REGISTRY: "file:///none/" };
    const installed = await box.run([...TASK, "install"], {
      env: { DENO_INSTALL_ROOT: box.folder },
    });
    equal(installed.code, 0, installed.stderr);
    for (
      const command of [
        [...TASK, "rpsls", "--record", "a.txt"],
        [...TASK, "bomber", "a", "10", "10"],
        [...TASK, "daily"],
        [...TASK, "play"],
        [...REPRISE, "bomber", "a", "10", "10", "--par", "--record", "b.txt"],
        [box.path("bin/reprise"), "rpsls"],
      ]
    ) {
      const { code, stderr } = await box.run(command, { env });
      equal(code, 0, stderr);
    }
    deepEqual(box.list("cache/npm"), []);
  },
);

systemTest("the library plays every game with no permission", async (box) => {
  box.write(
    "play.ts",
    `import { playGame } from "${ROOT}/mod.ts";
    for (const [game, ...args] of Deno.args.map((line) => line.split(" "))) {
      console.log((await playGame(game, args)).status);
    }`,
  );
  const games = ["rpsls --seed 1", "daily", "bomber a 10 10 --seed 1 --puzzle", "bomber --verify"];
  const { stdout, stderr } = await box.run([DENO, "run", "play.ts", ...games]);
  equal(stdout, "0\n".repeat(games.length), stderr);
});

systemTest(
  "a script in another folder imports mod.ts by its path, and gets a diff",
  async (box) => {
    box.write(
      "check.ts",
      `import { checkReplay } from "${ROOT}/mod.ts";
    console.log((await checkReplay("# run: rpsls --seed 1", "other")).report);`,
    );
    const { stdout, stderr } = await box.run([DENO, "run", "-A", "check.ts"]);
    match(stdout, /\n-other\n/, stderr);
  },
);

systemTest("a game warns of a flag that is given twice", async (box) => {
  const { stderr } = await box.reprise("rpsls --seed 1 --seed 2 --record a.txt");
  match(stderr, /^Warning: --seed is given 2 times; only the last counts.\nRecorded/);
  match(box.read("a.txt"), /--seed 2\n/);
});

systemTest("so does every other command", async (box) => {
  const { stderr } = await box.reprise("replay --exec a --exec=b none.txt");
  match(stderr, /^Warning: --exec is given 2 times; only the last counts.\n/);
});

systemTest("a task inside another project's task takes paths from where it runs", async (box) => {
  const inner = `cd "${ROOT}" && "${DENO}" task -q replay replays/sample.txt`;
  box.write("deno.json", JSON.stringify({ tasks: { inner } }));
  match((await box.run([DENO, "task", "-q", "inner"])).stdout, /1 passed/);
});

systemTest("a task finds a folder with two spaces in its name", async (box) => {
  box.write("a b/kept", "");
  box.copyReplay("sample", "a  b/two");
  const { stdout } = await box.run([...TASK, "replay", "two.txt"], { cwd: box.path("a  b") });
  match(stdout, /1 passed/);
});
