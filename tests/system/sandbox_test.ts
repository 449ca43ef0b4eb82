// Every fixture here stops by itself, so that a guard that fails does no harm.

import { Lifetime } from "../../lib/hosts/lifetime.ts";
import { start } from "../../lib/driver/driver.ts";
import { sandboxFor } from "../../lib/driver/sandbox.ts";
import { LIMITS } from "../../lib/driver/sandbox/limits.ts";
import { sandboxRemedy } from "../../lib/driver/sandbox/remedy.ts";
import { deepEqual, equal, match, ok } from "../support/assert.ts";
import { ROOT, type Sandbox, systemTest } from "../support/system.ts";

const NEEDS = ["bwrap", "python3"];

async function python(box: Sandbox, script: string, name = "own") {
  box.write(`${name}/script.py`, script);
  const command = ["python3", box.path(`${name}/script.py`)];
  return await box.run(sandboxFor(command)(command, box.path(name), []));
}

systemTest("a sandbox writes to its own folder, and sees no other and no server", async (box) => {
  box.write("other/secret.txt", "secret");
  using server = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { stdout, stderr } = await python(
    box,
    `
import socket, subprocess
def attempt(action):
    try: action(); print("allowed")
    except OSError: print("refused")
attempt(lambda: open("mine.txt", "w").write("mine"))
attempt(lambda: open("${box.path("other/secret.txt")}").read())
attempt(lambda: open("${box.path("other/new.txt")}", "w"))
attempt(lambda: socket.create_connection(("127.0.0.1", ${server.addr.port}), 2))
print(subprocess.run(["unshare", "--user", "true"], capture_output=True).returncode)
print(*[line.split()[1] for line in open("/proc/self/status") if line.startswith(("CapEff", "CapPrm"))])
`,
  );
  equal(
    stdout + stderr,
    "allowed\nrefused\nrefused\nrefused\n1\n0000000000000000 0000000000000000\n",
  );
  equal(box.read("own/mine.txt"), "mine");
  deepEqual(box.list("other"), ["secret.txt"]);
}, NEEDS);

systemTest(
  "a tool installed in the home runs, and the rest of the home stays hidden",
  async (box) => {
    box.write("home/diary.txt", "secret");
    box.write("home/.tool/token", "secret");
    box.write("home/.tool/lib/greeting", "hello\n");
    box.write(
      "home/.tool/bin/greet",
      `#!/bin/sh\ncd ${box.path("home")}; cat .tool/lib/*; ls -A . .tool`,
    );
    box.write("own/empty", "");
    box.write(
      "try.ts",
      `
    import { sandboxFor } from "${ROOT}/lib/driver/sandbox.ts";
    const [program, ...args] = sandboxFor(["greet"])(["greet"], "${box.path("own")}", []);
    await new Deno.Command(program, { args }).spawn().status;`,
    );
    Deno.chmodSync(box.path("home/.tool/bin/greet"), 0o755);
    Deno.chmodSync(box.path("home"), 0o700);
    const env = {
      HOME: box.path("home"),
      PATH: `${box.path("home/.tool/bin")}:${Deno.env.get("PATH")}`,
    };
    const { stdout, stderr } = await box.run([Deno.execPath(), "run", "-A", "try.ts"], { env });
    equal(stdout + stderr, "hello\n.:\n.tool\n\n.tool:\nbin\nlib\n");
  },
  NEEDS,
);

systemTest("the kernel refuses a process too large a file, or too many threads", async (box) => {
  const { stdout } = await python(
    box,
    `
import threading
try: open("big", "w").truncate(${LIMITS.fileMb + 1} << 20)
except OSError: print("file")
threading.stack_size(1 << 16)
try:
    for _ in range(${LIMITS.threads + 10}):
        threading.Thread(target=threading.Event().wait, daemon=True).start()
except RuntimeError: print("threads")
`,
  );
  equal(stdout, "file\nthreads\n");
}, NEEDS);

systemTest("a sandbox with too many processes, or too full a folder, is stopped", async (box) => {
  const results = await Promise.all([
    python(
      box,
      `
import os, time
for _ in range(${LIMITS.processes + 1}):
    if os.fork() == 0: break
time.sleep(10)`,
      "forks",
    ),
    python(
      box,
      `
import time
for name in range(${LIMITS.folderMb / LIMITS.fileMb + 1}):
    open(str(name), "w").truncate(${LIMITS.fileMb} << 20)
time.sleep(10)`,
      "files",
    ),
  ]);
  deepEqual(results.map(({ code }) => code), [137, 137]);
}, NEEDS);

