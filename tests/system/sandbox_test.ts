// Every fixture here stops by itself, so that a guard that fails does no harm.

import { Lifetime } from "../../lib/hosts/lifetime.ts";
import { chooseConfinement, type Confine, Confinement } from "../../lib/driver/confinement.ts";
import { start } from "../../lib/driver/driver.ts";
import { fixedEnvironment } from "../../lib/driver/environment.ts";
import { readProcFile, statOf } from "../../lib/driver/linux/threads.ts";
import { MachineFault } from "../../lib/driver/machine_fault.ts";
import { runToLimit } from "../../lib/driver/run.ts";
import { sandboxFor } from "../../lib/driver/sandbox.ts";
import { LIMITS } from "../../lib/driver/sandbox/limits.ts";
import { sandboxRemedy } from "../../lib/driver/sandbox/remedy.ts";
import { deepEqual, equal, match, notEqual, rejects } from "../support/assert.ts";
import { compile, open, play, sh } from "../support/driver.ts";
import { ROOT, type Sandbox, systemTest, until } from "../support/system.ts";

const NEEDS = ["bwrap", "python3"];

async function python(box: Sandbox, script: string, name = "own") {
  box.write(`${name}/script.py`, script);
  const command = ["python3", box.path(`${name}/script.py`)];
  return await run(command, sandboxFor(command), box.path(name));
}

async function run(command: string[], confine: Confine, cwd: string) {
  const limits = { seconds: 20, megabytes: 1 };
  const { stop, ...bytes } = await runToLimit({ command, confine, cwd, ...limits }, new Lifetime());
  const [stdout, stderr] = [bytes.stdout, bytes.stderr].map((it) => new TextDecoder().decode(it));
  return { stdout, stderr, limit: stop.kind === "killed" ? stop.limit : stop.kind };
}

const DISK = `${LIMITS.folderMb} MB or ${LIMITS.files} files on disk`;
const MEMORY = `${LIMITS.memoryMb} MB of memory`;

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
    box.write(
      "try.ts",
      `
    import { sandboxFor } from "${ROOT}/lib/driver/sandbox.ts";
    import { start } from "${ROOT}/lib/driver/driver.ts";
    import { Lifetime } from "${ROOT}/lib/hosts/lifetime.ts";
    const launch = { command: ["greet"], confine: sandboxFor(["greet"]) };
    await using running = await start(launch, new Lifetime());
    console.log((await running.next()).printed.trim());`,
    );
    Deno.chmodSync(box.path("home/.tool/bin/greet"), 0o755);
    Deno.chmodSync(box.path("home"), 0o700);
    const env = {
      HOME: box.path("home"),
      DENO_DIR: fixedEnvironment("").DENO_DIR,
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
  deepEqual(results.map(({ limit }) => limit), [`${LIMITS.processes} processes`, DISK]);
}, NEEDS);

systemTest("a sandbox is stopped when its processes together take too much memory", async (box) => {
  const { limit } = await python(
    box,
    `
import os, time
held = b"x" * (${LIMITS.memoryMb / 8} << 20)
# Each process counts these pages as its own, so the machine spares them only once.
for _ in range(8):
    if os.fork() == 0: break
time.sleep(10)`,
  );
  equal(limit, MEMORY);
}, NEEDS);

