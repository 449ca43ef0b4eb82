// The marker's page in real browsers. They are heavy, so the tests share one, and are in one file.

import { writeReports } from "../../../lib/desk/reports.ts";
import { MarksFolder } from "../../../lib/marking/marks_folder.ts";
import { writeSimilarWork } from "../../../lib/marking/similar/similar_work.ts";
import { deepEqual, equal, match, ok } from "../../support/assert.ts";
import { eventually, launch, openPage } from "../../support/browser.ts";
import { judgementOf, storeClass, submission } from "../../support/class.ts";
import {
  asking,
  decisionsOf,
  FAILS,
  FILES,
  openDesk,
  PASSES,
  passing,
} from "../../support/desk.ts";
import { startReview } from "../../support/review.ts";
import { ROOT, type Sandbox, systemTest } from "../../support/system.ts";

type Browser = Awaited<ReturnType<typeof launch>>;

let chromium: Promise<Browser> | undefined;

async function closeChromium() {
  await (await chromium)?.close();
  chromium = undefined;
}

Deno.test.afterAll(closeChromium);

function browserTest(
  name: string,
  body: (box: Sandbox, browser: Browser) => Promise<void>,
  needs: string[] = [],
) {
  const test = async (box: Sandbox) => body(box, await (chromium ??= launch("chromium")));
  systemTest(name, test, ["chromium", ...needs]);
}

const COMMENT = ".panel > .comment textarea";

/** Questions, points, part credit and comments, typed far ahead of a slow desk. */
async function markAhead(box: Sandbox, browser: Browser) {
  await using desk = openDesk(box, {
    ada: { judgement: asking("Go lower"), files: FILES },
    bob: { judgement: asking("Go lower"), files: FILES },
    cy: { judgement: asking("Go higher"), files: FILES },
    ...passing("dee", "eve", "fay"),
  });
  await using tab = await openPage(browser, desk.oneTimeAddress);
  const { type, sees, slowDown } = tab;
  await type("n");
  await sees(".question .lines pre", "Too high", "Go lower", "Too high", "Go higher");
  await sees(".question .hint b", "2 students wait:", "1 student waits:");
  await sees(
    ".question:focus .answers span",
    "2 checks pass, for 160 points in all.",
    "2 checks fail.",
  );

  await slowDown(60);
  await type("pfn7.5{Enter}cTidy wrok{Backspace}{Backspace}{Backspace}ork, Zoë.{Control+Enter}");
  await type("9{Enter}s{ArrowDown}{Enter}Name it.{Escape}ctid{ArrowDown}{Enter}{Escape}n");
  await type("8{Enter}e20n10n10n10n");
  await sees("nav label", "Every grade is final");
  await sees(".grid td:last-child", "97.5", "99", "38", "100", "100", "100");
  deepEqual(["ada", "bob", "cy", "fay"].map((name) => decisionsOf(box, name)), [
    { points: { Style: 7.5 }, comment: "Tidy work, Zoë." },
    {
      points: { Style: 9 },
      comment: "Tidy work, Zoë.",
      lines: [{ file: "main.c", line: 2, comment: "Name it.", code: "return 42;" }],
    },
    { points: { Style: 8 }, verdicts: { winner: 0.25 } },
    { points: { Style: 10 } },
  ]);

  await tab.page.goto(`file://${box.path("marks/index.html")}`);
  await sees("h1, nav label", "6 of 6 students left", "Game");
  match(await tab.page.$eval("#stale", ({ textContent }) => textContent), /is behind/);
}

browserTest("no key is dropped, or given to the wrong student", markAhead);

