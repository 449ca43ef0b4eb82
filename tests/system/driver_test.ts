import { resolveExec } from "../../lib/driver/command.ts";
import { CURRENT_OPTIONS } from "../../lib/driver/options.ts";
import { portableChild } from "../../lib/driver/portable.ts";
import { deepEqual, equal, match, rejects, throws } from "../support/assert.ts";
import { compile, open, play, sh, terminal } from "../support/driver.ts";
import { build, PROGRAMS } from "../support/programs.ts";
import { ROOT, type Sandbox, systemTest, until } from "../support/system.ts";

type Make = (box: Sandbox) => string[] | Promise<string[]>;
const LEFTOVERS = `${ROOT}/tests/system/fixtures/leftovers.ts`;
const ARM = "aarch64-linux-gnu-gcc";
const underQemu = (flags: string[]): Make => async (box) => [
  ...["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"],
  await build(box, "dice.c", [ARM, "-DWITHOUT_PID", ...flags]),
];
const KINDS: [string, Make, string[]][] = [
  ["C", async (box) => [await build(box)], ["cc"]],
  ["C++", async (box) => [await build(box, "dice.cpp", ["g++"])], ["g++"]],
  ["Python", () => ["python3", `${PROGRAMS}/dice.py`], ["python3"]],
  ["Deno", () => [Deno.execPath(), "run", "-q", `${PROGRAMS}/dice.mjs`], []],
  ["Node", () => ["node", `${PROGRAMS}/dice.mjs`], ["node"]],
  ["Java", async (box) => {
    await box.run(["javac", "-d", ".", `${PROGRAMS}/Dice.java`]);
    return resolveExec("java Dice", box.folder);
  }, ["javac"]],
  ["static ARM", underQemu(["-static"]), [ARM, "qemu-aarch64"]],
  ["dynamic ARM", underQemu([]), [ARM, "qemu-aarch64"]],
];

for (const [kind, make, needs] of KINDS) {
  systemTest(`a pin repeats a ${kind} program, and another pin gives another game`, async (box) => {
    const command = await make(box);
    const [first, again, other] = await Promise.all(
      [7, 7, 8].map((pin) => play(command, ["1000000", "1000000", "0"], { pin })),
    );
    match(first.text, /(Sides \(0 quits\): 1000000\nYou rolled +\d+\n){2}.*: 0\nBye/);
    equal(again.text, first.text);
    const rolls = [first, other].flatMap(({ text }) => text.match(/rolled +\d+/g));
    equal(new Set(rolls).size, 4);
  }, ["cc", ...needs]);
}

systemTest("a sleep of Deno's own does not move the pinned clock", async () => {
  const script = `const before = Date.now();
    Deno.dlopen("libc.so.6", { usleep: { parameters: ["u32"], result: "i32" } }).symbols.usleep(20000);
    console.log(String(Date.now() - before));`;
  equal((await play([Deno.execPath(), "eval", script], [], { pin: 1 })).text, "0\n");
}, ["cc"]);

systemTest("a line waits for a program that thinks for a second, asleep or listening", async () => {
  const [asleep, listening] = await Promise.all([
    play(sh("read a; sleep 1; echo ready; read b; echo $b"), ["x", "y"]),
    play([Deno.execPath(), "run", "-q", `${PROGRAMS}/dice.mjs`], ["think", "0"]),
  ]);
  deepEqual(asleep.printed, ["", "ready\n", "y\n"]);
  deepEqual(listening.printed.slice(1), ["You rolled 1\nSides (0 quits): ", "Bye\n"]);
});

systemTest(
  "a pinned sleep takes no time, but moves the clock, and a hang still times out",
  async () => {
    const python = (code: string) => ["python3", "-c", `import time\n${code}`];
    const { text } = await play(
      python("t = time.time(); [time.sleep(5) for _ in range(50)]; print(round(time.time() - t))"),
      [],
      { pin: 1 },
    );
    equal(text, "250\n");
    const hang = await play(python("while True: time.sleep(0.1)"), [], {
      pin: 1,
      timeoutSeconds: 0.5,
    });
    equal(hang.stop.kind, "timeout");
  },
  ["cc", "python3"],
);

