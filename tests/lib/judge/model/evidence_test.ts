// What a marker and a student are shown, and what one answer does to a class.

import { answerKey, describeExercise } from "../../../../lib/judge/model/answer_key.ts";
import { modelReferee } from "../../../../lib/judge/model/referee.ts";
import type { ProgramUnderTest } from "../../../../lib/judge/referee/program.ts";
import { judge } from "../../../../lib/judge/referee/referee.ts";
import { details } from "../../../../lib/report/details.ts";
import { openQuestions, settle } from "../../../../lib/report/questions.ts";
import { deepEqual, equal, match, rejects } from "../../../support/assert.ts";
import { fakeProgram, type Script } from "../../../support/fake_program.ts";
import {
  asking,
  define,
  type Exercise,
  initialsOf,
  reading,
  resultsOf,
} from "../../../support/model.ts";

const one = (answer: (n: number) => string) => asking(["Number: "], answer);
const squares = { model: one((n) => `Square: ${n * n}`), tests: ["3", "12"] };

Deno.test("the evidence shows the wrong answer, wherever it stands", async () => {
  for (const [before, after] of [["", "\nBye".repeat(45)], ["-".repeat(250), "=".repeat(250)]]) {
    const [, { evidence }] = await resultsOf(
      squares,
      one((n) => `${before}Square: ${n > 9 ? 77 : n * n}${after}`),
    );
    match(evidence!.printed, /Square: 77/);
    deepEqual([evidence!.typed, evidence!.expected], [["12"], "Square: 144"]);
  }
});

Deno.test("a yes for a correct program passes no wrong one", async () => {
  const change = (shows: (count: number, coin: string) => boolean) =>
    one((n) =>
      Object.entries({ Dimes: Math.floor(n / 10), Cents: n % 10 }).filter(([coin, count]) =>
        shows(count, coin)
      ).map(([coin, count]) => `${coin}: ${count}`).join("\n")
    );
  const days = (leap: number, other: number) => one((n) => `${n} has ${n % 4 ? other : leap} days`);
  const divisors = (from: number, to?: number) =>
    one((n) =>
      `Divisors: ${[1, 2, 3, 4, 6, 12].filter((d) => n % d === 0).slice(from, to).join(" ")}`
    );
  const coins = (more: string) => one((n) => `${n / 10} coins of 10${n > 40 ? more : ""}`);
  const cases: [Script, string[], Script, Script][] = [
    [
      change(() => true),
      ["30", "47", "52"],
      change((count) => count > 0),
      change((_, coin) => coin === "Dimes"),
    ],
    [one((n) => n % 4 ? "Common" : "Leap"), ["4", "8", "5", "7"], days(366, 365), days(365, 366)],
    [coins(""), ["30", "50"], coins("\n0 coins of 1"), coins("\n10 coins of 1")],
    [divisors(0), ["6", "12"], divisors(0, -1), divisors(1)],
    [
      squares.model,
      squares.tests,
      one((n) => `Square: ${n * n},0`),
      one((n) => `Square: ${n * n},5`),
    ],
  ];
  for (const [model, tests, correct, wrong] of cases) {
    const [right, others] = await Promise.all(
      [correct, wrong].map((each) => resultsOf({ model, tests }, each)),
    );
    const answers = Object.fromEntries(right.flatMap(openQuestions).map(({ key }) => [key, true]));
    match(initialsOf(right.map((result) => settle(result, { answers }))), /^p+$/);
    match(
      initialsOf(others.map((result) => settle(result, { answers }))),
      /[fu]/,
      Object.keys(answers).join(),
    );
  }
});

Deno.test("a question shows what the student says in place of the model's words", async () => {
  const model = one((n) => `Square: ${n * n}\n${n > 9 ? "Big" : "Small"}`);
  const [result] = await resultsOf(
    { model, tests: ["3", "12"] },
    one((n) => `${n * n}, which is ${n > 9 ? "huge" : "tiny"}`),
  );
  deepEqual(openQuestions(result).map(({ student, model }) => [student, model]), [[
    "9, which is tiny",
    "Small",
  ]]);
});

