import { junitXml, tapPlan, tapTest, type TestCase } from "../../../lib/report/test_formats.ts";
import { equal, match } from "../../support/assert.ts";
import { systemTest } from "../../support/system.ts";

const HOSTILE = `"a": \\ # TODO\n...\x1b\u2028\uffff`;
const TESTS: TestCase[] = [
  { name: "a", status: "passed", lines: [], seconds: 1.23456 },
  { name: "b", status: "failed", type: "difference", lines: ["Why.", "..."] },
  { name: "c", status: "error", summary: HOSTILE, lines: [] },
  { name: "d", status: "skipped", summary: "Odd.", lines: ["More."] },
  { name: "e", status: "noted", lines: ["Wrote."] },
];
const TAP = tapPlan(TESTS.length) + TESTS.map(tapTest).join("");

Deno.test("TAP gives each `not ok` a YAML block, and then its comments", () => {
  equal(
    TAP,
    `TAP version 13
1..5
ok 1 - a
not ok 2 - b
  ---
  message: "Why."
  severity: "fail"
  type: "difference"
  ...
# Why.
# ...
not ok 3 - c: "a": \\\\ \\# TODO?...??\uffff
  ---
  message: "\\"a\\": \\\\ # TODO?...???"
  severity: "error"
  type: "error"
  ...
ok 4 - d # SKIP Odd.
# More.
ok 5 - e
# Wrote.
`,
  );
});

systemTest("Perl's harness reads the TAP and its YAML", async (box) => {
  box.write("out.tap", TAP);
  const { stdout } = await box.run(["prove", "--exec", "cat", "out.tap"]);
  match(
    stdout,
    /less 1 skipped subtest[^]*Tests: 5 Failed: 2\)\n {2}Failed tests: {2}2-3\nFiles=1/,
  );
}, ["prove"]);

Deno.test("JUnit has the times, types and counts that Jenkins and Surefire ask for", () => {
  const xml = junitXml("suite", "class", TESTS.filter(({ name }) => name !== "c"));
  equal(
    xml.replace(/(<testsuite.* time=)"\d+\.\d{3}"/g, "$1T"),
    `<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="4" failures="1" errors="0" time=T>
  <testsuite name="suite" tests="4" failures="1" errors="0" skipped="1" time=T>
    <testcase classname="class" name="a" time="1.235"/>
    <testcase classname="class" name="b" time="0.000">
      <failure message="Why." type="difference">Why.
...</failure>
    </testcase>
    <testcase classname="class" name="d" time="0.000">
      <skipped message="Odd.">Odd.
More.</skipped>
    </testcase>
    <testcase classname="class" name="e" time="0.000">
      <system-out>Wrote.</system-out>
    </testcase>
  </testsuite>
</testsuites>
`,
  );
});
