// The three commands on the example, as a marker runs them.

import { deepEqual, equal, match } from "../../support/assert.ts";
import { openPage } from "../../support/browser.ts";
import { startReview } from "../../support/review.ts";
import { ROOT, systemTest } from "../../support/system.ts";

const points = (digits: string) => [...digits].flatMap((digit) => [digit, "Enter"]);

systemTest("a download goes through mark, review and grades", async (box) => {
  const mark = ["mark", "rpsls", `${ROOT}/examples/download.zip`, "--due", "2026-10-09 23:59"];
  const grades = ["grades", "marks", "--gradebook", `${ROOT}/examples/exported.csv`];
  const uploaded = () =>
    box.read("marks/upload/grades.csv").trim().split("\n").slice(1).map((row) => row.split(",")[3]);
  match(
    (await box.reprise(mark, { env: { TZ: "America/Edmonton" } })).stdout,
    /^Layout: d2l.*\nDue: 2026-10-09 23:59, in the time zone America\/Edmonton\n.*12.5%/,
  );
  await using review = await startReview(box);
  await using browser = await openPage(review.address);
  const { press, sees, problems } = browser;
  async function find(name: string, whole: string) {
    await press("Escape", "/", ...name, "Enter");
    await sees("h1", whole);
  }

  await find("late", "Day Late");
  await press(..."7.5", "s", "ArrowDown", "Enter", ..."Why <this>?", "Escape");
  await find("again", "Sent Again");
  await press("8", "a", "Enter");
  await sees(".notice:first-child", "Attempt 1 is chosen. Run mark again to judge it.");

  const marking = box.reprise(mark);
  await find("semi", "Missing Semicolon");
  await press(...points("01000"), "Escape");
  await find("time", "On Time");
  await press(..."10", "Escape");
  match((await marking).stdout, /1 judged[^]*Next: reprise review marks\n$/);
  const refused = await box.reprise(grades);
  deepEqual([refused.code, /^Sent Again is open/.test(refused.stderr)], [2, true]);
  await box.reprise([...grades, "--partial"]);
  deepEqual(uploaded(), ["100", "80", "", "1", ""]);

  await sees("nav:not([data-waiting]) label", "1 of 4 students left");
  await press("n", "y", ...points("1234"));
  await sees("nav label", "Every grade is final");
  equal((await box.reprise(grades)).code, 0);
  deepEqual(uploaded(), ["100", "80", "18", "1", ""]);
  match(box.read("marks/students/Day Late/feedback.html"), /Final grade: 80 .*Why &#60;this/s);
  deepEqual(problems, []);
}, ["bwrap", "gcc", "make", "nm", "chromium"]);
