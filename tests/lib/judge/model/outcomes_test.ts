import { openQuestions, settle } from "../../../../lib/report/questions.ts";
import { deepEqual, equal, match } from "../../../support/assert.ts";
import {
  asking,
  initialsOf,
  reading,
  resultsOf,
  testCases,
  withAgain,
} from "../../../support/model.ts";

const isPrime = (n: number) => [2, 7, 13].includes(n);
const one = (answer: (n: number) => string) => asking(["Number: "], answer);
const saying = (yes: string, no: string, holds = isPrime) =>
  one((n) => (holds(n) ? yes : no).replace("N", `${n}`));
const tests = ["2", "7", "9", "10", "15"];
const isOdd = (n: number) => n === 2 || n % 2 === 1;

const negated = { model: saying("N is prime.", "N is not prime."), tests };

testCases("prime or not prime", negated, {
  "in any case": ["ppppp", saying("PRIME!", "It isn't a prime number")],
  "with a closing question": ["ppppp", withAgain(saying("Prime", "non-prime"))],
  "a no at the end": ["ppuuu", saying("Prime? yes", "Prime? no")],
  "other words": ["ppuuu", saying("a prime", "composite")],
  "swapped words are for the marker": ["uuuuu", saying("not prime", "prime")],
  "the same for two outcomes": ["ppfpf", saying("prime", "not prime", isOdd)],
  "the same for all": ["ppfff", saying("prime", "prime")],
  "unknown words for all": ["uuuuu", saying("yes", "yes")],
  "silence is no outcome": ["ppfff", saying("prime", "")],
  "1 or 0": ["uuuuu", saying("Prime: 1", "Prime: 0")],
  "no answer at all": ["fffff", saying("", "")],
  "a later word of a negated clause": ["ppppp", saying("prime", "I don't think that it is prime")],
});

testCases("prime or composite", { model: saying("prime", "composite"), tests }, {
  "not prime is neither": ["ppuuu", saying("N is prime", "N is not prime")],
  "both words": ["uuuuu", saying("Prime or composite: prime", "Prime or composite: composite")],
});

testCases("a silent outcome", { model: saying("Checked.\nPrime!", "Checked."), tests }, {
  "is silent": ["ppppp", saying("prime", "")],
  "has words": ["ppuuu", saying("prime", "ordinary")],
  "is said too often": ["ppupu", saying("prime", "", isOdd)],
  "is never said": ["uuppp", saying("Done", "Done")],
});

const grading = (words: string[]) =>
  one((mark) => words[[95, 85, 70].findIndex((least) => mark >= least)]);

testCases("grades", {
  model: grading(["Grade: A+", "Grade: A", "Grade: B"]),
  tests: ["99", "90", "75"],
}, {
  "in a sentence": ["ppp", grading(["You got an A+.", "You got an A.", "You got a B."])],
  "A is not A+": ["fpp", grading(["A", "A", "B"])],
  "nor is A+ A": ["pfp", grading(["A+", "A+", "B"])],
});

const word = (answer: (text: string) => string) => reading([""], answer);
const reverse = (text: string) => [...text].reverse().join("");

testCases("an echoed word", {
  model: word((text) => `${text} is ${reverse(text) === text ? "" : "not "}a palindrome`),
  tests: ["level", "noon", "apple", "never"],
}, {
  "is no outcome": [
    "pppp",
    word((text) => reverse(text) === text ? "Palindrome" : "Not a palindrome"),
  ],
  "hides no fault": ["ppff", word((text) => `"${text}" is a palindrome`)],
});

testCases("words as the result", {
  model: word((text) => `Reversed: ${reverse(text)}`),
  tests: ["hello", "ab cd"],
}, {
  "in a sentence": ["pp", word((text) => `${text} backwards is ${reverse(text)}`)],
  "in another order": ["pu", word((text) => text.split(" ").map(reverse).join(" "))],
});

const twoWordings = one((n) => n === 2 ? "The only even one" : isPrime(n) ? "Prime" : "Composite");

testCases("merged wordings", {
  model: twoWordings,
  tests,
  settings: { phrases: { "The only even one.": "prime" } },
}, {
  "are one outcome": ["ppppp", saying("prime", "composite")],
});

const sorts = (even: string, odd: string, no: string) =>
  one((n) => n === 2 ? even : isPrime(n) ? odd : no);
