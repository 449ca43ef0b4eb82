// A class over several runs: who is in it, with which attempts, and when they came in.

import { marksCsv } from "../../../lib/marking/results/csv.ts";
import { deepEqual, equal, match, rejects } from "../../support/assert.ts";
import { type Files, handIn } from "../../support/class.ts";
import { Course, HALF, Killed, RIGHT } from "../../support/marking.ts";
import { type Sandbox, systemTest } from "../../support/system.ts";

const due = "2026-10-09 23:59";
const ANN = "Ann Lee_1_assignsubmission_file/a.c";

function d2l(student: string, day: number) {
  return `${student} - Oct ${day}, 2026 803 PM/a.c`;
}

/** Gives a file the date of that day in January 2020. */
function saveOn(box: Sandbox, day: number, path: string) {
  const date = new Date(2020, 0, day);
  Deno.utimeSync(box.path(path), date, date);
}

function worksheet(status: string, day: number) {
  return "Identifier,Full name,Status,Grade,Last modified (submission),Last modified (grade)\n" +
    `Participant 1,Ann Lee,"${status}",,"${day} October 2026, 8:03 PM",-\n`;
}

systemTest("whatever a run adds, everyone is judged by one assignment", async (box) => {
  const course = new Course(box);
  handIn(box, ".", { "class/ann.c": RIGHT, "class/bob.c": RIGHT, "mail/cy.c": RIGHT });
  await rejects(course.mark("mail", { isAdding: true }), /holds no class yet/);
  deepEqual(await course.mark("class", { tests: { one: "1", two: "3" } }), { ann: 6, bob: 6 });
  await box.shell("rm -r class");
  await rejects(course.mark("mail", { isAdding: true, killAfter: 1 }), Killed);
  deepEqual(course.finals(), { ann: 10, bob: null });
  await box.shell("rm -r mail && mv marks moved");
  deepEqual(await new Course(box, box.path("moved")).mark(), { ann: 10, bob: 10, cy: 10 });
});

systemTest("a known attempt stays, and so does a student whom a download lacks", async (box) => {
  const course = new Course(box);
  handIn(box, "1", { [d2l("1-5 - Ann", 8)]: HALF });
  handIn(box, "2", { [d2l("1-5 - Ann", 9)]: RIGHT, [d2l("2-5 - Bob", 9)]: RIGHT });
  await course.mark("2");
  deepEqual(await course.mark("1"), { Ann: 10, Bob: 10 });
  match(course.said, /Bob is not in this download, so their earlier work counts/);
  deepEqual(await course.mark(undefined, { remove: box.path("2") }), { Ann: 6 });
});

systemTest(
  "with no time, older work that comes again waits for the marker's choice",
  async (box) => {
    const course = new Course(box);
    handIn(box, ".", { [`1/${ANN}`]: HALF, [`2/${ANN}`]: RIGHT });
    const finals = await Array.fromAsync(
      ["1", "2", "1", "2", "1"],
      async (name) => (await course.mark(name))["Ann Lee"],
    );
    deepEqual(finals, [6, 10, null, 10, null]);
    match(course.reason("Ann Lee"), /Attempt 1 may be newer than attempt 2/);
    course.decide("Ann Lee", { attempt: 1 });
    deepEqual([course.finals(), await course.mark()], [{ "Ann Lee": null }, { "Ann Lee": 6 }]);
  },
);

systemTest("work that may leave the earlier code running waits for the marker", async (box) => {
  const first = { "a.c": `#include "b.h"\n${HALF}` };
  const later: Record<string, [day: number, Files, final: number | null, RegExp?][]> = {
    renamed: [[9, { "a (1).h": "" }, null, /Attempt 2 brings "a \(1\).h", which replaces no/]],
    twice: [[8, { "c.h": "" }, null], [9, { "c.h": " " }, null, /Attempt 2 brings "c.h"/]],
    text: [[9, { "a.c.txt": RIGHT }, null, /no code that could be read. It holds "a.c.txt"/]],
    shut: [[9, { "a.rar": "" }, null, /no code that could be read. Not opened: "a.rar"/]],
    broken: [[8, { "a.zip": "?" }, null], [9, { "a.pdf": "" }, null, /Attempt 2 has no code/]],
    late: [[12, { "report.pdf": "" }, null, /Attempt 2 is late, but has no code/]],
    report: [[9, { "report.pdf": "", "README.txt": "" }, 6]],
    header: [[9, { "b.h": "" }, 6]],
  };
  Object.entries(later).forEach(([name, attempts], n) => {
    for (const [day, files] of [[7, first] as const, ...attempts]) {
      handIn(box, `class/${n}-5 - ${name} - Oct ${day}, 2026 803 PM`, files);
    }
  });
  const course = new Course(box);
  const finals = await course.mark("class", { due });
  for (const [name, attempts] of Object.entries(later)) {
    const [, , final, reason] = attempts.at(-1)!;
    equal(finals[name], final, name);
    if (reason) match(course.reason(name), reason);
  }
  course.decide("late", { attempt: 1 });
  course.decide("text", { attempt: 2 });
  const { late, text } = await course.mark();
  deepEqual([late, text], [6, 6]);
});

