// class.tar.gz holds an assignment, a download and the folder of marks that version 1.0.0 made of them.
// The file that Student Seven sent by mail is gone.

import { MarksFolder } from "../../lib/marking/marks_folder.ts";
import { deepEqual, equal, match } from "../support/assert.ts";
import { Course } from "../support/marking.ts";
import { ROOT, systemTest } from "../support/system.ts";

const FINALS = {
  "Student One": 9.5,
  "Student Two": 6.5,
  "Student Three": 8,
  "Student Four": 10,
  "Student Five": 5,
  "Student Six": null,
  "Student Seven": 8.75,
};

systemTest(
  "a class from version 1.0.0 opens with its grades, and gains its copies",
  async (box) => {
    await box.run(["tar", "xzf", `${ROOT}/tests/released/class.tar.gz`]);
    const decisions = async () =>
      (await box.shell("cat marks/decisions/*.json marks/decisions/class/*")).stdout;
    const before = await decisions();
    const course = new Course(box);
    deepEqual(course.finals(), FINALS);
    match(course.reason("Student Six"), /You gave 1 point for Style before/);
    equal(
      course.folder.markOf("Student Two")?.decisions.lines?.[0].comment,
      "Abroad costs twice as much.",
    );

    const { code, stdout } = await box.reprise("mark parcel download --rubric rubric.json");
    match(stdout, /7 judged/);
    deepEqual([code, course.finals(), await decisions()], [0, FINALS, before]);
    const { students } = new MarksFolder(course.out).record;
    deepEqual(students.map(({ attempts }) => attempts.filter(({ copy }) => copy).length), [
      1,
      2,
      1,
      1,
      2,
      1,
      1,
    ]);
    equal(students.flatMap(({ attempts }) => attempts).length, 9);
  },
  ["bwrap", "gcc", "nm", "tar"],
);

systemTest(
  "a class from version 1.0.0 copies its work from the downloads that it was given",
  async (box) => {
    await box.run(["tar", "xzf", `${ROOT}/tests/released/class.tar.gz`]);
    const record = JSON.parse(box.read("marks/class.json"));
    const changes = { assignment: "sums", downloads: [box.path("download")], settings: {} };
    box.write("marks/class.json", JSON.stringify({ ...record, ...changes }));
    await box.shell("rm -r marks/.judged/sources");
    const course = new Course(box);
    await course.mark();
    const lacking = course.folder.record.students.filter(({ attempts }) =>
      attempts.some(({ copy }) => !copy)
    );
    deepEqual(lacking.map(({ id }) => id), ["Student Seven"]);
  },
  ["tar"],
);
