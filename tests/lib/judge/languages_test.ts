import { readSourceTree, sourcesIn } from "../../../lib/judge/build/source_tree.ts";
import { showsUncaughtError, usesRandomNumbers } from "../../../lib/judge/languages/all.ts";
import { providedStarts } from "../../../lib/judge/model/files/provided_start.ts";
import { needsAny } from "../../../lib/judge/submission/partial.ts";
import { deepEqual, equal, match, ok, throws } from "../../support/assert.ts";
import { asSubmitted, type Files } from "../../support/class.ts";

function treeOf(own: Files, provided: Files = {}) {
  const given = asSubmitted(provided).map((file) => ({ ...file, providedAs: file.path }));
  return readSourceTree([...asSubmitted(own), ...given], {
    program: "a",
    functions: [],
    words: [],
    starts: providedStarts(given, asSubmitted(own)),
  });
}

Deno.test("a file named .c is C++ only if its code could not be C", () => {
  const languageOf = (text: string) => treeOf({ "a.c": text }).language.name;
  equal(languageOf("#include <iostream>"), "C++");
  equal(languageOf('#include <stdio.h>\n// std::cout\nchar *a = "using namespace";'), "C");
  equal(languageOf("#ifdef __cplusplus\n#include <cstdio>\n#endif"), "C");
});

Deno.test("a function counts where it is defined, and not where it is called or quoted", () => {
  const functionsOf = (files: Files) =>
    sourcesIn(asSubmitted(files)).flatMap(({ bareCode, language }) =>
      bareCode.match(language.functions!)
    );
  const python =
    `class A:\n  async def a(self): no()\nb = lambda: "def no():"\n# def no():\nno = 1`;
  deepEqual(functionsOf({ "a.py": python }), ["a", "b"]);
  const java = `abstract class A {
    static <T> List<T> a(@Size(max = 2) int n) throws java.io.IOException { return no(n); }
    int[]\n b()\n { if (no()) { } else if (true) { } new No() { }; String s = "void no() {"; }
    abstract void no(); // void no() {}
    record No(int n) {}
  }`;
  deepEqual(functionsOf({ "A.java": java }), ["a", "b"]);
});

Deno.test("a provided file is the start if it is there to be run, and not if it only has a demo", () => {
  const main = "public static void main(String[] a)";
  const own = { "Sum.java": `class Sum { ${main} { In.read(); } }` };
  const libraries = {
    "In.java": `class In { ${main} {} }`,
    "Draw.java": `class Draw { ${main} {} }`,
  };
  const cases: [string, Files, Files][] = [
    ["Sum.java", own, libraries],
    ["Go.java", own, { ...libraries, "Go.java": `class Go { ${main} { Sum.of(); } }` }],
    ["Tester.java", own, { "Tester.java": `class Tester { ${main} { Misnamed.of(); } }` }],
    ["run.py", { "me.py": "" }, { "run.py": "import engine", "engine.py": "import me" }],
    ["me.py", { "me.py": "import engine" }, { "engine.py": "def go(): input()" }],
    ["main.py", { "me.py": "" }, { "main.c": "int main() {}", "main.py": "import me" }],
    ["main.py", { "main.py": "from game import main", "game.py": "" }, {}],
    ["go.c", { "me.c": "int main() {}" }, { "go.h": "", "go.c": "int main() {}" }],
    ["go.py", { "me.py": "" }, { "go.py": 'import_module("me")' }],
    ["me.c", { "me.c": "#include <io.h>\nint main() {}" }, {
      "io.h": "",
      "io.c": "#if DEMO\nint main() {}\n#endif",
    }],
  ];
  for (const [entry, files, provided] of cases) equal(treeOf(files, provided).entry?.path, entry);
});

Deno.test("a start that the files leave in doubt is for the teacher to name", () => {
  const provided = asSubmitted({ "a.py": "import me\nme.f()", "b.py": "import me\nme.g()" });
  for (const solution of [asSubmitted({ "me.py": "" }), []]) {
    throws(() => providedStarts(provided, solution), /a.py or b.py in provided.*set "start"/);
  }
  deepEqual(providedStarts(provided, [], "provided/b.py"), ["b.py"]);
  deepEqual(providedStarts(provided, [], false), []);
  throws(() => providedStarts(provided, [], "c.py"), /no source in provided/);
});

