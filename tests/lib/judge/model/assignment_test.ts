import { modelAssignment } from "../../../../lib/judge/model/assignment.ts";
import { checkAgreement } from "../../../../lib/judge/model/files/expected.ts";
import {
  hiddenProvided,
  inShownWords,
  withoutHiddenData,
} from "../../../../lib/judge/model/files/hidden.ts";
import { packed } from "../../../../lib/judge/model/files/packed.ts";
import { parseTest, stdinTest } from "../../../../lib/judge/model/files/test_files.ts";
import { deepEqual, doesNotMatch, equal, match, rejects, throws } from "../../../support/assert.ts";
import { asking, define, type Exercise } from "../../../support/model.ts";

const model = asking(
  ["Weight: "],
  (kg) => kg > 30 ? "Call the depot" : `Cost: ${kg * 2}\n${kg > 10 ? "Heavy" : "Light"}`,
);
const bytes = (text: string) => new TextEncoder().encode(text);
const parse = (text: string) => parseTest("tests/My test.txt", bytes(text));
const pair = (input: string, output: string) =>
  stdinTest("1.in", bytes(input), { path: "1.out", bytes: bytes(output) });

Deno.test("a test is plain lines as people save them, or a transcript", () => {
  const { id, inputs, pin, isHidden } = parse("\ufeff# HIDDEN \r\n3 \r\n\r\n\\\r\nx y");
  deepEqual([id, inputs, pin, isHidden], ["My test", ["3", "", "x y"], 1, true]);
  const recorded = parse(
    "# format: 2\n# run: parcel -v\n# terminal: 80x24\n# pin: 7\n3\n# key: ctrl-d\n",
  );
  deepEqual([recorded.inputs, recorded.args, recorded.pin], [["3", null], ["-v"], 7]);
  throws(() => parse("3\n# key: up\n"), /cannot press "up"/);
  throws(() => parse("3\n# pin: x\n"), /My test.txt:2: "# pin:" must be/);
});

Deno.test("a comment hides a test however it is put", () => {
  const hiding = "hidden test|hidden: the limit|Hidden.|this one is hidden|hiden|secret|hide this";
  for (const words of hiding.split("|")) equal(parse(`# ${words}\n3`).isHidden, true, words);
  for (const words of ["hidden: no", "not hidden", "run: ls --hidden", "secret is 42"]) {
    equal(parse(`# ${words}\n3`).isHidden, false, words);
  }
  throws(() => parse("  # hidden\n3"), /line 1 would be typed/);
  deepEqual(["exact text", "exactly 20"].map((text) => parse(`# ${text}`).isExact), [true, false]);
});

Deno.test("standard input keeps its bytes, unless the pair was saved on Windows", () => {
  equal(pair("# a\r\n\n\x04 ", "1\n").stdin, btoa("# a\r\n\n\x04 "));
  const { stdin, expected } = pair("\ufeffa\r\nb\r\n", "\ufeff2\r\n");
  deepEqual([stdin, expected?.text], [btoa("a\nb\n"), "2\n"]);
});

Deno.test("a model must agree with the files of its test", () => {
  const agree = (test: ReturnType<typeof pair>, printed: string) =>
    checkAgreement(test, { ...test, answers: [{ printed, next: "ends" }], written: {}, status: 0 });
  agree(pair("", "1 2\n3"), "1 2 \n3\n\n");
  throws(() => agree(pair("", "1\n2\n"), "1\n3\n"), /1.out disagree at line 2: .*"3".*"2"/);
  throws(() => agree(pair("", "1\n2\n"), "1\n"), /prints nothing more/);
  throws(() => agree(pair("", `${"-".repeat(99)}7`), `${"-".repeat(99)}8`), /-8".*-7"/);
  throws(
    () => agree(parse("# status: 1"), ""),
    /"# status: 1", and the model solution ends with 0/,
  );
});

