import { rpsls } from "../../../assignments/rpsls/assignment.ts";
import { earlierClass } from "../../../lib/marking/folder/claim.ts";
import { writeClassRecord } from "../../../lib/marking/folder/class_record.ts";
import { readAttempts } from "../../../lib/marking/intake/attempts.ts";
import { readClass } from "../../../lib/marking/intake/class.ts";
import { timesIn } from "../../../lib/marking/intake/site_time.ts";
import { type ClassOptions, updateClass } from "../../../lib/marking/roster/update_class.ts";
import { deepEqual, equal, match, rejects, throws } from "../../support/assert.ts";
import { type Files, handIn } from "../../support/class.ts";
import { type Sandbox, systemTest } from "../../support/system.ts";

const MAIN = "int main() {}";

/** The layout, then a line for each student: name, id, time, and the files to judge. */
async function read(box: Sandbox, files: Files, folder = crypto.randomUUID() as string) {
  handIn(box, folder, files);
  const { layout, students, warnings } = await readClass(box.path(folder), { zone: "Asia/Tokyo" });
  const lines = await Promise.all(students.map(async ({ name, id, attempts }) => {
    const { files } = await readAttempts(attempts, rpsls.hints);
    const { submittedAt, isLate } = attempts.at(-1)!;
    return [name, id, submittedAt ?? isLate, files.map(({ path }) => path).join(" ")].join("|");
  }));
  return [layout, ...lines.sort(), ...warnings];
}

/** What `mark` does before it judges. */
async function update(box: Sandbox, submissions: string, flags: Partial<ClassOptions> = {}) {
  const out = box.path("marks");
  const warnings: string[] = [];
  const { record, attempts } = await updateClass(
    { assignment: rpsls, submissions: box.path(submissions), out, isAdding: false, ...flags },
    earlierClass(out, rpsls),
    (message) => warnings.push(message),
  );
  writeClassRecord(out, record);
  const lines = record.students.map(({ folder, submittedAt, isMissing, key }) =>
    [folder, submittedAt, isMissing ? "missing" : attempts.get(key)?.length ?? "kept"]
      .filter(Boolean).join(" ")
  );
  return { record, lines, warnings };
}

systemTest("each site's download is known by its names", async (box) => {
  deepEqual(
    await read(box, {
      "index.html": "",
      "45-5 - A - B - Oct 9, 2026 1203 AM/old.c": MAIN,
      "45-5 - A - B - Oct 12, 2026 803 PM/src/new.c": MAIN,
      "46-5 - user6 - Student Six - Sept 3, 2026 12:05 PM - my - game.c": "",
      "46-5 - N06 - Student Six- Sept 3, 2026 12:05 PM - game.h": "",
    }),
    [
      "d2l",
      "A - B|45-5|2026-10-12 20:03|src/new.c",
      "Student Six|46-5|2026-09-03 12:05|game.h my - game.c",
    ],
  );
  deepEqual(
    await read(box, {
      "one_1001_50011_lab-1.c": "",
      "one_1001_50012_Makefile-2": "game: lab-1.o",
      "five_LATE_1005_50051_main-7f3c1a52-0b1d-4c6e-9a57-2d8e6f4b1c90.c": '#include "game.h"',
      "five_LATE_1005_50052_game-1.h": "",
      "five_LATE_1005_50053_2_b.c": "",
      "LATE_anon_x7Kq2_50061_game.c": "",
      "text_1007_text.html": "",
    }),
    [
      "canvas",
      "anon_x7Kq2|anon_x7Kq2|true|game.c",
      "five|1005|true|2_b.c game.h main.c",
      "one|1001|false|Makefile lab-1.c",
      "text|1007|false|text.html",
    ],
  );
  deepEqual(
    await read(box, {
      "Student One_2001_assignsubmission_file_/a_b.c": "",
      "Student One_2001_assignsubmission_onlinetext/onlinetext.html": "",
      "Student Two_2002_assignsubmission_file_a_b.c": "",
      "by mail/a.c": "",
    }),
    [
      "moodle",
      "Student One|2001||a_b.c onlinetext.html",
      "Student Two|2002||a_b.c",
      "by mail|||a.c",
      '"by mail" is not named as Moodle names work.',
    ],
  );
  const attempt = "HW_1_s_one_attempt_2026-10-09-20-03-00";
  deepEqual(
    await read(box, {
      [`${attempt}.txt`]: `Name: Student One (s_one)\r\nFiles:\r\n` +
        `\tOriginal filename: my game.c\r\n\tFilename: ${attempt}_my20game.c\r\n`,
      [`${attempt}_my20game.c`]: "",
      "HW_1_t_one_attempt_2026-10-10-00-00-59_notes.txt": "",
    }),
    [
      "blackboard",
      "Student One|s_one|2026-10-09 20:03|my game.c",
      "t_one|t_one|2026-10-10 00:00|notes.txt",
    ],
  );
  deepEqual(
    await read(box, {
      "export/submission_9001/game.c": "",
      "export/submission_metadata.yml":
        "submission_9001:\n  :submitters:\n  - :name: Student One\n" +
        "    :sid: 00417\n  :created_at: 2026-10-09 17:34:00.861687000 Z\n",
    }),
    ["gradescope", "Student One|00417|2026-10-10 02:34|game.c"],
  );
  deepEqual(await read(box, { "hw-1-a-b/game.c": "" }, "hw-1-submissions"), [
    "classroom",
    "a-b|a-b||game.c",
  ]);
  deepEqual(await read(box, { "a_2026_10_09.c": "", "a-b/a.c": "" }), [
    "plain",
    "a-b|||a.c",
    "a_2026_10_09|||a_2026_10_09.c",
  ]);
});

