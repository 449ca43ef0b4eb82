import { below, randomSeeded } from "../../../lib/core/random.ts";
import { languageOf } from "../../../lib/judge/languages/all.ts";
import { signsOfCompiler as signs } from "../../../lib/judge/languages/native/compiler_output.ts";
import { similarPairs } from "../../../lib/marking/similar/pairs.ts";
import { tokensOf } from "../../../lib/marking/similar/tokens.ts";
import { deepEqual, equal, match, ok } from "../../support/assert.ts";
import { disguised } from "../../support/disguise.ts";

/** Six functions of eight lines, which share nothing with those of another seed but by chance. */
function program(seed: number) {
  const prng = randomSeeded(seed);
  const any = (choices: string) => choices.split(" ")[below(choices.split(" ").length, prng)];
  const term = () => any("a b n 2 f(a) g[n] !b -a (a+1)");
  const sum = () => [term(), any("+ - * / % < == &&"), term(), any("+ - * >"), term()].join(" ");
  const line = () => `  ${any("a= b+= n*= return")} ${sum()};\n`;
  const body = () => Array.from({ length: 6 }, line).join("");
  return Array.from({ length: 6 }, (_, n) => `int f${n}(int a, int b) {\n${body()}}\n`).join("");
}

function pairsAmong(
  students: Record<string, string | { path: string; text: string }[]>,
  starter = "",
) {
  const sources = (text: typeof students[string]) =>
    typeof text === "string" ? [{ path: "main.c", text }] : text;
  return similarPairs(Object.keys(students), (name) => sources(students[name]), sources(starter));
}

Deno.test("a copy is seen through each disguise, and independent work is not listed", () => {
  const pairs = [0, 1, 2].map((level) =>
    pairsAmong({ a: program(1), b: program(2), c: program(3), copy: disguised(program(2), level) })
  );
  for (const found of pairs) deepEqual(found.map(({ a, b }) => [a, b]), [["b", "copy"]]);
  equal(pairs[0][0].score, 1);
  ok(pairs[1][0].score > 0.9);
});

Deno.test("the most alike come first, with the shared lines of each side", () => {
  const pairs = pairsAmong({
    a: program(1) + program(2),
    b: program(3) + program(1),
    c: program(4),
    d: program(4),
  });
  deepEqual(pairs.map(({ a, b }) => a + b), ["cd", "ab"]);
  // Every function starts alike, so a few other lines are marked too.
  const [inA, inB] = [pairs[1].inA[0], pairs[1].inB.at(-1)!];
  deepEqual([inA.file, inA.from, Math.abs(inA.to - 48) <= 2], ["main.c", 1, true]);
  deepEqual([Math.abs(inB.from - 49) <= 2, inB.to], [true, 95]);
});

Deno.test("starter code, and what most of the class has, make no pair", () => {
  const withOwn = (count: number) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [n, program(0) + program(n + 1)]));
  equal(pairsAmong(withOwn(3)).length, 3);
  deepEqual(pairsAmong(withOwn(3), program(0)), []);
  deepEqual(pairsAmong(withOwn(8)), []);
});

Deno.test("in Python and assembly too, only names, comments and layout are dropped", () => {
  const same = (name: string, ...texts: string[]) =>
    new Set(
      texts.map((text) => tokensOf(text, languageOf(name)!).map((token) => token.text).join()),
    )
      .size === 1;
  ok(
    same(
      "a.py",
      "def f(a):\n  return a+1",
      '"""Mine."""\ndef go( n ):  # adds\n    return n + 2',
    ),
  );
  ok(!same("a.py", "def f(a): return a", "def f(a): return b"));
  ok(same("a.s", "top: add x19, x19, 1", "again:\n  ADD count, count, #1 // on"));
  ok(!same("a.s", "add x19, x19, 1", "sub x19, x19, 1"));
});

Deno.test("a compiler's assembly is flagged, even with its directives taken out", () => {
  const written = "main: stp x29, x30, [sp, -16]!\n" +
    "  ldr w19, [x29, i_s]\n  add w19, w19, 1\n".repeat(30);
  equal(signs(written), undefined);
  equal(signs(`${written}  .size main, .-main\n`), undefined);
  match(signs(`${written}\t.ident\t"GCC: 12"\n`)!, /signature/);
  match(signs("\tldr\tw0, [sp, 28]\n\tadd\tw0, w0, 1\n".repeat(30))!, /^50% of its instructions/);
  equal(signs('\tmovl $0, %eax\n\t.ident\t"GCC: 12"\n'), undefined);
});
