import { readPacked } from "../../../lib/judge/model/files/packed.ts";
import { deepEqual, doesNotMatch, equal, match, throws } from "../../support/assert.ts";
import { ROOT, type Sandbox, systemTest } from "../../support/system.ts";

const PARCEL = `${ROOT}/examples/parcel`;

function work(box: Sandbox, name: string) {
  box.write("work/main.c", Deno.readFileSync(`${PARCEL}_class/${name}.c`));
}

systemTest("a class is marked from a model solution, and a phrase is settled once", async (box) => {
  const mark = async () => (await box.reprise(["mark", PARCEL, `${PARCEL}_class`])).stdout;
  const first = await mark();
  match(first, /Postage: «29.00»/);
  const lines = [
    /^correct +6 points/m,
    /^crashes when heavy .* fails heavy$/m,
    /^other words .* 5 unread$/m,
    /^takes any weight .* fails no_weight$/m,
    /^wrong at the limit .* fails limit$/m,
    /^wrong price abroad .* fails abroad, limit$/m,
  ];
  for (const line of lines) match(first, line);

  const phrases = {
    "take it to the counter": "it goes by post",
    "a lorry will collect it": "it goes by freight",
  };
  box.write("marks/decisions/class/phrases.json", JSON.stringify({ phrases }));
  match(await mark(), /0 judged, 6 unchanged/);
  match(box.read("marks/marks.csv"), /^other words,(pass,){7}6,0,/m);
}, ["gcc"]);

systemTest("a student checks their work against a pack, which has no hidden test", async (box) => {
  match((await box.reprise(["pack", PARCEL])).stdout, /Wrote parcel.json, with 4 tests.*: limit/);
  doesNotMatch(box.read("parcel.json"), /limit|68\.00|printf/);
  work(box, "wrong price abroad");
  const { code, stdout } = await box.reprise("check parcel.json work");
  equal(code, 1);
  match(stdout, /FAIL +abroad +It shows 25.00 where 29.00 is right/);

  equal((await box.reprise("check parcel.json work/main.c")).stdout, stdout);
  match((await box.reprise("check parcel.json parcel.json")).stderr, /no folder, source file or/);

  box.write("parcel.json", box.read("parcel.json").replace('"version": 2', '"version": 3'));
  throws(() => readPacked(box.path("parcel.json")), /needs a later Reprise/);
  box.write("parcel.json", "{}");
  match((await box.reprise("check parcel.json work")).stderr, /is not a file that "pack" wrote/);
  match((await box.reprise(["pack", PARCEL])).stderr, /is no packed assignment/);
}, ["gcc"]);

systemTest("a course's inputs, outputs and library need no model, and are packed", async (box) => {
  box.write("count/provided/count.h", "long letters(void);\n");
  box.write(
    "count/provided/main.c",
    '#include <stdio.h>\n#include <count.h>\nint main(void) { printf("%ld\\n", letters()); }\n',
  );
  const tests = { "1": ["ab c", 3], "more/1": ["# x\n\ny\n", 2], "hidden/1": ["quokka", 6] };
  for (const [name, [input, output]] of Object.entries(tests)) {
    box.write(`count/tests/${name}.in`, `${input}`);
    box.write(`count/tests/${name}.out`, `${output}\n`);
  }
  const counting = (condition: string) =>
    `#include <stdio.h>
    long letters(void) { long n = 0; for (int c; (c = getchar()) != EOF;) n += ${condition}; return n; }`;
  box.write("work/count.c", counting("c >= 'a'"));
  match((await box.reprise("pack count")).stdout, /with 2 tests and 2 provided files/);
  doesNotMatch(box.read("count.json"), new RegExp(`hidden/|${btoa("quokka")}`));
  match((await box.reprise("check count.json work")).stdout, /pass +1 [^]*pass +more\/1 /);

  box.write("count/solution/count.c", counting("c != '\\n'"));
  match((await box.reprise("pack count")).stderr, /tests\/1.out disagree at line 1: .*"4".*"3"/);
}, ["gcc"]);

systemTest(
  "--build and --exec serve for the model, unless they are for another language",
  async (box) => {
    box.write(
      "twice/solution/twice.py",
      "import sys\nprint(int(input()) * int((sys.argv + [2])[1]))",
    );
    box.write("twice/tests/a.in", "7\n");
    const answerWith = async (exec: string) => {
      await box.reprise(["pack", "twice", "--exec", exec]);
      return JSON.parse(box.read("twice.json")).tests[0].answers[0].printed;
    };
    equal(await answerWith("python3 twice.py 3"), "21\n");
    match((await box.reprise("check twice.json twice/solution")).stdout, /pass +a /);
    equal(await answerWith("./twice"), "14\n");
    const misnamed = await box.reprise(["pack", "twice", "--exec", "python3 other.py 3"]);
    match(misnamed.stderr, /serve for the model too/);
  },
  ["gcc", "python3"],
);

systemTest("a level that only a hidden test reaches is not packed", async (box) => {
  box.write("maze/solution/maze.py", 'print(open(f"level{input()}.txt").read())');
  for (const [n, test] of ["a", "hidden/b"].entries()) {
    box.write(`maze/provided/level${n}.txt`, `room ${n}`);
    box.write(`maze/tests/${test}.in`, `${n}\n`);
  }
  match((await box.reprise("pack maze")).stdout, /1 provided file.*hidden.b, provided.level1.txt/);
  doesNotMatch(box.read("maze.json"), /level1/);

  box.write("maze/provided/test_maze.py", 'import sys\nsys.stdout.write("ok")');
  match(
    (await box.reprise("pack maze")).stderr,
    /test_maze.py is run, and answers every test alike/,
  );
}, ["gcc", "python3"]);

systemTest(
  "a model that does not build stops the run, and work that does not is unplayed",
  async (box) => {
    box.write("sum/solution/sum.c", "int main(void) { return }\n");
    box.write("sum/tests/a.txt", "1\n");
    const marked = await box.reprise(["mark", "sum", `${PARCEL}_class`]);
    equal(marked.code, 2);
    match(marked.stderr, /the model solution in sum\/solution does not build.*\n(.*\n)*sum.c:1/);
    deepEqual(box.list(), ["sum"]);

    const checked = await box.reprise("check rpsls sum/solution");
    equal(checked.code, 2);
    match(checked.stdout, /^FAIL +build/);
  },
  ["gcc"],
);

systemTest("the guide's solution in Java is a model", async (box) => {
  const { stdout } = await box.reprise(["pack", `${ROOT}/examples/assignments/minutes`]);
  match(stdout, /Minutes: «90», seconds: «30»[^]*Wrote minutes.json, with 3 tests/);
}, ["gcc", "javac"]);
