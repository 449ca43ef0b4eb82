import { REPORTERS } from "../../../lib/report/reporters.ts";
import { excerpt, type Report } from "../../../lib/report/result.ts";
import { painter } from "../../../lib/tui/style.ts";
import { deepEqual, doesNotMatch, equal, match } from "../../support/assert.ts";

const HOSTILE = "</failure> & \x1b[2J\x9b\nok 9 - # TODO";
const inputs = ["4", "", null];
const evidence = {
  rule: "A rule.",
  typed: inputs,
  printed: HOSTILE,
  expected: "a win",
  game: { args: ["a b"], pin: 3, inputs },
};
const REPORT: Report = {
  game: "rpsls",
  played: true,
  checks: [
    { id: "menu", title: "", verdict: "pass", summary: "Fine." },
    { id: "winner", title: "", verdict: "fail", summary: "Wrong # TODO", evidence },
    { id: "streak", title: "", verdict: "unread", summary: "Odd.", screen: "?", setting: "{}" },
    { id: "quit", title: "", verdict: "note", summary: "By the way." },
  ],
};
const plain = painter(false);

Deno.test("the checklist gives each finding its rows", () => {
  equal(
    REPORTERS.text(REPORT, plain),
    `pass   menu    Fine.
FAIL   winner  Wrong # TODO

       Rule:     A rule.
       Started:  "a b"
       Typed:    4, (Enter), (Ctrl-D)
       Printed:  </failure> & ?[2J?
                 ok 9 - # TODO
       Expected: a win

unread streak  Odd.

       Screen:   ?
       Adapter:  {}

note   quit    By the way.

1 passed, 1 failed, 1 unread, 1 note
`,
  );
});

Deno.test("on a narrow terminal our sentences break at spaces, and a screen does not", () => {
  const long = "one two three four five six seven eight";
  const report = { ...REPORT, checks: [{ ...REPORT.checks[2], summary: long, screen: long }] };
  const lines = REPORTERS.text(report, plain, 40).split("\n").map((line) => line.trim());
  deepEqual(lines.slice(0, 4), [
    "unread streak  one two three four five",
    "six seven eight",
    "",
    `Screen:   ${long}`,
  ]);
});

Deno.test("a program's output stays text in every report", () => {
  for (const reporter of Object.values(REPORTERS)) {
    doesNotMatch(reporter(REPORT, plain), /[^\P{Cc}\n]/u);
  }
  deepEqual(JSON.parse(REPORTERS.json(REPORT, plain)), REPORT);
  deepEqual(REPORTERS.tap(REPORT, plain).match(/^(not )?ok.*/gm), [
    "ok 1 - menu: Fine.",
    "not ok 2 - winner: Wrong \\# TODO",
    "ok 3 - streak # SKIP Odd.",
    "ok 4 - quit: By the way.",
  ]);
  const xml = REPORTERS.junit(REPORT, plain);
  equal(xml.match(/<\/failure>/g)!.length, 1);
  match(xml, /tests="4" failures="1" errors="0" skipped="1"/);
});

Deno.test("a game that could not be played is no success in TAP or JUnit", () => {
  const unplayed = { ...REPORT, played: false, checks: [REPORT.checks[2]] };
  match(REPORTERS.tap(unplayed, plain), /^Bail out!/m);
  match(REPORTERS.junit(unplayed, plain), /errors="1"[^]*<error message="Odd." type="unread">/);
});

Deno.test("evidence keeps the end of a long output", () => {
  equal(excerpt("\n\n  a  \n\n"), "  a");
  const lines = excerpt(`${"line\n".repeat(1000)}${"x".repeat(1000)}`).split("\n");
  deepEqual([lines.length, lines[0], lines.at(-1)!.length], [41, "...", 243]);
});
