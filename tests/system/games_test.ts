import { concatBytes } from "../../lib/core/lines.ts";
import {
  findTranscripts,
  goldenPathOf,
  loadTranscript,
} from "../../lib/replay/transcript/files.ts";
import { inputBytes } from "../../lib/replay/transcript/transcript.ts";
import { deepEqual, doesNotMatch, equal, match, ok } from "../support/assert.ts";
import { WIN } from "../support/games.ts";
import { onPty } from "../support/pty.ts";
import { REPRISE, ROOT, systemTest } from "../support/system.ts";

systemTest("every transcript in replays/ passes replay --strict", async (box) => {
  const { code, stdout, stderr } = await box.reprise("replay --strict", { cwd: ROOT });
  deepEqual([code, stderr], [0, ""], stdout);
  deepEqual(box.list(), []);
});

systemTest("every transcript in replays/ gives its golden through a real pipe", async (box) => {
  for (const [index, path] of findTranscripts([`${ROOT}/replays`]).transcripts.entries()) {
    const transcript = loadTranscript(path);
    const { stdout } = await box.reprise([transcript.program, ...transcript.args], {
      input: concatBytes([...inputBytes(transcript)]),
      env: { REPRISE_LOG: `${index}.jsonl` },
    });
    equal(stdout, Deno.readTextFileSync(goldenPathOf(path)), path);
  }
});

systemTest("the seed that was drawn is named, and repeats the game", async (box) => {
  const first = await box.reprise("bomber alice 10 10");
  const seed = /--seed (\d{1,9})\n/.exec(first.stderr)![1];
  equal((await box.reprise(`bomber alice 10 10 --seed=${seed}`)).stdout, first.stdout);
});

systemTest("| head -1 ends a game quietly, and leaves replay its true status", async (box) => {
  box.write("replays/new.txt", "# run: rpsls --seed 1\n");
  for (
    const [command, status] of [
      ['"$@" bomber a 900 900 --seed 1 | head -1', 0],
      ['"$@" rpsls --seed 1 < <(yes 1) | head -1', 0],
      ['"$@" replay | true', 1],
    ] as const
  ) {
    const { code, stderr } = await box.shell(`set -o pipefail; ${command}`);
    deepEqual([code, stderr], [status, ""], command);
  }
});

systemTest("a full disk behind stdout, or a folder as stdin, is one line", async (box) => {
  match(
    (await box.shell('"$@" rpsls --seed 1 > /dev/full')).stderr,
    /^rpsls: cannot write the output: No space left on device\n$/,
  );
  match(
    (await box.shell('"$@" rpsls --seed 1 < .')).stderr,
    /^rpsls: cannot read the input: Is a directory\n$/,
  );
});

systemTest(
  "each game's file runs by itself, without permissions until it needs a log",
  async (box) => {
    const run = (game: string, args: string) =>
      box.run([Deno.execPath(), "run", `${ROOT}/games/${game}.ts`, ...args.split(" ")], {
        input: "1\n",
      });
    match((await run("rpsls", "--brief")).stdout, /Rounds played: 1/);
    match((await run("bomber", `${WIN.args} --par`)).stdout, /You left the game.*\nPar: /);
  },
);

systemTest("the named functions work with no host, and share stdin", async (box) => {
  box.write(
    "use.ts",
    `
    import { Board, displayGame, displayTopScores, humanPick, initializeGame } from "${ROOT}/mod.ts";
    const board = new Board(2, 5);
    initializeGame(board);
    displayGame(board);
    console.log(await humanPick(), await humanPick());
    await displayTopScores(3);`,
  );
  const { stdout } = await box.run([
    Deno.execPath(),
    "run",
    "-A",
    "-c",
    `${ROOT}/deno.json`,
    "use.ts",
  ], { input: "2\nspock\n" });
  match(stdout, /^.{34}\n.{34}\n.*\? 2\n.*\? spock\n2 5\nNo scores yet\.\n$/);
});

