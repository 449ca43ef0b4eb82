import { Buffer } from "node:buffer";
import { writeReports } from "../../../lib/desk/reports.ts";
import { archiveEntries, archiveLimits } from "../../../lib/judge/submission/archive.ts";
import { lockFolder } from "../../../lib/marking/folder/claim.ts";
import type { UploadOptions } from "../../../lib/marking/sheets/upload.ts";
import { deepEqual, equal, match, rejects } from "../../support/assert.ts";
import { handIn } from "../../support/class.ts";
import { Course, HALF, RIGHT } from "../../support/marking.ts";
import { type Sandbox, systemTest } from "../../support/system.ts";

/** A class in which all passed, and the first has the final grade 97.5. The others are open. */
async function marked(box: Sandbox, ...files: string[]) {
  for (const file of files) box.write(`class/${file}`, RIGHT);
  const course = new Course(box);
  const points = { build: 10, one: 40, two: 40, Readability: 10 };
  const [first] = Object.keys(await course.mark("class", { points, due: "none" }));
  course.decide(first, { points: { Readability: 7.5 }, comment: "Tidy work." });
  Deno.removeSync(box.path("class"), { recursive: true });
}

async function upload(
  box: Sandbox,
  sheet: string | Uint8Array,
  flags: Partial<UploadOptions> = {},
) {
  const course = new Course(box);
  const csv = await course.grades(sheet, { isPartial: false, writeReports, ...flags });
  return { said: course.said, csv };
}

function unzip(source: string | Uint8Array) {
  return archiveEntries(".zip", source, archiveLimits(9, 1));
}

async function feedback(box: Sandbox) {
  const [page] = await unzip(box.path("marks/upload/feedback.zip"));
  match(new TextDecoder().decode(await page.read()), /97\.5[^]*Tidy work/);
  return page.path.join("/");
}

systemTest("D2L's rows are joined by name, and never by a guess", async (box) => {
  const at = " - Oct 9, 2026 803 PM/a.c";
  await marked(box, `1-5 - Ann OConnor${at}`, `2-5 - Open Grade${at}`);
  const head =
    "OrgDefinedId,Last Name,First Name,A1 Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator\r\n";
  const sheet =
    `${head}#01,O’Connor,Ánn,50,#\r\n#02,Grade,Open,,#\r\n#03,"Sent, Jr",Nothing,,#\r\n`;
  await rejects(upload(box, sheet), /1 grade cannot be entered/);
  equal(box.list("marks").includes("upload"), false);
  const { said, csv } = await upload(box, sheet, { isPartial: true });
  equal(csv, sheet.replace("50", "97.5"));
  match(said, /50 is now 97.5[^]*Open Grade is open: 10 points[^]*Absent.*\n {2}Nothing Sent, Jr$/);

  const saved = `Grades;;\r\n${head.replaceAll(",", ";")}#01;O'Connor;Ann;;#\r\n;;;;\r\n`;
  equal((await upload(box, saved, { isPartial: true })).csv, `${head}#01,O'Connor,Ann,97.5,#\r\n`);
  const twice = await upload(box, `${sheet}#04,O’Connor,Ánn,,#\r\n`, { isPartial: true });
  match(twice.said, /with 0 grades[^]*Ann OConnor fits 2 rows/);
  using _running = lockFolder(box.path("marks"));
  await rejects(upload(box, sheet), /another mark or grades is running/);
});

systemTest(
  "Canvas's rows are joined by id, and its column and maximum are checked",
  async (box) => {
    await marked(box, "one_LATE_1001_50011_a.c");
    const sheet = "Student;ID;SIS User ID;A1 (77);A10 (78);Current Score\n;;;Manual Posting;;\n" +
      "    Points Possible;;;20,00;100,00;(read only)\nOne, Student;1001;7;;=1;8,25\none;7;1001;;;\n";
    await rejects(
      upload(box, sheet),
      /several columns of grades; choose with --column among "A1 \(77\)", "A10/,
    );
    await rejects(
      upload(box, sheet, { column: "a1" }),
      /maximum is 20, but the rubric's total is 100/,
    );
    await rejects(upload(box, sheet, { column: "a1", outOf: 10 }), /but --out-of is 10/);
    equal(
      (await upload(box, sheet, { column: "a1", outOf: 20 })).csv,
      sheet.replace("7;;=1", "7;19,5;=1"),
    );
    equal(await feedback(box), "one_LATE_1001_50011_feedback.c");
  },
);

