// Each language's own ways of laying out a program, and what an assignment provides in it.

import {
  BUILDS,
  definesFunctions,
  NO_GLOBALS,
  separateFiles,
} from "../../../lib/judge/code_checks.ts";
import { readProvidedFolder } from "../../../lib/judge/submission/submission.ts";
import { holds, STARTS } from "../../support/builds.ts";
import type { Files } from "../../support/class.ts";
import { systemTest } from "../../support/system.ts";

const hints = { program: "twice", functions: ["twice"], words: ["twice"], logs: /^log/ };
/** The verdicts are those of build, functions and starts. */
const USUAL = { assignment: { hints, checks: [BUILDS, definesFunctions(["twice"]), STARTS] } };
const ALL_PASS = "pass pass pass";
const NOT_BUILT = "fail unread unread";
const ALL_OPEN = "unread unread unread";

const TWICE = "int twice(int n) { return 2 * n; }\n";
const printing = (value: string) => `int main(void) { printf("<%d>", ${value}); }\n`;

systemTest(
  "C++ is built under the name of C, and with what its own compiler forgave",
  (box) =>
    holds(box, [
      [
        { "a.c": `#include <cstdio>\n${TWICE}void main() { std::printf("<%d>", twice(4)); }` },
        ALL_PASS,
        /<8>/,
      ],
      [
        {
          "a.c": `#include <stdio.h>\nvoid twice(int &n) { n *= 2; }\nint n = 4;\n${
            printing("(twice(n), n)")
          }`,
        },
        "unread pass pass",
        /only as C\+\+.*<8>/,
      ],
      [
        { "a.c": `#include <stdio.h>\n${TWICE}${printing("CHAR_BIT")}` },
        "unread pass pass",
        /only with headers.*<8>/,
      ],
      [
        {
          "a.cpp": `#include <conio.h>\n#include <Windows.h>\n${TWICE}
          int main() { char word[9]; int n; sscanf_s("a 4", "%s %d", word, 9, &n); Sleep(1);
            printf("<%d>", twice(n)); _getch(); puts("too soon"); }`,
        },
        "unread pass pass",
        /only with stand-ins.*"<8>"/,
      ],
    ], USUAL),
  ["bwrap", "g++"],
);

systemTest(
  "a provided library in C is found, is linked, and is not the student's code",
  async (box) => {
    const header =
      "int four(void);\nstatic int calls;\nstatic inline int twice(int n) { return 2 * n; }\n";
    const library = `#include <stdio.h>
    int opened; int four(void) { return opened = getc(fopen("data/four.txt", "r")) - '0'; }`;
    const provided = { "lib/error.h": header, "lib/error.c": library, "data/four.txt": "4" };
    const main = (include: string) =>
      `#include <stdio.h>\n#include ${include}\n${printing("twice(four())")}`;
    const checks = [BUILDS, definesFunctions(["twice"]), separateFiles(), NO_GLOBALS, STARTS];
    const copies = {
      "error.h": "#error",
      "error.c": "int four() { return 0; }",
      "data/four.txt": "0",
    };
    const cases: Files[] = [
      { "a/src/main.c": main("<error.h>") },
      { "main.c": main('"error.h"'), ...copies },
      { "main.c": main('"error.h"'), ...copies, Makefile: "a:\n\tcc `find . -name '*.c'`\n" },
    ];
    await holds(box, cases.map((files) => [files, "pass fail fail pass pass", /<8>/]), {
      assignment: { hints, checks },
      provided,
    });

    box.write("four.c", "int four(void) { return 4; }");
    await box.shell(`mkdir o a so; cc -c four.c -o o/four.o; ar rc a/libfour.a o/four.o
    cc -s -shared -Wl,-soname,libfour.so.1 four.c -o so/libfour.so.1.2; ln -s libfour.so.1.2 so/libfour.so`);
    const own = {
      "main.c": `int four();\n${TWICE}${printing("twice(four())")}`,
      "mine.c": "int four() {}",
    };
    const kinds = await Promise.all(
      ["o", "a", "so"].map((kind) => readProvidedFolder(box.path(kind))),
    );
    await holds(box, kinds.map((provided) => [own, ALL_PASS, /<8>/, { provided }]), USUAL);
  },
  ["bwrap", "gcc", "make", "ar"],
);

