import type { Script } from "../../../support/fake_program.ts";
import { asking, testCases, withAgain } from "../../../support/model.ts";

const postage = ({
  isValid = (kg: number) => kg > 0,
  complaint = "That is no weight.\nWeight: ",
  limit = 30,
  refusal = "Too heavy to send.",
} = {}): Script =>
  function* ({ print }) {
    print("Weight: ");
    let kg = Number(yield);
    for (; !isValid(kg); kg = Number(yield)) print(complaint);
    print(kg > limit ? `${refusal}\n` : `Postage: $${(4 + kg * 1.5).toFixed(2)}\n`);
  };

const PARCELS = ["2", "7.5", "-1|3", "0", "40"];

for (
  const [topic, model] of Object.entries({
    "asking again": postage(),
    "a model with a closing question": withAgain(postage()),
  })
) {
  testCases(topic, { model, tests: PARCELS }, {
    "in other words": ["ppppp", postage({ complaint: "Between 1 and 30, please: " })],
    "in silence": ["ppppp", postage({ complaint: "" })],
    "before a closing question": ["ppppp", withAgain(postage())],
    "ending instead": ["ppffp", postage({ isValid: () => true })],
    "a closing question instead": ["ppffp", withAgain(postage({ isValid: () => true }))],
    "where the model does not": ["pfppf", postage({ isValid: (kg) => kg > 0 && kg < 5 })],
    "the usual answer in place of a refusal": ["ppppf", postage({ limit: 50 })],
    "a refusal in other words": ["ppppu", postage({ refusal: "Sorry, 30 kg at most" })],
    "a refusal in place of the number": [
      "puppu",
      postage({ limit: 5, refusal: "Too heavy to send: 5 kg at most" }),
    ],
  });
}

testCases("the answer to a closing question", {
  model: withAgain(postage()),
  tests: ["2|n", "3|n"],
}, {
  "is not typed": ["pp", postage()],
});

testCases("several rounds", { model: withAgain(postage()), tests: ["2|y|5|n", "3|n"] }, {
  "need the loop": ["fp", postage()],
});

const age = (complain: (years: number) => string, oldest = 129, offers = false): Script =>
  function* ({ print }) {
    for (;;) {
      const years = Number(yield print("Age: "));
      if (years > 0 && years <= oldest) return print("Thanks\n");
      print(`${complain(years)}\n`);
      if (offers && (yield print("Try again? (y/n) ")) !== "y") return;
    }
  };
const twoComplaints = (years: number) => years > 0 ? "Too old" : "Too young";

testCases("two complaints", { model: age(twoComplaints), tests: ["5", "0|7", "200|30"] }, {
  "may be one": ["puu", age(() => "Invalid")],
  "a missed limit fails one test": ["ppf", age(twoComplaints, 999)],
  "a question before it asks again": ["ppp", age(twoComplaints, 129, true)],
});

const untilNegative = (answer: (n: number) => string): Script =>
  function* ({ print }) {
    for (let n; (n = Number(yield print("n: "))) >= 0;) print(`${answer(n)}\n`);
    print("Error\n");
  };
const refusing = (answer: (n: number) => string) => ({
  model: asking(["n: "], (n) => n < 0 ? "Error" : answer(n)),
  tests: ["4", "7", "-1"],
});

testCases("a program that goes on", refusing((n) => n % 2 ? "odd" : "even"), {
  "after words of its own": ["uup", untilNegative((n) => n % 2 ? "ungerade" : "gerade")],
});

testCases("a program that goes on to a next", refusing((n) => `Square ${n * n}\nCube ${n ** 3}`), {
  "without the model's extra": ["uup", untilNegative((n) => `${n * n}`)],
});

const bank = (
  {
    menu = "1. Deposit\n2. Withdraw\n3. Quit\nChoice: ",
    refusal = "Insufficient funds",
    credit = 0,
    bye = "Bye\n",
  } = {},
): Script =>
  function* ({ print }) {
    for (let balance = 0;;) {
      const choice = yield print(menu);
      if (choice === "3") return print(bye);
      const next = balance + Number(yield print("Amount: ")) * (choice === "1" ? 1 : -1);
      print(next < -credit ? `${refusal}\n` : `Balance: ${balance = next}\n`);
    }
  };

testCases("a menu", { model: bank(), tests: ["1|50|3", "1|20|2|5|3", "1|7|2|9|3"] }, {
  "in other words": [
    "ppp",
    bank({
      menu: "[1] in [2] out [3] exit\n> ",
      refusal: "Error: insufficient funds!",
      bye: "See you\n",
    }),
  ],
  "with no refusal": ["ppf", bank({ credit: 10 })],
  "with no farewell": ["ppp", bank({ bye: "" })],
});

testCases("a struck farewell", {
  model: bank(),
  tests: ["1|50|3", "1|20|3"],
  settings: { ignore: ["Bye"] },
}, {
  "is not asked for": ["pp", bank({ bye: "" })],
});

const pay = (hours: number, rate: number) => `Pay: ${Math.min(hours, 40) * rate}`;
const oneLine = (joint: string, answer = pay): Script =>
  function* ({ print }) {
    print("Hours and rate: ");
    const values = (yield)!.split(joint).map(Number);
    if (values.length !== 2 || values.some(isNaN)) {
      print("Traceback (most recent call last):\n");
      return { kind: "exited", status: 1 };
    }
    return print(`${answer(values[0], values[1])}\n`);
  };
