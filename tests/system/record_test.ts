import { joinWords } from "../../lib/core/words.ts";
import { deepEqual, equal, match, ok } from "../support/assert.ts";
import { compile } from "../support/driver.ts";
import { build } from "../support/programs.ts";
import { onPty } from "../support/pty.ts";
import { REPRISE, type Sandbox, systemTest } from "../support/system.ts";

const DICE = ["--exec", "./dice"];
/** On a busy machine, a flood must still reach the limit on output before that on time. */
const PATIENT = ["--timeout", "120"];
/** Without the cues, which a busy machine adds. */
const inputsIn = (box: Sandbox, name: string) =>
  box.read(name).replace(/^[^]*# pin: .*\n|^# (after|wait|input|golden|compare): .*\n/gm, "");

systemTest(
  "a program is recorded once, and then passes; a change fails at its input",
  async (box) => {
    await build(box);
    // Some pins, such as 332, start the clock so late in a second that the game lasts 5 s.
    const args = ["record", "new/a.txt", ...DICE, "--run", "dice 'Ada L'", "--pin", "7"];
    const { code, stdout } = await box.reprise(args, { input: "6\r\n\n20\n0\nunread\n" });
    equal(code, 0);
    match(
      box.read("new/a.txt"),
      /^# format: 3\n# run: dice "Ada L"\n# terminal: 80x24\n# file-times: pinned\n# pin: 7\n# status: 1\n# compare: \.\n6\n\\\n20\n0\n$/,
    );
    const golden = box.read("new/a.golden");
    match(
      golden,
      /^Welcome, Ada L!\nSides \(0 quits\): 6\nYou rolled {6}\d\n[^]*Bye after 4 s\n--- dice.log/,
    );
    equal(
      stdout,
      `${
        golden.split("---")[0]
      }It repeats. To check it again: reprise replay new/a.txt --exec ./dice\n` +
        "It checks the text, the exit status and the file dice.log.\n" +
        "It does not check colours (--screens would), permissions, or files outside its folder.\n",
    );
    deepEqual(box.list(), ["dice", "new"]);
    equal((await box.reprise(["replay", "new", ...DICE, "--strict"])).code, 0);
    box.write("new/a.golden", golden.replace(/(20\nYou) rolled/, "$1 threw"));
    match(
      (await box.reprise(["replay", "new", ...DICE])).stdout,
      /a.txt:10: after "20", .*a.golden:6/,
    );
  },
  ["cc"],
);

systemTest("a crash is saved as the status, and a loop after Ctrl-D is left out", async (box) => {
  await build(box);
  const cases = { "-1\n": "# status: SIGABRT\n-1\n", "6\n": "6\n", "6\n\x04\n": "6\n" };
  for (const [input, saved] of Object.entries(cases)) {
    const { code, stderr } = await box.reprise(
      ["record", "a.txt", ...DICE, ...PATIENT, "--force"],
      { input },
    );
    deepEqual([code, inputsIn(box, "a.txt")], [0, saved]);
    equal(stderr.includes("killed by SIGABRT; a replay expects that"), saved.includes("SIGABRT"));
  }
}, ["cc"]);

systemTest("a program that does not repeat, or hangs, is status 1", async (box) => {
  const record = (script: string, ...flags: string[]) =>
    box.reprise(
      ["record", "a.txt", "--force", "--exec", joinWords(["sh", "-c", script]), ...flags],
      {
        input: "x\n",
      },
    );
  const changing = await record("read a; echo $$");
  match(changing.stdout, /did not repeat.\na.txt:7: after "x", the output differs from a.golden:2/);
  const hanging = await record("read a; echo hm; sleep 9", "--timeout", "0.5");
  match(hanging.stdout, /after "x", the program timed out after 0.5 s\n.*x\n {2}output: hm\n/);
  deepEqual([changing.code, hanging.code, box.list()], [1, 1, ["a.txt"]]);
}, ["cc"]);

systemTest("no recording replaces a file unasked, or one that has another role", async (box) => {
  box.write("a.txt", "mine\n");
  Deno.linkSync(box.path("a.txt"), box.path("hard.txt"));
  Deno.symlinkSync("new.txt", box.path("link"));
  const refusals = {
    "record a.txt --exec cat": "add --force",
    "record a.txt --force --exec ./nothing": "no such program",
    "record a.txt --force --exec cat < hard.txt": "also standard input",
    "record a.txt --force --exec 'sh a.txt'": "also part of --exec",
    "rpsls --record a.txt --force < a.txt": "also standard input",
    "rpsls --record a.txt --force >> a.txt": "also standard output",
    "bomber x 10 10 --record a.txt --log ./a.txt --force": "also the score log",
    "bomber x 10 10 --record new.txt --log link": "also the score log",
    "daily --record b.daily.txt --log b.txt --force": "also the daily log",
    "bomber x 10 10 --record new.txt": "also the score log",
  };
  const env = { REPRISE_LOG: "new.golden" };
  await Promise.all(
    Object.entries(refusals).map(async ([args, cause]) => {
      const { code, stderr } = await box.shell(`"$@" ${args}`, REPRISE, { env });
      ok(code === 2 && stderr.includes(cause), `${args}: ${stderr}`);
    }),
  );
  deepEqual([box.read("a.txt"), box.list()], ["mine\n", ["a.txt", "hard.txt", "link"]]);
});

systemTest(
  "on a terminal it saves lines as they were edited, and --show plays them",
  async (box) => {
    await build(box);
    {
      await using pty = onPty(box, [...REPRISE, "record", "a.txt", ...DICE]);
      await pty.see("Sides");
      await pty.type("67\x7f\x1b[D0\r8\r\x03");
      deepEqual(await pty.ended(), { status: 0, restored: true });
    }
    equal(inputsIn(box, "a.txt"), "# status: SIGINT\n60\n8\n# key: ctrl-c\n");
    await using pty = onPty(box, [...REPRISE, "replay", "a.txt", ...DICE, "--show"]);
    await pty.glimpse("0/3 playing");
    await pty.type("\x1b[F");
    await pty.see("Sides (0 quits): ^C");
    await pty.type("q");
    deepEqual(await pty.ended(), { status: 0, restored: true });
  },
  ["cc", "script"],
);

systemTest("a full-screen game is recorded key by key, up to Ctrl-]", async (box) => {
  const game = ["--exec", joinWords([...REPRISE, "bomber"]), "--run", "x al 10 10 --screen"];
  await using pty = onPty(box, [...REPRISE, "record", "a.txt", "--pin", "7", ...game]);
  await pty.see("Aim (0, 0)");
  await pty.type("\x1b[Bl");
  await pty.see("Aim (1, 1)");
  await pty.type("\x1d");
  deepEqual(await pty.ended(), { status: 0, restored: true });
  equal(inputsIn(box, "a.txt"), "# key: down\n# key: l\n");
  deepEqual(box.read("a.golden").match(/Aim \(.*\)/g), ["Aim (0, 0)", "Aim (1, 0)", "Aim (1, 1)"]);
}, ["cc", "script"]);

/** Records a full-screen program that runs `work` on each key, until it has shown `Took last`. */
async function recordAtWork(box: Sandbox, work: string, keys: string, last: string) {
  const [program] = await compile(
    box,
    `struct termios modes;
    tcgetattr(0, &modes), cfmakeraw(&modes), tcsetattr(0, TCSANOW, &modes);
    // No pin reaches a bare system call, so this is real processor time.
    double used(void) {
      struct timespec time;
      syscall(SYS_clock_gettime, CLOCK_THREAD_CPUTIME_ID, &time);
      return time.tv_sec + time.tv_nsec / 1e9;
    }
    printf("\\e[?1049h");
    for (char key = '0'; printf("\\e[HTook %c", key), fflush(stdout), read(0, &key, 1) > 0;) {
      ${work}
    }`,
    ["-include", "sys/syscall.h"],
  );
  await using pty = onPty(box, [...REPRISE, "record", "a.txt", "--exec", program]);
  await pty.see("Took 0");
  await pty.type(keys);
  await pty.see(`Took ${last}`);
  await pty.type("\x1d");
  equal((await pty.ended()).status, 0);
}

systemTest("keys that come while a program is slow get no cue, and a screen each", async (box) => {
  await recordAtWork(box, "while (key == '1' && used() < 0.45);", "123", "3");
  match(box.read("a.txt"), /# compare: \.\n# key: 1\n# key: 2\n# key: 3\n$/);
  deepEqual(box.read("a.golden").match(/Took.*/g), ["Took 0", "Took 1", "Took 2", "Took 3"]);
}, ["cc", "script"]);

systemTest("a line feed with no return keeps its column while it is recorded", async (box) => {
  const program = joinWords(["sh", "-c", "stty -opost; printf 'ab\\ncd'; read a"]);
  await using pty = onPty(box, [...REPRISE, "record", "a.txt", "--exec", program]);
  await pty.see("ab\n  cd");
  await pty.type("\x1d");
  deepEqual(await pty.ended(), { status: 0, restored: true });
}, ["cc", "script"]);

function replay2(box: Sandbox, transcript: string, script: string, ...flags: string[]) {
  box.write("t/a.txt", `# format: 2\n${transcript}`);
  return box.reprise(["replay", "t", "--exec", joinWords(["sh", "-c", script]), ...flags]);
}

systemTest("files are copied in, variables set, and written files compared", async (box) => {
  box.write("t/data/words.txt", "[..] copying\n");
  const transcript = "# files: data\n# env: WHO=Ada\n# compare: out\none\ntwo\n";
  const script = "cat words.txt; echo $WHO $PWD >&2; sort -r > out; rm words.txt";
  equal((await replay2(box, transcript, script, "--update")).code, 0);
  equal(box.read("t/a.golden"), "[\\..] copying\nAda ~\n--- out ---\ntwo\none\n");
  equal((await replay2(box, transcript, script)).stdout, "ok    t/a.txt\n1 passed, 0 failed\n");
  match((await replay2(box, transcript, "true")).stdout, /had not written out/);
  box.write("t/data/words.txt", "[FAILED] copying\n");
  equal((await replay2(box, transcript, script)).code, 1);
});

systemTest("a compared file that is not UTF-8 is held byte for byte", async (box) => {
  const writing = (octal: string, ...flags: string[]) =>
    replay2(box, "# compare: out\n", `printf '0123456789abcdef\\${octal}' > out`, ...flags);
  await writing("310", "--update");
  equal(box.read("t/a.golden"), "--- out (hex) ---\n30313233343536373839616263646566\nc8\n");
  deepEqual([(await writing("310")).code, (await writing("311")).code], [0, 1]);
});

systemTest("an editor's lock among the files to copy in is left out", async (box) => {
  box.write("t/data/words", "");
  Deno.symlinkSync("ada@laptop.42", box.path("t/data/.#words"));
  equal((await replay2(box, "# files: data\n", "ls -A", "--update")).code, 0);
  equal(box.read("t/a.golden"), "words\n");
});

systemTest("a wrong status shows the last input and the end of the output", async (box) => {
  const header = "# terminal: 80x24\n";
  match(
    (await replay2(box, `${header}x\ny\n`, "read a; echo oops; exit 3")).stdout,
    /a.txt:3: after "x", .* status 3; if that is right, add "# status: 3"\n.* x\n {2}output: oops/,
  );
  match(
    (await replay2(box, `${header}# status: 1\nx\n`, "cat")).stdout,
    /still asked for input, but "# status:" expects 1/,
  );
});

systemTest(
  "on pipes too, a program that asks for ever has come to the end of its run",
  async (box) => {
    await build(box);
    box.write("a.txt", "# format: 2\n1\n");
    box.write("a.golden", "Welcome, stranger!\nSides (0 quits): You rolled\t1\nSides (0 quits): ");
    equal((await box.reprise(["replay", "a.txt", ...DICE, ...PATIENT])).code, 0);
  },
  ["cc"],
);

systemTest("with no C compiler, a pin says how to get one", async (box) => {
  const env = { PATH: box.folder, XDG_CACHE_HOME: box.folder, DENO_DIR: await denoDir(box) };
  const { code, stderr } = await box.reprise("record a.txt --exec /bin/cat", { env });
  deepEqual([code, box.list("reprise")], [2, []]);
  match(stderr, /needs a C compiler.*apt install gcc/);
});

async function denoDir(box: Sandbox) {
  return JSON.parse((await box.run([Deno.execPath(), "info", "--json"])).stdout).denoDir;
}