systemTest("a provided start in C runs in place of the student's own", (box) => {
  const driver = `#include <stdio.h>\nint twice(int);\n${printing("twice(4)")}`;
  const own = { "a/twice.c": TWICE + printing("0"), "a/Makefile": "twice:" };
  return holds(box, [
    [own, ALL_PASS, /<8>/],
    [own, ALL_PASS, /<8>/, { provided: { "check.c": `#include "twice.c"\n${driver}` } }],
    [own, ALL_PASS, /make.*<8>/, { provided: { "check.c": driver, Makefile: "a:\n\tcc *.c\n" } }],
    [{ "twice.cpp": TWICE }, ALL_PASS, /<8>/],
    [{ "check.c": TWICE }, ALL_OPEN, /no code of its own/],
  ], { ...USUAL, provided: { "check.c": driver } });
}, ["bwrap", "g++", "make"]);

systemTest("Python is played beside its own files, and its functions are read", (box) => {
  const twice = "def twice(n):\n    return 2 * n\n";
  const driver = { "grade.py": "from twice import twice\nprint('<%d>' % twice(4))" };
  const library = { "course.py": `${twice}if __name__ == "__main__":\n    print("demo")` };
  return holds(box, [
    [
      {
        "a/main.py": "from a.parts import rules",
        "a/parts/rules.py":
          `${twice}print(open('a/logo.txt').read() + open('log.txt').read() + '!')`,
        "a/logo.txt": "Hello",
        "a/log.txt": "old scores",
      },
      ALL_PASS,
      /Hello!/,
    ],
    [{ "go.py": `'''${twice}'''\n# def twice():\ndef Twice(): pass` }, "pass fail pass", /exact/],
    [{ "go.py": "import a.rules", "a/rules.py": "def (" }, NOT_BUILT, /SyntaxError/],
    [{ "src/twice.py": `${twice}def main():\n    input()\nmain()\n` }, ALL_PASS, /<8>/, {
      provided: driver,
    }],
    [
      { "go.py": "from course import *\nprint(twice(4))", "course.py": "" },
      "pass fail pass",
      /"8/,
      {
        provided: library,
      },
    ],
    [{ "go.py": `${twice}print(twice(4))` }, ALL_PASS, /"8/, { provided: library }],
    [{ "src/twice.py": twice, "grade.py": "" }, ALL_PASS, /<8>/, { provided: driver }],
    [{ "other.py": twice }, "pass unread pass", /has a name that grade.py loads/, {
      provided: { "grade.py": "__import__('twice').twice(4)" },
    }],
  ], USUAL);
}, ["bwrap", "python3"]);

systemTest("a script's own layout finds what is provided, or else fails nothing", (box) => {
  const reading = (path: string) => `import os, pathlib\nprint("<%s>" % open(${path}).read())`;
  const data = { provided: { "data/n.txt": "8" } };
  const start = { provided: { "main.py": "from shop import twice\nprint('<%d>' % twice(4))" } };
  const twice = "def twice(n):\n    return 2 * n\n";
  const byParts = "os.path.join(os.path.dirname(__file__), '..', 'data', 'n.txt')";
  const byParent = "pathlib.Path(__file__).parent.parent / 'data/n.txt'";
  return holds(box, [
    [{ "src/a.py": reading("'../data/n.txt'") }, "pass fail pass", /<8>/, data],
    [{ "src/a.py": reading(byParts) }, "pass fail pass", /<8>/, data],
    [{ "hw/src/a.py": twice + reading(byParent) }, ALL_PASS, /<8>/, data],
    [{ "a.py": reading("'../data/n.txt'") }, "pass unread pass", /place is a guess/, data],
    [{ "src/a.py": reading("'../n.txt'"), "n.txt": "8" }, "pass unread pass", /place is a guess/],
    [{ "shop/main.py": twice, "shop/__init__.py": "from .main import *" }, ALL_PASS, /<8>/, start],
    [{ "sub/main.py": twice, "shop.py": "from sub.main import twice" }, ALL_PASS, /<8>/, start],
    [{ "hw/main.py": "print(0)", "hw/shop.py": twice }, ALL_PASS, /<8>/, start],
    [{ "a.py": "import sub.b", "sub/b.py": twice }, "pass unread pass", /taken for a copy/, {
      provided: { "b.py": "" },
    }],
  ], USUAL);
}, ["bwrap", "python3"]);

systemTest("of several programs, only a verdict that each of them gets stands", (box) => {
  const [right, wrong] = ["twice", "twice_"].map((name) => `def ${name}(n): pass\nexit()`);
  const many = Object.fromEntries([..."abcde"].map((name) => [`${name}.py`, right]));
  return holds(box, [
    [{ "a.py": right, "bb.py": right }, ALL_PASS, /several programs: a.py and bb.py/],
    [{ "a.py": wrong, "bb.py": wrong }, "pass fail pass", /several programs/],
    [{ "a.py": right, "bb.py": wrong }, "pass unread pass", /Only for a.py: It defines/],
    [many, ALL_OPEN, /several programs/],
    [
      {
        "a.c": '#include "bb.h"\nint main() {}',
        "bb.c": `${TWICE}int main() {}`,
        "bb.h": "",
        "Makefile": "a: a.c # bb.c",
      },
      "pass unread pass",
      /bb.c was not started/,
    ],
  ], USUAL);
}, ["bwrap", "python3", "gcc", "make"]);

systemTest("Java is built in packages, and under a provided start", (box) => {
  const main = (body: string) => `public static void main(String[] args) { ${body}; }`;
  const sums = "package a.b;\npublic class Sums { static int twice(int n) { return 2 * n; }";
  return holds(box, [
    [
      {
        "src/main/java/a/b/Übung (1).java": `package a.b;
          public class App { enum Kind { ONE } ${
          main('System.out.print("<" + Sums.twice(4) + ">")')
        } }`,
        "src/main/java/a/b/Sums.java": `${sums} }`,
        "src/test/java/a/b/SumsTest.java": "import org.junit.Test;\nclass SumsTest { Sums sums; }",
      },
      ALL_PASS,
      /<8>/,
    ],
    [{ "a/b/Sums.java": `${sums} ${main("")} }` }, ALL_PASS, /<8>/, {
      provided: {
        "Marking.java": `class Marking { ${main("Out.show(Sums.twice(4))")} }`,
        "Out.java": `class Out { static void show(int n) { System.out.print("<" + n + ">"); } ${
          main("")
        } }`,
      },
    }],
    [
      { "A.java": `class A { ${main("int n = 1 int m")} }` },
      NOT_BUILT,
      /A.java:1: error: ';' expected/,
    ],
  ], USUAL);
}, ["bwrap", "javac"]);

systemTest("JavaScript is run in either kind of module", (box) =>
  holds(box, [
    [
      {
        "src/go.js": 'import { twice } from "../lib/sums.js";\nconsole.log(`<${twice(4)}>`);',
        "lib/sums.js": "export const twice = (n) => 2 * n;",
      },
      "pass unread pass",
      /<8>/,
    ],
    [{ "twice.js": "exports.twice = (n) => 2 * n;\nconsole.log(0);" }, "pass unread pass", /<8>/, {
      provided: {
        "run.js": 'require("show")(require("./twice").twice(4));',
        "node_modules/show/index.js": "module.exports = (n) => console.log(`<${n}>`);",
      },
    }],
    [{ "go.js": "" }, "pass unread unread", /no built program/, { exec: ["node", "other.js"] }],
    [{ "go.js": "console.log(;" }, NOT_BUILT, /SyntaxError/],
    [{ "go.js": 'require("their-own")();' }, ALL_OPEN, /needs the module their-own/],
  ], USUAL), ["bwrap", "node"]);
