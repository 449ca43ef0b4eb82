import { createHash } from "node:crypto";
import { playGame } from "../../mod.ts";
import { deepEqual, equal, match } from "../support/assert.ts";
import { REPRISE, ROOT, type Sandbox, systemTest } from "../support/system.ts";

/** Gives a command a non-blocking stdout and stderr, reads slowly, and describes what came. */
const SLOW_READER = `
import hashlib, os, pty, socket, subprocess, sys, time, tty
kind, *command = sys.argv[1:]
if kind == "terminal":
    ours, theirs = pty.openpty()
    tty.setraw(theirs)
else:
    ours, theirs = os.pipe() if kind == "pipe" else [end.detach() for end in socket.socketpair()]
os.set_blocking(theirs, False)
os.set_blocking(ours, False)
child = subprocess.Popen(command, stdout=theirs, stderr=theirs)
seen = hashlib.md5()
while True:
    has_ended = child.poll() is not None
    time.sleep(0.001)
    try:
        seen.update(os.read(ours, 20000))
    except BlockingIOError:
        if has_ended: break
print(child.returncode, seen.hexdigest(), os.get_blocking(theirs))
`;

async function readsWhole(box: Sandbox, kind: string, command: string[], expected: string) {
  const { stdout, stderr } = await box.run(["python3", "-c", SLOW_READER, kind, ...command], {
    input: "q\n",
  });
  const digest = createHash("md5").update(expected).digest("hex");
  equal(stdout, `0 ${digest} False\n`, `${kind}: ${stdout}${stderr}`);
}

systemTest("a game's output arrives once through a non-blocking pipe", async (box) => {
  const args = ["a", "500", "500", "--seed", "1"];
  const { stdout } = await playGame("bomber", args, "q\n");
  equal(stdout.length, 2_000_716);
  await readsWhole(box, "pipe", [...REPRISE, "bomber", ...args], stdout);
}, ["python3"]);

systemTest(
  "lines of any length arrive once, by each way to write and on each device",
  async (box) => {
    const lengths = [0, 1, 70, 511, 1022, 1023, 1024, 4095, 4096, 9000];
    const text = lengths.map((length) => `${"x".repeat(length)}\n`.repeat(12)).join("") + "end";
    box.write("text", text);
    box.write(
      "write.ts",
      `import { launch } from "${ROOT}/lib/hosts/launch.ts";
    import { writeStderr } from "${ROOT}/lib/hosts/stdio.ts";
    const text = Deno.readTextFileSync("text");
    await launch("write", "write", async (host) => {
      host.write(text);
      await host.pause();
      writeStderr(text);
      host.write(text);
      host.flush();
    });`,
    );
    const command = [Deno.execPath(), "run", "-R", "write.ts"];
    await Promise.all(
      ["pipe", "socket", "terminal"].map((kind) => readsWhole(box, kind, command, text.repeat(3))),
    );
  },
  ["python3"],
);

systemTest("a long output is whole in a file, and leaves a pipe blocking", async (box) => {
  const { stdout, stderr } = await box.shell(`
    game() { "$@" bomber a 500 500 --seed 1 <<< q; }
    game "$@" > file
    { game "$@"; grep flags /proc/self/fdinfo/3 3>&1 > flags; } | cmp - file && wc -c < file
    game "$@" | head -c 1500000 > /dev/null; echo \${PIPESTATUS[0]}`);
  deepEqual([stdout, stderr], ["2000716\n0\n", ""]);
  match(box.read("flags"), /\s01\n/);
});