browserTest("a bad value saves nothing, and holds every shortcut back", async (box, browser) => {
  await using desk = openDesk(box, passing("ada", "bob"));
  box.write("marks/decisions/ada.json", `{ "points": { "Style": 6 }, "comment": "Good." }`);
  await using tab = await openPage(browser, `${desk.address}#student/ada`);
  const { page, type, sees } = tab;
  for (const text of ["1o", "perfect", "effort", "-3", "7/10", "11"]) {
    await type(`g${text}n{Enter}{Control+Enter}`);
    await sees("[aria-invalid]:focus", `${text}n`);
    await sees("#problem", "It takes 0 to 10. Esc cancels.");
    await sees(".rubric tfoot th", "Not final: a change is not saved");
    await type("{Escape}");
  }
  await type("g5{Escape}");
  await sees(".rubric input", "6");
  await type("perfect");
  await sees("#said", "“perfect” did nothing: no field has the focus. ? lists the keys.");
  await type("{Home}effort");
  await sees("#said", "“effort” did nothing: no field has the focus. ? lists the keys.");
  await type("{Control+Enter}keep");
  await sees("#said", "“p” did nothing: no field has the focus. ? lists the keys.");
  await type("{Control+Enter}kg8{Enter}n");
  await sees("#said", "ada, Style: 8");
  await sees("h1", "bob");
  await type("{Escape}just");
  await sees("#said", "“just” did nothing: no field has the focus. ? lists the keys.");
  await type("{Control+Enter}4j9");
  await sees("#said", "“9” did nothing: no field has the focus. ? lists the keys.");
  deepEqual(decisionsOf(box, "bob"), { points: { Style: 4 } });

  await type("{Home}/ada{Enter}xOct 12{Enter}{Control+Enter}");
  await sees("[aria-invalid]:focus", "Oct 12");
  await page.click("nav .tabs a");
  await type(" 2026{Enter}");
  await sees("#said", "ada, due: 2026-10-12 23:59");

  deepEqual(decisionsOf(box, "ada"), {
    points: { Style: 8 },
    comment: "Good.",
    due: "2026-10-12 23:59",
  });
});

browserTest("a word outside a field changes nothing, and shortcuts do", async (box, browser) => {
  await using desk = openDesk(box, passing("ada"));
  await using tab = await openPage(browser, `${desk.address}#student/ada`);
  const { type, sees } = tab;
  const ignored = (text: string) =>
    sees("#said", `“${text}” did nothing: no field has the focus. ? lists the keys.`);
  await type("7{Enter}e5{Enter}");
  for (const text of ["effect", "Effect", "feedback", "pass", "function", "unused", "fee is 2"]) {
    await type(`{Pause}e{Pause}${text}{Backspace}{Enter}`);
    await ignored(text);
    deepEqual(decisionsOf(box, "ada"), { points: { Style: 7 }, verdicts: { build: 0.5 } });
  }
  await type("g3 cases");
  await sees("[aria-invalid]:focus", "3 cases");

  await type("{Escape}gcFine.{Escape}");
  await sees("#said", "ada, comment: Fine.");

  await type("efepfuGood");
  await ignored("Good");
  deepEqual(decisionsOf(box, "ada").verdicts, { build: "fail", winner: "pass" });
  await type("{Pause}ep{Pause}oops");
  await ignored("oops");
  await type("{Pause}eefc Why?{Escape}");
  await sees("#said", "ada, comment: Fine. Why?");
  deepEqual(decisionsOf(box, "ada").verdicts, { build: "pass", winner: "fail" });
  await type("{Pause}un{Pause}{Escape}oops");
  await ignored("oops");
  equal(decisionsOf(box, "ada").comment, "Fine.");
});

browserTest("each change is named, and can be undone", async (box, browser) => {
  await using desk = openDesk(box, passing("ada", "bob"));
  await using tab = await openPage(browser, `${desk.address}#student/ada`);
  const { page, type, sees } = tab;
  await page.click("[data-check=build] [value=fail]", { count: 2 });
  await sees("#said", "ada, build: fail");
  await type("g7{Enter}c");
  await type("A long remark.", 60);
  await type("{Control+Enter}3n");
  await sees("nav label", "Every grade is final");

  await type("{Control+z}");
  await sees("#said", "Undone. bob, Style: none");
  await type("{Control+z}");
  await sees("#said", "Undone. ada, comment: none");
  deepEqual(decisionsOf(box, "ada"), { points: { Style: 7 }, verdicts: { build: "fail" } });
  await type("d2{Enter}x12 Oct 2026{Enter}u");
  await sees(".timing input", "2", "");
  await type("uuuu");
  await sees("#said", "There is nothing to undo.");
  deepEqual([decisionsOf(box, "ada"), decisionsOf(box, "bob")], [{}, {}]);
});

