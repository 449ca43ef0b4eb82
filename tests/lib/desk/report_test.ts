import { marksCsv } from "../../../lib/marking/results/csv.ts";
import { feedbackPage } from "../../../lib/desk/feedback.ts";
import { gradescopeJson } from "../../../lib/marking/results/gradescope.ts";
import { overview } from "../../../lib/desk/views/overview.ts";
import { studentView } from "../../../lib/desk/views/student.ts";
import { type Mark, markOf } from "../../../lib/marking/grading/marks.ts";
import { readRubric } from "../../../lib/judge/rubric.ts";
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

function markFor(name: string, printed?: string, decisions = {}) {
  const judgement = judgementOf({ build: "pass", winner: "fail", streak: "unread" }, printed);
  return markOf({ id: name, name, label: name, attempts: [] }, judgement, scheme, decisions);
}

function toShow(marks: Mark[]) {
  return {
    sheet: { assignment: "", answers: {}, scheme, marks, waiting: 0, warnings: [] },
    questions: [],
    similar: { pairs: [], compiled: [] },
    markOf: () => undefined,
    sourcesOf: () => [],
    highlighted: () => ({ files: [], leftOut: 0 }),
  };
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

Deno.test("namesakes are told apart in the list, and in every heading", () => {
  const marks = ["Al (1)", "Al (2)"].map((label) => {
    const mark = markFor(label);
    return { ...mark, student: { ...mark.student, name: "Al" } };
  });
  const shown = toShow(marks);
  deepEqual(overview(shown).text.match(/(?<=class="name"[^>]*>)[^<]*/g), ["Al (1)", "Al (2)"]);
  match(studentView(marks[1], shown).text, /<h1>Al \(2\)</);
  match(feedbackPage(marks[1], scheme), /<title>Al \(2\):.*<h1>Al \(2\)</s);
});

Deno.test("the page and marks.csv give one figure for the open points, a bonus included", () => {
  const withBonus = { ...scheme, rubric: rubric.map((row) => ({ ...row, bonus: 1 })) };
  const { student, machine } = markFor("a");
  const mark = markOf(student, machine, withBonus);
  match(overview(toShow([mark])).text, />16 open</);
  match(marksCsv([mark], withBonus), /,1,16,15,/);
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
  const page = feedbackPage(markFor("<i>", "</pre><script>\x1b[2J\u202e"), scheme);
  match(page, /&#60;\/pre&#62;&#60;script&#62;\ufffd\[2J\ufffd<\/pre>/);
  doesNotMatch(page, /<i>|<script|\{setting\}/);
});

Deno.test("a student reads the marker's points and comments, the penalty and the grade", () => {
  const mark = markFor("a", "nothing", {
    "points": { Style: 7.5, streak: 3 },
    "late-days": 2,
    "comment": "Tidy work.",
    "lines": [{ file: "a.c", line: 2, comment: "Name it." }, {
      file: "b.c",
      line: 1,
      comment: "?",
    }],
  });
  const sources = [{ path: "a.c", text: "int a;\r\n  int b = 42;\r\n" }];
  const grade = "Final grade: 8.5 of 15 points. " +
    "The work was 2 days late, which takes 3 from the 11.5 points that it earned.";
  const results = JSON.parse(gradescopeJson(mark, scheme, sources));
  equal(
    results.output,
    `${grade}\n\nTidy work.\n\na.c, line 2:\n  int b = 42;\nName it.\n\nb.c, line 1:\n?`,
  );
  deepEqual([results.score, results.tests.at(-1).score], [8.5, 7.5]);
  const text = feedbackPage(mark, scheme, sources).replace(/<style>.*<\/style>|<[^>]*>/gs, "");
  const parts = [
    grade,
    "Tidy work.",
    "int b = 42;Name it.",
    "7.5 from the marker",
    "Cost 2 points",
  ];
  deepEqual([...parts, "Nothing was printed."].filter((part) => !text.includes(part)), []);
  doesNotMatch(text, /unread|left open/i);
});

Deno.test("the bar guesses the time left from the pace so far", () => {
  equal(barText(50, 200, 60), `${"█".repeat(6)}${"░".repeat(18)} 50 of 200, about 3 min left`);
  equal(barText(0, 2, 1), `${"░".repeat(24)} 0 of 2`);
});
