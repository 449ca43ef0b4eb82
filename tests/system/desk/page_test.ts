import { writeReports } from "../../../lib/desk/reports.ts";
import { MarksFolder } from "../../../lib/marking/marks_folder.ts";
import { writeSimilarWork } from "../../../lib/marking/similar/similar_work.ts";
import { deepEqual, equal, ok } from "../../support/assert.ts";
import { openPage } from "../../support/browser.ts";
import { judgementOf, submission } from "../../support/class.ts";
import { storeClass } from "../../support/review.ts";
import { systemTest } from "../../support/system.ts";

const MARKUP = `</pre></script><script>console.log("ran")</script><img src=x onerror=alert(1)>`;
const BOARD = Array(14).fill("  -12.34".repeat(14)).join("\n");
const [ANN, LUKASZ, JOHN, ODD] = ["Ann O’Connor", "Łukasz", "John Smith", "<i>Zoë #1 50%"];

systemTest("index.html sorts, finds, and shows source and evidence, offline", async (box) => {
  const files = submission("correct");
  storeClass(box.folder, {
    [ANN]: { judgement: judgementOf({ build: "pass", winner: "pass" }), files },
    [LUKASZ]: { judgement: judgementOf({ build: "pass", winner: "pass" }), files },
    [JOHN]: { judgement: judgementOf({ build: "fail", winner: "unread" }, MARKUP) },
    [ODD]: {
      judgement: judgementOf({ build: "fail", winner: "fail" }, BOARD),
      files: { "<b>.c": `/* one\r\n${MARKUP} */\r\n` },
    },
  });
  writeSimilarWork(box.folder, [ANN, LUKASZ, JOHN, ODD]);
  writeReports(box.folder, new MarksFolder(box.folder).sheet());

  await using browser = await openPage(box.path("index.html"));
  const { page, press, sees, problems } = browser;
  await sees(".figures li:last-child", "45 median points");
  const found = { "O'Connor": ANN, "lukasz": LUKASZ, "Smith John": JOHN, "zoe ": ODD };
  for (const [query, name] of Object.entries(found)) {
    await page.getByRole("searchbox").fill(query);
    await sees(".name", name);
  }
  await page.getByRole("searchbox").fill("nobody");
  await sees("#nobody", "Nobody matches.");

  await press("Escape", "/", "o", "Tab", "ArrowRight", "ArrowRight", "Enter");
  await sees(".name", ODD, JOHN, ANN);
  await press("ArrowDown", "Enter");
  await sees(".check:focus > p", "About winner.");
  await sees(".source h3, .source .hljs-comment", "<b>.c", "/* one", `${MARKUP} */`);
  equal(await page.locator("[data-field]:enabled").count(), 0);
  await press("k");
  await sees(".check:first-of-type dd", MARKUP, "{setting}");
  await press("j");

  await page.getByText("Feedback page").click();
  await sees("h1", ODD);
  for (const [media, width] of [["screen", 1200], ["print", 600]] as const) {
    await page.emulateMedia({ media });
    await page.setViewportSize({ width, height: 800 });
    const fits = await page.locator(".screen").first()
      .evaluate((box) => box.scrollWidth <= box.clientWidth && box.clientHeight < 300);
    ok(fits, `the whole board, unwrapped, in ${media}`);
  }
  await page.emulateMedia({ media: "screen" });
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goBack();
  await press("Escape");
  await sees(".name", ODD, JOHN, ANN);
  await sees(".grid thead th", "Student", "Points", "Final");
  ok(await page.locator("main").evaluate((main) => main.scrollWidth <= main.clientWidth));

  await page.getByText("Similar work (1)").click();
  await page.getByText("100%").click();
  await sees(".side:has(.shared) h2", ANN, LUKASZ);
  deepEqual(problems, []);
}, ["chromium"]);
