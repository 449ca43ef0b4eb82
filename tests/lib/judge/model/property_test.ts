// Whatever the model's answer is made of, no change to it passes, and no change to its wording fails.

import { ok } from "../../../support/assert.ts";
import { asking, initialsOf, resultsOf } from "../../../support/model.ts";
import { fc, forAll } from "../../../support/property.ts";

const RUNS = 40;
const WORDS = "amber birch cedar dune ember fjord grove heath inlet jetty".split(" ");
const PARTS = {
  whole: fc.integer({ min: -999, max: 9999 }).map(String),
  decimal: fc.integer({ min: 1, max: 99999 }).map((n) => (n / 20).toFixed(2)),
  word: fc.constantFrom(...WORDS),
  bar: fc.integer({ min: 1, max: 9 }).map((n) => "*".repeat(n)),
};

/** What a program prints around the parts of its answer. */
const wording = fc.record({
  prompt: fc.constantFrom("Case? ", "Welcome!\nEnter 1 of 4 cases: ", "> "),
  label: fc.constantFrom("", "Result: ", "I make it ", "Here it comes\n"),
  farewell: fc.constantFrom("", "\nBye.", "\n-- Thank you, come again --"),
});

type Wording = typeof wording extends fc.Arbitrary<infer Value> ? Value : never;

const exercises = fc.constantFrom(...Object.values(PARTS)).chain((part) =>
  fc.record({
    // Each test has parts of its own, or they would be printed whatever the input.
    answers: fc.array(fc.uniqueArray(part, { minLength: 2, maxLength: 4 }), {
      minLength: 3,
      maxLength: 4,
    })
      .filter(([first, ...rest]) =>
        first.every((each) => rest.some((other) => !other.includes(each)))
      ),
    joint: fc.constantFrom(" ", ", ", "\n"),
    model: wording,
    student: wording,
    other: part,
    place: fc.nat(),
  })
);

function program(answers: string[][], joint: string, { prompt, label, farewell }: Wording) {
  return asking([prompt], (n) => label + answers[n - 10_000].join(joint) + farewell);
}

function exerciseOf(answers: string[][], joint: string, words: Wording) {
  return { model: program(answers, joint, words), tests: answers.map((_, n) => `${10_000 + n}`) };
}

Deno.test("an answer with a part changed, dropped, repeated or swapped never passes", () =>
  forAll(exercises, async ({ answers, joint, model, student, other, place }) => {
    const exercise = exerciseOf(answers, joint, model);
    const [parts] = answers;
    const [at, next] = [place % parts.length, (place + 1) % parts.length];
    const changes = [
      parts.with(at, other),
      parts.toSpliced(at, 1),
      parts.toSpliced(at, 0, parts[at]),
      parts.with(at, parts[next]).with(next, parts[at]),
    ];
    for (const changed of changes.filter((each) => each.join() !== parts.join())) {
      const [first] = await resultsOf(exercise, program(answers.with(0, changed), joint, student));
      ok(first.verdict !== "pass", `${changed} passed for ${parts}`);
    }
  }, RUNS));

Deno.test("an answer in other wording never fails", () =>
  forAll(exercises, async ({ answers, joint, model, student }) => {
    const results = await resultsOf(
      exerciseOf(answers, joint, model),
      program(answers, joint, student),
    );
    ok(!initialsOf(results).includes("f"), results.map(({ summary }) => summary).join("\n"));
  }, RUNS));
