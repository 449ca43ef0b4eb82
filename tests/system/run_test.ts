import { realPathOf, TemporaryFolder, walk, type WalkOptions } from "../../lib/hosts/files.ts";
import { Lifetime } from "../../lib/hosts/lifetime.ts";
import { readProcFile, statOf } from "../../lib/driver/linux/threads.ts";
import { runToLimit } from "../../lib/driver/run.ts";
import { Stopwatch } from "../../lib/driver/stopwatch.ts";
import { deepEqual, equal, ok } from "../support/assert.ts";
import { systemTest, until } from "../support/system.ts";

async function shell(script: string, seconds = 20) {
  const command = ["sh", "-c", script];
  const { stop, stdout } = await runToLimit({ command, seconds, megabytes: 1 }, new Lifetime());
  return { stop, text: new TextDecoder().decode(stdout) };
}

systemTest("a run stops at its limit of time, or of output on both streams together", async () => {
  deepEqual((await shell("sleep 20", 0.05)).stop, { kind: "timeout", seconds: 0.05 });
  const half = "head -c 524288 /dev/zero";
  deepEqual((await shell(`${half}; ${half} >&2; exit 3`)).stop, { kind: "exited", status: 3 });
  deepEqual((await shell(`${half}; ${half} >&2; echo`)).stop, { kind: "flood", megabytes: 1 });
});

systemTest("time in which we or the program were stopped counts for little", async () => {
  const ours = new Stopwatch();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 260);
  equal(ours.ms(), 50);

  await using child = new Deno.Command("sh", { args: ["-c", "kill -STOP $$"] }).spawn();
  await until("it to stop", () => statOf(`/proc/${child.pid}`, readProcFile).state === "T");
  const theirs = new Stopwatch(child.pid);
  const readings = new Set<number>();
  await until("three looks", () => readings.add(theirs.ms()).size > 3);
  child.kill("SIGCONT");
  const [before, after] = [...readings].slice(-2);
  ok(after - before <= 25, `${after - before} ms`);
});

systemTest("a run leaves no child behind", async () => {
  const { text } = await shell("sleep 60 & echo $!");
  const state = () => statOf(`/proc/${Number(text)}`, readProcFile).state ?? "Z";
  equal(/^\d+\n$/.test(text), true);
  await until("the child to end", () => state() === "Z");
});

systemTest("a walk goes by name, in either order, and follows no link", (box) => {
  for (const name of ["b", "a/z", "a/c/d"]) box.write(name, "");
  Deno.symlinkSync("a", box.path("link"));
  const names = (options: WalkOptions) =>
    [...walk(box.folder, options)].map(({ path }) => path.slice(box.folder.length + 1)).join(" ");
  equal(names({}), "a a/c a/c/d a/z b link");
  equal(names({ breadthFirst: true }), "a b link a/c a/z a/c/d");
  equal(names({ select: (all) => all.filter(({ name }) => name !== "c") }), "a a/z b link");
});

systemTest("a path is resolved through links before its file is made", (box) => {
  box.write("real/file", "");
  Deno.symlinkSync("real", box.path("folder"));
  Deno.symlinkSync("folder/new/file", box.path("link"));
  equal(realPathOf(box.path("link")), box.path("real/new/file"));
});

systemTest(
  "a temporary folder goes with its locked parts, but not what it links to",
  async (box) => {
    box.write("kept", "");
    const folder = new TemporaryFolder(undefined, () => Deno.makeTempDirSync({ dir: box.folder }));
    Deno.mkdirSync(`${folder.path}/locked/inner`, { recursive: true });
    Deno.symlinkSync(box.folder, `${folder.path}/locked/link`);
    Deno.chmodSync(`${folder.path}/locked`, 0);
    await folder[Symbol.asyncDispose]();
    deepEqual(box.list(), ["kept"]);
  },
);
