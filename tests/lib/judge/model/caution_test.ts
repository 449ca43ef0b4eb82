// Differences that look like proof of a fault, or like none, and must be left to a person.

import { openQuestions } from "../../../../lib/report/questions.ts";
import { deepEqual } from "../../../support/assert.ts";
import type { Script } from "../../../support/fake_program.ts";
import { asking, initialsOf, reading, resultsOf, testCases } from "../../../support/model.ts";

const square = asking(["n: "], (n) => `Square: ${n * n}`);

testCases("a model that never ends", {
  model: function* (world) {
    for (;;) yield* square(world);
  },
  tests: ["3", "5", "12"],
}, { "a program that ends": ["ppp", square] });

const booking = (isValid: (age: number) => boolean): Script =>
  function* ({ print }) {
    let age;
    while (!isValid(age = Number(yield print("Age: "))));
    print(`Price: ${age * Number(yield print("Nights: "))}\n`);
  };

testCases("a test that stops at a refused input", {
  model: booking((age) => age >= 0),
  tests: ["30|2", "41|3", "-1|20|4", "-5"],
}, { "a program that takes it": ["ppfu", booking(() => true)] });

testCases("a sum", {
  model: asking(["a: ", "b: ", "c: "], (a, b, c) => `Sum: ${a + b + c}`),
  tests: ["2|5|9", "1|4|7", "1|8|3"],
}, {
  "that asks for a count first": ["uuu", function* ({ print }) {
    let sum = 0;
    for (let left = Number(yield print("How many? ")); left > 0; left--) {
      sum += Number(yield print("Next: "));
    }
    print(`Sum: ${sum}\n`);
  }],
});

testCases("a third", {
  model: asking(["n: "], (n) => `Third: ${(n / 3).toFixed(4)}`),
  tests: ["9", "22", "5"],
}, {
  "rounded, with a decimal comma": [
    "puu",
    asking(["n: "], (n) => `Third: ${Number((n / 3).toFixed(2))}`.replace(".", ",")),
  ],
});

const counter = (isChatty: boolean): Script =>
  function* ({ print }) {
    for (let total = 10;;) {
      const key = yield print("1. Add\n2. Show\n3. Quit\n> ");
      if (key === "3") return;
      const amount = key === "1" ? Number(yield print("Amount: ")) : 0;
      if (amount > 0 && isChatty) print(`The total is ${total}\n`);
      print(`The total is ${total += amount}\n`);
    }
  };

testCases("a total", { model: counter(false), tests: ["1|5|2|3", "1|7|1|9|2|3", "2|1|4|3"] }, {
  "that is also shown before it changes": ["uuu", counter(true)],
});

const calculator = (entries: string[]): Script =>
  function* ({ print }) {
    const menu = [...entries, "Quit"].map((entry, n) => `${n + 1}. ${entry}\n`).join("");
    for (let entry; (entry = entries[Number(yield print(`${menu}> `)) - 1]);) {
      const [a, b] = [Number(yield print("a: ")), Number(yield print("b: "))];
      print(`Result: ${/Add/.test(entry) ? a + b : /Subtract/.test(entry) ? a - b : a * b}\n`);
    }
  };

testCases("a calculator", {
  model: calculator(["Add", "Subtract", "Multiply"]),
  tests: ["1|3|4|4", "2|9|2|4", "1|2|8|3|5|6|4"],
}, {
  "with its entries in another order": [
    "puu",
    calculator(["Add them", "Multiply them", "Subtract them"]),
  ],
});

const party = (isListed: boolean): Script =>
  function* ({ print }) {
    const [host, guest] = [yield print("Host: "), yield print("Guest: ")];
    const tables = Number(yield print("Tables: "));
    yield print(`Seats: ${tables * 4}\nVenue: `);
    print(isListed ? `Present are ${host} and ${guest}\n` : "");
  };

testCases("earlier inputs", {
  model: party(true),
  tests: ["Ann|Bo|2|hall", "Cy|Di|3|park", "Ed|Flo|5|barn"],
}, { "left out": ["uuu", party(false)] });

const savings = (rule: string, tell: (amount: number, total: number) => string): Script =>
  function* ({ print }) {
    for (let total = 0;;) {
      if ((yield print(`${rule}1. Pay in\n2. Quit\n${rule}> `)) === "2") return;
      const amount = Number(yield print("Amount: "));
      print(`${tell(amount, total += amount)}\n`);
    }
  };

testCases("savings behind a framed menu", {
  model: savings("*****\n", (_, total) => `Saved: ${total}`),
  tests: ["1|40|2", "1|25|1|30|2", "1|8|2"],
}, {
  "in another frame": ["ppp", savings("=======\n", (_, total) => `You have ${total}`)],
  "with no frame, and a fee": ["fff", savings("", (_, total) => `Saved: ${total - 1}`)],
  "that only confirm each amount": ["pup", savings("", (amount) => `${amount} was paid in`)],
});