const unmerged = {
  model: sorts("The only even prime", "A prime number", "Not a prime number"),
  tests: [...tests, "13"],
};

testCases("wordings that share a word", unmerged, {
  "may be one outcome": ["uupppu", saying("N is a prime number", "N is not a prime number")],
  "fail nobody": ["uuuuuu", saying("prime", "not prime", (n) => n !== 9 && n !== 15)],
});

Deno.test("a settled phrase fails nobody for the model's other wording", async () => {
  const model = sorts("Prime, and even", "Prime", "Composite");
  for (
    const [exercise, yes] of [[unmerged, "a prime number"], [{ model, tests }, "prime"]] as const
  ) {
    const results = await resultsOf(exercise, saying("yes", "no"));
    const settled = results.map((result) => settle(result, { phrases: { yes } }));
    equal(initialsOf(settled.slice(0, 2)), "up");

    equal(settle(settled[0], {}).verdict, "unread");
    equal(settle(results[0], { phrases: { yes: null } }).verdict, "fail");
  }
});

Deno.test("nor does it take away a pass on the model's own words", async () => {
  const model = sorts("Prime, and even", "Prime", "Composite");
  const results = await resultsOf({ model, tests }, saying("prime", "composite"));
  equal(
    initialsOf(results.map((result) => settle(result, { phrases: { prime: "prime, and even" } }))),
    "ppppp",
  );
});

testCases("outcomes that share a word", {
  model: sorts("Player wins", "Computer wins", "Tie"),
  tests: ["2", "7", "13", "9"],
}, {
  "are two, if it names the wrong one": ["fppp", saying("Computer wins", "Tie")],
});

const remarking = (remark: (n: number) => string) => one((n) => `Square: ${n * n}\n${remark(n)}`);

testCases("a remark beside a number", { model: remarking((n) => n > 8 ? "Big" : "Small"), tests }, {
  "may be another remark": ["uuuuu", remarking((n) => n % 2 ? "Odd" : "Even")],
  "may be a rare remark": ["uuuuu", remarking((n) => n === 7 ? "Lucky!" : "")],
  "is judged in the model's words": ["ppfpp", remarking((n) => n > 9 ? "Big" : "Small")],
});

testCases("last year's phrases", {
  ...negated,
  settings: { phrases: { "Composite!": "# is not prime", "odd": null } },
}, {
  "pass": ["ppppp", saying("prime", "composite")],
  "fail": ["ppfff", saying("prime", "odd")],
});

Deno.test("a phrase is settled once for every test, with its evidence", async () => {
  const results = await resultsOf(negated, saying("Yes, N!", "no, N."));
  deepEqual(openQuestions(results[0]).map(({ key, student, model }) => [key, student, model]), [[
    "yes, # => # is prime",
    "Yes, 2!",
    "2 is prime.",
  ]]);
  const settled = (meanings: Record<string, string | null>) =>
    results.map((result) => settle(result, { phrases: meanings }));
  equal(initialsOf(settled({ "yes, #": "# is prime" })), "ppuuu");
  equal(initialsOf(settled({ "yes, #": "# is prime", "no, #": "# is not prime" })), "ppppp");
  equal(initialsOf(settled({ "yes, #": "an outcome of another year" })), "uuuuu");
  const [failed] = settled({ "yes, #": "# is not prime" });
  match(failed.summary, /It shows "Yes, 2!" where the model shows "2 is prime."/);
  deepEqual(failed.details!.slice(1).map(({ text }) => text), ["2", "Yes, 2!", "2 is prime."]);
});

Deno.test("one phrase cannot be right for two outcomes", async () => {
  const results = await resultsOf(negated, saying("yes", "yes"));
  equal(
    initialsOf(results.map((result) => settle(result, { phrases: { yes: "# is prime" } }))),
    "ppfff",
  );
});

Deno.test("a settled phrase passes no test whose number is missing", async () => {
  const model = one((n) => `${isPrime(n) ? "Prime" : "Composite"}\nSquare: ${n * n}`);
  const results = await resultsOf({ model, tests }, saying("yes", "no"));
  const meanings = { yes: "prime", no: "prime" };
  equal(initialsOf(results.map((result) => settle(result, { phrases: meanings }))), "uuuuu");
});
