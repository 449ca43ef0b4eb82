import { commonFiles } from "../../../lib/replay/record/common_files.ts";
import { chooseScreens } from "../../../lib/replay/record/golden_kind.ts";
import { isEmptied } from "../../../lib/replay/record/moving_parts.ts";
import { isAllWildcards } from "../../../lib/replay/compare/wildcard.ts";
import type { Capture } from "../../../lib/replay/run/capture.ts";
import { goneLines } from "../../../lib/replay/transcript/screens.ts";
import { deepEqual, equal } from "../../support/assert.ts";

const screen = (...rows: string[]) => `=== start ===\n${rows.map((row) => `|${row}\n`).join("")}`;

function kindOf(screens: string[], field = {}, hasRedrawn = false) {
  const capture = { screens, hasRedrawn, fields: [field] } as unknown as Capture;
  return chooseScreens(capture, false) ?? "text";
}

Deno.test("screens are kept where they hold what the text does not", () => {
  equal(kindOf([screen("«bold»Welcome«/»", "Name:"), screen("«bold»Welcome«/»")]), "text");
  equal(kindOf([screen("Menu")], {}, true), "text");
  equal(kindOf([screen("«on-red»  «/»")]), "screens");
  equal(kindOf([screen("Guess:"), screen("«green»c«/» «yellow»r«/»")]), "screens");
  equal(kindOf([screen("«red»X«/» «blue»X«/»")]), "screens");
  equal(kindOf([screen("«red»Menu«/»")], {}, true), "screens");
  equal(kindOf([screen("Menu")], { isFullScreen: true }), "screens");
  const cursorAt = (column: number) => `${screen("1 2")}cursor: row 1, column ${column}\n`;
  equal(kindOf([cursorAt(1), cursorAt(3)], { takesKeys: true }), "screens");
  equal(kindOf(["=== start ===\n>Rules\n|«reverse»Play«/»\n"]), "screens and text");
});

Deno.test("the lines that a screen no longer shows are kept, even if they repeat", () => {
  deepEqual(goneLines("a\nb\nb\nlong line\n> ", ["b", "long l", "ine", ">"]), ["a", "b"]);
});

Deno.test("files are compared as far as they repeat", () => {
  const run = (pid: string, random: string) =>
    new Map(
      Object.entries({
        ".cache/x": "1",
        "key": random,
        "log": `started as ${pid} with 3 lives\nall done`,
        "notes": "milk",
        [`out/run-${random}.tmp`]: "",
        "out/sum": "3",
      }).map(([path, text]) => [path, `--- ${path} ---\n${text}\n`]),
    );
  const runs = [run("17", "abcdef"), run("18", "abXYZf")];
  const { sections, leftOut } = commonFiles(runs, true);
  deepEqual(leftOut, [".cache", "key", "out/run-[..].tmp"]);
  deepEqual([...sections.keys()], ["log", "notes", "out/sum"]);
  equal(sections.get("log"), "--- log ---\nstarted as [..] with 3 lives\nall done\n");
  const unpinned = commonFiles(runs, false).sections.get("log");
  equal(unpinned, "--- log ---\nstarted as[..]with[..]lives\nall done\n");
});

Deno.test("a golden is emptied if wildcards cover what the inputs brought about", () => {
  const title = "A long title that is on every one of the screens";
  const run = [screen(title, "x....o.."), screen(title, ".x...o..")];
  equal(isEmptied([screen(title, "[..]"), screen(title, "[..]")], run), true);
  equal(isEmptied([screen("A[..]", "x....o.."), screen("A[..]", ".x...o..")], run), true);
  equal(isEmptied([screen(title, "x...[..]"), screen(title, ".x..[..]")], run), false);
  const isAll = (text: string) => isAllWildcards(new TextEncoder().encode(text));
  deepEqual(["[...]\n", screen("[..]"), screen("a[..]"), ""].map(isAll), [
    true,
    true,
    false,
    false,
  ]);
});
