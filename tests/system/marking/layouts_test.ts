import { rpsls } from "../../../assignments/rpsls/assignment.ts";
import { joinAttempts, readAttempt } from "../../../lib/marking/intake/attempts.ts";
import { readClass } from "../../../lib/marking/intake/class.ts";
import { timesIn } from "../../../lib/marking/intake/site_time.ts";
import { deepEqual, equal, match } from "../../support/assert.ts";
import { type Files, handIn } from "../../support/class.ts";
import { type Sandbox, systemTest } from "../../support/system.ts";

const MAIN = "int main() {}";

/** The layout, then a line for each student: name, id, time, and the files to judge. */
async function read(box: Sandbox, files: Files, folder = crypto.randomUUID() as string) {
  handIn(box, folder, files);
  const { layout, students, warnings } = await readClass(box.path(folder));
  const lines = await Promise.all(students.map(async ({ name, siteId, attempts }) => {
    const works = await Array.fromAsync(
      attempts,
      ({ entries }) => readAttempt(entries, rpsls.hints),
    );
    const { files } = joinAttempts(works, works.length, rpsls);
    const { submittedAt, isLate } = attempts.at(-1)!;
    return [name, siteId, submittedAt ?? isLate, files.map(({ path }) => path).join(" ")].join("|");
  }));
  return [layout, ...lines.sort(), ...warnings];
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
        "    :sid: 00417\n  :results:\n    tests: [\n  :history:\n  - :created_at: 1\n  :created_at: 2026-10-09 17:34:00.861687000 Z\n",
    }),
    ["gradescope", "Student One|00417|2026-10-09 17:34+00:00|game.c"],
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
