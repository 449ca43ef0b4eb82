// Whole runs of `mark` on assignments as courses set them.

import { deepEqual, equal } from "../../support/assert.ts";
import type { Files } from "../../support/class.ts";
import { type Sandbox, systemTest } from "../../support/system.ts";

/** Each student's name and verdicts, with build's first. */
async function mark(box: Sandbox, files: Files) {
  for (const [path, text] of Object.entries(files)) box.write(path, text);
  const { code, stderr } = await box.reprise("mark task class --jobs 1");
  equal(code, 0, stderr);
  return box.read("marks/marks.csv").trim().split(/\r?\n/).slice(1)
    .map((row) => row.split(",").slice(0, 4).join(" "));
}

const TESTS = { "task/tests/loss.txt": "-7\n", "task/tests/gain.txt": "12\n" };

systemTest(
  "a solution in Java is the model, and a student's package needs no flag",
  async (box) => {
    const printing = (value: string) =>
      `public class Size { public static void main(String[] args) {
      int n = new java.util.Scanner(System.in).nextInt();
      System.out.println("Size: " + ${value}); } }`;
    const rows = await mark(box, {
      ...TESTS,
      "task/solution/Size.java": printing("Math.abs(n) * 3"),
      "class/signed/src/main/java/week/one/Size.java": `package week.one; ${printing("n * 3")}`,
    });
    deepEqual(rows, ["signed pass pass fail"]);
  },
  ["bwrap", "gcc", "javac"],
);

systemTest(
  "a provided start tests functions, and copies of it are not similar work",
  async (box) => {
    const padding = Array.from(
      { length: 40 },
      (_, n) => `a = ${"[1] + ".repeat(n)}[(${"-".repeat(n)}2)]`,
    );
    const start = `from size import size\n${
      padding.join("\n")
    }\nprint("Size:", size(int(input())))\n`;
    const rows = await mark(box, {
      ...TESTS,
      "task/provided/run.py": start,
      "task/solution/size.py": "def size(n): return abs(n) * 3",
      "class/right/size.py": "def size(n): return max(n, -n) * 3\nprint(size(int(input())))",
      "class/right/run.py": start,
      "class/signed/size.py": "def size(n): return n * 3",
      "class/signed/run.py": start.replace("size(int(input()))", "21"),
      "class/script/other.py": 'print("Size:", abs(int(input())) * 3)',
    });
    deepEqual(rows, [
      "right pass pass pass",
      "script unread unread unread",
      "signed pass pass fail",
    ]);
    equal(box.read("marks/similar.csv").trim(), "a,b,score");
  },
  ["bwrap", "gcc", "python3"],
);

systemTest("where the program that is meant is a guess, a failure stays open", async (box) => {
  const rows = await mark(box, {
    ...TESTS,
    "task/solution/size.py": "print(abs(int(input())) * 3)",
    "class/two/main.py": "print(int(input()) * 3)",
    "class/two/test_scores.py": "print(abs(int(input())) * 3)",
  });
  deepEqual(rows, ["two pass pass unread"]);
}, ["bwrap", "gcc", "python3"]);
