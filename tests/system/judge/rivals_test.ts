// Submissions in which other files than the judged ones may be meant.

import type { Candidate } from "../../../lib/judge/build/candidate.ts";
import { BUILDS } from "../../../lib/judge/code_checks.ts";
import type { Check, Finding } from "../../../lib/report/result.ts";
import { equal } from "../../support/assert.ts";
import { type Given, holds, marker, STARTS } from "../../support/builds.ts";
import type { Files } from "../../support/class.ts";
import { systemTest } from "../../support/system.ts";

const ASKED: Finding = {
  verdict: "unread",
  summary: "Other words.",
  asked: { questions: [], otherwise: { verdict: "pass", summary: "Right." } },
};

function shows(digit: string): Check<Candidate> {
  return {
    id: `shows-${digit}`,
    title: digit,
    async judge(candidate) {
      const { summary } = await STARTS.judge(candidate);
      if (summary.includes("?")) return ASKED;
      return { verdict: new RegExp(`<\\d*${digit}`).test(summary) ? "pass" : "fail", summary };
    },
  };
}

/** The verdicts are those of build, of a test that wants a 1, and of one that wants a 2. */
const hints = { program: "parcel", functions: [], words: ["postage"] };
const USUAL = { assignment: { hints, checks: [BUILDS, shows("1"), shows("2")] } };
const [RIGHT, HALF, STUB] = [12, 10, 0];
const [ALL_PASS, HALF_FAILS, HALF_OPEN] = ["pass pass pass", "pass pass fail", "pass pass unread"];
const TESTS_OPEN = "pass unread unread";

const cFee = (n: number) => `int fee(void) { return ${n}; }\n`;
const C_MAIN = `#include <stdio.h>\nint fee(void);
int main(void) { printf("Postage <%d>", fee()); return !stdin; }\n`;
const pyFee = (n: number) => `def fee():\n    return ${n}\n`;
const PY_MAIN = "from fee import fee\nfrom sys import stdin\nprint('Postage <%d>' % fee())\n";
const script = (n: number, word = "Postage") =>
  `import sys\nprint('${word} <${n}>')\nid(sys.stdin)`;

systemTest("of several versions of a module, only a verdict that each gets stands", (box) => {
  const c = { "main.c": C_MAIN, "fee.c": cFee(HALF) };
  const several = /several versions of a module/;
  return holds(box, [
    [{ ...c, "fee_final.c": cFee(RIGHT) }, HALF_OPEN, /module: fee.c and fee_final.c/],
    [{ ...c, "fee_final.c": cFee(11) }, HALF_FAILS, several],
    [
      { ...c, "fee.c": "int fee(void) { 1 1 }", "fee_old.c": cFee(RIGHT) },
      "unread unread unread",
      several,
    ],
    [{ "a/main.py": PY_MAIN, "a/fee.py": pyFee(HALF), "fee.py": pyFee(RIGHT) }, HALF_OPEN, several],
    [{ "main.py": PY_MAIN, "fee.py": pyFee(HALF), "fee-1.py": pyFee(RIGHT) }, HALF_OPEN, several],
    [{ "main.py": PY_MAIN, "fee.py": pyFee(HALF), "play.py": pyFee(STUB) }, HALF_FAILS, /,\[\]\]$/],
    [{ "v1/fee.c": cFee(RIGHT), "v2/fee.c": cFee(HALF) }, HALF_OPEN, several, {
      provided: { "main.c": C_MAIN },
    }],
  ], USUAL);
}, ["bwrap", "gcc", "python3"]);

systemTest(
  "a class that is defined twice is a rival, and one with the same methods is none",
  (box) => {
    const fee = (name: string, n: number) => `class ${name} { static int of() { return ${n}; } }`;
    const main = 'public static void main(String[] a) { System.out.print("<" + Fee.of()); }';
    const files = { "Main.java": `class Main { ${main} }`, "Fee.java": fee("Fee", HALF) };
    return holds(box, [
      [{ ...files, "Fee (1).java": fee("Fee", RIGHT) }, HALF_OPEN, /Fee.java and Fee \(1\).java/],
      [{ ...files, "Tax.java": fee("Tax", RIGHT) }, HALF_FAILS, /<10/],
    ], USUAL);
  },
  ["bwrap", "javac"],
);

systemTest("a program that is unlikely to be meant counts if it does better", (box) => {
  const c = (n: number) => C_MAIN + cFee(n);
  const Makefile = "parcel: parcel.c\n";
  const several = /several programs/;
  return holds(box, [
    [{ "starter.py": script(HALF), "ada.py": script(RIGHT, "Cost") }, HALF_OPEN, several],
    [
      { "starter.py": script(STUB), "ada.py": `${script(RIGHT, "Cost")}(` },
      "unread unread unread",
      several,
    ],
    [{ "example.py": script(HALF), "a_template.py": script(RIGHT) }, HALF_OPEN, several],
    [{ "a_old.py": script(RIGHT), "ada.py": script(HALF, "Cost") }, HALF_OPEN, several],
    [{ "a.py": script(HALF), "a_old.py": script(RIGHT, "Postage?") }, TESTS_OPEN, several],
    [{ "a.py": script(HALF), "play.py": script(STUB, "Side?") }, HALF_FAILS, /,\[\]\]$/],
    [{ "a.py": script(HALF), "a_old.py": script(STUB) }, HALF_FAILS, /,\[\]\]$/],
    [{ "parcel.c": c(HALF), "final.c": c(RIGHT), Makefile }, "unread pass unread", several],
    [
      { "parcel.c": c(RIGHT), "backup/parcel.c": c(HALF), "backup/Makefile": Makefile },
      "unread pass unread",
      /backup.parcel.c and parcel.c/,
    ],
  ], USUAL);
}, ["bwrap", "gcc", "make", "python3"]);

systemTest("an attempt that fails most tests is tried with the code that it left out", (box) => {
  const earlier = { "main.py": PY_MAIN, "fee.py": pyFee(HALF) };
  return holds(box, [
    [{ "fee.py": `${pyFee(RIGHT)}assert fee()` }, TESTS_OPEN, /earlier attempt's main.py/],
    [{ "bonus.py": script(STUB) }, "pass unread fail", /earlier attempt's fee.py and main.py/],
    [{ "main.py": PY_MAIN, "fee.py": pyFee(STUB) }, "pass fail fail", /,\[\]\]$/],
  ], { ...USUAL, earlier });
}, ["bwrap", "python3"]);

systemTest("ordinary work is judged once", async (box) => {
  const judge = marker(box);
  const half = { "main.py": PY_MAIN, "fee.py": pyFee(HALF) };
  const beside = { "test_fee.py": "import fee\nassert fee.fee()", "try.py": "id(1)", "README": "" };
  const cases: [Files, string, Given?][] = [
    [{ ...half, ...beside, "copy/fee.py": pyFee(HALF) }, HALF_FAILS],
    [{ ...half, "fee.py": pyFee(RIGHT), "old/fee.py": pyFee(0), "old.py": script(0) }, ALL_PASS],
    [half, HALF_FAILS, { earlier: { "a.py": script(RIGHT) } }],
  ];
  for (const [files, expected, given] of cases) {
    let builds = 0;
    const counting = { ...BUILDS, judge: (each: Candidate) => (builds++, BUILDS.judge(each)) };
    const assignment = { hints, checks: USUAL.assignment.checks.with(0, counting) };
    equal((await judge(files, { ...given, assignment })).verdicts, expected);
    equal(builds, 1);
  }
}, ["bwrap", "python3"]);