browserTest("accents keep their place, and Ctrl+Z keeps to its field", async (box, browser) => {
  await using desk = openDesk(box, passing("ada"));
  await using tab = await openPage(browser, `${desk.address}#student/ada`);
  const input = await tab.page.createCDPSession();
  const release = await tab.holdRequests();
  await tab.type("8cTr");
  await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead" });
  await input.send("Input.imeSetComposition", { text: "`", selectionStart: 1, selectionEnd: 1 });
  await input.send("Input.insertText", { text: "è" });
  await release();
  await tab.sees(COMMENT, "Trè");
  await tab.type("s bien");
  await tab.page.waitForSelector("[data-saved='Très bien']");
  await tab.page.focus(".rubric input");
  await tab.type(`{End}.5${"{Control+z}".repeat(4)}{Enter}`);
  await tab.sees("main:focus h1", "ada");
  deepEqual(decisionsOf(box, "ada"), { points: { Style: 8 }, comment: "Très bien" });
});

browserTest("a second tab takes no letter, and overwrites nothing", async (box, browser) => {
  await using desk = openDesk(box, passing("ada"));
  await using tab = await openPage(browser, `${desk.address}#student/ada`);
  const other = await tab.openTab(tab.page.url());
  const long = "Every letter of this long comment has to reach the disk. ".repeat(2);
  await tab.page.bringToFront();
  await tab.slowDown(150);
  await tab.type("{Escape}c");
  await tab.type(long, 10);
  await tab.sees("#status", "Saved");
  equal(decisionsOf(box, "ada").comment, long);

  await other.page.bringToFront();
  await other.sees(COMMENT, long.trim());
  await other.type("{Escape}cTheirs.{Escape}");
  await eventually(() => decisionsOf(box, "ada").comment, `${long}Theirs.`);
  await tab.page.bringToFront();
  await tab.page.waitForSelector("[data-saved$='Theirs.']");
  await tab.type("Mine.");
  // The comment may be refused in pieces, and each piece has buttons of its own.
  await tab.page.waitForFunction(() =>
    document.querySelector("#unsaved p")?.textContent.includes("Mine.” is not saved")
  );
  await tab.sees("#unsaved button", "Keep mine", "Discard mine");
  await tab.sees(COMMENT, `${long}Mine.`);
  await other.sees("#status", "Saved");
  await tab.page.locator("#unsaved button").click();
  await eventually(() => decisionsOf(box, "ada").comment, `${long}Mine.`);
});

browserTest("no kill of review, and no reload, loses an edit", async (box, browser) => {
  storeClass(box.path("marks"), passing("ada", "bob"));
  await using first = await startReview(box);
  await using tab = await openPage(browser, `${first.address}#student/ada`);
  const { page, type, sees } = tab;
  await first.stop("SIGKILL");
  await type("7n9n");
  await sees("#waiting", "Keys that wait: 9n");
  await sees(
    "#status",
    "Not saved: review does not answer. If it has stopped, start it again.",
  );
  await type("{Escape}");
  await sees("#said", "These keys did nothing: 9n");

  storeClass(box.path("marks"), {
    ...passing("bob"),
    ada: { judgement: { ...PASSES, work: "resubmitted" } },
  });
  await using second = await startReview(box);
  await page.goto(`${second.address}#student/ada`);
  await page.waitForSelector("[aria-keyshortcuts=y]");
  match(await page.$eval(".notice", (notice) => notice.textContent), /Style.*work/s);
  await page.focus("main");
  await type("y");
  await sees(".rubric tfoot :is(th, b)", "Final grade", "97");
  await type("g6");
  await page.reload();
  await sees(".rubric tfoot b", "96");

  await second.stop("SIGKILL");
  await type("ef{Home}g5{Enter}");
  await using third = await startReview(box);
  const opened = await tab.openTab(`${third.address}#student/ada`);
  await opened.sees(".rubric tfoot b", "85");
  await page.bringToFront();
  await type("uu");
  await sees(".rubric tfoot b", "96");

  equal((await third.stop("SIGINT")).code, 130);
  deepEqual([decisionsOf(box, "ada"), decisionsOf(box, "bob")], [{ points: { Style: 6 } }, {}]);
  ok(!box.read("marks/index.html").includes('id="stale"'));
});

browserTest("the page follows mark, and a key stays with its check", async (box, browser) => {
  await using desk = openDesk(box, passing("ada"));
  await using tab = await openPage(browser, `${desk.address}#student/ada`);
  const { type, sees } = tab;
  await type("8{Enter}e");
  await sees(".rubric tfoot :is(th, b)", "Final grade", "98");
  storeClass(box.path("marks"), { ada: { judgement: { ...FAILS, work: "resubmitted" } } });
  await sees(".rubric tfoot :is(th, b)", "So far", "18");
  await type("f");
  await sees("#said", "ada, build: fail");

  await type("g9{Enter}");
  await sees(".rubric tfoot :is(th, b)", "Final grade", "9");
  await type("u");
  await sees(".rubric tfoot :is(th, b)", "So far", "8");
});

