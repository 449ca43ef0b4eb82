// What a decision was made on, and when it waits to be confirmed.

import { Conflict } from "../../../lib/marking/grading/fields.ts";
import { classQuestions } from "../../../lib/marking/grading/questions.ts";
import { lineComments } from "../../../lib/marking/results/wording.ts";
import { deepEqual, equal, match, rejects, throws } from "../../support/assert.ts";
import { handIn } from "../../support/class.ts";
import { Course, HALF, program, RIGHT } from "../../support/marking.ts";
import { systemTest } from "../../support/system.ts";

function confirmByHand(course: Course, id: string, decisions: object) {
  const [, submission] = /"submission": "(\w+)"/.exec(course.reason(id))!;
  course.decide(id, { ...decisions, submission });
}

systemTest(
  "points never count twice when a question in their row is answered later",
  async (box) => {
    const course = new Course(box);
    handIn(box, "class", { "ann.c": program("uno", "dos"), "bob.c": program("uno", "dos") });
    await course.mark("class");
    const decisions = { points: { Tests: 3 } };
    course.decide("ann", decisions);
    deepEqual(await course.mark(), { ann: 5, bob: null });
    course.decide("bob", decisions);
    course.decide("class/answers", { answers: { "uno => 1": true } });
    deepEqual(await course.mark(), { ann: null, bob: null });
    match(
      course.reason("bob"),
      /You gave 3 points for Tests before what that row leaves open changed/,
    );
    confirmByHand(course, "ann", decisions);
    deepEqual(await course.mark(undefined, { release: "2" }), { ann: 9, bob: null });
  },
);

systemTest("a decision waits only when something that it rests on changes", async (box) => {
  const course = new Course(box);
  const points = { build: 2, one: 4, two: 4, Style: 5 };
  box.write("class/ann.c", HALF);
  await course.mark("class", { points });
  course.decide("ann", { points: { Style: 5 }, verdicts: { two: 0.5 }, comment: "Good." });
  const waiting = async (run: object) => {
    await course.mark("class", { points, ...run });
    return course.folder.markOf("ann")!.unconfirmed;
  };
  deepEqual(
    await waiting({ release: "2", tests: { one: "7", two: "2" }, points: { ...points, two: 8 } }),
    [],
  );
  deepEqual(await waiting({ tests: { one: "1", two: "3" } }), [
    "You overruled two before its test or its verdict changed.",
  ]);
  equal((await waiting({ points: { ...points, Style: 10 } })).length, 1);
  await box.shell("rm -r marks/.judged");
  deepEqual([await waiting({}), course.finals()], [[], { ann: 13 }]);
  box.write("class/ann.c", `${HALF}\n`);
  equal((await waiting({})).length, 3);

  course.decide("ann", { points: { Style: 1 } });
  await box.shell("rm -r marks/.judged; echo >> class/ann.c");
  equal((await waiting({})).length, 1);
});

