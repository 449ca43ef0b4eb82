import { markOf } from "../../../lib/marking/grading/marks.ts";
import { writeReports } from "../../../lib/marking/folder/reports.ts";
import { readRubric } from "../../../lib/marking/grading/rubric.ts";
import { deepEqual, equal } from "../../support/assert.ts";
import { openPage } from "../../support/browser.ts";
import { judgementOf } from "../../support/class.ts";
import { systemTest } from "../../support/system.ts";

const PRINTED =
  `  </pre></template><script>console.log("ran")</script>\n\n<img src=x onerror=alert(1)>`;
const ODD_NAME = "<i>Zoë #1";

systemTest("index.html sorts, finds and shows evidence by keyboard, offline", async (box) => {
  const checks = [{ id: "build", title: "It builds" }, { id: "winner", title: "It is fair" }];
  const rubric = readRubric(undefined, { build: 1, winner: 2 }, ["build", "winner"]);
  const scheme = { title: "Game", checks, rubric, late: [10] };
  const marks = ([["first", "pass"], ["second", "unread"], [ODD_NAME, "fail"]] as const)
    .map(([name, winner]) =>
      markOf({ name, folder: name }, judgementOf({ build: "pass", winner }, PRINTED), scheme)
    );
  writeReports(box.folder, { scheme, marks, waiting: 0, warnings: [] });

  await using browser = await openPage(box.path("index.html"));
  const { page, problems } = browser;
  const texts = (selector: string) => page.locator(`${selector}:visible`).allTextContents();
  async function press(...keys: string[]) {
    for (const key of keys) await page.keyboard.press(key);
  }
  deepEqual([await texts(".look b"), await texts(".chart code")], [["second"], ["winner"]]);

  await press("Tab", "Tab", "Tab", "Tab", "ArrowRight", "ArrowRight", "Enter");
  deepEqual(await texts(".name"), [ODD_NAME, "second", "first"]);
  deepEqual(await texts(".grid [data-check=winner]"), ["✕", "?", "✓"]);
  await press("ArrowDown", "Enter");
  deepEqual([await texts("dialog h2"), await texts("dialog pre")], [[ODD_NAME], [
    PRINTED,
    "{setting}",
  ]]);
  await press("Escape", "ArrowUp", "Enter");
  deepEqual(await texts(".name"), ["first", "second", ODD_NAME]);

  await press("Shift+Tab", "z", "o", "e");
  deepEqual(await texts(".name"), [ODD_NAME]);
  await press("Tab", "ArrowDown", "Enter");
  await page.getByText("Feedback page").click();
  equal(await page.locator("h1", { hasText: "Zoë" }).textContent(), ODD_NAME);
  deepEqual(problems, []);
}, ["chromium"]);
