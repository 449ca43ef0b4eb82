import { request } from "node:http";
import { MarksFolder } from "../../../lib/marking/marks_folder.ts";
import { storeJudgement } from "../../../lib/marking/folder/judged.ts";
import { type Edit, saveEdit } from "../../../lib/desk/server/save_edit.ts";
import { serveDesk } from "../../../lib/desk/server/server.ts";
import { deepEqual, equal, match, throws } from "../../support/assert.ts";
import { openPage } from "../../support/browser.ts";
import { judgementOf } from "../../support/class.ts";
import { startReview, storeClass } from "../../support/review.ts";
import { type Sandbox, systemTest, until } from "../../support/system.ts";

const PASSES = judgementOf({ build: "pass", winner: "pass" });
const FILES = { "main.c": "int main(void) {\n  return 42;\n}\n" };

function decisionsOf(box: Sandbox, name: string) {
  const { version: _, submission: __, ...rest } = JSON.parse(
    box.read(`marks/decisions/${name}.json`),
  );
  return rest;
}

systemTest("an edit changes one field of the file as it is on disk, or nothing", (box) => {
  storeClass(box.path("marks"), { ada: { judgement: PASSES } });
  const file = "marks/decisions/ADA.json";
  const edit = (change: Partial<Edit>) =>
    saveEdit(box.path("marks"), {
      student: "ada",
      setting: "comment",
      was: "",
      text: "x",
      ...change,
    });

  box.write(file, `{ "due": "2026-10-12" }`);
  edit({ text: "Mine.", stamp: "sshown" });
  edit({ setting: "late-days", text: "1", stamp: "slater" });
  equal(JSON.parse(box.read(file)).submission, "sshown");

  box.write(file, `{ "points": { "style": 3, "Gone": 1 }, "comment": "By hand." }`);
  edit({ setting: "points", entry: "Style", was: "3.0", text: "7,5" });
  edit({ setting: "lines", entry: "2:a:b.c", text: "Why?" });
  const expected = {
    points: { style: 7.5, Gone: 1 },
    comment: "By hand.",
    lines: [{ file: "a:b.c", line: 2, comment: "Why?" }],
  };
  throws(() => edit({ was: "Mine." }), /changed elsewhere, to "By hand."/);
  throws(() => edit({ setting: "points", entry: "Style", was: "7.5" }), /wrong "points"/);
  throws(() => edit({ setting: "grade" }), /unknown setting/);
  throws(() => edit({ student: "../bob" }), /no such student/);
  deepEqual([decisionsOf(box, "ADA"), box.list("marks/decisions")], [expected, ["ADA.json"]]);

  for (const broken of [`{ "comment": "Half`, `{ "version": 2 }`]) {
    box.write(file, broken);
    throws(() => edit({}), /ADA.json/);
    equal(box.read(file), broken);
  }
});

systemTest("the desk answers only to its token, its host and its origin", async (box) => {
  storeClass(box.path("marks"), { ada: { judgement: PASSES } });
  const desk = serveDesk(box.path("marks"), () => {});
  await using server = desk.server;
  const status = (path: string, headers = {}, body?: object) =>
    new Promise((resolve) => {
      const options = { method: body ? "POST" : "GET", headers, agent: false };
      request(new URL(path, desk.address), options, (response) => {
        response.resume().on("end", () => resolve(response.statusCode));
      }).end(body && JSON.stringify(body));
    });
  const edit = { student: "ada", setting: "comment", was: "", text: "Hello" };
  equal((server.addr as Deno.NetAddr).hostname, "127.0.0.1");
  deepEqual([
    await status("/index.html"),
    await status(`/${"0".repeat(32)}/view?route=`),
    await status("view?route=", { host: "example.test" }),
    await status("edit", { origin: "http://example.test" }, edit),
    await status("edit", { origin: "null" }, edit),
  ], [403, 403, 403, 403, 403]);
  equal(new MarksFolder(box.path("marks")).sheet().marks[0].decisions.comment, undefined);
  deepEqual([await status("view?route="), await status("edit", {}, edit)], [200, 204]);
});