const counting = (prompt: string): Script =>
  function* ({ print }) {
    let count = 0;
    while (yield print(prompt)) count++;
    print(`Words: ${count}\n`);
  };

testCases("a list that an empty line ends", {
  model: counting("Word: "),
  tests: ["ash|elm|\\", "oak|fir|yew|\\"],
}, {
  "whose prompt says so": ["pp", counting("Type words, press Enter to cancel: ")],
  "whose prompt reads as a pause": ["uu", counting("Next one (hit Enter if done): ")],
});

const shapes = (farewell: string): Script =>
  function* ({ print }) {
    const key = yield print("1. Square\n2. Cube\n3. Quit\n> ");
    if (key === "3") return print(farewell);
    print(`Result: ${Number(yield print("Side: ")) ** (Number(key) + 1)}\n`);
  };

testCases("a farewell that only Quit brings", {
  model: shapes("Goodbye.\n"),
  tests: ["1|3", "2|4", "3"],
}, {
  "in other words": ["ppu", shapes("Bye!\n")],
  "left out": ["ppu", shapes("")],
});

const shifted = (text: string) =>
  text.replace(/[a-y]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 1));
const cipher = ({ again = "Type 'yes' or 'no'.\n", yes = "yes", change = shifted } = {}): Script =>
  function* ({ print }) {
    do {
      const text = (yield print("Message: "))!;
      print(`Result: ${change(text).repeat(Math.sign(Number(yield print("Shift: "))))}\n`);
    } while ((yield print(again)) === yes);
  };

testCases("a cipher", {
  model: cipher(),
  tests: ["cat|1|no", "meet at 3!|1|no", "dog|1|yes|hen|1|no"],
}, {
  "that wants Y or N": ["ppp", cipher({ again: "Again? [Y/N] ", yes: "Y" })],
  "that wants 1 or 0": ["ppu", cipher({ again: "Type '1' to restart, '0' to stop. ", yes: "1" })],
  "that drops a mark": ["pup", cipher({ change: (text) => shifted(text).replace("!", "") })],
  "that drops a digit": ["pup", cipher({ change: (text) => shifted(text).replace("3", "") })],
  "that asks for the shift first, and crashes on a word": ["uuu", function* ({ print }) {
    return isNaN(Number(yield print("Shift: ")))
      ? { kind: "killed", signal: "SIGABRT" }
      : undefined;
  }],
});

const kettle = (lacking: string): Script =>
  function* ({ print }) {
    for (let water = 300, order; (order = yield print("Order? ")) !== "off";) {
      if (order === "report") print(`Water: ${water}\nMilk: ${water / 2}\n`);
      else if (water < 200) print(`Not enough ${lacking}.\n`);
      else print(`Water: ${water -= 200}\n`);
    }
  };

testCases("a word that is a label too", {
  model: kettle("water"),
  tests: ["report|off", "tea|report|off", "tea|tea|off"],
}, { "is checked in a message": ["ppu", kettle("milk")] });

testCases("a model that ends after one answer", { model: square, tests: ["3", "5"] }, {
  "a program that asks for another": ["uu", function* (world) {
    for (;;) yield* square(world);
  }],
});

const tickets = (refusal: string): Script =>
  function* ({ print }) {
    const key = yield print("1. Stalls\n2. Box\n> ");
    const seats = Number(yield print("Seats: "));
    print(key === "2" && seats > 6 ? `${refusal}\n` : `Price: ${seats * 15}\n`);
  };

testCases("a refusal with a number, after a choice that one test makes", {
  model: tickets("A box has only 6 seats."),
  tests: ["1|3", "1|8", "2|9"],
}, { "given without the number": ["ppu", tickets("Too many people.")] });

const shelf = (complaint: string, absent: string, present: string): Script =>
  function* ({ print }) {
    const books = new Set([12]);
    while ((yield print("1. Lend\n2. Quit\n> ")) === "1") {
      let book;
      while (isNaN(book = Number(yield print("Book: ")))) print(`${complaint}\n`);
      print(`${books.delete(book) ? present : absent}\n`);
    }
  };

testCases("two messages and a complaint", {
  model: shelf("Type a number.", "Sorry, it is out.", "Enjoy your reading."),
  tests: ["1|12|2", "1|x|12|2", "1|40|2", "1|12|1|12|2"],
}, {
  "with one text for the complaint and the bad news": [
    "ppuu",
    shelf("Wrong book.", "Wrong book.", "Enjoy your reading."),
  ],
});

const seating = (pauses: boolean, price = 5): Script =>
  function* ({ print }) {
    const taken = new Set<number>();
    for (let seat; (seat = Number(yield print("Seat: "))) > 0;) {
      if (!taken.has(seat)) print(`To pay: ${taken.add(seat).size * price}\n`);
      else if (pauses) yield print("Taken ");
      else print("Taken\n");
    }
  };

