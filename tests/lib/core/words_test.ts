import { joinWindowsWords, joinWords } from "../../../lib/core/words.ts";
import { equal } from "../../support/assert.ts";

Deno.test("a command for cmd.exe has double quotes only, and keeps its backslashes", () => {
  for (
    const [word, quoted] of [
      ["C:\\games\\a.txt", "C:\\games\\a.txt"],
      ["my games\\it's.txt", '"my games\\it\'s.txt"'],
      ["my games\\", '"my games\\\\"'],
      ['python "a b.py"', '"python ""a b.py"""'],
      ["a&b%PATH%", '"a&b"^%"PATH"^%""'],
      ["", '""'],
    ]
  ) equal(joinWindowsWords(["run", word]), `run ${quoted}`);
});

Deno.test("a transcript's header is quoted alike on every system", () => {
  equal(joinWords(["a\\b", "a b"]), "'a\\b' \"a b\"");
});