systemTest("it follows wrappers, pipelines and /dev/tty, on a terminal or on pipes", async () => {
  const script = `sh -c 'while printf "? "; read -r a; do echo "<$a>"; done' | cat | cat`;
  for (const launch of [{}, { terminal: undefined }]) {
    const { printed, stop } = await play(sh(script), ["1", "2"], launch);
    deepEqual([printed, stop.kind], [["? ", "<1>\n? ", "<2>\n? "], "waiting"]);
  }
  deepEqual((await play(sh("read a < /dev/tty; echo $a$a"), ["x"])).printed, ["", "xx\n"]);
});

systemTest("a run has an empty folder and a fixed environment, and inherits no file", async () => {
  await using other = await open(["cat"]);
  const script =
    `ls -A; [ "$HOME" = "$(pwd)" ] && stty size; echo $TZ $LANG $TERM $A; ls /proc/$$/fd`;
  const { text } = await play(sh(script), [], { env: { A: "set" } });
  equal(text, "24 80\nUTC C.UTF-8 xterm-256color set\n0  1  2\n");
  equal((await other.next()).stop.kind, "waiting");
});

systemTest("Ctrl-D and Ctrl-C reach the program", async () => {
  await using running = await open(sh("trap 'echo caught' INT; cat; cat; echo ended; exec cat"));
  const step = async (key: "ctrl-c" | "ctrl-d") => (running.press(key), await running.next());
  await running.next();
  equal((await step("ctrl-c")).shown, "^Ccaught\n");
  equal((await step("ctrl-d")).printed, "ended\n");
  deepEqual((await step("ctrl-c")).stop, { kind: "killed", signal: "SIGINT" });
});

systemTest("a program that Ctrl-C is killing is not taken to be asking", async () => {
  for (let run = 0; run < 100; run++) {
    await using running = await open(["cat"]);
    await running.next();
    running.press("ctrl-c");
    equal((await running.next()).stop.kind, "killed");
  }
});

systemTest("a 32-bit program's read is known, and a terminal tells of any reader", async () => {
  const { ProcFiles } = await import("../../lib/driver/linux/proc.ts");
  const { waitOf } = await import("../../lib/driver/linux/system_calls.ts");
  const { LinuxChild } = await import("../../lib/driver/linux/child.ts");
  const read = waitOf("3 0x0 0x1000 0x63", { pid: 1, tid: 1, path: "" }, new ProcFiles());
  deepEqual(read.fds, Deno.build.arch === "x86_64" ? [0] : []);

  const command = ["/bin/sh", "-c", "read a; exec /bin/sleep 60"];
  const child = new LinuxChild({
    command,
    folder: "/",
    env: {},
    terminal,
    fixedAddresses: false,
    options: CURRENT_OPTIONS,
  });
  try {
    await until("it to read", () => child.isBeingRead());
    child.write("\n");
    await until("it to sleep", () => child.activity() === "resting");
    equal(child.isBeingRead(), false);
  } finally {
    await child.close();
  }
});

systemTest("an old or foreign C library is named, with the remedy", async () => {
  const { libcFault } = await import("../../lib/driver/linux/libc.ts");
  match(
    libcFault("2.28", true)!,
    /glibc 2\.30 or later, and the system has glibc 2\.28; use Debian/,
  );
  match(libcFault(undefined, true)!, /musl/);
  equal(libcFault("2.30", true), undefined);
});

systemTest("every way to end is a stop, with what was printed before it", async () => {
  const stops = {
    "exit 25": { kind: "exited", status: 25 },
    "kill -SEGV $$": { kind: "killed", signal: "SIGSEGV" },
    "kill -40 $$": { kind: "killed", signal: "SIG40" },
    "sleep 60": { kind: "timeout" },
    "rm -r ${HOME%/*}": { kind: "exited", status: 0 },
    "yes": { kind: "flood" },
    "stty raw -echo; while printf '\\033[6n'; do head -c 6 > /dev/null; done": { kind: "timeout" },
  };
  for (const [ending, expected] of Object.entries(stops)) {
    const timeoutSeconds = expected.kind === "timeout" ? 0.5 : 120;
    const { text, stop } = await play(sh(`echo hi; ${ending}`), [], { timeoutSeconds });
    deepEqual([text.slice(0, 3), stop], ["hi\n", expected]);
  }
});