systemTest(
  "an attempt is laid over earlier ones only if it is not a whole program",
  async (box) => {
    const first = {
      "hw/main.c": '#include "game.h"\nint main() { play(); }',
      "hw/game.c": "void play(void) {\n}",
      "hw/game.h": "",
    };
    const all = "hw/game.c hw/game.h hw/main.c";
    const cases: [Files, string][] = [
      [{ "game.c": "void play() {}" }, all],
      [{ "main.c": first["hw/main.c"] }, all],
      [{ "main.c": first["hw/main.c"], "game.h": "" }, all],
      [{ "report.pdf": "" }, all],
      [{ "bit.c": MAIN }, `bit.c ${all}`],
      [{ "main.c": "static void play() {}\nint main() { play() } // was game.c" }, "main.c"],
      [{ "game.py": "def play():\n  input()\ndef main():\n  play()\nmain()" }, "game.py"],
    ];
    for (const [second, judged] of cases) {
      const files = [first, second].flatMap((files, day) =>
        Object.entries(files).map((
          [path, text],
        ) => [`1-1 - A - Oct ${day + 9}, 2026 100 PM/${path}`, text])
      );
      equal((await read(box, Object.fromEntries(files)))[1], `A|1-1|2026-10-10 13:00|${judged}`);
    }
  },
);

Deno.test("a time is read as sites and spreadsheets write it, with every meaning", () => {
  const same = [
    "2026-10-13 20:03",
    "2026/10/13 8:03:59 pm",
    "2026-10-13T16:03:00-04:00",
    "Tuesday, 13 October 2026, 8:03\u202fPM",
    "Tuesday, October 13, 2026, 8:03 p.m.",
    "Dienstag, 13. Oktober 2026, 20:03",
    "martes, 13 de octubre de 2026, 20:03",
    "Oct 13, 2026 803 PM",
    "13 October, 2026 2003",
    "13.10.2026 20:03",
    "10/13/26 20:03",
  ];
  for (const text of same) deepEqual(timesIn(text, "UTC"), ["2026-10-13 20:03"], text);
  deepEqual(timesIn("9/10/2026 0:05", "UTC"), ["2026-09-10 00:05", "2026-10-09 00:05"]);
  for (
    const text of [
      "2026-10-13",
      "13 October 2026",
      "2026-02-30 10:00",
      "2026-10-13 20:03 EDT",
      "46308.8354",
      "2026-10-13 20:03 AM",
    ]
  ) {
    deepEqual(timesIn(text, "UTC"), [], text);
  }
});

