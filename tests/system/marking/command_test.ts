import { deepEqual, doesNotMatch, equal, match } from "../../support/assert.ts";
import { changed, handIn, submission } from "../../support/class.ts";
import { REPRISE, ROOT, type Sandbox, systemTest, until } from "../../support/system.ts";

const NEEDS = ["bwrap", "gcc", "make", "nm"];

/** Each student's failed checks, points and open points. */
function marksIn(box: Sandbox) {
  const [header, ...rows] = box.read("marks/marks.csv").trim().split("\r\n")
    .map((row) => row.match(/(?<=^|,)("(?:[^"]|"")*"|[^,]*)/g)!);
  return Object.fromEntries(rows.map((row) => [
    row[0].replaceAll('"', ""),
    [
      ...header.filter((_, column) => row[column] === "fail"),
      ...["points", "open"].map((name) => Number(row[header.indexOf(name)])),
    ],
  ]));
}

systemTest(
  "the example class is marked, and a second run judges only what changed",
  async (box) => {
    await box.run(["cp", "-r", `${ROOT}/examples/class`, "class"]);
    const listing = async () => (await box.shell("find class -printf '%p %s %T@ %u\\n'")).stdout;
    const before = await listing();
    const first = await box.reprise("mark rpsls class");
    deepEqual([first.code, first.stderr], [0, ""]);
    deepEqual(marksIn(box), {
      "all in one file": ["separate-files", 85, 10],
      "correct": [90, 10],
      "globals, and a streak that never ends": ["no-globals", "streak", 78, 10],
      "lizard beats rock": ["functions", "separate-files", "winner", 50, 15],
      "missing semicolon": ["build", 0, 90],
    });
    equal(await listing(), before);
    const page = box.read("marks/students/lizard beats rock/feedback.html");
    match(page, /Player: Rock {2}Computer: Lizard {2}You lose!/);
    doesNotMatch(page, /semicolon|all in one/);

    box.write("rubric.json", '\ufeff{"winner": 7,\r\n"Style": 3}');
    box.write("marks/adapters/Correct.json", "{}");
    box.write("marks/adapters/nobody.json", "{}");
    box.write("class/missing semicolon.c", "still wrong");
    const second = await box.reprise("mark rpsls class --rubric rubric.json");
    match(second.stdout, /5 submissions: 2 judged, 3 unchanged/);
    match(second.stderr, /nobody.json is named for no student/);
    deepEqual(marksIn(box)["all in one file"], ["separate-files", 7, 3]);
    equal(JSON.parse(box.read("marks/students/all in one file/results.json")).score, 7);
  },
  [...NEEDS, "python3"],
);

systemTest("a hang-up keeps what was finished, and leaves nothing behind", async (box) => {
  handIn(box, "class/a", submission("does not build"));
  handIn(box, "class/b", changed("$(CC)", "touch begun; sleep 20; $(CC)"));
  Deno.mkdirSync(box.path("tmp"));
  const child = box.spawn([...REPRISE, ..."mark rpsls class --jobs 1".split(" ")], {
    env: { TMPDIR: box.path("tmp") },
  });
  await until("b's build", async () => (await box.shell("ls tmp/*/*/begun")).code === 0);
  match((await box.reprise("mark rpsls class")).stderr, /another mark or grades is running/);
  child.kill("SIGHUP");
  const [{ code, stdout }] = await Promise.all([child.output(), child.stdin.close()]);
  equal(code, 129);
  match(new TextDecoder().decode(stdout), /Stopped with 1 to go/);
  deepEqual([marksIn(box), box.list("tmp")], [{ a: ["build", 0, 90] }, []]);

  handIn(box, "class/b", submission("floods"));
  match((await box.reprise("mark rpsls class")).stdout, /1 judged, 1 unchanged/);
  match(box.read("marks/students/b/feedback.html"), /printed without end/);
}, NEEDS);

systemTest("what cannot work is refused before anything is built", async (box) => {
  handIn(box, ".", { "class/a.c": "", "bad/a.json": '{"odd": 1}', "rubric.json": "{" });
  const cases: [string, RegExp, Record<string, string>?][] = [
    ["chess class", /must be rpsls, bomber, a folder or a packed file/],
    ["rpsls class --out class/marks", /would write among the submissions/],
    ["rpsls class --rubric rubric.json", /the rubric rubric.json is not JSON/],
    ["rpsls class --adapters bad", /a.json has an unknown setting "odd"/],
    ["rpsls class", /apt install bubblewrap", or pass --no-sandbox/, { PATH: box.folder }],
  ];
  await Promise.all(cases.map(async ([args, error, env]) => {
    const { code, stderr } = await box.reprise(`mark ${args}`, { env });
    match(stderr, error);
    equal(code, 2);
  }));
  deepEqual([box.list(), box.list("class")], [["bad", "class", "rubric.json"], ["a.c"]]);
});

systemTest("each flag that bears on a verdict has everyone judged again", async (box) => {
  handIn(box, "class/a", submission("does not build"));
  const mark = async (...flags: string[]) =>
    (await box.reprise(["mark", "rpsls", "class", ...flags])).stdout;
  match(await mark("--build", "false"), /1 judged/);
  match(await mark("--jobs", "1"), /Built with: false[^]*0 judged/);
  match(await mark("--build", "true"), /1 judged/);
  deepEqual(marksIn(box), { a: [10, 90] });
  match(await mark("--exec", "./none"), /1 judged/);
  match(await mark("--timeout", "0.5"), /1 judged/);
}, NEEDS);

systemTest("a class of Bombers is marked by the course's rubric", async (box) => {
  const source = Deno.readTextFileSync(`${ROOT}/tests/system/fixtures/bomber/bomber.c`);
  box.write("class/a/bomber.c", source);
  box.write("class/b/bomber.c", source.replace("static int has(", "static int has(,"));
  const { code, stderr } = await box.reprise("mark bomber class");
  deepEqual([code, stderr], [0, ""]);
  deepEqual(marksIn(box), {
    a: ["functions", 73, 32],
    b: ["build", 0, 107],
  });
  match(box.read("marks/students/a/feedback.html"), /Surprise packs/);
}, NEEDS);

systemTest("a decision that cannot be read is reported, and holds up one grade", async (box) => {
  handIn(box, ".", {
    "rubric.json": '{"build": 5, "Style": 5}',
    "class/a.c": "?",
    "class/b.c": "?",
  });
  const written = '\ufeff{"points": {"style": 4.5}}\r\n';
  handIn(box, "marks/decisions", { "A.json": written, "b.json": "{", "c.json": "{}" });
  const { stderr } = await box.reprise("mark rpsls class --rubric rubric.json");
  match(stderr, /c.json are named for no student[^]*b.json is not JSON/);
  match(box.read("marks/marks.csv"), /\r\na,.*,4.5\r\nb,.*,\r\n$/);
  deepEqual(
    Deno.readFileSync(box.path("marks/decisions/A.json")),
    new TextEncoder().encode(written),
  );
}, NEEDS);