systemTest("nothing is left behind: no child, folder, descriptor or thread", async (box) => {
  // Test files that run in parallel share this process, so the counting needs one of its own.
  const { code, stderr } = await box.run([Deno.execPath(), "run", "-A", LEFTOVERS]);
  equal(code, 0, stderr);
}, ["cc"]);

systemTest("200 runs, many at once, give the same text", async (box) => {
  const dice = await build(box);
  const texts = new Set<string>();
  await Promise.all(Array.from({ length: 8 }, async () => {
    for (let run = 0; run < 25; run++) {
      texts.add((await play([dice], ["6", "20", "100", "0"], { pin: 3 })).text);
    }
  }));
  equal(texts.size, 1);
}, ["cc"]);

systemTest("a command keeps its meaning in another folder", async (box) => {
  box.write("game.sh", "echo played $1");
  box.write("alice/x", "");
  box.write("deno.json", `{ "tasks": { "go": "echo task" } }`);
  const said = async (exec: string) => (await play(resolveExec(exec, box.folder))).text;
  equal(await said("sh game.sh alice"), "played alice\n");
  equal(await said("sh -c 'sh game.sh 1 && sh ./game.sh 2'"), "played 1\nplayed 2\n");
  for (const task of ["task go", "task -q go", "task --config deno.json go"]) {
    equal(await said(`${Deno.execPath()} ${task}`), "task\n");
  }
  throws(() => resolveExec("game.sh", box.folder), /needs \.\/ before/);
  throws(() => resolveExec("./game.sh", box.folder), /not executable/);
  Deno.chmodSync(box.path("game.sh"), 0o755);
  equal(await said("./game.sh"), "played\n");
  // A file that we had open to write is busy while a child of another test is starting.
  await box.shell("printf '\\0' > game.sh");
  await rejects(said("./game.sh"), /cannot run .*Exec format error/);
});

systemTest("the way for other systems also types, reads and ends", async (box) => {
  for (const size of [terminal, undefined]) {
    const command = ["/bin/sh", "-c", "read a; echo got $a >&2; read b; exit 3"];
    const request = {
      command,
      folder: box.folder,
      env: {},
      terminal: size,
      fixedAddresses: false,
      options: CURRENT_OPTIONS,
    };
    const child = await portableChild(request);
    child.write("x\n");
    let text = "";
    await until("its answer", () => /got x/.test(text += new TextDecoder().decode(child.read())));
    child.write("\n");
    await until("its end", () => child.exit() !== undefined);
    await child.close();
    deepEqual(child.exit(), { kind: "exited", status: 3 });
  }
});

systemTest("a whole input arrives as it is, with its end, and stderr is kept apart", async () => {
  const stdin = new TextEncoder().encode(`\x04a\t\r\n\x03${"long ".repeat(100_000)} \nno end`);
  await using running = await open(sh("echo aside >&2; cat /dev/stdin"), { stdin, pin: 1 });
  const { printed, stderr, stop } = await running.next();
  deepEqual([stderr, stop], ["aside\n", { kind: "exited", status: 0 }]);
  equal(printed, new TextDecoder().decode(stdin));
});

systemTest("a program with a whole input never asks, and a crash loses no output", async (box) => {
  const command = await compile(
    box,
    `for (int n = 0; n < 100; n++) poll(&(struct pollfd){0, 0}, 1, 0), usleep(200000);
     printf("%d, and then", getchar());
     void overflow(void) { overflow(); }
     overflow();`,
  );
  await using running = await open(command, { stdin: new Uint8Array(), pin: 1 });
  const { printed, stop } = await running.next();
  deepEqual([printed, stop], ["-1, and then", { kind: "killed", signal: "SIGSEGV" }]);
}, ["cc"]);

systemTest("the files that a program starts with have one time in every run", async (box) => {
  box.write("files/inner/a", "");
  const command = sh("stat -c %Y inner/a inner . .. | uniq");
  equal((await play(command, [], { files: box.path("files"), pin: 1 })).text, "1577836800\n");
});