systemTest(
  "an edit is made on what the page showed, and is refused if it does not fit",
  async (box) => {
    const course = new Course(box);
    box.write("class/ann.c", HALF);
    await course.mark("class");
    const { folder } = course;
    const { stamp } = folder.markOf("ann")!;
    const save = (setting: string, text: string, was = "") =>
      folder.save("ann", {
        setting,
        entry: setting === "verdicts" ? "two" : undefined,
        was,
        text,
        stamp,
      });
    box.write("class/ann.c", program("1", "9"));
    await course.mark("class", { due: "2026-10-09" });
    save("verdicts", "pass");
    save("verdicts", "pass");
    throws(() => save("verdicts", "fail"), Conflict);
    throws(
      () => save("verdicts", "2", "pass"),
      /it takes pass, fail or a share from 0 to 1, not "2"/,
    );
    throws(() => save("due", "2025-10-12"), /ends before the class's due time/);
    save("late-days", "1");
    match(course.reason("ann"), /You overruled two before the work changed/);
    folder.confirm("ann", folder.markOf("ann")!.stamp);
    deepEqual(course.finals(), { ann: 9 });

    await course.grades("Username,A Points Grade\nann,\n");
    save("due", "2026-10-12");
    equal(folder.markOf("ann")!.decisions["late-days"], undefined);
    deepEqual(box.list("marks/upload"), ["out-of-date-grades.csv"]);
  },
);

systemTest("a comment on a line follows its code, and never quotes other code", async (box) => {
  const course = new Course(box);
  box.write("class/ann.c", `${RIGHT}int x;\nint y;\n`);
  await course.mark("class");
  const decisions = { lines: [3, 4].map((line) => ({ file: "ann.c", line, comment: "Name it." })) };
  course.decide("ann", decisions);
  box.write("class/ann.c", `${RIGHT}int a;\nint b;\n  int x;\n`);
  deepEqual(await course.mark("class"), { ann: null });
  confirmByHand(course, "ann", decisions);
  const { folder } = course;
  deepEqual(course.finals(), { ann: 10 });
  deepEqual(
    lineComments(folder.markOf("ann")!, folder.sourcesOf("ann")).map((
      { place, code },
    ) => [place, code]),
    [
      ["ann.c, in an earlier attempt", "int y;"],
      ["ann.c, line 5", "int x;"],
    ],
  );
});

systemTest(
  "mended files are judged by the next run, and wait after a resubmission",
  async (box) => {
    const course = new Course(box);
    const handedIn = (day: number) => `class/1-5 - Ann - Oct ${day}, 2026 803 PM/src/a.c`;
    box.write(handedIn(10), `${RIGHT}?`);
    await course.mark("class", { due: "2026-10-09" });
    course.decide("Ann", { verdicts: { build: 0.5 } });
    handIn(box, "marks/mended", { "ann/a.c": RIGHT, "ann/a.c~": "?", "nobody/a.c": "" });
    match(course.reason("Ann"), /Run mark again/);
    deepEqual(await course.mark(), { Ann: 8 });
    match(course.said, /mended\/nobody are named for no student/);
    deepEqual(course.folder.markOf("Ann")!.mended, [{
      path: "src/a.c",
      before: `${RIGHT}?`,
      after: RIGHT,
    }]);
    throws(() => course.folder.mend("Ann", "../../class.json", ""), /is no file of a student's/);
    box.write(handedIn(11), `${HALF}?`);
    deepEqual(await course.mark("class"), { Ann: null });
    match(course.reason("Ann"), /You mended a.c before the work changed/);
  },
);

systemTest(
  "the class's questions come commonest first, with what each answer does",
  async (box) => {
    const course = new Course(box);
    handIn(box, "class", {
      "a.c": program("uno", "2"),
      "b.c": program("1", "dos"),
      "c.c": program("1", "dos"),
    });
    await course.mark("class");
    match(course.said, /2 questions hold up 3 students/);
    const [first, second] = classQuestions(course.folder.sheet());
    deepEqual([first.question.key, first.waiting, second.students], ["dos => 2", ["b", "c"], [
      "a",
    ]]);
    deepEqual([first.ifYes, first.ifNo.fail], [{ pass: 2, fail: 0, open: 0, points: 8 }, 2]);
    course.folder.answer("dos => 2", false, first.students);
    deepEqual(course.finals(), { a: null, b: 6, c: 6 });
    deepEqual(classQuestions(course.folder.sheet()).map(({ answer }) => answer), [
      false,
      undefined,
    ]);
    course.folder.answer("dos => 2");
    equal(course.finals().b, null);
  },
);

systemTest(
  "no grade is final once the assignment on disk has changed, but for its kept answers",
  async (box) => {
    const course = new Course(box);
    handIn(box, ".", {
      "class/a.c": program("uno", "2"),
      "sums/assignment.json": '{"title": "Sums"}',
    });
    await course.mark("class", { path: box.path("sums") });
    course.folder.answer("uno => 1", true);
    course.folder.keepAnswers();
    deepEqual(JSON.parse(box.read("sums/assignment.json")), {
      title: "Sums",
      answers: { "uno => 1": true },
    });
    box.write("sums/exported.csv", "");
    deepEqual(course.finals(), { a: 10 });
    box.write("sums/tests/three.txt", "3");
    deepEqual(course.finals(), { a: null });
    await box.shell("rm -r sums");
    deepEqual(course.finals(), { a: 10 });
  },
);

systemTest(
  "a decision that had an error is not taken to be about work that came since",
  async (box) => {
    const course = new Course(box);
    handIn(box, "class", { "ann.c": HALF, "bob.c": HALF });
    await course.mark("class");
    course.decide("ann", { verdicts: { tow: "pass" } });
    box.write("marks/decisions/bob.json", '{"verdicts": {"two": "pass"}');
    handIn(box, "class", { "ann.c": program("1", "9"), "bob.c": program("1", "9") });
    await course.mark("class");
    for (const id of ["ann", "bob"]) course.decide(id, { verdicts: { two: "pass" } });
    deepEqual(course.finals(), { ann: null, bob: null });
    confirmByHand(course, "bob", { verdicts: { two: "pass" } });
    deepEqual(course.finals(), { ann: null, bob: 10 });
  },
);

systemTest("an upload stays until the marks differ from those it was made of", async (box) => {
  const course = new Course(box);
  box.write("class/ann.c", HALF);
  await course.mark("class");
  const sheet = "Username,A Points Grade\nann,\n";
  await course.grades(sheet);
  await course.mark("class");
  deepEqual(box.list("marks/upload"), ["grades.csv"]);
  course.decide("ann", { "verdicts": { two: "pass" }, "late-days": "x" });
  await rejects(course.grades(sheet, { isPartial: false }), /cannot be entered/);
  deepEqual(box.list("marks/upload"), ["out-of-date-grades.csv"]);
});