systemTest("a sandbox is stopped when its processes together take too much memory", async (box) => {
  const { code } = await python(
    box,
    `
import os, time
held = b"x" * (${LIMITS.memoryMb / 8} << 20)
# Each process counts these pages as its own, so the machine spares them only once.
for _ in range(8):
    if os.fork() == 0: break
time.sleep(10)`,
  );
  equal(code, 137);
}, NEEDS);

systemTest("a sandbox with too many files is stopped", async (box) => {
  const { code } = await python(
    box,
    `
import os, time
os.makedirs("a/b")
for name in range(${LIMITS.files}): os.link("script.py", f"a/b/{name}")
time.sleep(10)`,
  );
  equal(code, 137);
}, NEEDS);

systemTest(
  "a crash in a sandbox is still a crash, and an exit status is still a status",
  async () => {
    async function stopOf(script: string) {
      const command = ["/bin/sh", "-c", script];
      await using running = await start({ command, confine: sandboxFor(command) }, new Lifetime());
      return (await running.next()).stop;
    }
    deepEqual(await stopOf("kill -SEGV $$"), { kind: "killed", signal: "SIGSEGV" });
    for (const status of [139, 255]) {
      deepEqual(await stopOf(`exit ${status}`), { kind: "exited", status });
    }
  },
  ["bwrap"],
);

systemTest("a sandbox has a user, who can answer Ctrl-C and reserve much memory", async () => {
  const script = `
import grp, mmap, os, pwd
reserved = mmap.mmap(-1, ${2 * LIMITS.memoryMb} << 20, mmap.MAP_PRIVATE)
try: input(pwd.getpwuid(os.getuid()).pw_name + " " + grp.getgrgid(os.getgid()).gr_name)
except KeyboardInterrupt: input("Sure?")`;
  const command = ["python3", "-c", script];
  const launch = { command, confine: sandboxFor(command), terminal: { columns: 80, rows: 24 } };
  await using running = await start(launch, new Lifetime());
  equal((await running.next()).printed, "player player");
  running.press("ctrl-c");
  const { printed, stop } = await running.next();
  deepEqual([printed, stop.kind], ["Sure?", "waiting"]);
}, NEEDS);

systemTest("nothing in a sandbox outlives it", async (box) => {
  const command = ["/bin/sh", "-c", "setsid sleep 20 & echo ready; wait"];
  const child = box.spawn(sandboxFor(command)(command, box.folder, []));
  const output = child.stdout.getReader();
  await output.read();
  child.kill("SIGKILL");
  const startedAt = performance.now();
  // The pipe closes when the last process that holds it has gone.
  await Promise.all([output.read(), child.status, child.stdin.close(), child.stderr.cancel()]);
  ok(performance.now() - startedAt < 15_000);
}, ["bwrap"]);

systemTest("files count when they have no name, or lie in a closed folder", async (box) => {
  const fill = (first: string, open: string, mb: number) => `
import os, time
${first}
for name in range(${mb / LIMITS.fileMb + 1}): os.ftruncate(${open}, ${LIMITS.fileMb} << 20)
time.sleep(10)`;
  const results = await Promise.all([
    python(box, fill("", 'os.memfd_create("")', LIMITS.memoryMb), "nameless"),
    python(
      box,
      fill(
        'os.mkdir("closed", 0o300)',
        'os.open(f"closed/{name}", os.O_CREAT | os.O_RDWR)',
        LIMITS.folderMb,
      ),
      "shut",
    ),
  ]);
  deepEqual(results.map(({ code }) => code), [137, 137]);
}, NEEDS);

Deno.test("a system on which the sandbox cannot start is named, with its remedy", () => {
  const remedy = (files: Record<string, string>) =>
    sandboxRemedy("/usr/bin/bwrap", { read: (path) => files[path], has: (path) => path in files });
  const apparmor = { "/proc/sys/kernel/apparmor_restrict_unprivileged_userns": "1\n" };
  const kernel = (release: string) => ({ "/proc/sys/kernel/osrelease": release });
  match(remedy(apparmor), /Ubuntu 24.04[^]*\/usr\/bin\/bwrap[^]*apparmor_parser/);
  match(remedy({ ...apparmor, "/.dockerenv": "" }), /docker run[^]*seccomp=unconfined/);
  match(remedy(kernel("4.4.0-19041-Microsoft")), /WSL 1[^]*--set-version/);
  match(remedy(kernel("5.15.1-microsoft-standard-WSL2")), /max_user_namespaces/);
});