systemTest("a test that the teacher's rubric lacks is named on each run", async (box) => {
  handIn(box, ".", { "class/ann.c": RIGHT, "sums/notes.txt": "" });
  const course = new Course(box);
  await course.mark("class", { path: box.path("sums"), tests: { one: "1", two: "2", more: "3" } });
  match(course.said, /^Not in the rubric, so worth no points: more$/m);
});

systemTest("Canvas's numbers order its attempts, and its word for late holds", async (box) => {
  const course = new Course(box);
  handIn(box, ".", {
    "1/a_1_500_a.c": HALF,
    "2/a_LATE_1_1000_a.c": RIGHT,
    "3/a_1_1000_a.c": RIGHT,
  });
  deepEqual(await course.mark("2"), { a: null });
  match(course.said, /Give --due, or --due none/);
  deepEqual(await course.mark("1", { due: "none" }), { a: 10 });
  deepEqual([await course.mark("2", { due }), await course.mark("3")], [{ a: null }, { a: 10 }]);
  deepEqual(await course.mark("2"), { a: null });
});

systemTest(
  "only added work, or an attempt from a site that keeps all, is laid over earlier work",
  async (box) => {
    const course = new Course(box);
    const paths = () => course.folder.sourcesOf("ann").map(({ path }) => path).join();
    handIn(box, ".", { "1/ann/a.c": RIGHT, "mail/ann/b.h": "", "2/ann/c.h": "" });
    await course.mark("1");
    await course.mark("mail", { isAdding: true });
    equal(paths(), "a.c,b.h");
    await course.mark("2");
    equal(paths(), "c.h");
  },
);

systemTest("an added folder with a student's name is theirs, whatever it holds", async (box) => {
  const course = new Course(box);
  handIn(box, ".", { "class/ann/fee.c": HALF, "class/bob/fee.c": HALF, "Ann/fee.c": RIGHT });
  await course.mark("class");
  deepEqual(await course.mark("Ann", { isAdding: true }), { ann: 10, bob: 6 });
});