Deno.test("the model's output is shown with what is checked marked in it", async () => {
  const model = one((n) =>
    `The square of ${n} is ${n * n}.\nIt is too ${n > 9 ? "big" : "small"}.`
  );
  match(
    describeExercise(await define({ model, tests: ["3", "12"] })),
    /Test t0:\n +Number: 3\n +The square of 3 is «9»\.\n +It is too «small»\.\n/,
  );
});

Deno.test("a model that prints and writes nothing is refused", () =>
  rejects(
    define({ model: asking([], () => ""), tests: ["# exact|1"] }),
    /prints and writes nothing/,
  ));

/** Tests from NAME.in and NAME.out, for programs that answer the words of their input. */
function withFiles(results: Record<string, string>, outputOf = (result: string) => result) {
  const tests = Object.entries(results).map(([input, result]) => ({
    ...{ id: input, inputs: [], stdin: btoa(input), args: [], pin: 1, files: {}, compare: [] },
    ...{ isExact: false, isHidden: false, written: {} },
    answers: [{ printed: outputOf(result), next: "ends" as const }],
  }));
  const referee = modelReferee("files", answerKey({ tests, chance: "none", settings: {} }));
  return async (answer: (words: string[]) => string) => {
    const program: ProgramUnderTest = (setup) =>
      fakeProgram(asking([], () => answer(new TextDecoder().decode(setup.stdin).split(" "))))(
        setup,
      );
    return (await judge(referee, program)).checks;
  };
}

Deno.test("with no echo of the input, a drawing may start in the row of a prompt", async () => {
  const steps = ([n]: string[]) =>
    ["  1", " 1 2", "1 2 3", "1 2 3 4"].slice(0, Number(n)).join("\n");
  const resultsBy = withFiles({ 3: steps(["3"]), 4: steps(["4"]) });
  for (const prompt of ["Size? (>= 2): ", "The size -> ", "Size (n>1): ", "Size>"]) {
    equal(initialsOf(await resultsBy((words) => prompt + steps(words))), "pp", prompt);
  }
});

Deno.test("a test whose input is a file is compared with its expected output", async () => {
  const resultsBy = withFiles(
    { "2 6 8": "6", "9 4 5": "5", "7 3 1": "3" },
    (median) => `Enter 3 numbers > ${median} is the median\n`,
  );
  equal(
    initialsOf(await resultsBy((all) => `Value 1: Value 2: Value 3: Median: ${all.sort()[1]}`)),
    "ppp",
  );
  equal(initialsOf(await resultsBy(() => "Type 3 numbers > ")), "fff");
  const results = await resultsBy((all) => `Enter 3 numbers > ${all[1]} is the median`);
  equal(initialsOf(results), "pfp");
  deepEqual(details(results[1]).find(({ label }) => label === "Input")?.text, "9 4 5");
});

async function keysOf(exercise: Exercise, student: Script) {
  const results = await resultsOf(exercise, student);
  return [...new Set(results.flatMap(openQuestions).map(({ key }) => key))];
}

Deno.test("inputs are not reordered to give one phrase for every outcome", async () => {
  const product = (prompts: string[], yes: string, no: string) =>
    asking(prompts, (a, b, c) => a * b === c ? yes : no);
  const model = product(["a: ", "b: ", "c: "], "The triple is sound.", "The triple is not sound.");
  const student = product(["x: ", "y: ", "z: "], "What a sound triple!", "Bad luck.");
  deepEqual(await keysOf({ model, tests: ["2|3|6", "4|5|20", "2|3|7", "4|5|9"] }, student), [
    "what a sound triple => the triple is sound",
    "bad luck => the triple is not sound",
  ]);
});

