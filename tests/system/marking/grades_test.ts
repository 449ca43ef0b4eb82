import { Buffer } from "node:buffer";
import { rpsls } from "../../../assignments/rpsls/assignment.ts";
import { lockFolder } from "../../../lib/marking/folder/claim.ts";
import { writeClassRecord } from "../../../lib/marking/folder/class_record.ts";
import { storeJudgement } from "../../../lib/marking/folder/judged.ts";
import { archiveEntries, archiveLimits } from "../../../lib/judge/submission/archive.ts";
import { updateClass } from "../../../lib/marking/roster/update_class.ts";
import { writeReports } from "../../../lib/desk/reports.ts";
import { type UploadOptions, writeUpload } from "../../../lib/marking/sheets/upload.ts";
import { equal, match, rejects } from "../../support/assert.ts";
import { judgementOf } from "../../support/class.ts";
import { type Sandbox, systemTest } from "../../support/system.ts";

/** A class in which all passed, and the first has the final grade 97.5. The others are open. */
async function marked(box: Sandbox, ...files: string[]) {
  for (const file of files) box.write(`class/${file}`, "");
  const out = box.path("marks");
  const options = { assignment: rpsls, submissions: box.path("class"), out, isAdding: false };
  const { record } = await updateClass(options, {}, () => {});
  writeClassRecord(out, record);
  const judgement = judgementOf(Object.fromEntries(rpsls.checks.map(({ id }) => [id, "pass"])));
  for (const { folder } of record.students) storeJudgement(out, folder, { key: "", judgement });
  const decisions = { points: { Readability: 7.5 }, comment: "Tidy work." };
  box.write(`marks/decisions/${record.students[0].folder}.json`, JSON.stringify(decisions));
  Deno.removeSync(box.path("class"), { recursive: true });
}

async function upload(
  box: Sandbox,
  sheet: string | Uint8Array,
  flags: Partial<UploadOptions> = {},
) {
  box.write("sheet.csv", sheet);
  const options = {
    out: box.path("marks"),
    gradebook: box.path("sheet.csv"),
    isPartial: false,
    writeReports,
  };
  const said = (await writeUpload({ ...options, ...flags }, () => {})).join("\n");
  return { said, csv: box.read("marks/upload/grades.csv") };
}

async function feedback(box: Sandbox) {
  const [page] = await archiveEntries(
    ".zip",
    box.path("marks/upload/feedback.zip"),
    archiveLimits(1, 1),
  );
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
    equal(await feedback(box), "one_LATE_1001_50011_feedback.html");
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