systemTest("Moodle's worksheet is filled in, in any language", async (box) => {
  await marked(box, "A B_2001_assignsubmission_file_a.c");
  const english = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n" +
    "Participant 2002,A B,,100.00,-\nParticipant 2001,A C,,100.00,-\n";
  equal((await upload(box, english)).csv, english.replace("A C,", "A C,97.5"));
  equal(await feedback(box), "A B_2001_assignsubmission_file/feedback.html");
  await rejects(upload(box, english.replace("2001", "2003")), /1 grade cannot be entered/);
  const german = 'ID,Vollständiger Name,Bewertung,Bestwertung\nTeilnehmer/in2001,A B,,"100,00"\n';
  equal((await upload(box, german)).csv, german.replace("A B,", "A B,97.5"));
});

systemTest("Blackboard's sheet is read from its .xls too", async (box) => {
  await marked(box, "A1_sone_attempt_2026-10-09-20-03-00_a.c");
  const sheet =
    '"Username"\t"Total [Total Pts: up to 100 Score] |1"\t"A1 [Total Pts: 100 Score] |409"\n' +
    '"sone"\t""\t"Needs Grading"\n';
  const { csv } = await upload(box, Buffer.from(`\ufeff${sheet}`, "utf16le"));
  equal(csv.replace("\ufeff", ""), sheet.replaceAll("\t", ",").replace("Needs Grading", "97.5"));
  await rejects(upload(box, Buffer.from(`${sheet}é`, "latin1")), /save it as "CSV UTF-8"/);
  await rejects(upload(box, "name,mark\nsone,\n"), /is no export of D2L/);
});

systemTest("a row that is short, or is a total, is nobody's", async (box) => {
  await marked(box, "A B_2001_assignsubmission_file_a.c");
  for (
    const head of ["Identifier,Full name,Grade,Maximum Grade", "ID,Name,Bewertung,Bestwertung"]
  ) {
    for (const most of ["100.00", "100"]) {
      const sheet = `${head}\nParticipant 2001,A B,,${most}\nTotal\n`;
      equal((await upload(box, sheet)).csv, sheet.replace("A B,", "A B,97.5"));
    }
  }
});

systemTest(
  "Canvas's feedback can be opened under the name of the student's own file",
  async (box) => {
    const course = new Course(box);
    handIn(box, "class", {
      "a_1_501_a.c": RIGHT,
      "b_2_502_b.c": RIGHT,
      "b_2_503_old.zip": "",
      "c_3_504_c.pdf": "",
    });
    await course.mark("class");
    await course.grades("Student,ID,A (7)\nA,1,\nB,2,\nC,3,\n", { writeReports });
    const [text, zip, ...others] = await unzip(box.path("marks/upload/feedback.zip"));
    deepEqual([text.path, zip.path, others], [
      ["a_1_501_feedback.c"],
      ["b_2_503_feedback.zip"],
      [],
    ]);
    match(
      new TextDecoder().decode(await text.read()),
      /^Final grade: 10 of 10[^<]*== two: two \(4 of 4\)/,
    );
    deepEqual((await unzip(await zip.read())).map(({ path }) => path), [["feedback.html"]]);
    match(course.said, /Without feedback to upload.*\n {2}c/);
  },
);

