import { rpsls } from "../../../assignments/rpsls/assignment.ts";
import { readSourceTree } from "../../../lib/judge/build/source_tree.ts";
import { deepEqual, equal } from "../../support/assert.ts";
import { asSubmitted, type Files } from "../../support/class.ts";

const GAME = "int main() { /* rock, paper, Spock */ }";
const ARM_GAME = "main: // rock, paper, Spock";

Deno.test("the game is told from what else was handed in", () => {
  const cases: [string, Files][] = [
    ["z.c", { "bit.c": "int main() {}", "z.c": '#include "y.h"\nint main() {}', "y.c": "Spock" }],
    ["a1/src/x.c", { "old/x.c": GAME, "a1/src/x.c": GAME, "a1/src/x copy.c": GAME }],
    ["x.c", { "x.c": GAME, "rules.c": "/* main() calls findWinner, humanPick for rock, paper */" }],
    ["x.asm", {
      "x.asm": ARM_GAME,
      "x.s": ARM_GAME,
      "x.c": GAME,
      Makefile: "m4 x.asm; cc -o x.out",
    }],
    ["x.c", { "x.c": GAME, "x.s": "main: pushq %rbp # rock, paper, Spock, lizard" }],
    ["x.c", { "x.c": GAME, "check.py": "rock, paper, Spock, lizard" }],
    ["go.py", { "go.py": "import rules", "rules.py": "Spock", "test_go.py": "import go, Spock" }],
  ];
  for (const [entry, files] of cases) {
    equal(readSourceTree(asSubmitted(files), rpsls.hints).entry?.path, entry);
  }
});

Deno.test("a second game is a rival, and the nearest Makefile above the game is its own", () => {
  const files = { "a/src/main.c": GAME, "a/makefile": "", "b/v2.c": GAME, "b/c/Makefile": "" };
  const { alternatives, makefile, language } = readSourceTree(asSubmitted(files), rpsls.hints);
  deepEqual([alternatives.map(({ path }) => path), makefile?.path, language.name], [
    ["b/v2.c"],
    "a/makefile",
    "C",
  ]);
});

Deno.test("a game that the Makefile leaves out is no rival of the one that it builds", () => {
  const files = { "v1.c": GAME, "v2.c": GAME, "Makefile": "game: v2.o" };
  const { entry, alternatives } = readSourceTree(asSubmitted(files), rpsls.hints);
  deepEqual([entry?.path, alternatives], ["v2.c", []]);
});
