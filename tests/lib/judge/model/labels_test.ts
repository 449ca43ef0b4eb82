// A right value is not enough: the model's words must stay with it, and nothing may contradict it.

import { equal, ok } from "../../../support/assert.ts";
import type { Script } from "../../../support/fake_program.ts";
import { asking, type Exercise, reading, resultsOf, testCases } from "../../../support/model.ts";

const one = (show: (n: number) => string) => asking(["n: "], show);
const two = (show: (a: number, b: number) => string) => asking(["a: ", "b: "], show);

const range = (show: (least: number, most: number) => string) =>
  reading(["Numbers: "], (line) => {
    const all = line.split(" ").map(Number);
    return show(Math.min(...all), Math.max(...all));
  });

testCases("two labelled results", {
  model: range((a, b) => `Min: ${a}\nMax: ${b}`),
  tests: ["4 9 2 7", "10 13 8", "5 6 15 1 12 3"],
}, {
  "in other words": ["ppp", range((a, b) => `Lowest ${a}, highest ${b}`)],
  "under a heading": ["ppp", range((a, b) => `Min Max\n${a} ${b}`)],
  "each under its label": ["ppp", range((a, b) => `Minimum\n${a}\nMaximum\n${b}`)],
  "before their labels": ["ppp", range((a, b) => `${a} is the min, ${b} is the max`)],
  "swapped, in longer words": ["uuu", range((a, b) => `Maximum: ${a}\nMinimum: ${b}`)],
  "swapped in a heading": ["uuu", range((a, b) => `Max Min\n${a} ${b}`)],
  "swapped, each under a label": ["uuu", range((a, b) => `Max:\n${a}\nMin:\n${b}`)],
  "swapped in one label": ["uuu", range((a, b) => `Max and min: ${a} ${b}`)],
  "swapped before their labels": ["uuu", range((a, b) => `${a} is the max, ${b} is the min`)],
});

testCases("letters as labels", {
  model: two((a, b) => `x = ${a + b}, y = ${a * b}`),
  tests: ["3|5", "2|7", "10|6"],
}, {
  "left out": ["ppp", two((a, b) => `(${a + b}, ${a * b})`)],
  "swapped": ["uuu", two((a, b) => `So y is ${a + b} and x is ${a * b}`)],
});

testCases("units", { model: one((n) => `${n} feet is ${n * 12} inches`), tests: ["3", "7"] }, {
  "in other words": ["pp", one((n) => `Feet turned into inches: ${n * 12}`)],
  "swapped": ["uu", one((n) => `${n} inches is ${n * 12} feet`)],
  "of the input, on the result": ["uu", one((n) => `That makes ${n * 12} feet`)],
});

const apples = (isOne: (n: number) => boolean, start = "") =>
  one((n) => `${start}${2 * n - 1} ${isOne(n) ? "apple" : "apples"}`);

testCases("a plural", { model: apples((n) => n === 1), tests: ["1", "2", "5"] }, {
  "in other words": ["ppp", apples((n) => n === 1, "You own ")],
  "for one": ["upp", apples(() => false)],
});

const relation = (show: (a: number, b: number, isLess: boolean) => string) =>
  two((a, b) => show(a, b, a < b));
const relations = {
  model: relation((a, b, isLess) => `${a} is ${isLess ? "less" : "greater"} than ${b}`),
  tests: ["3|5", "9|2", "4|7"],
};

testCases("two echoes", relations, {
  "swapped": [
    "uuu",
    relation((a, b, isLess) => `So ${b} is ${isLess ? "less" : "greater"} than ${a}`),
  ],
  "turned round with their relation": [
    "uuu",
    relation((a, b, isLess) => `${b} is ${isLess ? "greater" : "less"} than ${a}`),
  ],
  "with the greater first": [
    "upu",
    two((a, b) => `${Math.max(a, b)} is greater than ${Math.min(a, b)}`),
  ],
});