testCases("a pause that asks for nothing", {
  model: seating(false),
  tests: ["7|9|0", "3|8|4|0", "7|7|9|4|0"],
}, {
  "takes an input, and proves no fault": ["ppu", seating(true)],
  "hides no fault that comes before it": ["fff", seating(true, 6)],
});

const cross = (joint: string) =>
  asking(["Size: "], (n) =>
    Array.from(
      { length: n },
      (_, y) =>
        Array.from({ length: n }, (_, x) => x === y || x + y === n - 1 ? "*" : "-").join(joint),
    ).join("\n"));

testCases("a cross", { model: cross(" "), tests: ["3", "4", "8"] }, {
  "with no spaces": ["uuu", cross("")],
});

const doubler = (complaint: string): Script =>
  function* ({ print }) {
    for (let key; (key = yield print("1. Double\n2. Quit\n> ")) !== "2";) {
      print(key === "1" ? `Twice: ${2 * Number(yield print("n: "))}\n` : complaint);
    }
  };

testCases("a key that the menu lacks", {
  model: doubler("No such entry.\n"),
  tests: ["1|8|2", "1|21|2", "9|1|5|2"],
}, {
  "refused in other words": ["ppp", doubler("Pardon?\n")],
  "passed over": ["ppu", doubler("")],
});

const upTo = (n: number) => Array.from({ length: n }, (_, i) => i + 1);
const one = (answer: (n: number) => string) => asking(["n: "], answer);
const evens = (n: number) => upTo(n).filter((each) => each % 2 === 0).join(" ");

testCases("an empty list", { model: one((n) => `Evens: ${evens(n)}`), tests: ["5", "1", "8"] }, {
  "with no label": ["pup", one(evens)],
});

testCases("a count from 0", {
  model: one((n) => `Values: ${upTo(n).map((i) => i - 1).join(" ")}`),
  tests: ["3", "5", "8"],
}, {
  "that looks like a counter": ["uuu", one((n) => upTo(n).map((i) => `i = ${i - 1}`).join("\n"))],
});

const hex = (n: number) => n.toString(16).toUpperCase();

testCases("hexadecimal", {
  model: one((n) => `Hex: ${hex(n)}`),
  tests: ["255", "16", "26", "485", "9"],
}, { "that names its base": ["ppppp", one((n) => `${n} in base 16 is ${hex(n)}`)] });

const quarter = (names: string[]) => one((month) => `Quarter ${names[Math.ceil(month / 3) - 1]}`);

testCases("Roman numerals", {
  model: quarter(["I", "II", "III", "IV"]),
  tests: ["2", "5", "9", "12"],
}, { "as digits": ["uuuu", quarter(["1", "2", "3", "4"])] });

const balance = (debt: (owed: number) => string) =>
  one((n) => `Left: ${n > 50 ? debt(n - 50) : 50 - n}`);

testCases("a debt", { model: balance((owed) => `-${owed}`), tests: ["30", "75", "12"] }, {
  "in brackets": ["pup", balance((owed) => `(${owed})`)],
  "with no sign": ["pfp", balance(String)],
});

testCases("a time in two inputs", {
  model: asking(["Hours: ", "Minutes: "], (hours, minutes) => `In all: ${60 * hours + minutes}`),
  tests: ["2|15", "11|40"],
}, {
  "asked for as one": ["uu", function* ({ print }) {
    yield print("Time (hh:mm): ");
    return { kind: "killed", signal: "SIGABRT" };
  }],
});

const rook = (mark: string, blank: string) =>
  one((n) =>
    upTo(3).map((y) => upTo(3).map((x) => 3 * y + x - 3 === n ? mark : blank).join(" ")).join("\n")
  );

Deno.test("a board that is drawn in digits is not said to be left out", async () => {
  const exercise = { model: rook("R", "."), tests: ["1", "5", "9", "3", "8"] };
  const results = await resultsOf(exercise, rook("1", "0"));
  deepEqual([initialsOf(results), results.flatMap(openQuestions)], ["uuuuu", []]);
});

const counts = (words: string[], write = (word: string, count: number) => `${word}: ${count}`) =>
  [...Map.groupBy(words, String)].map(([word, { length }]) => write(word, length)).join("\n");

testCases("counts of words", {
  model: reading(["Text: "], (line) => counts(line.split(" "))),
  tests: ["red fox red hen", "up up up", "the cat saw the dog and the dog saw a bird"],
}, {
  "one of which is in the prompt": [
    "ppp",
    reading(
      ["Type a line: "],
      (line) => counts(line.split(" "), (word, n) => `${word} is there ${n} times`),
    ),
  ],
  "sorted, below the text": [
    "upu",
    reading(["Words: "], (line) => `Text: ${line}\n${counts(line.split(" ").sort())}`),
  ],
});