systemTest(
  "--remove takes out what was added, and the student's own work counts again",
  async (box) => {
    const course = new Course(box);
    handIn(box, ".", { "class/bob.c": RIGHT, "mail/Bob.c": HALF, "mail/bbo.c": HALF });
    await course.mark("class");
    await course.mark("mail", { isAdding: true });
    deepEqual(await course.mark("class"), { bob: 6, bbo: 6 });
    await rejects(
      course.mark("class", { remove: "cy" }),
      /takes a student or a download of this class/,
    );
    await course.mark("class", { remove: "BBO" });
    deepEqual(await course.mark("class", { remove: "bob" }), { bob: 10 });
    match(course.said, /Taking out 1 attempt of bob's/);
  },
);

systemTest("namesakes are told apart, and work by mail is never given to a guess", async (box) => {
  const course = new Course(box);
  handIn(box, ".", {
    [`1/${ANN}`]: RIGHT,
    "2/Ann Lee_2_assignsubmission_file/a.c": RIGHT,
    "Ann Lee.c": HALF,
    "2.c": HALF,
  });
  await course.mark("1");
  await course.mark("2", { isAdding: true });
  await rejects(
    course.mark("Ann Lee.c", { isAdding: true }),
    /could be several students; use "1" or "2"/,
  );
  deepEqual(await course.mark("2.c", { isAdding: true }), { "Ann Lee": 10, "Ann Lee-2": 6 });
  deepEqual(course.folder.sheet().marks.map(({ student }) => student.label), [
    "Ann Lee (1)",
    "Ann Lee (2)",
  ]);

  const plain = new Course(box, box.path("plain"));
  handIn(box, "3", { "Jose\u0301/a.c": RIGHT, "José/a.c": RIGHT });
  await plain.mark("3");
  const { marks, scheme } = plain.folder.sheet();
  equal(new Set(marksCsv(marks, scheme).match(/^José[^,]*/gm)).size, 2);
});

systemTest("in a plain class, an id never passes to another", async (box) => {
  const course = new Course(box);
  handIn(box, "class", { "ada.c": "" });
  await course.mark("class");
  handIn(box, "class", {
    "ada/a.c": "",
    "ADA.c": "",
    ".dot/a.c": "",
    "essay.docx": "",
    ".git/a": "",
  });
  await course.mark("class");
  const ids = course.folder.record.students.map((
    { given, id },
  ) => [given, id.replace(/-\w{6}$/, "-*")]);
  deepEqual(Object.fromEntries(ids), {
    "ada.c": "ada",
    "ada": "ada-*",
    "ADA.c": "ADA-*",
    ".dot": "_dot-*",
    "essay.docx": "essay",
  });
});

systemTest("a class keeps its layout once it has decisions", async (box) => {
  const course = new Course(box);
  handIn(box, ".", { [`moodle/${ANN}`]: RIGHT, "canvas/a_1_500_a.c": RIGHT });
  await course.mark("moodle");
  await rejects(course.mark("canvas"), /laid out as by Canvas, but the class is moodle/);
  deepEqual(await course.mark("canvas", { layout: "canvas" }), { a: 10 });
  course.decide("a", {});
  await rejects(
    course.mark("moodle", { layout: "moodle" }),
    /has decisions on students of the layout canvas/,
  );
});

systemTest(
  "a lost class.json is put back or refused, and so is a folder of other things",
  async (box) => {
    const course = new Course(box);
    handIn(box, ".", { [`class/${d2l("1-5 - Ann", 11)}`]: RIGHT, "site/index.html": "" });
    await course.mark("class", { due });
    await box.shell("rm marks/class.json");
    deepEqual(await course.mark("class"), { Ann: 8 });
    box.write("marks/class.json", box.read("marks/class.json").replace('"sums"', '"bomber"'));
    await rejects(course.mark("class"), /holds the marks of bomber/);
    box.write("marks/class.json", '{"version": 3}');
    await rejects(course.mark("class"), /is damaged, or is from a later Reprise/);
    await box.shell("rm marks/class.json marks/attempts/class.json");
    await rejects(course.mark("class"), /has lost its class.json/);
    await rejects(
      new Course(box, box.path("site")).mark("class"),
      /holds index.html, but no class/,
    );
  },
);

systemTest("a fault of the machine leaves the grade open, and is tried again", async (box) => {
  const course = new Course(box);
  box.write("class/ann.c", RIGHT);
  deepEqual(await course.mark("class", { isDiskFull: true }), { ann: null });
  deepEqual([await course.mark(), course.judged], [{ ann: 10 }, 1]);
  await box.shell("rm marks/attempts/[0-9a-f]????????*.json");
  deepEqual(await course.mark(undefined, { release: "2" }), { ann: null });
  match(course.reason("ann"), /the class has no copy of it/);
  deepEqual(await course.mark("class", { release: "2" }), { ann: 10 });
});

systemTest("a sheet's time is for the work that it came with", async (box) => {
  const course = new Course(box);
  const run = async (download: string, day: number) => {
    box.write("times.csv", worksheet("Submitted", day));
    return (await course.mark(download, { due, times: "times.csv" }))["Ann Lee"];
  };
  handIn(box, ".", { [`1/${ANN}`]: HALF, [`2/${ANN}`]: RIGHT, [`3/${ANN}`]: `${RIGHT}\n` });
  deepEqual([await run("1", 9), await run("2", 9), await run("2", 10)], [6, null, 9]);
  box.write("times.csv", worksheet("Graded", 10));
  deepEqual(course.finals(), { "Ann Lee": 9 });
  box.write("times.csv", worksheet("Submitted", 12));
  match(course.reason("Ann Lee"), /times.csv changed after this was judged/);
  deepEqual([await run("2", 12), await run("3", 12)], [null, 7]);
});

systemTest("an extension in Moodle's worksheet holds, in any language", async (box) => {
  const course = new Course(box);
  box.write(`class/${ANN}`, RIGHT);
  const statuses = {
    "Submitted for grading - 4 days 20 hours late": 5,
    "Zur Bewertung abgegeben - Verlängertes Abgabeende bis: Montag, 12. Oktober 2026, 23:59": 8,
    "Submitted for grading - Extension granted until: Friday, 16 October 2026, 11:59 PM": 10,
    // This may be an older sheet again.
    "Submitted for grading": null,
  };
  for (const [status, final] of Object.entries(statuses)) {
    box.write("times.csv", worksheet(status, 14));
    deepEqual(
      await course.mark("class", { due, times: "times.csv" }),
      { "Ann Lee": final },
      status,
    );
  }
  await course.mark(undefined, { times: "none" });
  await course.mark(undefined, { times: "times.csv" });
  await course.grades(worksheet(Object.keys(statuses)[2], 14));
  match(course.said, /0 grades[^]*has until 2026-10-16 23:59 in the gradebook/);
  box.write("times.csv", worksheet("Extension granted until: soon", 14));
  await rejects(course.mark(), /line 2: .* is no date and time/);
});

systemTest("the class remembers its flags, until told to forget", async (box) => {
  const course = new Course(box);
  handIn(box, ".", {
    "class/a.c": RIGHT,
    "rubric.json": '{"one": 20}',
    "times.csv": "Times\n\nName;Submitted\na;10/13/2026 9:00\n",
  });
  const flags = {
    due: "2026-10-09 America/Edmonton",
    times: "times.csv",
    rubric: box.path("rubric.json"),
    build: "make",
  };
  deepEqual(await course.mark("class", flags), { a: 12 });
  box.write("rubric.json", '{"one": 10}');
  match(course.reason("a"), /rubric.json changed after this was judged/);
  await box.shell("rm times.csv rubric.json");
  deepEqual(await course.mark(), { a: 12 });
  match(course.said, /times.csv is gone[^]*zone America\/Edmonton[^]*Built with: make/);
  box.write("times.csv", "a,2026-10-11T05:00Z\n");
  deepEqual(await course.mark(), { a: 18 });
  box.write("times.csv", "a,09/10/2026 9:00\n");
  await rejects(course.mark(), /line 1: "09\/10\/2026 9:00" may be 2026-09-10 09:00 or/);
  await rejects(course.mark("class", { due: "2026-10-09 Mars" }), /--due must be a time/);
  deepEqual(
    await course.mark("class", { due: "none", times: "none", rubric: "none", build: "none" }),
    { a: 10 },
  );
  equal(course.folder.record.settings.build, undefined);
});

systemTest(
  "the marker's sheet takes the site's ids, and a deleted row takes its time away",
  async (box) => {
    const course = new Course(box);
    handIn(box, "class", { "leeann_LATE_1_500_a.c": RIGHT, "raybob_LATE_2_501_a.c": RIGHT });
    box.write("times.csv", "Student,Submitted\n1,2026-10-10 09:00\n");
    deepEqual(await course.mark("class", { due, times: "times.csv" }), { leeann: 9, raybob: null });
    box.write("times.csv", "Student,Submitted\n2,2026-10-10 09:00\n");
    deepEqual(await course.mark(), { leeann: null, raybob: 9 });
    box.write("more.csv", "Name,ID,Submitted\nAnn Lee,1,2026-10-11 09:00\n");
    deepEqual(await course.mark(undefined, { times: "more.csv" }), { leeann: 8, raybob: 9 });
  },
);

systemTest("--remove takes out a mail before what was added from the site", async (box) => {
  const course = new Course(box);
  handIn(box, ".", {
    [`1/${d2l("1-5 - Ann", 8)}`]: HALF,
    [`2/${d2l("1-5 - Ann", 9)}`]: RIGHT,
    "Ann.c": HALF,
  });
  await course.mark("1");
  for (const added of ["2", "Ann.c"]) await course.mark(added, { isAdding: true });
  deepEqual(await course.mark(undefined, { remove: "Ann" }), { Ann: 10 });
  deepEqual(await course.mark(undefined, { remove: "Ann" }), { Ann: 6 });
});

systemTest(
  "a changed file holds up the grades, even after the whole course has moved",
  async (box) => {
    handIn(box, "old", {
      "class/a.c": RIGHT,
      "sums/tests/one.txt": "",
      "rubric.json": '{"one": 20}',
    });
    const flags = { path: box.path("old/sums"), rubric: box.path("old/rubric.json") };
    await new Course(box, box.path("old/marks")).mark("old/class", flags);
    await box.shell("mv old new");
    const course = new Course(box, box.path("new/marks"));
    handIn(box, "new/sums", { "notes.txt": "", "next download/b.c": "" });
    deepEqual(course.finals(), { a: 20 });
    const changes = {
      "sums/tests/one.txt": "1",
      "rubric.json": '{"one": 30}',
      "marks/adapters/a.json": "{}",
    };
    for (const [path, text] of Object.entries(changes)) {
      box.write(`new/${path}`, text);
      match(course.reason("a"), /new\/.* changed after this was judged/, path);
      await course.mark(undefined, { path: box.path("new/sums") });
    }
    deepEqual(course.finals(), { a: 30 });
  },
);

systemTest("the adapters are remembered, and lost sources are made again", async (box) => {
  const course = new Course(box);
  handIn(box, ".", { "class/a.c": RIGHT, "odd/a.json": "{}" });
  await course.mark("class", { adapters: box.path("odd") });
  deepEqual([await course.mark(), course.judged], [{ a: 10 }, 0]);
  await box.shell("rm -r odd");
  deepEqual([await course.mark(), course.judged], [{ a: 10 }, 0]);
  await box.shell("rm marks/.judged/sources/a.json");
  await course.mark();
  equal(course.folder.sourcesOf("a")[0].text, RIGHT);
});

systemTest(
  "a worksheet's times show that the work that was marked is not the newest",
  async (box) => {
    const course = new Course(box);
    handIn(box, ".", {
      [`1/${ANN}`]: HALF,
      [`2/${ANN}`]: RIGHT,
      "1.csv": worksheet("", 8),
      "2.csv": worksheet("", 9),
    });
    await course.mark("2", { due, times: "2.csv" });
    await course.grades(worksheet("", 9));
    match(course.said, /with 1 grade /);
    await course.grades(worksheet("", 10));
    match(course.said, /0 grades[^]*handed in again at 2026-10-10 20:03/);
    deepEqual(await course.mark("1", { times: "1.csv" }), { "Ann Lee": null });
    match(course.reason("Ann Lee"), /Attempt 1 may be newer than attempt 2/);
  },
);

systemTest("the site's later word on lateness is not lost to the marker's days", async (box) => {
  const canvas = new Course(box);
  handIn(box, ".", { "1/a_LATE_1_500_a.c": RIGHT, "2/a_1_500_a.c": RIGHT, [`3/${ANN}`]: RIGHT });
  await canvas.mark("1", { due });
  canvas.decide("a", { "late-days": 2 });
  deepEqual([await canvas.mark("1"), await canvas.mark("2")], [{ a: 8 }, { a: null }]);

  const moodle = new Course(box, box.path("moodle"));
  await moodle.mark("3");
  await moodle.grades(worksheet("Submitted for grading - 2 days late", 11));
  match(moodle.said, /0 grades[^]*is late in the gradebook/);
  moodle.decide("Ann Lee", { "late-days": 2 });
  await moodle.grades(worksheet("Extension granted until: 16 October 2026, 11:59 PM", 11));
  match(moodle.said, /0 grades[^]*has until 2026-10-16/);
});

systemTest(
  "in Gradescope, an earlier submission may have been made the active one again",
  async (box) => {
    const course = new Course(box);
    for (const [day, work] of [[8, HALF], [9, RIGHT]] as const) {
      handIn(box, `${day}`, {
        [`submission_${day}/a.c`]: work,
        "submission_metadata.yml":
          `submission_${day}:\n  :submitters:\n  - :name: Ann\n  :created_at: 2026-10-0${day} 10:00:00 Z\n`,
      });
    }
    const finals = await Array.fromAsync("8989", async (day) => (await course.mark(day)).Ann);
    deepEqual(finals, [6, 10, null, 10]);
  },
);

systemTest(
  "work with older files, first seen after newer work, does not replace it",
  async (box) => {
    const course = new Course(box);
    handIn(box, ".", { [`1/${ANN}`]: HALF, [`2/${ANN}`]: RIGHT, "1.c": `${HALF}\n` });
    saveOn(box, 1, "1.c");
    for (const day of [1, 2]) saveOn(box, day, `${day}/${ANN}`);
    await box.shell("tar czf 1.tgz 1");
    const finals = await Array.fromAsync(
      ["2", "1.tgz", "2"],
      async (name) => (await course.mark(name))["Ann Lee"],
    );
    deepEqual(finals, [10, null, 10]);
    deepEqual(await course.mark("1.c", { isAdding: true }), { "Ann Lee": 6 });
  },
  ["tar"],
);

systemTest("a sheet that was saved before the work does not give its time", async (box) => {
  const course = new Course(box);
  handIn(box, ".", { [`1/${ANN}`]: RIGHT, "times.csv": worksheet("", 9) });
  saveOn(box, 1, "times.csv");
  saveOn(box, 3, `1/${ANN}`);
  deepEqual(await course.mark("1", { due, times: "times.csv" }), { "Ann Lee": null });
  match(course.reason("Ann Lee"), /no sheet saved since the work has it/);
  await box.shell("rm times.csv");
  deepEqual(await course.mark(), { "Ann Lee": null });
  box.write("times.csv", worksheet("", 11));
  saveOn(box, 3, "times.csv");
  deepEqual(await course.mark(), { "Ann Lee": 8 });
});