browserTest("a confirmation can be undone, and no word makes one", async (box, browser) => {
  await using desk = openDesk(box, passing("ada"));
  await desk.edit(["ada", "points", "Style"], "8");
  storeClass(box.path("marks"), { ada: { judgement: { ...PASSES, work: "resubmitted" } } });
  await desk.edit(["ada", "comment"], "Better.");
  await using tab = await openPage(browser, `${desk.address}#student/ada`);
  const { type, sees } = tab;
  const waiting = "You gave 8 points for Style before the work changed.Confirm y";
  await type("y");
  await sees(".rubric tfoot th", "Final grade");
  await type("u");
  await sees("#said, .marking .notice", waiting, "Undone. ada, decisions: waiting");
  for (const text of ["yes", "syntax"]) {
    await type(`{Pause}${text}`);
    await sees("#said", `“${text}” did nothing: no field has the focus. ? lists the keys.`);
    await sees(".marking .notice, .rubric tfoot th", waiting, "So far");
  }
});

const MARKUP = `</pre></script><script>console.log("ran")</script><img src=x onerror=alert(1)>`;
const [ANN, JOHN, ODD] = ["Ann O’Connor", "John Smith", "<i>Zoë #1 50%"];

browserTest("index.html sorts, finds, and shows source and evidence", async (box, browser) => {
  const others = Array.from({ length: 40 }, (_, index) => `Student ${index + 10}`);
  storeClass(box.folder, {
    [ODD]: { judgement: FAILS, files: { "<b>.c": `/* one\r\n${MARKUP} */\r\n` } },
    ...passing(ANN, ...others),
    [JOHN]: { judgement: judgementOf({ build: "fail", winner: "unread" }, MARKUP) },
    zed: { judgement: asking("Lower") },
  });
  box.write(`decisions/${ANN}.json`, `{ "points": { "Style": 7 }, "comment": "Good." }`);
  writeReports(box.folder, new MarksFolder(box.folder).sheet());
  await using tab = await openPage(browser, box.path("index.html"));
  const { page, type, sees } = tab;
  const controls = "input:not([type=search]), #view textarea, [data-field], [data-request]";

  await type("/connor ann");
  await sees(".name", ANN);
  await type("{Enter}");
  await sees(".rubric td b:nth-child(2), .comment p", "7", "Good.");
  await sees(controls);
  await type("n");
  await sees(
    ".answers p",
    "If right: 1 check passes, for 80 points in all.",
    "If wrong: 1 check fails.",
  );
  await sees(controls);
  await type("/nobody");
  await sees("#nobody", "Nobody matches.");

  await type("{Escape}/{Backspace}{Tab}{End}{ArrowLeft}{Enter}{ArrowDown}");
  await sees(":focus", JOHN);
  await type("{Enter}");
  await sees(".check:first-of-type dd", MARKUP, "{setting}");
  await type("j");
  await sees(".source h3, .source .hljs-comment", "<b>.c", "/* one", `${MARKUP} */`);
  await type("j");
  await sees("h1", "zed");

  await type("{Escape}");
  await sees(":focus", "zed");
  await type("{ArrowDown}".repeat(30));
  await sees(":focus", "Student 39");
  const place = () => page.$eval("main", (main) => main.scrollTop);
  const top = await place();
  await type("{Enter}");
  await sees("h1", "Student 39");
  await type("{Escape}");
  await sees(":focus", "Student 39");
  deepEqual([top > 0, await place()], [true, top]);
});

browserTest(
  "] shows the matching parts of a pair whose functions were reordered",
  async (box, browser) => {
    const { "main.c": main, "game.c": game } = submission("correct");
    const gap = "\n".repeat(80);
    storeClass(box.folder, {
      ada: { judgement: PASSES, files: { "a.c": main + gap + game } },
      bob: { judgement: PASSES, files: { "b.c": game + gap + main } },
    });
    writeSimilarWork(box.folder, ["ada", "bob"]);
    writeReports(box.folder, new MarksFolder(box.folder).sheet());
    await using tab = await openPage(browser, box.path("index.html"));
    await tab.page.click("[href='#similar']");
    await tab.page.locator(".look a").click();
    for (const mark of ["int main", "int findWinner"]) {
      const isInSight = () =>
        tab.page.$$eval(".source", (panes, mark) =>
          panes.map((pane) => {
            const lines = [...pane.querySelectorAll(".matched")];
            const { top } = lines[0].getBoundingClientRect();
            return top > 0 && top < 400 && lines.some((line) => line.textContent.includes(mark));
          }), mark);
      await eventually(isInSight, [true, true]);
      await tab.type("]");
    }
  },
);

