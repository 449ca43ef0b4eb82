import { request } from "node:http";
import { writeReports } from "../../../lib/desk/reports.ts";
import { deepEqual, doesNotMatch, equal, match } from "../../support/assert.ts";
import { judgementOf } from "../../support/class.ts";
import { asking, decisionsOf, FAILS, openDesk, passing } from "../../support/desk.ts";
import { systemTest } from "../../support/system.ts";

systemTest("a value is saved as people type it, or refused in plain words", async (box) => {
  await using desk = openDesk(box, { ada: { judgement: FAILS } });
  const [style, winner] = [["ada", "points", "Style"], ["ada", "verdicts", "winner"]];
  const [due, days] = [["ada", "due"], ["ada", "late-days"]];
  const noDate = "It takes a date with its year, such as 12 Oct 2026 or 2026-10-12 17:00";
  const refused = [
    ...["-3", "7/10", "1o", "11", "1e1", ".", "pass"].map((
      text,
    ) => [style, text, "It takes 0 to 10"]),
    [["ada", "comment"], "x".repeat(2 ** 20), "It takes up to 50,000 characters"],
    [winner, "81", "It takes 0 to 80"],
    [days, "1.5", "It takes a whole number of days, such as 0 or 2"],
    ...["Oct 12", "12 Oct 26", "2026-02-30", "soon", "12 Oct 2026 morning"].map((
      text,
    ) => [due, text, noDate]),
    [
      due,
      "10/12/2026",
      "It could mean 2026-10-12 23:59 or 2026-12-10 23:59, so write the month as a word",
    ],
    [["../bob", "comment"], "x", "That student is not in the marks now"],
  ] as [string[], string, string][];
  for (const [field, text, cause] of refused) deepEqual(await desk.edit(field, text), [422, cause]);
  deepEqual(decisionsOf(box, "ada"), {});

  const dates = {
    "12 Oct 2026": "2026-10-12 23:59",
    "Oct 13, 2026 5pm": "2026-10-13 17:00",
    "14/10/2026 9:30 AM": "2026-10-14 09:30",
    "14 Oct 2026 at noon": "2026-10-14 12:00",
    " 2026-10-15 ": "2026-10-15 23:59",
  };
  // Each edit names the one before as it was typed, as a page that has not caught up does.
  let was = "";
  for (const [typed, saved] of Object.entries(dates)) {
    deepEqual(await desk.edit(due, typed, was), [200, saved]);
    was = typed;
  }
  deepEqual(await desk.edit(style, "7,50"), [200, "7.5"]);
  deepEqual(await desk.edit(winner, "20"), [200, "20"]);
  deepEqual(await desk.edit(winner, "20"), [200, "20"]);
  deepEqual(await desk.edit(winner, "pass"), [409, 'It was changed elsewhere, to "20"']);
  deepEqual(decisionsOf(box, "ada"), {
    points: { Style: 7.5 },
    verdicts: { winner: 0.25 },
    due: "2026-10-15 23:59",
  });
  match(box.read("marks/students/ada/feedback.html"), /20 of 80 points/);
});

systemTest("a file of decisions that cannot be read is never written over", async (box) => {
  await using desk = openDesk(box, passing("ada"));
  for (const broken of [`{ "comment": "Half`, `{ "version": 99 }`]) {
    box.write("marks/decisions/ada.json", broken);
    match((await desk.edit(["ada", "comment"], "Hello"))[1], /ada.json/);
    equal(box.read("marks/decisions/ada.json"), broken);
    doesNotMatch(desk.open.view("student/ada")!.text, /data-field/);
  }
});

systemTest("after a save, each report is current or says that it is not", async (box) => {
  await using desk = openDesk(box, { ...passing("ada"), bob: { judgement: asking("Lower") } });
  const finals = () => box.read("marks/marks.csv").match(/[\d.]*(?=\r\n)/g)!.filter(Boolean);
  const notices = () => box.read("marks/index.html").match(/id="stale"/g)?.length ?? 0;
  const before = desk.open.folder.sheet();
  equal(notices(), 0);

  await desk.edit(["ada", "points", "Style"], "7");
  await desk.edit(["", "answers", "Lower => Too high"], "right");
  deepEqual([finals(), notices()], [["97"], 1]);
  match(box.read("marks/students/ada/feedback.html"), /Final grade: 97 /);
  match(box.read("marks/students/bob/feedback.html"), /90 of 100 points so far/);

  // A `mark` that read the decisions earlier writes its reports now.
  writeReports(desk.open.out, before);
  desk.open.catchUp();
  deepEqual([finals(), notices()], [["97"], 0]);

  box.write("marks/decisions/bob.json", `{ "points": { "Style": 1 } }`);
  desk.open.view("");
  deepEqual([finals(), notices()], [["97", "91"], 1]);

  Deno.removeSync(box.path("marks/marks.csv"));
  Deno.mkdirSync(box.path("marks/marks.csv"));
  deepEqual(await desk.edit(["ada", "points", "Style"], "8", "7"), [200, "8"]);
  match(desk.open.view("student/ada")!.text, /saved, but the reports are behind: .*marks.csv/);
  Deno.removeSync(box.path("marks/marks.csv"));
  desk.open.close();
  deepEqual([finals(), notices()], [["98", "91"], 0]);
});

systemTest("only a file that differs from the student's is kept as mended", async (box) => {
  const judgement = judgementOf({ build: "fail", winner: "unread" });
  await using desk = openDesk(box, { ada: { judgement, files: { "src/a.c": "a\r\nb\r\n" } } });
  const field = ["ada", "mended", "src/a.c"];
  await desk.edit(field, "a;\nb\n", "a\nb\n");
  equal(box.read("marks/mended/ada/src/a.c"), "a;\nb\n");
  match(desk.open.view("student/ada")!.text, /<del>-a<\/del>\n<ins>\+a;<\/ins>\n b/);
  equal((await desk.edit(field, "c\n", "a\nb\n"))[0], 409);
  equal((await desk.edit(["ada", "mended", "../../class.json"], "{}"))[0], 422);
  await desk.edit(field, "a\nb\n", "a;\nb\n");
  deepEqual(box.list("marks/mended/ada/src"), []);
});

systemTest("the desk answers only to its token, its host and its origin", async (box) => {
  await using desk = openDesk(box, passing("ada"));
  const status = (path: string, headers = {}, body?: object) =>
    new Promise((resolve) => {
      const options = { method: body ? "POST" : "GET", headers, agent: false };
      request(new URL(path, desk.address), options, (response) => {
        response.resume().on("end", () => resolve(response.statusCode));
      }).end(body && JSON.stringify(body));
    });
  const edit = { field: `["ada","comment"]`, was: "", text: "Hello", stamp: "" };
  equal(desk.server.addr.hostname, "127.0.0.1");
  deepEqual([
    await status("/index.html"),
    await status(`/${"0".repeat(32)}/view?route=`),
    await status("view?route=", { host: "example.test" }),
    await status("edit", { origin: "http://example.test" }, edit),
    await status("edit", { origin: "null" }, edit),
  ], [403, 403, 403, 403, 403]);
  deepEqual(decisionsOf(box, "ada"), {});
  deepEqual([await status("view?route="), await status("edit", {}, edit)], [200, 200]);

  const token = new URL(desk.address).pathname.split("/")[1];
  doesNotMatch(desk.oneTimeAddress, new RegExp(token));
  deepEqual([await status(desk.oneTimeAddress), await status(desk.oneTimeAddress)], [302, 403]);
});
