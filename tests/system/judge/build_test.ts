// Builds real submissions in C and ARMv8, in the sandbox.

import { Buffer } from "node:buffer";
import { bomber } from "../../../assignments/bomber/assignment.ts";
import type { Toolchain } from "../../../lib/judge/build/tools.ts";
import { deepEqual, equal, match, ok } from "../../support/assert.ts";
import { holds, marker } from "../../support/builds.ts";
import { asSubmitted, changed, type Files, submission } from "../../support/class.ts";
import { systemTest } from "../../support/system.ts";

const NEEDS = ["bwrap", "gcc", "make", "nm"];
const ALL_PASS = "pass pass pass pass pass";
const ALL_OPEN = "unread unread unread unread unread";
const NOT_BUILT = "fail unread unread unread unread";

function withoutMakefile({ Makefile: _, ...sources }: Files) {
  return sources;
}

systemTest("a correct submission passes, however it is built", (box) => {
  const correct = changed();
  const bit = { "bit.c": "int flag; int main() { return flag; }" };
  const both =
    "all:\r\n\tgcc bit.c -o a\r\n\tgcc -O2 -flto -fsanitize=address main.c game.c -o b.o\r\n";
  const withStatic = changed(
    ...["{ return ROCK", "{ static int calls; calls++; return ROCK"],
    ...["\nint humanPick(void) {", "\n#if 0\nint main() {}\n#endif\nint humanPick(void) {"],
  );
  withStatic["main.c"] = withStatic["main.c"].replace(/Spock/g, "Mr S");
  return holds(box, [
    [{ ...correct, game: "stale", RPSLS: "stale" }, ALL_PASS, /make game\\" builds RPSLS.*Welcome/],
    [{ ...correct, ...bit, Makefile: both }, ALL_PASS, /make\\" builds b.o.*Welcome/],
    [{ ...withoutMakefile(withStatic), ...bit }, ALL_PASS, /compiles from main.c, game.c/],
    [{ ...correct, ...bit }, ALL_PASS, /Welcome/, { build: "cc [gm]*.c -s -o x", exec: ["./x"] }],
  ]);
}, NEEDS);

systemTest("each fault in the code fails its own check", (box) => {
  const included = withoutMakefile(
    changed('<time.h>\n\n#include "game.h"', '<time.h>\n#include "game.c"'),
  );
  return holds(box, [
    [submission("renamed function"), "pass fail pass pass pass", /there is \\"FindWinner/],
    [included, "pass pass fail pass pass", /as one file, main.c/],
    [submission("a global"), "pass pass pass fail pass", /counts in main.c/],
    [
      changed("static const char *const", "const char *"),
      "pass pass pass fail pass",
      /\*const names/,
    ],
    [submission("does not build"), NOT_BUILT, /game.c:\d+:\d+: error/],
  ]);
}, NEEDS);

systemTest("work from Windows, macOS or an old compiler is built and played", async (box) => {
  const { "game.h": header, "game.c": game, ...rest } = changed(
    ...["  return 0;\n}", "  return;\n}"],
    ...["<time.h>", "<time.h>\n#include <math.h>"],
    ...["srand(time(NULL))", "srand(cbrt(time(NULL)))"],
    ...["-Wall", "-Wall -Werror"],
  );
  const files = asSubmitted({ ...rest, "Game.h": header }).concat({
    path: "game.c",
    bytes: Buffer.from(`\ufeff${game.replaceAll("\n", "\r\n")}\x1a`, "utf16le"),
    isExecutable: false,
  });
  equal((await marker(box)(files)).verdicts, ALL_PASS);
  await holds(box, [
    [changed("sscanf", "sscanf_s"), "unread pass pass pass pass", /only with stand-ins.*sscanf_s/],
    [changed("sscanf", "_snscanf"), ALL_OPEN, /on Windows.*_snscanf/],
  ]);
}, NEEDS);

systemTest("a build that was guessed fails only for a syntax error", (box) => {
  const unlinked = changed(
    "int findWinner(int human, int computer) {",
    "int other(int human, int computer) {",
  );
  const draft = { "draft.c": "int broken(" };
  return holds(box, [
    [withoutMakefile(submission("does not build")), NOT_BUILT, /game.c:\d+:\d+: error: expected/],
    [{ ...withoutMakefile(unlinked), ...draft }, ALL_OPEN, /guessed.*undefined reference/],
    [unlinked, NOT_BUILT, /undefined reference/],
  ]);
}, NEEDS);

systemTest("the checks of the code read only what the program is linked from", (box) => {
  const stubs = {
    "main.c": "int computerPick(void); int main() { return computerPick(); } // rock",
    "game.c": "int computerPick() {} int humanPick() {} int findWinner() {}",
    "real/main.c": "int wins; int main() { return wins; }",
  };
  const making = (link: string) => ({
    ...stubs,
    Makefile: `game:\n\tgcc -c main.c game.c\n\t${link} real/main.c -o RPSLS\n`,
  });
  return holds(box, [
    [making("gcc -s"), "pass fail fail fail pass", /wins in real.main.c/],
    [making("gcc -Wl,-O1,-s"), "pass unread unread unread pass", /could not be found/],
    [
      {
        ...changed("int main", "#ifndef DONE\nint debug;\n#endif\nint main"),
        Makefile: "a:\n\tcc -DDONE *.c",
      },
      "pass unread unread unread pass",
      /could not be found/,
    ],
  ]);
}, NEEDS);

systemTest("the marker decides on a Bomber in C that is one file", async (box) => {
  const assignment = { hints: bomber.hints, checks: bomber.checks.slice(2, 3) };
  const { verdicts, text } = await marker(box)({ "a.c": "int main() {}" }, { assignment });
  equal(verdicts, "unread");
  match(text, /one file, a.c.*the marker decides/);
}, NEEDS);

systemTest("what the marker's machine lacks is left open, and tried again", async (box) => {
  const judge = marker(box);
  const tools = ({ gcc: _, cc: __, ...rest }: Toolchain) => rest;
  const results = await Promise.all([
    judge(withoutMakefile(changed()), { tools }),
    judge(changed("$(CC)", "their-own-cc")),
    judge(changed("<time.h>", "<their_own.h>")),
    judge({ "game.py": "import their_own" }),
  ]);
  deepEqual(results.map(({ verdicts }) => verdicts), [
    ALL_OPEN,
    "unread pass pass pass pass",
    ALL_OPEN,
    ALL_OPEN,
  ]);
  ok(results.every(({ isProvisional }) => isProvisional));
  match(results[0].text, /gcc is not installed where the checks run/);
}, [...NEEDS, "python3"]);

systemTest("a compiler that the machine stopped is no finding, whoever called it", async (box) => {
  const judge = marker(box);
  const messages = [
    "gcc: fatal error: Killed signal terminated program cc1",
    "cc1: out of memory allocating 65536 bytes after a total of 4096 bytes",
    "/usr/bin/ld: final link failed: No space left on device",
  ];
  for (const message of messages) {
    const fails = `echo '${message}'; exit 1`;
    const byMake = await judge({ ...changed(), Makefile: `game:\n\t@${fails}\n` });
    for (const { verdicts, isProvisional } of [byMake, await judge(changed(), { build: fails })]) {
      deepEqual([verdicts, isProvisional], [ALL_OPEN, true], message);
    }
  }
  const quoting = await judge({ "a.c": 'int main() { puts("a: Cannot allocate memory") }' });
  deepEqual([quoting.verdicts, quoting.isProvisional], [NOT_BUILT, false]);
}, NEEDS);

systemTest("build judges what was handed in, and the other checks the mended copy", (box) => {
  const broken = submission("does not build");
  const inFolder = Object.fromEntries(Object.entries(broken).map(([n, text]) => [`a1/${n}`, text]));
  return holds(box, [
    [inFolder, "fail pass pass pass pass", /game.c:\d+.*Welcome.*judges the mended copy/, {
      mended: { "game.c": changed()["game.c"] },
    }],
    [broken, NOT_BUILT, /The mended copy does not build.*main.c:1/, { mended: { "main.c": "(" } }],
  ]);
}, NEEDS);

systemTest("ARMv8 sources are built with m4 and run under qemu", (box) => {
  const sources = {
    "main.asm": `define(text, x0)
      .global main
      hello: .string "Hello from ARM"
      .balign 4
      main: adr text, hello; bl puts; bl computerPick; bl exit\n`,
    "main.s": "stale",
    "picks.s": ".global computerPick\ncomputerPick:\nhumanPick:\nfindWinner: ret\n",
  };
  const Makefile = "game:\n\tm4 main.asm > main.s\n\tas picks.s -o p.o\n\tgcc main.s p.o -o mine\n";
  const withMacros = {
    "names.m4": "define(text, x0)\n",
    "main.asm": sources["main.asm"].replace(/.*/, ""),
    "picks.s": sources["picks.s"],
  };
  const readme = "Type `m4 names.m4 main.asm > all.s`\r\n  $ gcc all.s picks.s -o go && ./go\r\n";
  return holds(box, [
    [sources, ALL_PASS, /Hello from ARM/],
    [{ ...sources, Makefile }, ALL_PASS, /builds mine.*Hello from ARM/],
    [withMacros, ALL_OPEN, /could only be guessed/],
    [{ ...withMacros, "README.md": readme }, "pass unread unread unread pass", /Hello from ARM/],
  ]);
}, [...NEEDS, "m4", "aarch64-linux-gnu-gcc", "qemu-aarch64"]);

systemTest(
  "a Makefile reaches nothing outside its copy, and its flood is cut short",
  async (box) => {
    box.write("secret.txt", "top secret");
    const recipe = `-cat ${box.path("secret.txt")}; touch ${box.path("planted")}\n\tseq 2000000`;
    const { verdicts, text } = await marker(box)({
      ...changed(),
      Makefile: `game:\n\t${recipe}\n`,
    });
    equal(verdicts, ALL_OPEN);
    match(text, /printed without end/);
    ok(text.length < 5000 && !text.includes("top secret") && !box.list().includes("planted"));
  },
  NEEDS,
);
