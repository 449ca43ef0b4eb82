import { likeness, lineOf } from "../../../../lib/judge/model/comparison/tokens.ts";
import { equal } from "../../../support/assert.ts";
import { asking, testCases, withAgain } from "../../../support/model.ts";

Deno.test("two numbers match in both roundings, and exactly if one is whole", () => {
  const cases = {
    same: [
      "7.25 7.2",
      "7.25 7.3",
      "7.3 7.25",
      "7 7.00",
      "0.00 -0.00",
      "184721.36 184721.48",
    ],
    near: ["7.25 7.26", "7.26 7.2", "7 is:-7", "-7 is-7"],
    other: [
      "7.25 7",
      "7 7.25",
      "7.25 7.27",
      "7.25 7.4",
      "184721.36 184721.68",
      "1000000 1000001",
      "7 -7",
      "51090942171709440000 51090942171709440001",
      "7.0 nan",
    ],
  };
  for (const [expected, pairs] of Object.entries(cases)) {
    for (const pair of pairs) {
      const [a, b] = lineOf(pair).tokens.filter(({ numeral }) => numeral);
      equal(likeness(a, b), expected, pair);
    }
  }
});

const box = (answer: (w: number, h: number) => string) => asking(["Width: ", "Height: "], answer);
const plain = box((w, h) => `Area: ${w * h}\nPerimeter: ${2 * (w + h)}`);

testCases("rectangle", { model: plain, tests: ["3|5", "10|2", "2.5|7", "1|9"] }, {
  "other words and order": [
    "uuuu",
    box((w, h) => `${2 * (w + h)} around, ${(w * h).toFixed(2)} m2 inside`),
  ],
  "no words at all": ["pppp", asking(["", ""], (w, h) => `${w * h} ${2 * (w + h)}`)],
  "a banner and echoes": [
    "pppp",
    asking(
      ["== Lab 2, 2026 ==\nSide 1 (1-99)? ", "Side 2? "],
      (w, h) => `${w} x ${h}: area ${w * h}, perimeter ${2 * (w + h)}`,
    ),
  ],
  "a further number": ["uuuu", box((w, h) => `${w * h} ${2 * (w + h)} ${Math.hypot(w, h)}`)],
  "a closing question": ["pppp", withAgain(plain)],
  "wrong in one test": [
    "ppfp",
    box((w, h) => `Area ${Math.trunc(w) * h}, perimeter ${2 * (w + h)}`),
  ],
  "a number that is never right": ["ffff", box((w, h) => `Area ${w * h}, perimeter ${w + h}`)],
  "off by one, in other words": ["uuuu", box((w, h) => `Area ${w * h}, edge ${2 * (w + h) + 1}`)],
  "the right number in another place": [
    "pupp",
    box((w, h) =>
      w > h ? `Area ${2 * (w + h)}, perimeter ${w * h}` : `Area ${w * h}, perimeter ${2 * (w + h)}`
    ),
  ],
  "a result that is never shown": [
    "uuuu",
    box((w, h) => `The area of ${w} by ${h} is ${w * h} m2`),
  ],
  "each result under the other's label": [
    "uuuu",
    box((w, h) => `Perimeter: ${w * h}\nArea: ${2 * (w + h)}`),
  ],
  "no answer in one test": ["pfpp", box((w, h) => w > h ? "" : `${w * h} ${2 * (w + h)}`)],
  "a crash in one test": ["pfpp", function* ({ print }) {
    const [w, h] = [Number(yield), Number(yield)];
    if (w > h) return { kind: "killed", signal: "SIGSEGV" };
    return print(`${w * h} ${2 * (w + h)}\n`);
  }],
});

const three = (answer: (...values: number[]) => string) => asking(["a: ", "b: ", "c: "], answer);

testCases("largest", {
  model: three((...all) => `Largest: ${Math.max(...all)}`),
  tests: ["9|2|4", "1|8|3", "2|5|7"],
}, {
  "with the inputs echoed": [
    "ppp",
    three((...all) => `Of ${all.join(" and ")} it is ${Math.max(...all)}`),
  ],
  "an echo does not stand in for it": [
    "ppf",
    three((a, b, c) => `Of ${a}, ${b} and ${c} it is ${Math.max(a, b)}`),
  ],
});

const upTo = (last: number) => Array.from({ length: last }, (_, n) => (n + 1) ** 2);
const one = (answer: (n: number) => string) => asking(["n: "], answer);

testCases(
  "a list",
  { model: one((n) => `Squares: ${upTo(n).join(" ")}`), tests: ["2", "3", "5"] },
  {
    "one on each line": ["ppp", one((n) => upTo(n).join("\n"))],
    "one too many": ["uuu", one((n) => upTo(n + 1).join(", "))],
    "a wrong member": ["ppf", one((n) => upTo(n).join(" ").replace("16", "15"))],
  },
);

