// Where the log goes, and what happens while another program has locked it.

import { readChunks } from "../../lib/hosts/log_disk.ts";
import { writeAtomically } from "../../lib/hosts/files.ts";
import { deepEqual, equal, match, ok } from "../support/assert.ts";
import { WIN } from "../support/games.ts";
import { onPty } from "../support/pty.ts";
import { feed, REPRISE, ROOT, type Sandbox, systemTest } from "../support/system.ts";

const WINNING = `bomber ${WIN.args}`;
const WINNING_KEYS = "jjlllllllll khhhhh lll ";

function lockLog(box: Sandbox) {
  const file = Deno.openSync(box.path("scores.jsonl"), { append: true, create: true });
  file.lockSync(true);
  return file;
}

/** Wins a game, and does something once it says that it waits. */
async function whileWaiting(box: Sandbox, act: (game: Deno.ChildProcess) => void) {
  const game = box.spawn([...REPRISE, ...WINNING.split(" ")]);
  const stdout = new Response(game.stdout).text();
  await feed(game, WIN.input);
  let stderr = "";
  for await (const text of game.stderr.pipeThrough(new TextDecoderStream())) {
    if (!stderr) act(game);
    stderr += text;
  }
  match(stderr, /^Waiting for another program to unlock .*scores.jsonl; Ctrl-C stops the wait.\n/);
  return { code: (await game.status).code, stdout: await stdout, stderr };
}

systemTest("a game says that it waits for the lock, and saves when it is free", async (box) => {
  const lock = lockLog(box);
  const { code, stdout } = await whileWaiting(box, () => lock.close());
  equal(code, 0);
  match(stdout, /You win!/);
  match(box.read("scores.jsonl"), /^\{.*"alice".*\}\n$/);
});

systemTest("a game that is stopped while it waits prints its record", async (box) => {
  using _lock = lockLog(box);
  const stops = [["SIGINT", 130], ["SIGTERM", 143], ["SIGQUIT", 131]] as const;
  await Promise.all(stops.map(async ([signal, status]) => {
    const { code, stderr } = await whileWaiting(box, (game) => game.kill(signal));
    equal(code, status);
    match(stderr, /\nStopped before this could be saved to .*:\n\{"v":1,"name":"alice".*\}\n$/);
  }));
  equal(box.read("scores.jsonl"), "");
});

systemTest("a full screen steps aside for the wait, and for the record", async (box) => {
  using lock = lockLog(box);
  async function winOnScreen() {
    const pty = onPty(box, [...REPRISE, ...`${WINNING} --screen`.split(" ")]);
    await pty.see("Bombs");
    await pty.type(WINNING_KEYS);
    await pty.see("Waiting for another program");
    return pty;
  }
  await using stopped = await winOnScreen();
  await stopped.type("\x03");
  deepEqual(await stopped.ended(), { status: 130, restored: true });
  match(await stopped.screen.text(), /Stopped before[^]*\n\{"v":1,"name":"alice"/);

  await using patient = await winOnScreen();
  lock.unlockSync();
  await patient.see("You win!");
  await patient.type("q");
  deepEqual(await patient.ended(), { status: 0, restored: true });
}, ["script"]);

systemTest("a score that the log refuses is shown, even if the output is closed", async (box) => {
  const game = box.spawn([...REPRISE, ...`${WINNING} --log .`.split(" ")]);
  const reader = game.stdout.getReader();
  for (let seen = ""; !seen.includes("(x, y)");) {
    seen += new TextDecoder().decode((await reader.read()).value);
  }
  await reader.cancel();
  await feed(game, WIN.input);
  match(await new Response(game.stderr).text(), /^\{"v":1,"name":"alice".*\}\n$/m);
  await game.status;
});

systemTest("a save that has begun is finished before the process ends", async (box) => {
  box.write(
    "save.ts",
    `import { launch } from "${ROOT}/lib/hosts/launch.ts";
    await launch("save", "save", (host) => {
      host.openLog().append("a score");
      host.openLog(undefined, "daily").append("a day");
      return host.lifetime.exit(130);
    });`,
  );
  equal((await box.run([Deno.execPath(), "run", "-A", "save.ts"])).code, 130);
  deepEqual([box.read("scores.jsonl"), box.read("scores.daily.jsonl")], ["a score\n", "a day\n"]);
});

systemTest("a reader can wait for a writer's lock, as it must on Windows", async (box) => {
  using lock = lockLog(box);
  const finishWriting = () => {
    lock.writeSync(Uint8Array.of(7));
    return lock.unlock();
  };
  const chunks = await Array.fromAsync(readChunks(box.path("scores.jsonl"), finishWriting));
  deepEqual(chunks, [Uint8Array.of(7)]);
});

systemTest("a link to a file that is not made yet is written through", async (box) => {
  box.write("deep/er/kept", "");
  await box.shell(
    "ln -s deep/er here; ln -s ../real here/next; ln -s here/next log; ln -s new gold",
  );
  const task = [Deno.execPath(), "task", "-q", "-c", `${ROOT}/deno.json`];
  const { stderr } = await box.run([...task, ...`${WINNING} --log log`.split(" ")], WIN);
  equal(stderr, "Score saved to log\n");
  match(box.read("deep/real"), /alice/);
  writeAtomically(box.path("gold"), Uint8Array.of(65));
  equal(box.read("new"), "A");
  ok(Deno.lstatSync(box.path("gold")).isSymlink);
});

systemTest("the usual log never depends on the working folder, and is private", async (box) => {
  const win = (HOME: string) =>
    box.reprise(WINNING, {
      input: WIN.input,
      env: { REPRISE_LOG: "", XDG_DATA_HOME: "rel", HOME, DENO_DIR: box.path("cache") },
    });
  await win(box.path("home"));
  match(box.read("home/.local/share/reprise/scores.jsonl"), /alice/);
  for (const folder of ["home/.local", "home/.local/share/reprise"]) {
    equal(Deno.statSync(box.path(folder)).mode! & 0o777, 0o700);
  }
  match((await win("rel")).stderr, /HOME is not an absolute path, so name a file with --log/);
  deepEqual(box.list(), ["cache", "home"]);
});