systemTest(
  "on a terminal, Ctrl-Z is ignored, nothing is echoed twice and Ctrl-C gives 130",
  async (box) => {
    await using pty = onPty(box, [
      Deno.execPath(),
      "task",
      "-c",
      `${ROOT}/deno.json`,
      "rpsls",
      "--seed",
      "9771",
    ]);
    await pty.see("Quit?");
    await pty.type("rock\r");
    await pty.see("You Win!");
    doesNotMatch(await pty.screen.text(), /rock\nrock/);
    await pty.type("\x1a");
    await pty.type("4\r");
    await pty.see("You Lose!");
    await pty.type("\x03");
    deepEqual(await pty.ended(), { status: 130, restored: true });
  },
  ["script"],
);

systemTest("a real terminal gets colour, unless NO_COLOR is set", async (box) => {
  for (const [prefix, colour] of [[["env", "-u", "NO_COLOR"], true], [[], false]] as const) {
    await using pty = onPty(box, [...prefix, ...REPRISE, "bomber", ...WIN.args.split(" ")]);
    await pty.see("Enter bomb position");
    equal(pty.screen.hasColour(), colour);
    ok(!(await pty.screen.text()).includes("Note:"));
    await pty.type("\x04");
    equal((await pty.ended()).status, 0);
  }
}, ["script"]);

systemTest("a signal ends a game whose output nobody is reading", async (box) => {
  for (const [signal, status] of [["SIGINT", 130], ["SIGTERM", 143]] as const) {
    const child = box.spawn([...REPRISE, "bomber", "a", "900", "900", "--seed", "1"]);
    const reader = child.stdout.getReader();
    await reader.read();
    child.kill(signal);
    equal((await child.status).code, status);
    await Promise.allSettled([reader.cancel(), child.stderr.cancel(), child.stdin.close()]);
  }
});

systemTest(
  "--verify refuses a mistyped --log, and passes when there is no usual log yet",
  async (box) => {
    const { code, stderr } = await box.reprise("bomber --verify --log scroes.jsonl");
    deepEqual([code, stderr], [2, "bomber: cannot verify scroes.jsonl: there is no such file\n"]);
    equal((await box.reprise("bomber --verify")).code, 0);
  },
);

systemTest(
  "the daily hunt resumes from its own log, and its recording holds every bomb",
  async (box) => {
    await box.reprise("daily", { input: "0 0\n" });
    const { stdout } = await box.reprise("daily --record day.txt", { input: "15 15\n" });
    match(stdout, /goes on from where you left it/);
    deepEqual(box.list(), ["day.golden", "day.txt", "scores.daily.jsonl"]);
    match(box.read("day.txt"), /# run: daily --date 2000-01-01\n0 0\n15 15\n$/);
    equal((await box.reprise("replay day.txt --strict")).code, 0);
  },
);

systemTest(
  "a bare reprise opens the menu on a terminal, and is an error on a pipe",
  async (box) => {
    equal((await box.reprise([])).code, 2);
    await using pty = onPty(box, REPRISE);
    await pty.see("Daily");
    await pty.type("q");
    deepEqual(await pty.ended(), { status: 0, restored: true });
  },
  ["script"],
);

systemTest(
  "a third game is its own file and one line in the registry, as docs/code.md says",
  async (box) => {
    await box.run([
      "cp",
      "-r",
      ...["cli.ts", "commands", "games", "lib"].map((name) => `${ROOT}/${name}`),
      ".",
    ]);
    const recipe = Deno.readTextFileSync(`${ROOT}/docs/code.md`);
    box.write("games/dice/program.ts", /```ts ignore\n([^]*?)```/.exec(recipe)![1]);
    const line = /`(dice: .*?)`/.exec(recipe)![1];
    box.write("games/all.ts", box.read("games/all.ts").replace(/^};/m, `${line}\n$&`));
    const reprise = (args: string) =>
      box.run([Deno.execPath(), "run", "-A", "cli.ts", ...args.split(" ")], { input: "\n\n" });
    match((await reprise("--help")).stdout, /reprise dice +roll a die/);
    match((await reprise("dice --record dice.txt")).stdout, /^(Roll\? \n[1-6]\n){2}/);
    match((await reprise("replay dice.txt")).stdout, /1 passed/);
  },
);