Deno.test("a loop that prints while it fills a table is kept under a provided start", () => {
  const text = "T = []\nfor n in range(9):\n  T.append(n)\n  print(n)\ndef at(n):\n  print(T[n])";
  const tree = treeOf({ "a.py": text }, { "run.py": "from a import at" });
  const source = tree.sources.find(({ path }) => path === "a.py")!;
  match(source.language.adapt!(text, source, tree), /append\(n\)\n {2}\(lambda.*\n.*\n {2}print/);
});

Deno.test("under a provided start, a script loses its own program and keeps the rest", () => {
  /** The lines that start with a dash are expected to go. */
  function loses(name: string, marked: string, provided: Files) {
    const text = marked.replace(/^-/gm, "");
    const tree = treeOf({ [name]: text }, provided);
    const source = tree.sources.find(({ path }) => path === name)!;
    equal(source.language.adapt!(text, source, tree), marked.replace(/^-.*/gm, ""));
  }
  const python = [
    "import math",
    '-print("""Welcome',
    '-to it""")',
    "RATE = max(1,",
    "2)",
    "def main(): ask()",
    "def ask(): return input()",
    "def sum(n): return RATE * n",
    'MENU = {"a": ask}',
    "-a, b = ask()",
    "-c = sum(b)",
    "-try:",
    "-    main()",
    "-except EOFError:",
    "-    pass",
  ].join("\n");
  loses("a.py", python, { "run.py": "from a import sum" });
  loses("a.py", python.replace(/^-/gm, ""), { "run.py": "import random, a" });
  const javascript = [
    "const sum = (n) => { console.log(n); };",
    "-const lines = readline.createInterface({ input: process.stdin });",
    '-lines.on("line", (line) => {',
    "-});",
    "const RATE = 2;",
    "module.exports = { sum };",
  ].join("\n");
  loses("a.js", javascript, { "run.js": 'require("./a").sum(1)' });
});

Deno.test("an attempt needs the modules and classes that only an earlier one has", () => {
  const needs = (files: Files, earlier: Files) =>
    needsAny(asSubmitted(files), asSubmitted(earlier));
  ok(needs({ "a.py": "from b import c" }, { "b.py": "" }));
  ok(needs({ "a.js": 'require("./b")' }, { "b.js": "" }));
  ok(needs({ "A.java": "class A { B b; }" }, { "B.java": "class B {}" }));
  ok(!needs({ "A.java": "class A { B b; class B {} }" }, { "B.java": "class B {}" }));
  ok(!needs({ "a.py": "# import b" }, { "b.py": "" }));
});

Deno.test("each language's crashes and generators are known", () => {
  const crashes = [
    "Traceback (most recent call last):",
    'Pick: Exception in thread "main" java.lang.Error',
    "Error: no\n    at main (/a.js:1:2)",
  ];
  deepEqual(crashes.filter(showsUncaughtError), crashes);
  ok(!showsUncaughtError("Meet at 10:30:00"));
  const drawing = {
    "a.c": "rand()",
    "a.s": "bl rand",
    "a.py": "import os, random",
    "A.java": "Math.random()",
    "a.js": "Math.random()",
  };
  for (const file of asSubmitted(drawing)) ok(usesRandomNumbers([file]), file.path);
  ok(!usesRandomNumbers(asSubmitted({ "a.c": "operand(1)", "notes.txt": "rand()" })));
});

Deno.test("two programs that nothing tells apart are rivals, and a module is none", () => {
  const { alternatives } = treeOf({ "a.py": "input()", "bb.py": "input()", "c.py": "def c(): 0" });
  deepEqual(alternatives.map(({ path }) => path), ["bb.py"]);
});

Deno.test("Java that was saved as Latin-1 keeps its letters", () => {
  const bytes = Uint8Array.from('class A { String a = "\xe9"; }', (each) => each.charCodeAt(0));
  const [source] = sourcesIn([{ path: "A.java", bytes, isExecutable: false }]);
  const saved = String.fromCharCode(...bytes);
  equal(source.language.adapt!(saved, source, treeOf({})), 'class A { String a = "\\u00e9"; }');
});