systemTest(
  "a folder's name stays with its student, whoever joins, leaves or is renamed",
  async (box) => {
    const moodle = (folder: string, ...names: string[]) =>
      handIn(
        box,
        folder,
        Object.fromEntries(names.map((name) => [`${name}_assignsubmission_file/a.c`, ""])),
      );
    moodle("1", "A B_1", "C_3");
    moodle("2", "A B_2", "C_1", "D_3");
    moodle("3", "A B_2");
    deepEqual((await update(box, "1")).lines, ["A B 1", "C 1"]);
    const { record } = await update(box, "2");
    deepEqual(record.students.map(({ id, folder }) => `${id} ${folder}`), [
      "2 A B-2",
      "1 A B",
      "3 C",
    ]);
    deepEqual((await update(box, "3")).lines, ["A B-2 1", "A B missing", "C missing"]);

    handIn(box, "canvas", { "a_1_500_a.c": "" });
    await rejects(update(box, "canvas"), /laid out as by Canvas, but the class is moodle/);
    box.write("marks/decisions/C.json", "{}");
    await rejects(
      update(box, "1", { layout: "plain" }),
      /has decisions on students of the layout moodle/,
    );
    Deno.removeSync(box.path("marks/decisions/C.json"));
    equal(
      (await update(box, "3", { layout: "plain" })).lines.join(),
      "A B_2_assignsubmission_file 1",
    );
    equal((await update(box, "3")).record.layout, "plain");
  },
);

systemTest("in a plain class too, a name never passes to another", async (box) => {
  handIn(box, "class", { "ada.c": "", "Jose\u0301/a.c": "" });
  await update(box, "class");
  handIn(box, "class", {
    "ada/a.c": "",
    "ADA.c": "",
    "José/a.c": "",
    ".dot/a.c": "",
    "essay.docx": "",
    ".git/a": "",
  });
  const { students } = (await update(box, "class")).record;
  const folders = Object.fromEntries(
    students.map(({ given, folder }) => [given, folder.replace(/-\w{6}$/, "-*")]),
  );
  deepEqual(folders, {
    "ada.c": "ada",
    "ada": "ada-*",
    "ADA.c": "ADA-*",
    "Jose\u0301": "José",
    "José": "José-*",
    ".dot": "_dot-*",
    "essay.docx": "essay",
  });
});

systemTest("--add keeps the others, and what it adds outlasts the next run", async (box) => {
  handIn(box, "class", {
    "1-5 - A - Oct 9, 2026 100 PM/a.c": "",
    "2-5 - B - Oct 9, 2026 100 PM/a.c": "",
  });
  handIn(box, "late", { "2-5 - B - Oct 11, 2026 100 PM/a.c": "" });
  handIn(box, "C", { "RPSLS.c": "" });
  await rejects(update(box, "late", { isAdding: true }), /--add needs a class/);
  await update(box, "class");
  const [a, b] = ["A 2026-10-09 13:00", "B 2026-10-11 13:00"];
  deepEqual((await update(box, "late", { isAdding: true })).lines, [`${a} kept`, `${b} 2`]);
  deepEqual((await update(box, "C", { isAdding: true })).lines, [`${a} kept`, `${b} kept`, "C 1"]);
  deepEqual((await update(box, "class")).lines, [`${a} 1`, `${b} 2`, "C 1"]);
  box.write("marks/decisions/B.json", '{"attempt": 1}');
  equal((await update(box, "class")).lines[1], "B 2026-10-09 13:00 1");
  box.write("marks/decisions/B.json", "{}");
  await update(box, "class");
  await box.shell("rm -r late C");
  deepEqual((await update(box, "class")).lines, [`${a} 1`, `${b} kept`, "C kept"]);
});

systemTest("--remove takes out someone who was added by mistake, and nobody else", async (box) => {
  handIn(box, ".", { "class/ada.c": "", "class/bo.c": "", "adda.c": "" });
  await update(box, "class");
  await rejects(update(box, "class", { remove: "ada" }), /came with --add: there is nobody/);
  await update(box, "adda.c", { isAdding: true });
  await rejects(update(box, "class", { remove: "ada" }), /came with --add: "adda"/);
  const without = ["ada 1", "adda missing", "bo 1"];
  deepEqual((await update(box, "class", { remove: "Adda" })).lines, without);
  deepEqual((await update(box, "class")).lines, without);
  equal((await update(box, "adda.c", { isAdding: true })).lines[1], "adda 1");
});

systemTest("a fix of one character is another attempt", async (box) => {
  handIn(box, ".", { "class/a.c": "1 < 2", "late/a.c": "1 > 2" });
  await update(box, "class");
  await update(box, "late", { isAdding: true });
  deepEqual((await update(box, "class")).lines, ["a 2"]);
});

systemTest("added work that is named as a student's folder is theirs", async (box) => {
  handIn(box, ".", { "class/1-5 - Ada B - Oct 9, 2026 100 PM/a.c": "", "ada b.c": "" });
  await update(box, "class");
  const { lines, warnings } = await update(box, "ada b.c", { isAdding: true });
  deepEqual([lines, warnings], [["Ada B 2"], ['"ada b.c" is taken as the work of 1-5.']]);
  deepEqual((await update(box, "class")).lines, ["Ada B 2"]);
  await box.shell("rm -r class && echo > 'ada b.c'");
  const alone = await update(box, "ada b.c", { isAdding: true });
  match(alone.warnings.join(), /earlier work of Ada B is gone/);
});

