import { marksCsv } from "../../../lib/marking/report/csv.ts";
import { feedbackPage } from "../../../lib/marking/report/feedback.ts";
import { gradescopeJson } from "../../../lib/marking/report/gradescope.ts";
import { markOf } from "../../../lib/marking/grading/marks.ts";
import { readRubric } from "../../../lib/marking/grading/rubric.ts";
import { barText } from "../../../lib/report/progress.ts";
import { deepEqual, doesNotMatch, equal, match } from "../../support/assert.ts";
import { judgementOf } from "../../support/class.ts";

const checks = { build: "It builds", winner: "It is fair", streak: "It counts" };
const rubric = readRubric(
  undefined,
  { build: 1, winner: 2, streak: 4, Style: 8 },
  Object.keys(checks),
);
const scheme = {
  title: "Game",
  checks: Object.entries(checks).map(([id, title]) => ({ id, title })),
  rubric,
  late: [10],
};

function markFor(name: string, printed?: string) {
  const judgement = judgementOf({ build: "pass", winner: "fail", streak: "unread" }, printed);
  return markOf({ name, folder: name }, judgement, scheme);
}

Deno.test("in marks.csv, a name stays one cell of text", () => {
  const names = ["=1+1", "@me", 'Zoë "Z", Jr', "a;=1", "two\nlines"];
  const rest = ",pass,fail,unread,1,12,15,streak: About streak.,,,\r\n";
  equal(
    marksCsv(names.map((name) => markFor(name)), scheme),
    "\ufeffstudent,build,winner,streak,points,open,out-of,needs-a-look,id,late-days,final\r\n" +
      ["'=1+1", "'@me", '"Zoë ""Z"", Jr"', '"a;=1"', "two?lines", ""].join(rest),
  );
});

Deno.test("in results.json, what is open has no score, and all output is plain text", () => {
  const { tests, ...whole } = JSON.parse(gradescopeJson(markFor("a"), scheme));
  deepEqual([whole.score, whole.output_format, whole.test_output_format], [1, "text", "text"]);
  deepEqual(
    tests.map((
      test: Record<string, unknown>,
    ) => [test.name, test.score, test.max_score, test.status]),
    [
      ["build: It builds", 1, 1, "passed"],
      ["winner: It is fair", 0, 2, "failed"],
      ["streak: It counts", undefined, undefined, undefined],
      ["Style", undefined, undefined, undefined],
    ],
  );
  equal(tests[1].output, "About winner.\n\nPrinted:\n  output");
});

Deno.test("a feedback page keeps output as text, and leaves out the marker's adapter", () => {
  const page = feedbackPage(markFor("<b>", "</pre><script>\x1b[2J\u202e"), scheme);
  match(page, /&#60;\/pre&#62;&#60;script&#62;\ufffd\[2J\ufffd<\/pre>/);
  doesNotMatch(page, /<b>|<script|\{setting\}/);
});

Deno.test("the bar guesses the time left from the pace so far", () => {
  equal(barText(50, 200, 60), `${"█".repeat(6)}${"░".repeat(18)} 50 of 200, about 3 min left`);
  equal(barText(0, 2, 1), `${"░".repeat(24)} 0 of 2`);
});
