// What a silent timer behind a prompt adds to a whole `replay` of what `record` wrote.

import { REPRISE, Sandbox } from "../support/system.ts";
import { medians, timed } from "./measure.ts";
import { printTable } from "./table.ts";

const INPUTS = 10;
const TURNS = 5;

/** Each answers every line. Given an argument, it also wakes once a second. */
const SOURCES = {
  "p.c": `#include <poll.h>
    #include <stdio.h>
    int main(int count, char **words) {
      for (char line[99]; printf("> "), !fflush(stdout); printf("Got %s", line)) {
        while (poll(&(struct pollfd){0, POLLIN}, 1, count > 1 ? 1000 : -1) == 0);
        if (!fgets(line, sizeof line, stdin)) break;
      }
    }`,
  "p.py": [
    "import sys, threading, time",
    "def tick():",
    "  while True: time.sleep(1)",
    "if sys.argv[1:]: threading.Thread(target=tick, daemon=True).start()",
    "while True: print('Got', input('> '))",
  ].join("\n"),
  "p.js": `if (Deno.args[0]) setInterval(() => {}, 1000);
    console.log("Ready");
    for await (const bytes of Deno.stdin.readable) console.log("Got", bytes.length);`,
};

const PROGRAMS = {
  "C": "./dynamic",
  "Python": "/usr/bin/python3 p.py",
  "Deno": `${Deno.execPath()} run p.js`,
  "C, static (no pin)": "./static",
};

export async function benchTimer() {
  const box = new Sandbox();
  try {
    for (const [name, text] of Object.entries(SOURCES)) box.write(name, text);
    await box.shell("cc p.c -o dynamic && cc -static p.c -o static");
    const rows = [];
    for (const [name, exec] of Object.entries(PROGRAMS)) {
      const jobs = [];
      for (const [file, run] of [["plain.txt", "p"], ["timer.txt", "p timer"]]) {
        const record = ["record", file, "--force", "--exec", exec, "--run", run];
        await box.reprise(record, { input: "line\n".repeat(INPUTS) });
        jobs.push(timed(box, [...REPRISE, "replay", file, "--exec", exec]));
      }
      const [plain, timer] = await medians(TURNS, ...jobs);
      rows.push([
        name,
        ...[plain, timer].map((ms) => `${ms.toFixed(0)} ms`),
        `${(timer / plain).toFixed(1)}×`,
      ]);
    }
    const title = `Replaying ${INPUTS} lines, the median of ${TURNS} turns`;
    printTable(title, ["Program", "No timer", "A silent 1 s timer", "Ratio"], rows);
  } finally {
    Deno.removeSync(box.folder, { recursive: true });
  }
}