Deno.test("a further number beside the right outcome is asked about once", async () => {
  const parity = (more: (n: number) => string) => one((n) => (n % 2 ? "Odd" : "Even") + more(n));
  const exercise = { model: parity(() => ""), tests: ["3", "5", "7", "8"] };
  deepEqual(await keysOf(exercise, parity((n) => `, next comes ${n + 1}`)), [
    "odd, next comes ? => odd",
    "even, next comes ? => even",
  ]);
});

Deno.test("a number in place of a word of the model's is part of the question", async () => {
  // Each name follows from its prompt, so it is the model's wording.
  const race = (names: string[]): Script =>
    function* ({ print }) {
      let turn = 0;
      while (Number(yield print(`Lane ${names[turn % 2]}: `)) < 10) turn++;
      print(`Lane ${names[turn % 2]} wins\n`);
    };
  const exercise = { model: race(["E", "W"]), tests: ["3|4|12", "5|6|15", "4|17", "3|14"] };
  deepEqual(await keysOf(exercise, race(["7", "4"])), [
    "lane 7 wins => lane e wins",
    "lane 4 wins => lane w wins",
  ]);
});

Deno.test("a question on spacing shows the lines between which it differs", async () => {
  const words = (joint: string) => reading(["Words: "], (line) => line.replaceAll(" ", joint));
  const exercise = { model: words("\n"), tests: ["ash elm", "oak fir yew"] };
  for (const joint of ["\n\n", "\t"]) {
    const [first] = await resultsOf(exercise, words(joint));
    const [{ model, student }] = openQuestions(first);
    deepEqual([model, student], ["ash\nelm", `ash${joint}elm`]);
    match(first.summary, /^It shows "ash[ /]+elm" where/);
  }
});

Deno.test("with no echo of the input, an arrow between numbers ends no prompt", async () => {
  const halves = (n: number): number[] => n % 2 ? [n] : [n, ...halves(n / 2)];
  const chain = (label: string, from: number) => (n: string) =>
    `${label}: ${halves(Number(n)).slice(from).join(" -> ")}`;
  const resultsBy = withFiles({ 24: "24", 40: "40", 112: "112" }, chain("Steps", 0));
  equal(initialsOf(await resultsBy(([n]) => chain("Path", 0)(n))), "ppp");
  equal(initialsOf(await resultsBy(([n]) => chain("Path", 1)(n))), "uuu");
});

const SEASONS = ["spring", "summer", "autumn", "winter"];
const season = (prompts: string[], lead: string, pick: (a: number, b: number) => number) =>
  asking(prompts, (a, b) => `${lead} ${SEASONS[pick(a, b) % 4]}`);
const seasons = {
  model: season(["a: ", "b: "], "Season:", (a, b) => a + 2 * b),
  tests: ["1|2", "2|1", "3|2", "4|3", "5|3"],
};

Deno.test("inputs are reordered only if the program then does better", async () => {
  const prompts = ["x? ", "y? "];
  const swapped = await keysOf(seasons, season(prompts, "Now comes", (a, b) => b + 2 * a));
  deepEqual(swapped, ["order of inputs: x / y => a / b"]);
  const faulty = season(prompts, "Now comes", (a, b) => a === 2 ? 1 : a + 2 * b);
  match(initialsOf(await resultsOf(seasons, faulty)), /^p[uf]ppp$/);
});

Deno.test("what a program always says earlier does not stand for a later line", async () => {
  const pile = (added: string, taken: string): Script =>
    function* ({ print }) {
      for (let key; (key = yield print("1. Add\n2. Take\n3. Quit\n> ")) !== "3";) {
        print(key === "1" ? added : taken);
      }
    };
  const exercise = { model: pile("", "Taken away.\n"), tests: ["1|3", "1|2|3", "1|1|2|3"] };
  deepEqual(await keysOf(exercise, pile("Stored.\n", "")), ["(nothing) => taken away"]);
});