systemTest("each member of a group gets its grade, on every site", async (box) => {
  async function grades(files: Record<string, string>, sheet: string, groups?: string) {
    const name = crypto.randomUUID();
    const course = new Course(box, box.path(`${name}-marks`));
    handIn(box, name, files);
    await course.mark(name);
    if (groups) box.write("groups.csv", groups);
    const csv = await course.grades(sheet, {
      writeReports,
      groups: groups && box.path("groups.csv"),
    });
    return [
      csv.trim().split("\n").slice(1).map((row) => row.split(",").at(-1)).join(),
      course.said,
    ];
  }
  const worksheet = "Identifier,Full name,Group,Grade\nParticipant 7,Ann One,Blue_Team,\n" +
    "Participant 8,Bo Two,Red,\nParticipant 9,Cy Three,Red,\nParticipant 10,Di Four,Default group,\n";
  const moodle = {
    "Red_7_assignsubmission_file/a.c": RIGHT,
    "Blue Team_8_assignsubmission_file/a.c": HALF,
    "Default group_assignsubmission_file/a.c": HALF,
  };
  equal((await grades(moodle, worksheet))[0], "6,10,10,6");
  const [none, said] = await grades(moodle, worksheet.replace("Group", "Ryhma"));
  equal(none, ",,,");
  match(said, /Red has the id of "Ann One", but another name[^]*pass --groups/);

  const canvas =
    'Student,ID,SIS User ID,A (7)\n"One, Ann",1,31,\n"Two, Bo",2,32,\n"Three, Cy",3,33,\n';
  const groups =
    "name,canvas_user_id,group_name\nAnn One,1,Team Red\nBo Two,2,Team Red\nCy Three,3,Blue\n";
  const teams = { "teamred_2_501_a.c": RIGHT, "blue_3_502_a.c": HALF };
  equal((await grades(teams, canvas))[0], ",,");
  equal((await grades(teams, canvas, groups))[0], "10,10,6");
  const otherSet = "Group,Student\nTeam Red,1\nTeam Red,3\nBlue,2\n";
  equal((await grades(teams, canvas, otherSet))[0], ",,");
  equal((await grades(teams, canvas, groups.replace("1,Team Red", "1,Team-Red")))[0], ",,6");
  equal(
    (await grades({ "1-5 - Team Red - Bo Two - Oct 9, 2026 803 PM/a.c": RIGHT }, canvas, groups))[
      0
    ],
    "10,10,",
  );
  equal(
    (await grades(
      { "Team Red/a.c": RIGHT, "Blue/a.c": HALF },
      canvas,
      "Group,Student\nTeam Red,32\nBlue,Ann One",
    ))[0],
    "6,10,",
  );

  const submitters = "  :submitters:\n  - :name: Ann One\n    :sid: '31'\n  - :name: Cy Three\n";
  const gradescope = {
    "submission_1/a.c": RIGHT,
    "submission_metadata.yml": `submission_1:\n${submitters}`,
  };
  equal((await grades(gradescope, canvas))[0], "10,,10");
});

systemTest(
  "work that came under a name is not graded while an absentee has that name",
  async (box) => {
    const course = new Course(box);
    handIn(box, ".", {
      "class/A B_1_assignsubmission_file/a.c": RIGHT,
      "A B.c": HALF,
      "1.c": HALF,
    });
    const sheet = "Identifier,Full name,Grade\nParticipant 1,A B,\nParticipant 2,A B,\n";
    await course.mark("class");
    await course.mark("A B.c", { isAdding: true });
    equal(await course.grades(sheet), sheet);
    match(course.said, /has work whose name also fits "A B"/);
    await course.mark("1.c", { isAdding: true });
    equal(await course.grades(sheet), sheet.replace("A B,", "A B,6"));
  },
);

systemTest("no upload is left that lacks a decision", async (box) => {
  await marked(box, "ann.c");
  const sheet = "Username,A Points Grade\nann,\n";
  const decideMeanwhile = () => new Course(box).decide("ann", { points: { Readability: 1 } });
  await rejects(upload(box, sheet, { writeReports: decideMeanwhile }), /the marks changed/);
  deepEqual(box.list("marks/upload"), ["out-of-date-grades.csv"]);
  match((await upload(box, sheet)).csv, /ann,91/);
  for (const name of ["anne.json", "ann.json.txt"]) {
    box.write(`marks/decisions/${name}`, "{}");
    await rejects(upload(box, sheet), /cannot be entered/);
    Deno.removeSync(box.path(`marks/decisions/${name}`));
  }
});

systemTest("a Gradescope export whose metadata is cut short is refused", async (box) => {
  handIn(box, "class", { "submission_1/a.c": RIGHT, "submission_metadata.yml": "" });
  await rejects(new Course(box).mark("class"), /does not say whose submission_1 is/);
});