const divisors = (n: number) =>
  Array.from({ length: n }, (_, d) => d + 1).filter((d) => n % d === 0);

testCases("divisors", { model: one((n) => divisors(n).join(" ")), tests: ["6", "7", "12"] }, {
  "after an echo": ["ppp", one((n) => `The divisors of ${n} are ${divisors(n).join(", ")}`)],
});

const sorting = (sign: number, wording: (sorted: number[]) => string) =>
  three((...all) => wording(all.toSorted((a, b) => sign * (a - b))));
const SHUFFLED = ["9|2|4", "1|8|3", "2|5|7"];

testCases("sorted", { model: sorting(1, (all) => `Sorted: ${all.join(" ")}`), tests: SHUFFLED }, {
  "in other words": ["ppp", sorting(1, (all) => all.join(" < "))],
  "the wrong way": ["uuu", sorting(-1, (all) => all.join(" "))],
});

testCases("a table", {
  model: one((n) => upTo(3).map((k) => `Up ${n * k}, down ${-n * k}`).join("\n")),
  tests: ["2", "5"],
}, {});

const comparing = (sign: number) => sorting(sign, ([a, , c]) => `${a} is less than ${c}`);

testCases("two numbers in a sentence", { model: comparing(1), tests: SHUFFLED }, {
  "swapped": ["ffu", comparing(-1)],
  "in another sentence": ["uuu", sorting(-1, ([a, , c]) => `${a} exceeds ${c}`)],
});

const change = (wording: (dimes: number, cents: number) => string) =>
  one((n) => wording(Math.floor(n / 10), n % 10));

testCases("labels", { model: change((a, b) => `Dimes: ${a}\nCents: ${b}`), tests: ["41", "75"] }, {
  "after their numbers": ["pp", change((a, b) => `That is ${a} dimes and ${b} cents`)],
  "with nothing between": ["pp", change((a, b) => `${a} dimes ${b} cents`)],
  "swapped": ["uu", change((a, b) => `${a} cents, ${b} dimes`)],
});

testCases("binary", { model: one((n) => n.toString(2)), tests: ["5", "12"] }, {
  "digit by digit": ["uu", one((n) => [...n.toString(2)].join(" "))],
});

const trading = (loss: number) => one((n) => n > 0 ? `Profit: ${n * 2}` : `Loss: ${n * loss}`);

testCases("a sign that the words tell", { model: trading(-2), tests: ["3", "8", "-1", "-5"] }, {
  "may be shown too": ["ppuu", trading(2)],
});

const withRate = box((w, h) => `Ratio: ${(w / h).toFixed(3)}, area: ${w * h}`);

testCases("an extra of the model's", { model: withRate, tests: ["3|5", "10|2"] }, {
  "leaves the others unread": ["uu", box((w, h) => `${w * h}`)],
  "is not another extra": ["uu", box((w, h) => `Area: ${w * h}, diagonal: ${Math.hypot(w, h)}`)],
  "is still judged by name": ["ff", box((w, h) => `Area: ${w * h}, side ratio: ${h / w}`)],
  "may be a lone number under another name": ["uu", box((w, h) => `Surface: ${w + h}`)],
});

testCases("a struck extra", {
  model: withRate,
  tests: ["3|5", "10|2"],
  settings: { ignore: ["RATIO"] },
}, {
  "is not asked for": ["pp", box((w, h) => `${w * h}`)],
  "leaves the rest of its line": ["ff", box((w, h) => `Area: ${w + h}`)],
});

testCases("a label that changes with the outcome", {
  model: one((n) => `The parcel is ${n > 10 ? "heavy" : "light"}: ${n * 2.5}`),
  tests: ["2", "4", "20"],
}, {
  "in two wordings": [
    "ppu",
    one((n) => n > 10 ? `Over 10 kg is heavy, so pay ${n * 2.5}` : `Light: ${n * 2.5}`),
  ],
  "wrong in one of them": [
    "ppu",
    one((n) => n > 10 ? `Heavy, so pay ${n * 3}` : `Light: ${n * 2.5}`),
  ],
});

const share = (written: (share: number) => string) =>
  asking(["Part: ", "Whole: "], (part, whole) => `Share: ${written(part / whole)}`);

testCases("share", { model: share((n) => n.toFixed(3)), tests: ["1|4", "3|8", "-1|2"] }, {
  "a percentage": ["uuu", share((n) => `${(100 * n).toFixed(1)}%`)],
  "a decimal comma": ["uuu", share((n) => n.toFixed(4).replace(".", ","))],
  "a true minus sign": ["ppp", share((n) => n.toFixed(3).replace("-", "−"))],
  "a hundred times too much": ["fff", share((n) => (100 * n).toFixed(1))],
});