Deno.test("a teacher's error stops the run, and names its cause", async () => {
  let runs = 0;
  const cases: [Partial<Exercise>, RegExp][] = [
    [
      { model: asking(["? "], () => `${runs++}`) },
      /test t0, the model solution does not answer the same twice/,
    ],
    [{
      model: function* () {
        return (yield) === "4" ? { kind: "killed", signal: "SIGSEGV" } : undefined;
      },
    }, /test t1, the model solution crashed.*typed: 4/],
    [{ tests: ["# compare: out.txt|3", "4"] }, /writes no file out.txt/],
    [{ settings: { ignore: ["tax"] } }, /"tax", which the model never prints/],
  ];
  for (const [changes, error] of cases) {
    await rejects(define({ model, tests: ["3", "4"], ...changes }), error);
  }
});

Deno.test("checks share the points equally, and a rubric is no part of a judgement", async () => {
  const definition = await define({ model, tests: ["3", "4"], settings: { "no-globals": true } });
  const usual = modelAssignment(definition, [5]);
  deepEqual(usual.rubric, { Code: { "no-globals": 1 }, Tests: { t0: 1, t1: 1 } });
  deepEqual(usual.late, [5]);
  const having = (rubric: Record<string, Record<string, number>>) => {
    const settings = { ...definition.settings, rubric, late: [1] };
    return modelAssignment({ ...definition, settings }, [5]);
  };
  deepEqual(having({ All: { t0: 9 } }).definition, usual.definition);
  throws(() => having({ All: { t2: 9 } }), /unknown check "t2"/);
});

Deno.test("a pack holds nothing of a hidden test", async () => {
  const settings = {
    rubric: { Secret: { T2: 5 }, Open: { t0: 1, t1: 1 } },
    ignore: ["the depot"],
    phrases: { "phone us": "call the depot", "big": "heavy" },
    answers: { "ring us => call the depot": true, "you typed 4711 => (nothing)": true },
  };
  const whole = await define({ model, tests: ["3", "12", "# hidden|4711"] });
  const text = new TextDecoder().decode(packed({ ...whole, settings }));
  doesNotMatch(text, /4711|depot|phone|t2|secret/i);
  match(text, /"big": "heavy"/);
  throws(() => packed({ ...whole, tests: whole.tests.slice(2) }), /every test is hidden/);
});

Deno.test("shown tests keep only the shared data that one of them names or needs", async () => {
  const files = { "a.dat": "YQ==", "rates.cfg": "Yg==", "deep/secret.dat": "Yw==" };
  const tests = ["a", "secret", "# hidden\nsecret.dat"].map((text) => ({ ...parse(text), files }));
  const kept = await withoutHiddenData(tests, ({ files }) => Promise.resolve(files["rates.cfg"]));
  deepEqual(kept.map(({ files }) => Object.keys(files).join()), [
    "rates.cfg",
    "rates.cfg",
    "a.dat,rates.cfg,deep/secret.dat",
  ]);
  tests[0] = { ...tests[0], inputs: ["a.dat"] };
  const [, second] = await withoutHiddenData(tests, () => Promise.resolve(""));
  deepEqual(Object.keys(second.files), ["a.dat"]);
});

Deno.test("provided data that only hidden tests name or need is not handed out", async () => {
  const provided = "small.csv large.csv words.txt list.h level1 level2 private/a rules".split(" ")
    .map((path) => ({ path, bytes: bytes(""), isExecutable: false }));
  const tests = [parse("small.csv 1"), { ...pair("large small.csv list", ""), isHidden: true }];
  const hidden = await hiddenProvided(
    tests,
    provided,
    ({ isHidden }, gone) =>
      Promise.resolve(
        !gone.includes("words.txt") && !gone.includes(isHidden ? "level2" : "level1"),
      ),
  );
  deepEqual(hidden, ["large.csv", "level2", "private/a"]);
  deepEqual(await hiddenProvided(tests, provided), ["large.csv", "level2", "private/a"]);
});

Deno.test("a shown test has the whole assignment's verdict, and no word from a hidden test", () => {
  const judged = (a: "fail" | "unread", summary: string, more = {}) => ({
    findings: { a: { verdict: a, summary }, b: { verdict: "fail" as const, summary }, ...more },
    remarks: [summary],
    isProvisional: false,
  });
  const hidden = { verdict: "pass", summary: "its own" };
  const merged = inShownWords(judged("fail", "as for 4711", { hidden }), judged("unread", "open"));
  doesNotMatch(JSON.stringify(merged), /4711/);
  deepEqual(Object.values(merged.findings).map(({ verdict }) => verdict), ["fail", "fail", "pass"]);
});