const palindrome = (show: (is: boolean, word: string) => string) =>
  reading(["Word: "], (word) => show(word === [...word].reverse().join(""), word));

testCases("a forgotten else", {
  model: palindrome((is, word) => `${word} is ${is ? "" : "not "}a palindrome`),
  tests: ["level", "hello", "abba", "ab"],
}, {
  "before the yes": [
    "pupu",
    palindrome((is, word) => `${is ? "" : `${word} is not a palindrome\n`}${word} is a palindrome`),
  ],
  "before the no": [
    "upup",
    palindrome((is, word) => `${is ? `${word} is a palindrome\n` : ""}${word} is not a palindrome`),
  ],
});

testCases("a forgotten else after one word", {
  model: one((n) => n > 59 ? "Pass" : "Fail"),
  tests: ["95", "30", "61"],
}, {
  "in other words": ["upu", one((n) => `${n > 59 ? "You get a pass\n" : ""}Sorry, you fail`)],
});

testCases("a number", { model: one((n) => `Found at ${n * n}`), tests: ["3", "5", "12"] }, {
  "with No. in its label": ["ppp", one((n) => `No. of the place: ${n * n}`)],
  "that is denied": ["uuu", one((n) => `Not found at ${n * n}`)],
  "that is denied afterwards": ["uuu", one((n) => `Found at ${n * n}\nNot found`)],
  "and the input in the same words": ["uuu", one((n) => `Found at ${n * n}\nIt is found at ${n}`)],
  "after the bare input": ["uuu", one((n) => `${n}\nFound at ${n * n}`)],
});

/** A yes to all that is asked about a correct program must not pass the wrong one. */
async function staysOpen(exercise: Exercise, correct: Script, wrong: Script) {
  const keys = (await resultsOf(exercise, correct)).flatMap(({ asked }) => asked?.questions ?? []);
  ok(keys.length > 0);
  const answers = Object.fromEntries(keys.map(({ key }) => [key, true]));
  const passes = async (student: Script) =>
    (await resultsOf({ ...exercise, settings: { answers } }, student))
      .every(({ verdict }) => verdict === "pass");
  equal(await passes(correct), true);
  equal(await passes(wrong), false);
}

Deno.test("a yes to an hour without its zero is no yes to a minute without it", () => {
  const clock = (hours: number, minutes: number) =>
    two((h, m) => `${`${h + 1}`.padStart(hours, "0")}:${`${m + 1}`.padStart(minutes, "0")}`);
  return staysOpen(
    { model: clock(2, 2), tests: ["8|4", "3|6", "11|30"] },
    clock(1, 2),
    clock(2, 1),
  );
});

Deno.test("a yes to a relation that is turned round is no yes to half of the turn", async () => {
  const turned = relation((a, b, isLess) => `${b} is ${isLess ? "above" : "below"} ${a}`);
  await staysOpen(
    relations,
    turned,
    relation((a, b, isLess) => `${a} is ${isLess ? "above" : "below"} ${b}`),
  );
  await staysOpen(
    relations,
    turned,
    relation((a, b, isLess) => `${b} is ${isLess ? "below" : "above"} ${a}`),
  );
});

Deno.test("a relaid program is not blamed for tests whose lines stayed the same", async () => {
  const vowels = (show: (vowels: number, others: number) => string) =>
    reading(["Text: "], (text) => {
      const count = text.match(/[aeiou]/g)?.length ?? 0;
      return show(count, text.replaceAll(" ", "").length - count);
    });
  const results = await resultsOf({
    model: vowels((a, b) => `Vowels: ${a}\nConsonants: ${b}`),
    tests: ["banana split", "xyz", "queue up", "hello"],
  }, vowels((a, b) => `It has ${a} consonants and ${b} vowels in it`));
  ok(results.every(({ asked }) => asked?.questions[0].key.startsWith("label: ")));
});
