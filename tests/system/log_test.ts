import { deepEqual, equal, match, ok } from "../support/assert.ts";
import { record, WIN } from "../support/games.ts";
import { feed, REPRISE, ROOT, systemTest } from "../support/system.ts";

const winning = (name: string) => ["bomber", name, "10", "10", "--seed", "1"];
const namesIn = (log: string) =>
  log.trimEnd().split("\n").map((line) => JSON.parse(line).name).sort();

systemTest("top scores work before any log exists, and create none", async (box) => {
  deepEqual(await box.reprise("bomber --top 5"), {
    code: 0,
    stdout: "No scores yet.\n",
    stderr: "",
  });
  deepEqual(await box.reprise("bomber --top 5 --log typo"), {
    code: 0,
    stdout: "No scores yet.\n",
    stderr: "Warning: there is no log typo\n",
  });
  deepEqual(box.list(), []);
});

systemTest("the log is --log, else REPRISE_LOG, else in the data folder", async (box) => {
  const places: [string[], Record<string, string>, string][] = [
    [["--log", "a/b/c.jsonl"], {}, "a/b/c.jsonl"],
    [[], {}, "scores.jsonl"],
    [[], { REPRISE_LOG: "", XDG_DATA_HOME: box.path("data") }, "data/reprise/scores.jsonl"],
  ];
  for (const [flags, env, path] of places) {
    const { stderr } = await box.reprise([...winning("a"), ...flags], { input: WIN.input, env });
    ok(stderr.endsWith(`${path}\n`));
    deepEqual(namesIn(box.read(path)), ["a"]);
  }
});

systemTest("a log cut off mid-line keeps its good rows and takes the next record", async (box) => {
  const old = `${record({ name: "old" })}\n{"v":1,"name":"to`;
  box.write("scores.jsonl", old);
  const { stdout, stderr } = await box.reprise(winning("new"), { input: `${WIN.input}9\n` });
  match(stdout, / new\n.* old\n$/);
  match(stderr, /skipped 1 damaged or newer line in .*line 2/);
  ok(box.read("scores.jsonl").startsWith(`${old}\n{"v":1,"name":"new"`));
});

systemTest("20 games that end at once leave 20 whole lines", async (box) => {
  const names = Array.from({ length: 20 }, (_, index) => `p${index}`).sort();
  const games = names.map((name) => box.spawn([...REPRISE, ...winning(name)]));
  await Promise.all(games.map(async ({ stdout }) => {
    const reader = stdout.getReader();
    await reader.read();
    reader.releaseLock();
  }));
  await Promise.all(games.flatMap((game) => [feed(game, WIN.input), game.output()]));
  deepEqual(namesIn(box.read("scores.jsonl")), names);
});

systemTest(
  "of 200 games, 20 at a time and some killed, each that announced its result is logged",
  async (box) => {
    const announced: string[] = [];
    let killed = 0;
    async function play(number: number) {
      const game = box.spawn([...REPRISE, ...winning(`p${number}`)]);
      const keyboard = game.stdin.getWriter();
      await keyboard.write(new TextEncoder().encode(WIN.input));
      // A third die around the moment of the write, a third right after the announcement.
      const cue = ["Bombs: 2", "Final score", "Top scores"][number % 3];
      let seen = "";
      for await (const text of game.stdout.pipeThrough(new TextDecoderStream())) {
        const isCue = !seen.includes(cue) && (seen += text).includes(cue);
        if (!isCue) seen += text;
        else if (number % 3 === 2) await keyboard.close();
        else setTimeout(() => game.kill("SIGKILL"), number % 2 * (number % 40));
      }
      if (seen.includes("You win!")) announced.push(`p${number}`);
      if ((await game.status).signal === "SIGKILL") killed++;
      await Promise.allSettled([keyboard.close(), game.stderr.cancel()]);
    }
    await Promise.all(Array.from({ length: 20 }, async (_, lane) => {
      for (let number = lane; number < 200; number += 20) await play(number);
    }));
    const logged = namesIn(box.read("scores.jsonl"));
    equal(killed, 134);
    ok(announced.length >= 133, `${announced.length} announced`);
    deepEqual(announced.filter((name) => !logged.includes(name)), []);
    equal(new Set(logged).size, logged.length);
  },
);

systemTest("a write that is cut short is reported, and loses no old row", async (box) => {
  // The limit is large because Deno writes its own cache under it too.
  const limit = 64 * 2 ** 20;
  const old = `${record({ name: "old" })}\n`.padEnd(limit - 41) + "\n";
  box.write("scores.jsonl", old);
  const { code, stdout, stderr } = await box.shell(`ulimit -f ${limit / 1024}; "$@"`, [
    ...REPRISE,
    ...winning("cut"),
  ], { input: WIN.input });
  equal(code, 1);
  match(stdout, /Final score for cut: 112\.30/);
  match(
    stderr,
    /^bomber: cannot save the score to .*: File too large\n\{"v":1,"name":"cut".*\}\n$/,
  );
  ok(box.read("scores.jsonl").startsWith(old));
  match(
    (await box.reprise(winning("next"), { input: `${WIN.input}9\n` })).stdout,
    / next\n.* old\n$/,
  );
});

systemTest("a log that is a folder, or under a file, is named and costs no result", async (box) => {
  box.write("folder/file", "kept");
  for (
    const [log, cause] of [["folder", "Is a directory"], ["folder/file/log", "Not a directory"]]
  ) {
    const { code, stdout, stderr } = await box.reprise([...winning("a"), "--log", log], {
      input: `top\n${WIN.input}`,
    });
    equal(code, 1);
    match(stdout, /You win!/);
    match(stderr, new RegExp(`cannot save the score to ${log}: ${cause}\\n\\{"v":1`));
    deepEqual(await box.reprise(`bomber --top 1 --log ${log}`), {
      code: 2,
      stdout: "",
      stderr: `bomber: cannot read ${log}: ${cause}\n`,
    });
  }
  equal(box.read("folder/file"), "kept");
});

systemTest(
  "the task takes /dev/null for no log, and refuses a pipe or a name that ends in a slash",
  async (box) => {
    const task = [Deno.execPath(), "task", "-q", "-c", `${ROOT}/deno.json`];
    const play = (log: string) =>
      box.run([...task, ...winning("a"), "--log", log], { input: `${WIN.input}5\n` });
    match((await play("/dev/null")).stdout, /No scores yet\.\n$/);
    deepEqual([(await play("new/")).code, box.list()], [1, []]);
    match(
      (await box.shell('mkfifo pipe; "$@" bomber --top 1 --log pipe')).stderr,
      /not a regular file/,
    );
  },
);

systemTest(
  "a log that the output goes to as well is refused, and no score is lost",
  async (box) => {
    const game = [...REPRISE, ...winning("a")];
    const named = await box.shell('"$@" --log out > out', game, { input: WIN.input });
    deepEqual([named.code, box.read("out")], [2, ""]);
    match(named.stderr, /--log out is where the output goes too/);
    const usual = await box.shell('"$@" > scores.jsonl', game, { input: WIN.input });
    equal(usual.code, 1);
    match(usual.stderr, /the output goes there too[^]*"name":"a"/);
  },
);