browserTest("a board keeps its shape, and print stays readable", async (box, browser) => {
  const screens = {
    numbers: Array(14).fill("  -12.34".repeat(14)),
    emoji: Array(4).fill("⬜💣".repeat(12)),
    long: Array(6).fill("a very long line ".repeat(14)),
  };
  const students = Object.entries(screens).map(([name, lines]) =>
    [name, { judgement: judgementOf({ build: "pass", winner: "fail" }, lines.join("\n")) }] as const
  );
  storeClass(box.folder, Object.fromEntries(students));
  writeReports(box.folder, new MarksFolder(box.folder).sheet());
  await using tab = await openPage(browser, box.path("index.html"));
  async function measure(name: string, width: number, media: string) {
    await tab.page.setViewport({ width, height: 800 });
    await tab.page.emulateMediaType(media);
    await tab.page.goto(`file://${box.path(`students/${name}/feedback.html`)}`);
    return tab.page.$eval("pre", (pre) => {
      const { fontSize, lineHeight } = getComputedStyle(pre);
      const rows = Math.round(pre.clientHeight / parseFloat(lineHeight));
      return { rows, pixels: parseFloat(fontSize), fits: pre.scrollWidth <= pre.clientWidth };
    });
  }
  equal((await measure("emoji", 320, "screen")).rows, 4);
  const [board, long] = [
    await measure("numbers", 680, "print"),
    await measure("long", 680, "print"),
  ];
  deepEqual([board.rows, board.fits, board.pixels >= 8], [14, true, true]);
  deepEqual([long.fits, long.pixels >= 12], [true, true]);
});

browserTest("a class goes through mark, review and grades", async (box, browser) => {
  const model = Deno.readTextFileSync(`${ROOT}/examples/parcel/solution/parcel.c`);
  const rubric = { build: 10, light: 40, heavy: 40, Style: 10 };
  box.write("parcel/assignment.json", JSON.stringify({ rubric }));
  box.write("parcel/solution/parcel.c", model);
  box.write("parcel/tests/light.txt", "2\n1\n");
  box.write("parcel/tests/heavy.txt", "31\n2\n");
  box.write("class/ada/parcel.c", model.replace("It goes by post.", "A normal parcel"));
  box.write("class/bob/parcel.c", model.replace("return 0;", "return 0"));
  await box.reprise("mark parcel class");
  await using review = await startReview(box);
  await using tab = await openPage(browser, review.address);
  const { page, type, sees } = tab;

  await type("np");
  await page.locator("[data-request=keep-answers]").click();
  await sees("#said", `The answers are kept in ${box.path("parcel/assignment.json")}.`);
  deepEqual(Object.values(JSON.parse(box.read("parcel/assignment.json")).answers), [true]);
  await type("n7.5{Enter}s{ArrowDown}{Enter}Why <this>?{Control+Enter}m;{Escape}R");
  await sees("ins", "+  return 0;");
  await sees("nav:not([data-waiting]) ~ main .rubric tfoot b", "80");
  await type("e5{Enter}g6{Enter}");
  await sees("nav label", "Every grade is final");

  box.write("sheet.csv", "Username,Parcel Points Grade\nada,\nbob,\n");
  await box.reprise("grades marks --gradebook sheet.csv");
  match(box.read("marks/upload/grades.csv"), /ada,97.5\nbob,91\n/);
  match(box.read("marks/students/ada/feedback.html"), /Final grade: 97.5 .*Why &#60;this/s);
  match(box.read("marks/students/bob/feedback.html"), /<ins>\+ +return 0;.*Earned 5 of 10/s);
}, ["bwrap", "gcc", "nm"]);

systemTest("the same keys do the same in Firefox", async (box) => {
  await closeChromium();
  await using firefox = await launch("firefox-esr");
  await markAhead(box, firefox);
}, ["firefox-esr"]);
