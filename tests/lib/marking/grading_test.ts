import { USUAL_LATE_POLICY } from "../../../assignments/late_policy.ts";
import { parseJson } from "../../../lib/core/schema.ts";
import { DECISIONS } from "../../../lib/marking/grading/decisions.ts";
import {
  type Arrival,
  type Deadline,
  parseTime,
  policyInWords,
} from "../../../lib/marking/grading/late.ts";
import { markOf } from "../../../lib/marking/grading/marks.ts";
import { enrol } from "../../../lib/marking/roster/enrol.ts";
import { costInWords } from "../../../lib/marking/results/wording.ts";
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

function mark(decisions: object, arrival: Partial<Arrival> = {}, deadline: Deadline = {}) {
  const written = parseJson(JSON.stringify(decisions), "a.json", DECISIONS);
  const attempts = [{ id: "1", times: [], siteDues: [], ...arrival }];
  const student = { id: "a", name: "a", label: "a", attempts };
  return markOf(student, judgement, { ...scheme, ...deadline }, written);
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
  throws(() => mark({ points: { Logic: 1, Readability: "7" } }), /; "7" does not fit$/);
  throws(() => parseJson('{\n"comment": "a",\n}', "a.json", DECISIONS), /line 3, check the commas/);
  throws(() => mark({ version: 2 }), /needs a later Reprise/);
  throws(() => mark({ due: "2026-02-30" }), /wrong "due"/);
});

Deno.test("a share in the verdicts earns that part of a check's points", () => {
  const part = mark({ points: { Readability: 0 }, verdicts: { build: 0.5, winner: 0, quit: 1 } });
  deepEqual([part.final, part.checks.build], [35, { worth: 50, earned: 25 }]);
  deepEqual(ids.map((id) => costInWords(id, part, scheme)), [
    "Earned 25 of 50 points",
    "Cost 30 points",
    "Earned 10 points",
  ]);
  for (const share of [1.5, -0.1, "0.5"]) {
    throws(() => mark({ verdicts: { build: share } }), /from 0 to 1/);
  }
});

Deno.test("each late day or part of one costs its share of the total, down to zero", () => {
  const finals = {
    "2026-10-31 23:59": 100,
    "2026-11-01 00:00": 87.5,
    "2026-11-01 23:59": 87.5,
    "2026-11-02 00:00": 75,
    "2026-11-03 12:00": 50,
    "2026-11-04 12:00": 25,
    "2026-12-04 12:00": 0,
  };
  for (const [time, final] of Object.entries(finals)) {
    equal(mark(SETTLED, { times: [time] }, { due: "2026-10-31 23:59" }).final, final, time);
  }
  const weak = { points: { Readability: 0, Logic: 0 }, verdicts: { build: "fail" } };
  equal(mark({ ...weak, "late-days": 3 }).final, 0);
  equal(parseTime(" 2026-10-09T8:05:59 "), "2026-10-09 08:05");
  match(policyInWords(USUAL_LATE_POLICY), /^12.5% a day for 2 days, then 25% a day/);
});

Deno.test("the site's word on lateness holds, and where sources disagree the penalty is open", () => {
  const [early, due, late, later] = ["08 12:00", "09 23:59", "10 12:00", "12 23:59"]
    .map((time) => `2026-10-${time}`);
  const cases: [Partial<Arrival>, object, number | RegExp][] = [
    [{}, {}, /its time is not known/],
    [{ siteSays: "late" }, {}, /its time is not known/],
    [{ siteSays: "late" }, { "late-days": 1 }, 1],
    [{ siteSays: "late", times: [late] }, {}, 1],
    [{ siteSays: "late", times: [early] }, {}, /but the site says late/],
    [{ siteSays: "late", times: [late] }, { due: later }, 0],
    [{ siteSays: "on time", times: [late] }, {}, 0],
    [{ siteSays: "both", times: [late] }, {}, /One download calls it late/],
    [{ times: [early, due] }, {}, 0],
    [{ times: [early, late] }, {}, /the sources disagree/],
    [{ times: [late], siteDues: [later] }, {}, 0],
    [{ times: [late], siteDues: ["2025-10-12 23:59"] }, {}, 1],
    [{ times: [late], siteDues: [later, undefined] }, {}, /the sources disagree/],
    [{ times: [later], siteDues: [later] }, { due: late }, /the sources disagree/],
    [{ times: [early] }, { due: "2025-10-12" }, /ends before the class's due time/],
    [{ times: [late] }, { "due": later, "late-days": 2 }, /0 days late, but you gave 2 days/],
    [{}, { "due": later, "late-days": 2 }, 2],
    [{ times: ["2027-10-09 12:00"] }, {}, /is the year right/],
  ];
  for (const [arrival, decisions, expected] of cases) {
    const { lateDays, final, reason } = mark({ ...SETTLED, ...decisions }, arrival, { due });
    const shown = JSON.stringify([arrival, decisions]);
    if (expected instanceof RegExp) match(final === undefined ? reason : "final", expected, shown);
    else deepEqual([lateDays, final !== undefined], [expected, true], shown);
  }
  match(mark(SETTLED, { siteSays: "late" }).reason, /no --due/);
  equal(mark(SETTLED, { siteSays: "late" }, { isNeverLate: true }).final, 100);
});

Deno.test("no penalty rests on a guess at the time zone", () => {
  const daysLate = (time: string, zone: string, isZoneGiven = false) =>
    mark({}, { times: [`2026-10-${time}`] }, { due: "2026-10-09 23:59", zone, isZoneGiven })
      .lateDays;
  equal(daysLate("09 20:03-06:00", "UTC"), undefined);
  equal(daysLate("09 20:03-06:00", "Asia/Tokyo"), undefined);
  equal(daysLate("09 20:03-06:00", "UTC", true), 1);
  equal(daysLate("09 10:03-06:00", "UTC"), 0);
  equal(daysLate("10 02:03+00:00", "UTC"), undefined);
  equal(daysLate("10 02:03+00:00", "America/Edmonton"), 0);
  equal(daysLate("08 02:03+00:00", "UTC"), 0);
});

Deno.test("a student's id never changes, and never passes to another", () => {
  const [ada, other, upper] = [["1", "Ada"], ["2", "Ada"], ["3", "ADA"]]
    .map(([siteId, name]) => ({ key: siteId, siteId, name }));
  const idsOf = (students: { key: string; id: string }[]) =>
    Object.fromEntries(students.map(({ key, id }) => [key, id]));
  deepEqual(idsOf(enrol([], [ada, other])), { 1: "Ada-1", 2: "Ada-2" });
  const later = enrol(enrol([], [ada]), [upper]);
  deepEqual(idsOf(later), { 1: "Ada", 3: "ADA-3" });
  deepEqual(idsOf(enrol(later, [other, { ...ada, name: "Renamed" }])), {
    1: "Ada",
    2: "Ada-2",
    3: "ADA-3",
  });
});