systemTest(
  "a class is marked by keyboard, and no kill or second tab loses anything",
  async (box) => {
    const out = box.path("marks");
    const phrase = { text: "go lower", outcomes: ["too high", "too low"], expected: "too high" };
    const wording = {
      phrases: [{ ...phrase, isKnown: false, details: [] }],
      otherwise: PASSES.findings.winner,
    };
    const worded = {
      ...PASSES,
      findings: {
        ...PASSES.findings,
        winner: { verdict: "unread", summary: "", wording } as const,
      },
    };
    storeClass(out, {
      ada: { judgement: judgementOf({ build: "pass", winner: "fail" }), files: FILES },
      bob: { judgement: worded, files: FILES, student: { attempts: [{}, {}], attempt: 2 } },
      cy: { judgement: worded },
    });
    await using first = await startReview(box);
    await using browser = await openPage(first.address);
    const { page, press, sees } = browser;
    const saved = () => sees("#status", "Saved");

    await press("n", ..."7.5", "Enter", ..."Tidy work.", "Escape", "e", "p");
    await sees(".rubric tfoot b", "97.5");
    await press("s", "ArrowDown", "Enter", ..."Name it.", "Control+Enter");
    // A comment is offered again only once it is saved.
    await page.locator(`[data-student=bob] #earlier [value="Name it."]`).waitFor({
      state: "attached",
    });
    await press(
      "g",
      "9",
      "c",
      ..."nam",
      "ArrowDown",
      "Enter",
      "Escape",
      "x",
      ..."2026-10-12",
      "Enter",
    );
    await press("d", "1", "a", "Enter");
    await sees(".notice", "Attempt 1 is chosen. Run mark again to judge it.");
    deepEqual([decisionsOf(box, "ada"), decisionsOf(box, "bob")], [{
      points: { Style: 7.5 },
      verdicts: { winner: "pass" },
      comment: "Tidy work.",
      lines: [{ file: "main.c", line: 2, comment: "Name it." }],
    }, {
      "points": { Style: 9 },
      "comment": "Name it.",
      "due": "2026-10-12 23:59",
      "late-days": 1,
      "attempt": 1,
    }]);
    await press("Enter");
    await page.getByText("Phrases").click();
    await sees(".phrase:focus h2", "“go lower”");
    await press("1");
    await sees("nav label", "1 of 3 students left");
    await until("marks.csv", () => /^bob,pass,pass,99,.*,89\r/m.test(box.read("marks/marks.csv")));

    await first.stop("SIGKILL");
    await press("2");
    await sees("#status", "Not saved.");
    storeJudgement(out, "ada", { key: "", judgement: { ...PASSES, work: "resubmitted" } });
    await using second = await startReview(box);
    await page.goto(second.address);
    await sees(".chart code", "winner");
    deepEqual(decisionsOf(box, "class/phrases"), { phrases: { "go lower": "too low" } });
    await press("n", "y");
    await sees(".rubric tfoot th", "Final grade");

    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByLabel("Comment for the student").fill("From another tab.");
    await page.locator("[data-saved='From another tab.']").waitFor();
    await other.locator("#status", { hasText: /^Saved$/ }).waitFor();
    await other.close();
    await press("g", "8");
    box.write("marks/decisions/ada.json", `{ "points": { "Style": 2 }, "comment": "By hand." }`);
    await press("Enter");
    await page.getByText("Keep mine").click();
    await saved();
    await press("g", ".", ".", "Enter");
    await page.getByText("Discard mine").click();
    await page.locator("[data-saved='8']").waitFor();
    await press("g", "6");
    await page.reload();
    await sees(".rubric tfoot b", "96");
    deepEqual(decisionsOf(box, "ada"), { points: { Style: 6 }, comment: "By hand." });

    equal((await second.stop("SIGINT")).code, 130);
    match(box.read("marks/students/ada/feedback.html"), /Final grade: 96 of 100.*By hand/s);
    deepEqual(browser.problems.filter((text) => !text.startsWith("Failed to load")), []);
  },
  ["chromium"],
);