systemTest("a sandbox with too many files is stopped", async (box) => {
  const { limit } = await python(
    box,
    `
import os, time
os.makedirs("a/b")
for name in range(${LIMITS.files}): os.link("script.py", f"a/b/{name}")
time.sleep(10)`,
  );
  equal(limit, DISK);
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

systemTest("nothing in a sandbox outlives the process that started it", async (box) => {
  box.write(
    "try.ts",
    `import { start } from "${ROOT}/lib/driver/driver.ts";
    import { threadsUnder, readProcFile } from "${ROOT}/lib/driver/linux/threads.ts";
    import { sandboxFor } from "${ROOT}/lib/driver/sandbox.ts";
    import { Lifetime } from "${ROOT}/lib/hosts/lifetime.ts";
    const command = ["/bin/sh", "-c", "setsid sleep 60 & read line"];
    await (await start({ command, confine: sandboxFor(command) }, new Lifetime())).next();
    console.log(...new Set(threadsUnder(Deno.pid, readProcFile).map(({ pid }) => pid + "")));
    Deno.kill(Deno.pid, "SIGKILL");`,
  );
  const env = { TMPDIR: box.folder };
  const { stdout } = await box.run([Deno.execPath(), "run", "-A", "try.ts"], { env });
  const pids = stdout.trim().split(" ");
  equal(pids.length, 5);
  const isAlive = (pid: string) => /[RSD]/.test(statOf(`/proc/${pid}`, readProcFile).state ?? "");
  await until("all of them to end", () => !pids.some(isAlive));
}, ["bwrap"]);

/** The last line names the sandbox, by the moment at which its /tmp was made. */
const LOOK_AROUND = `ls -A . /tmp | grep -v -e ^reprise- -e '^$'; ipcs -m | grep -c ^0x
  grep -l sleep /proc/*/comm; stat -c %z /tmp/.group`;

systemTest(
  "a game finds nothing of the one before, whether or not it has its sandbox",
  async () => {
    const confinement = new Confinement(chooseConfinement(""));
    await using _cells = confinement.reusingCells();
    const confine = confinement.confine({});
    const lookAround = async () => (await play(sh(LOOK_AROUND), [], { confine })).text.split("\n");
    let before = await lookAround();
    for (
      const [mess, isKept] of [
        ["mkdir -p a/b; echo 1 > .c; setsid sleep 60 &", true],
        ["setsid sleep 60 & read line", true],
        ["echo 1 > /tmp/a; rm /tmp/a", true],
        ["echo 1 > /tmp/a", false],
        ["echo 1 >> /tmp/.passwd", false],
        ["ipcmk -M 64", false],
      ] as const
    ) {
      await play(sh(mess), [], { confine });
      const after = await lookAround();
      deepEqual(after.slice(0, -2), before.slice(0, -2), mess);
      equal(after.at(-2) === before.at(-2), isKept, mess);
      before = after;
    }
  },
  ["bwrap", "ipcs"],
);

systemTest("each game in a sandbox may change the files that it starts with", async (box) => {
  const confinement = new Confinement(chooseConfinement(""));
  await using _cells = confinement.reusingCells();
  box.write("files/logs/log", "old\n");
  const launch = { confine: confinement.confine({}), files: box.path("files") };
  for (const word of ["first", "second"]) {
    const { text } = await play(sh(`echo ${word} >> logs/log; cat logs/log`), [], launch);
    equal(text, `old\n${word}\n`);
  }
}, ["bwrap"]);

systemTest("two students' programs share no sandbox, and can't reach each other", async (box) => {
  const confinement = new Confinement(chooseConfinement(""));
  await using _cells = confinement.reusingCells();
  const [ann, bob] = ["ann", "bob"].map((name) => {
    box.write(`${name}/work`, `${name}\n`);
    return confinement.confine({ readable: [box.path(name)] });
  });
  const script = sh(`cat ${box.folder}/*/work; stat -c %z /tmp/.group`);
  const [first, second] = [
    await play(script, [], { confine: ann }),
    await play(script, [], { confine: bob }),
  ];
  match(first.text, /^ann\n[^\n]+\n$/);
  match(second.text, /^bob\n[^\n]+\n$/);
  notEqual(first.text.slice(3), second.text.slice(3));

  await using waiting = await open(sh("echo 1 > mine; sleep 60 & read line"), { confine: ann });
  await waiting.next();
  const prying = sh(`test -e ${waiting.folder} || grep -l sleep /proc/*/comm || echo alone`);
  equal((await play(prying, [], { confine: bob })).text, "alone\n");
}, ["bwrap"]);

systemTest("a sandbox hides a file or a folder within what it shows", async (box) => {
  for (const name of ["open", "key", "solution/a", "solution/shown"]) {
    box.write(`work/${name}`, `${name}\n`);
  }
  const confine = new Confinement(chooseConfinement("")).confine({
    readable: [box.path("work"), box.path("work/solution/shown")],
    hidden: [box.path("work/key"), box.path("work/solution")],
  });
  const { text } = await play(sh(`cd ${box.path("work")}; cat * */* 2> /dev/null`), [], {
    confine,
  });
  equal(text, "open\nsolution/shown\n");
}, ["bwrap"]);

systemTest("a pin fixes addresses in a sandbox too, which some runtimes seed from", async (box) => {
  const command = await compile(box, `int local; printf("%p %p", &local, malloc(1));`);
  const launch = { pin: 1, confine: sandboxFor(command) };
  equal((await play(command, [], launch)).text, (await play(command, [], launch)).text);
}, ["bwrap", "cc"]);

systemTest(
  "a kill that is not ours, or a sandbox that won't start, is the machine's fault",
  async (box) => {
    await rejects(run(sh("kill -KILL $$"), sandboxFor(["sh"]), box.folder), MachineFault);
    const confine = new Confinement(chooseConfinement("")).confine({
      readable: [box.path("gone")],
    });
    await rejects(play(["true"], [], { confine }), MachineFault);
  },
  ["bwrap"],
);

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
  deepEqual(results.map(({ limit }) => limit), [MEMORY, DISK]);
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
