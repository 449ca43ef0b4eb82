import { USUAL_LATE_POLICY } from "../../../assignments/late_policy.ts";
import { parseJson } from "../../../lib/core/schema.ts";
import { enrol } from "../../../lib/marking/folder/class_record.ts";
import { DECISIONS } from "../../../lib/marking/grading/decisions.ts";
import { parseTime, policyInWords } from "../../../lib/marking/grading/late.ts";
import { markOf } from "../../../lib/marking/grading/marks.ts";
import { readRubric } from "../../../lib/judge/rubric.ts";
import { deepEqual, equal, match, throws } from "../../support/assert.ts";
import { judgementOf } from "../../support/class.ts";

const ids = ["build", "winner", "quit"];
const rows = { build: 50, Logic: { winner: 30, quit: 10 }, Readability: 10, Bonus: 5 };
const scheme = {
  title: "Game",
  checks: ids.map((id) => ({ id, title: id })),
  rubric: readRubric(undefined, rows, ids),
  late: USUAL_LATE_POLICY,
};
const judgement = judgementOf({ build: "pass", winner: "pass", quit: "unread" });
const SETTLED = { points: { Readability: 10, Logic: 10 } };

function mark(decisions: object, student = {}, due?: string) {
  const written = parseJson(JSON.stringify(decisions), "a.json", DECISIONS);
  return markOf({ name: "a", folder: "a", ...student }, judgement, { ...scheme, due }, written);
}

Deno.test("a grade is final once all but the bonus is settled", () => {
  const cases: [object, number, number, number?][] = [
    [{}, 80, 25],
    [{ points: { Readability: 7.5 } }, 87.5, 15],
    [{ points: { readability: 8, LOGIC: 0 } }, 88, 5, 88],
    [{ points: { Readability: 8 }, verdicts: { Quit: "Pass" } }, 98, 5, 98],
    [
      { points: { Readability: 0, Bonus: 5 }, verdicts: { quit: "pass", winner: "fail" } },
      65,
      0,
      65,
    ],
  ];
  for (const [decisions, points, open, final] of cases) {
    const got = mark(decisions);
    deepEqual([got.points, got.open, got.final], [points, open, final], JSON.stringify(decisions));
  }
});

Deno.test("a decision that fits nothing holds up the grade, and says why", () => {
  const cases: [object, RegExp][] = [
    [{ points: { ...SETTLED.points, Style: 1 } }, /no row "Style"; use build, Logic/],
    [
      { points: { Readability: 11, Logic: 1 } },
      /"Readability" is given 11 points, but has 10 open/,
    ],
    [{ ...SETTLED, verdicts: { quit: "pass" } }, /"Logic" is given 10 points, but has 0 open/],
    [{ points: { ...SETTLED.points, logic: 1 } }, /row "Logic" is named twice/],
    [{ ...SETTLED, verdicts: { constructor: "pass" } }, /no check "constructor"/],
  ];
  for (const [decisions, cause] of cases) {
    equal(mark(decisions).final, undefined);
    match(mark(decisions).reason, cause);
  }
  throws(() => mark({ point: {} }), /unknown setting "point"/);
  throws(() => mark({ points: [1] }), /wrong "points"/);
  throws(() => mark({ version: 2 }), /needs a later Reprise/);
  throws(() => mark({ due: "2026-02-30" }), /wrong "due"/);
});

Deno.test("each late day or part of one costs its share of the total, down to zero", () => {
  const finals = {
    "2026-10-31 23:59": 100,
    "2026-11-01 00:00": 87.5,
    "2026-11-01 23:59": 87.5,
    "2026-11-02 00:00": 75,
    "2026-11-03 12:00": 50,
    "2026-11-04 12:00": 25,
    "2027-11-04 12:00": 0,
  };
  for (const [submittedAt, final] of Object.entries(finals)) {
    equal(mark(SETTLED, { submittedAt }, "2026-10-31 23:59").final, final, submittedAt);
  }
  const weak = { points: { Readability: 0, Logic: 0 }, verdicts: { build: "fail" } };
  equal(mark({ ...weak, "late-days": 3 }).final, 0);
  equal(
    mark({ ...SETTLED, due: "2026-11-02" }, { submittedAt: "2026-11-02 08:00" }, "2026-10-31 23:59")
      .final,
    100,
  );
  equal(parseTime(" 2026-10-09T8:05:59 "), "2026-10-09 08:05");
  match(policyInWords(USUAL_LATE_POLICY), /^12.5% a day for 2 days, then 25% a day/);
});

Deno.test("without a time, the penalty stays open unless the site or the marker settles it", () => {
  const due = "2026-10-09 23:59";
  deepEqual(
    [
      mark(SETTLED, {}, due),
      mark(SETTLED, { isLate: true }, due),
      mark(SETTLED, { isLate: false }, due),
      mark({ ...SETTLED, "late-days": 1 }, {}, due),
    ].map(({ final }) => final),
    [undefined, undefined, 100, 87.5],
  );
});

Deno.test("decisions on another submission are kept, and wait to be confirmed", () => {
  const waiting = mark(SETTLED, { decidedOn: "sold" });
  deepEqual([waiting.points, waiting.final], [100, undefined]);
  equal(mark({ ...SETTLED, submission: "sold" }).final, undefined);
  equal(mark({ ...SETTLED, submission: waiting.stamp }, { decidedOn: "sold" }).final, 100);
});

Deno.test("decisions wait when a rubric changes what is open, or a chosen attempt gets a rival", () => {
  const decisions = { ...SETTLED, submission: mark({}).stamp };
  const finalBy = (changes: object) => {
    const rubric = readRubric(undefined, { ...rows, ...changes }, ids);
    return markOf({ name: "a", folder: "a" }, judgement, { ...scheme, rubric }, decisions).final;
  };
  deepEqual([finalBy({ build: 40 }), finalBy({ Readability: 20 })], [90, undefined]);

  const [two, three] = [[{}, {}], [{}, {}, {}]].map((attempts) => ({ attempts, attempt: 1 }));
  const chosen = { ...SETTLED, attempt: 1, submission: mark({}, two).stamp };
  deepEqual([mark(chosen, two).final, mark(chosen, three).final], [100, undefined]);
});

Deno.test("a grade waits until the chosen attempt is the one that was judged", () => {
  const finalOf = (attempt?: number, judged = 2) =>
    mark({ ...SETTLED, attempt }, { attempts: [{}, {}], attempt: judged }).final;
  deepEqual([finalOf(), finalOf(1, 1)], [100, 100]);
  deepEqual([finalOf(1), finalOf(undefined, 1), finalOf(3)], [undefined, undefined, undefined]);
});

Deno.test("a student's folder never changes, and never passes to another", () => {
  const [ada, other, upper] = [["1", "Ada"], ["2", "Ada"], ["3", "ADA"]]
    .map(([id, name]) => ({ key: id, id, name }));
  const folders = (students: { key: string; folder: string }[]) =>
    Object.fromEntries(students.map(({ key, folder }) => [key, folder]));
  deepEqual(folders(enrol([], [ada, other])), { 1: "Ada-1", 2: "Ada-2" });
  const later = enrol(enrol([], [ada]), [upper]);
  deepEqual(folders(later), { 1: "Ada", 3: "ADA-3" });
  deepEqual(folders(enrol(later, [other, { ...ada, name: "Renamed" }])), {
    1: "Ada",
    2: "Ada-2",
    3: "ADA-3",
  });
});
