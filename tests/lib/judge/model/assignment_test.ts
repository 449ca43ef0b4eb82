import { answerKey, modelAssignment } from "../../../../lib/judge/model/assignment.ts";
import { packedText, withoutHidden } from "../../../../lib/judge/model/files/packed.ts";
import { parseTest } from "../../../../lib/judge/model/files/test_files.ts";
import { describeModel } from "../../../../lib/judge/model/reading/describe.ts";
import { deepEqual, doesNotMatch, equal, match, rejects, throws } from "../../../support/assert.ts";
import { asking, define, type Exercise, withAgain } from "../../../support/model.ts";

const model = asking(
  ["Weight: "],
  (kg) => kg > 30 ? "Call the depot" : `Cost: ${kg * 2}\n${kg > 10 ? "Heavy" : "Light"}`,
);
const parse = (text: string) => parseTest("tests/My test.txt", new TextEncoder().encode(text));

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

Deno.test("a teacher's error stops the run, and names its cause", async () => {
  let runs = 0;
  const cases: [Partial<Exercise>, RegExp][] = [
    [{ tests: ["3"] }, /nothing varies.*add tests/],
    [{ model: withAgain(model), tests: ["3|y|4"] }, /nothing varies/],
    [{ tests: ["3", "3"] }, /nothing varies/],
    [{ model: asking(["? "], (n) => `You typed ${n}`) }, /nothing varies/],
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
    [
      { tests: ["3", "12"], settings: { phrases: { big: "hevy" } } },
      /unknown outcome "hevy"; use "light" or "heavy"/,
    ],
  ];
  for (const [changes, error] of cases) {
    await rejects(define({ model, tests: ["3", "4"], ...changes }), error);
  }
});

Deno.test("what is taken for results is told", async () => {
  const definition = await define({ model, tests: ["3", "12", "40"] });
  const text = describeModel(answerKey(definition).expected, definition.chance);
  match(text, /number +cost: #\n +outcome +light\n +outcome +heavy\n +outcome +call the depot\n/);
  match(text, /t1 +12 -> 24, "heavy"\n/);
});

Deno.test("so is a number that the tests leave unchecked", async () => {
  const model = asking(
    ["? ", "? "],
    (a, b) => `Sum: ${a + b}\nMax: ${Math.max(a, b)}\nOdd: ${a % 2}`,
  );
  const { expected } = answerKey(await define({ model, tests: ["1|2", "3|8"] }));
  match(
    describeModel(expected, "none"),
    /not checked.*\n.*"max: #", which always equals an input\n.*"odd: #", which is always 1\n\n/,
  );
});

Deno.test("and a line whose places are not compared", async () => {
  const model = asking(["? "], (n) => `${"Fizz\n".repeat(n)}${n * 3}`);
  const { expected } = answerKey(await define({ model, tests: ["1", "2"] }));
  match(describeModel(expected, "none"), /not checked.*\n +where and how often "fizz" comes/);
});

Deno.test("checks share the points equally, and a rubric is no part of a judgement", async () => {
  const definition = await define({ model, tests: ["3", "4"], settings: { "no-globals": true } });
  const usual = modelAssignment(definition, [5]);
  deepEqual([usual.rubric, usual.late], [{ Code: { "no-globals": 1 }, Tests: { t0: 1, t1: 1 } }, [
    5,
  ]]);
  const having = (rubric: Record<string, Record<string, number>>) =>
    modelAssignment({ ...definition, settings: { ...definition.settings, rubric, late: [1] } }, [
      5,
    ]);
  deepEqual(having({ All: { t0: 9 } }).definition, usual.definition);
  throws(() => having({ All: { t2: 9 } }), /unknown check "t2"/);
});

Deno.test("a pack holds nothing of a hidden test", async () => {
  const settings = {
    rubric: { Secret: { T2: 5 }, Open: { t0: 1, t1: 1 } },
    phrases: { "phone us": "call the depot", "big": "heavy" },
  };
  const whole = await define({ model, tests: ["3", "12", "# hidden|4711"], settings });
  const packed = withoutHidden(whole);
  doesNotMatch(packedText(packed), /4711|depot|phone|t2|secret/i);
  equal(packed.settings.phrases!.big, "heavy");
  const few = await define({ model, tests: ["3", "# hidden|4"] });
  throws(() => withoutHidden(few), /without the hidden tests, nothing varies/);
});
