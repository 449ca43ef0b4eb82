import { laidOver } from "../../../lib/judge/submission/overlay.ts";
import { deepEqual } from "../../support/assert.ts";
import { asSubmitted } from "../../support/class.ts";

Deno.test("a file replaces the one of its name that it fits best, and a backup only a backup", () => {
  const filesAt = (paths: string, text: (path: string) => string) =>
    asSubmitted(Object.fromEntries(paths.split(" ").map((path) => [path, text(path)])));
  // The later files, the earlier ones, and which later file is then at each path.
  const cases: [string, string, Record<string, string>][] = [
    ["A.py", "hw/a.py", { "hw/a.py": "A.py" }],
    ["a.py old/a.py", "a.py", { "a.py": "a.py", "old/a.py": "old/a.py" }],
    ["old/a.py", "a.py", { "a.py": "", "old/a.py": "old/a.py" }],
    ["a.py", "hw/a.py hw/old/a.py", { "hw/a.py": "a.py", "hw/old/a.py": "" }],
    ["2/a.c 2/x/a.c", "1/a.c 1/x/a.c", { "1/a.c": "2/a.c", "1/x/a.c": "2/x/a.c" }],
    ["a.c", "x/a.c y/a.c", { "a.c": "a.c", "x/a.c": "", "y/a.c": "" }],
    ["x/a.c y/a.c", "a.c", { "a.c": "", "x/a.c": "x/a.c", "y/a.c": "y/a.c" }],
  ];
  for (const [later, earlier, expected] of cases) {
    const files = laidOver(filesAt(later, (path) => path), filesAt(earlier, () => ""));
    const texts = files.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]);
    deepEqual(Object.fromEntries(texts), expected);
  }
});
