import { Buffer } from "node:buffer";
import { ASSIGNMENTS } from "../../../assignments/all.ts";
import { readRubric } from "../../../lib/judge/rubric.ts";
import { pointsFor } from "../../../lib/marking/grading/points.ts";
import { deepEqual, throws } from "../../support/assert.ts";
import { judgementOf } from "../../support/class.ts";
import { systemTest } from "../../support/system.ts";

Deno.test("each usual rubric is out of 100, and leaves open what no machine can judge", () => {
  const perfect = ASSIGNMENTS.map((assignment) => {
    const ids = assignment.checks.map(({ id }) => id);
    const passes = judgementOf(Object.fromEntries(ids.map((id) => [id, "pass"])));
    return pointsFor(readRubric(undefined, assignment.rubric, ids), passes);
  });
  deepEqual(perfect, [
    { points: 90, open: 10, unsettled: 10, unread: 0, outOf: 100, bonus: 0 },
    { points: 80, open: 30, unsettled: 20, unread: 0, outOf: 100, bonus: 10 },
  ]);
});

Deno.test("a note costs nothing, a fail costs all, and an unread check stays open", () => {
  const file = { One: { a: 0.1, B: 0.2, open: 16 }, c: 4, Two: { d: 8 }, Style: 32, Bonus: 64 };
  const judgement = judgementOf({ a: "pass", b: "note", c: "fail", d: "unread" });
  deepEqual(
    pointsFor(readRubric(undefined, file, ["a", "b", "c", "d"]), judgement),
    { points: 0.3, open: 120, unsettled: 56, unread: 8, outOf: 60.3, bonus: 64 },
  );
});

Deno.test("a wrong rubric is refused with its cause", () => {
  const cases: [unknown, RegExp][] = [
    [[], /rubric must be an object of rows/],
    [{ Row: { winer: 1 } }, /unknown check "winer" in "Row"; use winner, open, bonus/],
    [{ Row: "5" }, /has the text "5" in "Row"; points are a number/],
    [{ Row: { winner: 1, Winner: 2 } }, /names "winner" twice in "Row"/],
    [{ winner: -1 }, /has "-1"/],
    [{ winner: 1, Row: { winner: 2 } }, /counts the check "winner" twice/],
  ];
  for (const [file, error] of cases) {
    throws(() => readRubric(undefined, file as never, ["winner"]), error);
  }
});

systemTest("a rubric is read from UTF-16 too, and no row of it is dropped", (box) => {
  const read = (text: string | Uint8Array) => {
    box.write("rubric.json", text);
    return readRubric(box.path("rubric.json"), {}, ["functions"]);
  };
  deepEqual(read(Buffer.from('\ufeff{"Functions": 10}', "utf16le")), [
    { name: "Functions", checks: {}, open: 10, bonus: 0 },
  ]);
  throws(() => read('{"Logic": 1, "{\\"": {"open": 1}, "Logic" : 2}'), /names "Logic" twice/);
  deepEqual(read('{"A": {"open": 1}, "B": {"open": 1}, "open": 1}').length, 3);
});