const twoLines = asking(["Hours: ", "Rate: "], pay);

testCases("inputs on two lines", { model: twoLines, tests: ["10|12", "45|20", "50|9"] }, {
  "are joined": ["ppp", oneLine(" ")],
  "are joined by a comma": ["ppp", oneLine(",")],
  "are joined, and then prove no fault": ["puu", oneLine(" ", (hours, rate) => `${hours * rate}`)],
  "in another order": ["uuu", asking(["Rate: ", "Hours: "], (rate, hours) => pay(hours, rate))],
  "swapped under the right prompts": [
    "uuu",
    asking(["Hours worked? ", "Hourly rate? "], (hours, rate) => pay(rate, hours)),
  ],
  "joined in another order": ["puu", oneLine(" ", (rate, hours) => pay(hours, rate))],
  "after a name": [
    "ppp",
    asking(["Name: ", "Hours: ", "Rate: "], (_, hours, rate) => pay(hours, rate)),
  ],
  "before one more": ["uuu", function* (world) {
    yield* asking(["Hours: ", "Rate: "], (hours, rate) => `So far ${hours * rate + 1}`)(world);
    yield* asking(["Tax: "], () => "")(world);
  }],
  "are never read": ["fff", asking([], () => "Pay: 120")],
});

testCases("inputs on one line", { model: oneLine(" "), tests: ["10 12", "45 20", "50 9"] }, {
  "are split": ["ppp", twoLines],
});

const guessing = ({
  draw = (random: (limit: number) => number) => 1 + random(8),
  hints = ["Too low", "Too high"],
  extra = 0,
  asksName = false,
} = {}): Script =>
  function* ({ print, random }) {
    const secret = draw(random);
    if (asksName) yield print("Name: ");
    for (let tries = 1;; tries++) {
      const guess = Number(yield print("Guess: "));
      if (guess === secret) return print(`Right, ${secret} in ${tries + extra} tries.\n`);
      print(`${hints[guess < secret ? 0 : 1]}\n`);
    }
  };

testCases("chance", {
  model: guessing(),
  tests: ["1|2|3|4|5|6|7|8", "8|7|6|5|4|3|2|1", "# pin: 5|1|8|2|7|3|6|4|5"],
}, {
  "the model's words": ["ppp", withAgain(guessing({ hints: ["That's low.", "HIGH"] }))],
  "lower is not low": ["uuu", guessing({ hints: ["higher", "lower"] })],
  "a wrong count": ["ffu", guessing({ extra: -1 })],
  "another draw": ["uuu", guessing({ draw: (random) => 1 + (random(8) + 3) % 8 })],
  "a name first": ["ppp", guessing({ asksName: true })],
});

const dice = (draw: (random: (limit: number) => number) => number): Script =>
  function* ({ print, random }) {
    print(`Total: ${Number(yield) + draw(random)}\n`);
  };

testCases("a number by chance", { model: dice((random) => random(100)), tests: ["1", "50"] }, {
  "drawn in another way": ["uu", dice((random) => 99 - random(100))],
});

testCases("a model that never seeds", {
  model: asking(["Sides: "], (sides) => `You rolled ${1 + 1804289383 % sides}`),
  usesRandomNumbers: true,
  tests: ["6", "20", "100"],
}, {
  "fails nobody who does": ["uuu", function* ({ print, random }) {
    print(`You rolled ${1 + random(Number(yield))}\n`);
  }],
});

testCases("chance in a struck extra", {
  model: function* ({ print, random }) {
    print(`Total: ${Number(yield) + 1}\nLucky number: ${random(100)}\n`);
  },
  usesRandomNumbers: true,
  tests: ["1", "50"],
  settings: { ignore: ["lucky"] },
}, {
  "excuses nothing": ["ff", dice(() => 2)],
});

const pyramid = (row: (width: number, height: number) => string) =>
  asking(
    ["Height: "],
    (height) => Array.from({ length: height }, (_, n) => row(n + 1, height)).join("\n"),
  );
const stairs = (width: number, height: number) => "#".repeat(width).padStart(height);

testCases("exact text", { model: pyramid(stairs), tests: ["# exact|1", "# Exact: yes|3"] }, {
  "but for spaces at the end, and prompts": [
    "pp",
    withAgain(pyramid((width, height) => `${stairs(width, height)} `)),
  ],
  "not for those in front": ["pf", pyramid((width) => "#".repeat(width))],
});

const line = (prompt: string, extra = 0) =>
  asking(["Width: ", prompt], (width, gap) => " ".repeat(gap) + "*".repeat(width + extra));

testCases("exact text after two inputs", { model: line("Indent: "), tests: ["# exact|3|1"] }, {
  "with a prompt of two lines": ["p", line("Thanks.\nNow the indent\n")],
  "one too long": ["f", line("Thanks.\nNow the indent\n", 1)],
});

const logging = (name: string, line: (text: string) => string): Script =>
  function* ({ files }) {
    files[name] = new TextEncoder().encode(line((yield)!));
  };

testCases("a written file", {
  model: logging("log.txt", (text) => `${text}\n`),
  tests: ["# compare: log.txt|hello"],
}, {
  "with other line endings": ["p", logging("log.txt", (text) => `${text}\r\n`)],
  "with other text": ["f", logging("log.txt", (text) => text.toUpperCase())],
  "under another name": ["f", logging("other.txt", (text) => text)],
});
