// Wrong answers that look like an echo of the input, a counter or wording, and must not pass.

import { asking, reading, testCases } from "../../../support/model.ts";

const text = (change: (line: string) => string) => reading(["Text: "], change);
const bare = (line: string) => line.replace(/[,!?]/g, "");
const SENTENCES = ["Hello, world!", "Yes, we can!", "Wait, what is it?"];

testCases("punctuation to take out", { model: text(bare), tests: SENTENCES }, {
  "left in": ["uuu", text((line) => line)],
  "taken out, after a label": ["ppp", text((line) => `Clean: ${bare(line)}`)],
});

testCases("punctuation to take out of a changed text", {
  model: text((line) => bare(line).toUpperCase().split(" ").reverse().join(" ")),
  tests: SENTENCES,
}, { "left in": ["uuu", text((line) => line.toUpperCase().split(" ").reverse().join(" "))] });

for (const joint of ["...", ", "]) {
  testCases(`words to join with "${joint}"`, {
    model: text((line) => line.replaceAll(" ", joint)),
    tests: ["red green blue", "one two", "up and down we go"],
  }, { "as they came": ["uuu", text((line) => line)] });
}

testCases("a number to write as money", {
  model: text((line) => `$${Number(line).toLocaleString("en")}`),
  tests: ["1234567", "52000"],
}, { "as it came": ["uu", text((line) => line)] });

testCases("punctuation to take out, after a label", {
  model: text((line) => `Clean: ${line.replace(/[^\w ]/g, "")}`),
  tests: ["Hello, world!", "plain text", "it's ok", "don't go"],
}, { "left in": ["upuu", text((line) => `Clean: ${line}`)] });

testCases("blanks to squeeze", {
  model: text((line) => `Result: ${line.replace(/ +/g, " ")}`),
  tests: ["ash  elm   oak", "as before", "fir    yew"],
}, { "left in": ["upu", text((line) => `Result: ${line}`)] });

testCases("a word to justify", {
  model: text((word) => `|${word.padStart(9)}|`),
  tests: ["cat", "tiger", "leopard"],
}, {
  "with a fixed margin": ["upu", text((word) => `|    ${word}|`)],
  "with no bars": ["uuu", text((word) => word.padStart(9))],
});

testCases("digits to take out", {
  model: text((line) => line.replace(/\d/g, "")),
  tests: ["abc123", "gate7", "none"],
}, { "left in": ["uup", text((line) => `Letters: ${line}`)] });

const runs = (write: (run: string) => string) =>
  text((line) => `Code: ${line.replace(/(.)\1*/g, write)}`);

testCases("a code of letters and counts", {
  model: runs((run) => run[0] + run.length),
  tests: ["aaabbc", "abc", "zzzz"],
}, { "with no count of 1": ["uup", runs((run) => run.length > 1 ? run[0] + run.length : run)] });

const rounding = (write: (x: number, places: number) => string) =>
  asking(["Number: ", "Places: "], (x, places) => `Rounded: ${write(x, places)}`);

testCases("a number to round", {
  model: rounding((x, places) => x.toFixed(places)),
  tests: ["3.14159|2", "2.71828|3", "1.26|1"],
}, {
  "as it came": ["uuu", rounding(String)],
  "always to two places": ["puu", rounding((x) => x.toFixed(2))],
});

const rows = (row: (n: number, i: number) => string) =>
  asking(["n: "], (n) => [1, 2, 3, 4, 5].map((i) => row(n, i)).join("\n"));

testCases("a times table", {
  model: rows((n, i) => `${n} x ${i} = ${n * i}`),
  tests: ["3", "7", "12"],
}, {
  "in other words": ["ppp", rows((n, i) => `${i} times ${n} is ${n * i}`)],
  "with no factors": ["ppp", rows((n, i) => `${n * i}`)],
  "with one factor in every row": ["uuu", rows((n, i) => `${n} x 1 = ${n * i}`)],
  "with the input for its counter": ["uuu", rows((n, i) => `${n} times ${n} is ${n * i}`)],
  "with a counter that is one off": ["uuu", rows((n, i) => `${n} x ${i - 1} = ${n * i}`)],
});

const terms = (less: number) =>
  asking(
    ["n: "],
    (n) => `${Array.from({ length: n - less }, (_, i) => i + 1).join(" + ")} = ${n * (n + 1) / 2}`,
  );

testCases("a sum that is written out", { model: terms(0), tests: ["4", "5", "8"] }, {
  "without its last term": ["uuu", terms(1)],
});

const greeting = (call: (name: string) => string) =>
  reading(["Who? ", "Age? "], (name, age) => `Hello${call(name)}! Next year you are ${+age + 1}.`);

testCases("a name in a sentence", {
  model: greeting((name) => ` ${name}`),
  tests: ["Ann|20", "Bo|35"],
}, {
  "left out": ["pp", greeting(() => "")],
  "replaced by a word": ["uu", greeting(() => " name")],
});

const vowels = (label: (vowel: string) => string) =>
  text((word) =>
    [..."aeu"].map((each) => `${label(each)}: ${word.split(each).length - 1}`).join("\n")
  );

testCases("counts by letter", { model: vowels(String), tests: ["banana", "education", "queue"] }, {
  "all under the first": ["uuu", vowels(() => "a")],
});