systemTest(
  "the class remembers its due time, times and rubric, until told to forget",
  async (box) => {
    const [times, rubric] = [box.path("times.csv"), box.path("rubric.json")];
    handIn(box, ".", {
      "class/A B_1_assignsubmission_file/a.c": "",
      "class/A B_2_assignsubmission_file/a.c": "",
      "rubric.json": '{"Style": 5}',
      "times.csv":
        "Identifier,Full name,Due date,Last modified (submission),Last modified (grade)\n" +
        'Participant 2,A B,"1 May 2026, 1:00 AM","Saturday, 10 October 2026, 8:03 PM",-\n' +
        "Participant 1,A B,-,-,-\n",
    });
    const first = await update(box, "class", { due: "2026-10-09", times, rubric });
    deepEqual(first.lines, ["A B-1 1", "A B-2 2026-10-10 20:03 1"]);
    await box.shell("rm times.csv rubric.json");
    const second = await update(box, "class");
    equal(JSON.stringify(second.record), JSON.stringify(first.record));
    match(second.warnings.join(), /times.csv is gone.*--rubric none/);

    box.write("class/A B_2_assignsubmission_file/a.c", "newer than the sheet");
    deepEqual((await update(box, "class")).lines, ["A B-1 1", "A B-2 1"]);
    box.write("times.csv", "Times\n\nID;Submitted\n1;10/13/2026 9:00\n");
    deepEqual((await update(box, "class")).lines, ["A B-1 2026-10-13 09:00 1", "A B-2 1"]);
    box.write("times.csv", "A B,09/10/2026 9:00\n");
    await rejects(update(box, "class"), /line 1: "09\/10\/2026 9:00" may be 2026-09-10 09:00 or/);
    const { scheme } =
      (await update(box, "class", { due: "none", times: "none", rubric: "none" })).record;
    deepEqual([scheme.due, scheme.rubric[0].name], [undefined, "Builds"]);
  },
);

systemTest("a folder of marks from before class.json stays plain, with its names", async (box) => {
  const name = "1-5 - A - Oct 9, 2026 100 PM";
  handIn(box, "class", { [`${name}/a.c`]: "", "ada/a.c": "", "ADA/a.c": "" });
  const row = ",pass,0,0,0,\r\n";
  box.write(
    "marks/marks.csv",
    `\ufeffstudent,winner,points,open,out-of,needs-a-look\r\n"${name}"${row}ada${row}gone${row}`,
  );
  await rejects(update(box, "class", { isAdding: true }), /mark the whole class/);
  match(
    (await update(box, "class")).lines.join("|"),
    /^1-5 - A - Oct 9, 2026 100 PM 1\|ada 1\|ADA-\w{6} 1\|gone missing$/,
  );
});

systemTest("a folder that is somebody else's, or another assignment's, is refused", (box) => {
  const cases: [string, string, RegExp][] = [
    ["index.html", "", /index.html, which Reprise did not write/],
    ["marks.csv", "student,mark", /marks.csv, which Reprise did not write/],
    ["marks.csv", "student,blast,points,needs-a-look", /the marks of another assignment/],
    [
      "class.json",
      '{"version":1,"assignment":"bomber","scheme":{},"students":[]}',
      /marks of bomber/,
    ],
  ];
  for (const [index, [name, text, error]] of cases.entries()) {
    box.write(`${index}/${name}`, text);
    throws(() => earlierClass(box.path(`${index}`), rpsls), error);
  }
});

systemTest("a plain class is not taken for a site's by chance", async (box) => {
  const classes: Files[] = [
    { "a_355_2026_a1.c": "", "b_355_2026_a1.c": "" },
    { "submission_1/a.c": "", "submission_2/a.c": "" },
    { "cs_355_2026_a1/a/a.c": "", "cs_355_2026_a1/b/a.c": "", "index.html": "" },
  ];
  for (const files of classes) match((await read(box, files)).join("\n"), /^plain\n.*\|.*\n.*\|/);
  const wrapped = { "hw-submissions/hw-a/a.c": "" };
  deepEqual(await read(box, wrapped, "hw-submissions"), ["classroom", "a|a||a.c"]);
});
