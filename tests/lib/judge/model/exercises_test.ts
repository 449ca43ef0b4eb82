// Small classes of many kinds, each with correct programs in other words and subtly wrong ones.

import type { Script } from "../../../support/fake_program.ts";
import { asking, reading, testCases } from "../../../support/model.ts";

const CRASH = { kind: "killed", signal: "SIGSEGV" } as const;
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const upTo = (last: number) => Array.from({ length: last }, (_, n) => n + 1);
const numbers = (answer: (values: number[]) => string) =>
  reading([""], (line) => answer(line.split(" ").map(Number)));

const average = (show: (mean: number) => string, prompt = (_: number[]) => ""): Script =>
  function* ({ print }) {
    const values: number[] = [];
    for (let n; (n = Number(yield print(prompt(values)))) !== 0;) values.push(n);
    print(`${show(sum(values) / values.length)}\n`);
  };

testCases("an average", {
  model: average((mean) => mean.toFixed(4)),
  tests: ["3|5|1|0", "1|2|0", "10|10|11|0", "7|0"],
}, {
  "with numbered prompts": [
    "pppp",
    average(
      (mean) => `The average is ${mean.toFixed(1)}`,
      ({ length }) => `Number ${length + 1}: `,
    ),
  ],
  "in whole numbers": ["pffp", average((mean) => `${Math.trunc(mean)}`)],
  "with a decimal comma": ["uuuu", average((mean) => mean.toFixed(2).replace(".", ","))],
  "with a running sum": [
    "uuuu",
    average(String, (values) => values.length > 0 ? `So far: ${sum(values)}\n` : ""),
  ],
});

const bank = (
  {
    after = "",
    fee = 0,
    allows = (left: number) => left >= 0,
    retries = false,
    keys = "1234",
    tells = true,
  } = {},
): Script =>
  function* ({ print }) {
    for (let balance = 100;;) {
      const menu = ["Balance", "Deposit", "Withdraw", "Exit"].map((entry, n) =>
        `${keys[n]}. ${entry}\n`
      );
      const choice = `${keys.indexOf((yield print(`${menu.sort().join("")}Choice: `))!) + 1}`;
      if (choice === "4") return;
      if (choice === "1") print(`Your balance is $${balance.toLocaleString("en")}\n`);
      else {
        let change = Number(yield print("Amount: ")) * (choice === "2" ? 1 : -1);
        while (retries && !allows(balance + change)) {
          change = -Number(yield print("Less, please: "));
        }
        if (!allows(balance + change)) print("Insufficient funds\n");
        else {
          balance += change - (change < 0 ? fee : 0);
          print(tells ? `New balance: $${balance.toFixed(2)}\n` : "Done\n");
        }
      }
      if (after && (yield print(after)) !== (after.includes("y/n") ? "y" : "")) return;
    }
  };

testCases("a bank", {
  model: bank(),
  tests: ["3|100|1|4", "2|2000|1|2|5|4", "3|500|1|2|7|4", "3|30|1|4"],
}, {
  "with a pause": ["pppp", bank({ after: "Press Enter to continue" })],
  "with an offer": ["pppp", bank({ after: "Another? (y/n) " })],
  "with a pause and a fee": ["fppf", bank({ after: "Press any key...", fee: 1 })],
  "with other keys": ["uuuu", bank({ keys: "1324" })],
  "wrong at the limit": ["fppp", bank({ allows: (left) => left > 0 })],
  "that overdraws": ["ppfp", bank({ allows: () => true })],
  "that asks for another amount": ["ppup", bank({ retries: true })],
  "that shows the balance only when asked": ["uuuu", bank({ tells: false })],
});

testCases("a bank whose model pauses", {
  model: bank({ after: "Press Enter to continue" }),
  tests: ["2|5|\\|1|\\|4", "3|9|\\|4"],
}, {
  "with no pause": ["pp", bank()],
  "with an offer": ["pp", bank({ after: "Another? (y/n) " })],
});

const coins = (show: (count: number) => string) =>
  asking(["Cents: "], (cents) => show(Math.floor(cents / 10) + cents % 10));

testCases("coins", { model: coins((n) => `${n} coins`), tests: ["41", "99", "160"] }, {
  "in other words": ["ppp", coins((n) => `You get ${n} pieces of change.`)],
  "with the None of a function that returns nothing": ["uuu", coins((n) => `${n} coins\nNone`)],
  "beside a stray right number": ["uuu", coins((n) => `The loop ran ${n} times\n${n + 1} coins`)],
});

const date = (show: (parts: string[]) => string, width = 2, late = 0) =>
  reading(["Date: "], (text) => {
    const [month, day, year] = text.split("/").map(Number);
    return show([year, month, day + late].map((part) => `${part}`.padStart(width, "0")));
  });
const iso = (parts: string[]) => parts.join("-");

testCases("a date", { model: date(iso), tests: ["9/8/1636", "3/4/1701", "12/25/1999"] }, {
  "with a label": ["ppp", date((parts) => `That is ${iso(parts)}.`)],
  "without zeros": ["uup", date(iso, 1)],
  "with slashes": ["uuu", date((parts) => parts.join("/"))],
  "a day late": ["fff", date(iso, 2, 1)],
  "backwards": ["fff", date((parts) => iso(parts.toReversed()))],
});

const name = (show: (first: string, last: string) => string) =>
  reading(["Name: "], (text) => show(text.split(" ")[0], text.split(" ").at(-1)!));
const capital = (word: string) => word[0].toUpperCase() + word.slice(1);

testCases("a name", {
  model: name((first, last) => `Filed as ${capital(last)}, ${capital(first)}`),
  tests: ["kim lee", "Ana Ruiz", "jo Park"],
}, {
  "in other words": ["ppp", name((first, last) => `=> ${capital(last)}, ${capital(first)}`)],
  "as typed": ["upu", name((first, last) => `Filed as ${last}, ${first}`)],
  "not turned round": ["uuu", name((first, last) => `Name: ${capital(first)}, ${capital(last)}`)],
});

const election = ({ best = Math.max, most = 3, label = "" } = {}): Script =>
  function* ({ print, args }) {
    const votes = args.map(() => 0);
    for (let left = Number(yield print("Voters: ")); left > 0; left--) {
      const at = args.indexOf((yield print("Vote: "))!);
      if (at < 0) print("Invalid vote.\n");
      else votes[at]++;
    }
    for (const winner of args.filter((_, at) => votes[at] === best(...votes)).slice(0, most)) {
      print(`${label}${winner}\n`);
    }
  };

testCases("an election", {
  model: election(),
  tests: ["3|Ann|Bob|Ann", "1|Bob", "3|Cy|Dee|Cy", "2|Bob|Ann"].map((votes) =>
    `# run: vote Ann Bob Cy|${votes}`
  ),
}, {
  "with a label": ["pppp", election({ label: "Winner: " })],
  "with one winner at most": ["pppf", election({ most: 1 })],
  "won by the loser": ["uuuu", election({ best: Math.min, label: "Winner: " })],
});

const doubling = (status: number, usage = "Usage: double N"): Script =>
  // deno-lint-ignore require-yield
  function* ({ print, args }) {
    print(args.length > 0 ? `Result: ${2 * Number(args[0])}\n` : `${usage}\n`);
    return { kind: "exited", status: args.length > 0 ? 0 : status };
  };

testCases("arguments", {
  model: doubling(1),
  tests: ["# run: double", "# run: double 10", "# run: double 3"],
}, {
  "another status of failure": ["ppp", doubling(2)],
  "no status of failure": ["upp", doubling(0)],
  "another usage": ["upp", doubling(1, "Give me a number")],
});

testCases("a lone test", { model: asking(["n: "], (n) => `Twice is ${2 * n}`), tests: ["4"] }, {
  "with another number": ["f", asking(["n: "], (n) => `Twice is ${3 * n}`)],
});

testCases("a model that never varies", { model: asking([], () => "Hello, world!"), tests: ["#"] }, {
  "other text": ["u", asking([], () => "Goodbye, world!")],
  "no text": ["f", asking([], () => "")],
});

const least = (pick: (values: number[]) => number[]) =>
  numbers((values) => `The least is ${Math.min(...pick(values))}`);

testCases("the least", { model: least((all) => all), tests: ["1 5 6 7", "8 2 6 7", "8 5 3 7"] }, {
  "but for the third": ["ppf", least((all) => all.toSpliced(2, 1))],
  "always the first": ["pff", least(([first]) => [first])],
  "only an echo": ["uuu", numbers((values) => `You typed ${values.join(" ")}`)],
});

const sorted = (show: (values: number[]) => string) =>
  numbers((values) => show(values.toSorted((a, b) => a - b)));

testCases("three in order", {
  model: sorted((all) => all.join(" ")),
  tests: ["9 1 4", "12 8 3", "5 -2 -7"],
}, {
  "with a label": ["ppp", sorted((all) => `In order: ${all.join(", ")}`)],
  "the last one wrong": ["fff", sorted(([a, b]) => `${a} ${b} ${a}`)],
  "zeros": ["fff", sorted(() => "0 0 0")],
  "unsorted": ["fff", numbers((all) => all.join(" "))],
});

const list = ({ shown = (all: number[]) => all, largest = "largest" } = {}): Script =>
  function* ({ print }) {
    for (const all: number[] = [];;) {
      const key = yield print(
        "A - Add\nP - Print\nS - The smallest\nL - The largest\nQ - Quit\n> ",
      );
      if (key === "Q") return;
      if (key === "A") print(`${all[all.push(Number(yield print("Number: "))) - 1]} added\n`);
      if (key === "P") print(`[ ${shown(all).join(" ")} ]\n`);
      if (key === "S") print(`The smallest is ${Math.min(...all)}\n`);
      if (key === "L") print(`The ${largest} is ${Math.max(...all)}\n`);
    }
  };

testCases("a list behind a menu", {
  model: list(),
  tests: ["A|10|A|25|P|S|L|Q", "A|4|A|9|A|2|P|Q", "A|-7|A|-3|L|Q", "A|3|P|S|Q"],
}, {
  "cut to its first element": ["ffpp", list({ shown: (all) => all.slice(0, 1) })],
  "without its last": ["uupu", list({ shown: (all) => all.slice(0, -1) })],
  "with another word": ["pppp", list({ largest: "maximum" })],
  "with the other's word": ["upup", list({ largest: "smallest" })],
});

const postage = (kg: number, zone: number) => (4 + 1.5 * kg) * zone;
const parcel = (show: (cost: number) => string) =>
  asking(
    ["Weight: ", "Zone: "],
    (kg, zone) => `${show(postage(kg, zone))}\nIt goes by ${kg > 20 ? "freight" : "post"}.`,
  );

testCases("a parcel", {
  model: parcel((cost) => `Postage: ${cost.toFixed(2)}`),
  tests: ["7|2", "31|1", "2.5|1"],
}, {
  "in one sentence": [
    "ppp",
    asking(
      ["kg? ", "Zone? "],
      (kg, zone) => `${kg} kg by ${kg > 20 ? "FREIGHT" : "POST"} costs $${postage(kg, zone)}`,
    ),
  ],
  "with a right subtotal": ["uuu", parcel((cost) => `Subtotal: ${cost}\nPostage: ${2 * cost + 1}`)],
  "in dollars and cents": [
    "uuu",
    parcel((cost) => `Postage: ${Math.floor(cost)} dollars and ${cost % 1 * 100} cents`),
  ],
  "two cents too dear": ["fff", parcel((cost) => `Postage: ${(cost + 0.02).toFixed(2)}`)],
  "with a crash that joined inputs would hide": ["fff", function* ({ print }) {
    return (yield print("Weight: "))!.includes(",")
      ? print("Postage: 0.00\n")
      : (yield print("Zone: "), CRASH);
  }],
});

const guessing = (
  { draw = (pin: number) => 3 + 2 * pin, tries = 99, high = "high" } = {},
): Script =>
  function* ({ print, pin }) {
    for (let n = 1; n <= tries; n++) {
      const guess = Number(yield print("Guess: "));
      if (guess === draw(pin)) return print(`Found in ${n} tries.\n`);
      print(`Too ${guess > draw(pin) ? high : "low"}.\n`);
    }
  };

testCases("a secret", {
  model: guessing(),
  tests: ["5", "8|2|5", upTo(12).join("|"), `# pin: 3|${upTo(12).join("|")}`],
}, {
  "that is the model's for one pin only": ["pppu", guessing({ draw: (pin) => pin === 1 ? 5 : 2 })],
  "that is one less": ["uuuu", guessing({ draw: (pin) => 2 + 2 * pin })],
  "with three tries": ["ppfu", guessing({ tries: 3 })],
  "with one hint": ["pfpp", guessing({ high: "low" })],
  "in a program that reads nothing": ["ffff", asking([], () => "")],
});

const quiz = (start: number): Script =>
  function* ({ print, random }) {
    const [x, y] = [random(9), random(9)];
    print(`Score: ${start + Number((yield print(`${x} + ${y} = `)) === `${x + y}`)}\n`);
  };

testCases("a score that the tests never vary", { model: quiz(0), tests: ["99", "# pin: 2|99"] }, {
  "is still checked": ["uu", quiz(1)],
});

const fare = (child: string, adult: string) =>
  asking(["Age: "], (age) => age < 6 ? "The ride is free" : age < 18 ? child : adult);

testCases("two wordings of one outcome", {
  model: fare("The ride is not free at this age", "Not free"),
  tests: ["3", "10", "30"],
  settings: { phrases: { "buy a ticket": "the ride is not free at this age" } },
}, {
  "the first for both": [
    "ppu",
    fare("The ride is not free at this age", "The ride is not free at this age"),
  ],
  "the second for both": ["pup", fare("Not free", "Not free")],
  "a settled phrase for both": ["ppu", fare("Buy a ticket", "Buy a ticket")],
});

const text = (change: (line: string) => string) => reading([""], change);
const unquote = (line: string) => line.slice(1, -1).replaceAll("//", "/");

testCases(
  "typed text",
  { model: text(unquote), tests: ['"cat"', '"a//b//"', '"Two words, too"'] },
  {
    "with its slashes": ["pup", text((line) => line.slice(1, -1))],
    "without its comma": ["ppu", text((line) => unquote(line).replace(",", ""))],
    "in small letters": ["ppu", text((line) => unquote(line).toLowerCase())],
    "with wider spaces": ["ppu", text((line) => unquote(line).replace(" ", "  "))],
  },
);

const fizz = (three: string, five: string, joint = "\n") =>
  asking(
    ["Up to? "],
    (last) => upTo(last).map((n) => (n % 3 ? "" : three) + (n % 5 ? "" : five) || n).join(joint),
  );

testCases("words that every test has", { model: fizz("Fizz", "Buzz"), tests: ["5", "7", "9"] }, {
  "on one line": ["ppp", fizz("fizz", "buzz", ", ")],
  "swapped": ["uuu", fizz("Buzz", "Fizz")],
  "misspelled": ["uuu", fizz("Fizz", "Bus")],
});

const drawing = (row: (n: number, height: number) => string) =>
  asking(["Height: "], (height) => upTo(height).map((n) => row(n, height)).join("\n"));

testCases("a drawing", {
  model: drawing((n, height) => "*".repeat(n).padStart(height)),
  tests: ["2", "3", "5"],
}, {
  "with spaces at the end": ["ppp", drawing((n, height) => `${"*".repeat(n).padStart(height)} `)],
  "with empty lines": ["uuu", drawing((n, height) => `${"*".repeat(n).padStart(height)}\n`)],
  "leaning left": ["uuu", drawing((n) => "*".repeat(n))],
  "without its tip": ["uuu", drawing((n, height) => n > 1 ? "*".repeat(n).padStart(height) : "")],
  "too narrow": ["ppf", drawing((n, height) => "*".repeat(Math.min(n, 4)).padStart(height))],
});

const table = (row: (c: number, f: number) => string, head = "Celsius Fahrenheit") =>
  asking(
    ["From: "],
    (from) =>
      [head, ...upTo(3).map((n) => row(from + 10 * n, (from + 10 * n) * 1.8 + 32))].join("\n"),
  );

testCases(
  "a table",
  { model: table((c, f) => `${c}\t${f.toFixed(1)}`), tests: ["0", "-60", "35"] },
  {
    "in a frame": ["ppp", table((c, f) => `| ${c} | ${f.toFixed(2)} |`, "+---+---+")],
    "without signs": ["pfp", table((c, f) => `| ${c} | ${Math.abs(f).toFixed(2)} |`)],
    "under swapped heads": ["uuu", table((c, f) => `${c}\t${f.toFixed(1)}`, "Fahrenheit Celsius")],
  },
);

const sums = (show: (a: string, sign: string, b: string, result: number) => string) =>
  reading(
    ["a: ", "Sign: ", "b: "],
    (a, sign, b) => show(a, sign, b, sign === "+" ? +a + +b : +a * +b),
  );

testCases("a calculator", {
  model: sums((a, sign, b, result) => `${a} ${sign} ${b} = ${result}`),
  tests: ["3|+|4", "6|*|7", "10|+|2"],
}, {
  "with the result alone": ["ppp", sums((_a, _sign, _b, result) => `Result: ${result}`)],
  "with one sign for all": ["pup", sums((a, _, b, result) => `${a} + ${b} = ${result}`)],
});

const names = (last: number) =>
  reading(
    ["Name: "],
    (name) => `Hello, ${name}!\nFirst: ${name.split(" ")[0]}\nLast: ${name.split(" ").at(last)}`,
  );

testCases("a first and a last name", {
  model: reading(
    ["? "],
    (name) => `It starts with ${name.split(" ")[0]}\nIt ends with ${name.split(" ").at(-1)}`,
  ),
  tests: ["Ana Ruiz", "Jo Ann Lee", "Al B Cy Day"],
}, {
  "after a greeting": ["ppp", names(-1)],
  "which does not stand in for a wrong one": ["pff", names(1)],
});

const parted = (show: (even: number[], odd: number[]) => string) =>
  numbers((all) => show(all.filter((n) => n % 2 === 0), all.filter((n) => n % 2 === 1)));

testCases("two lists", {
  model: parted((even, odd) => `Even: ${even}\nOdd: ${odd}`),
  tests: ["1 2 3 4", "6 8 5", "7 9 10"],
}, {
  "in brackets": ["ppp", parted((even, odd) => `The evens are [${even}], the odds [${odd}]`)],
  "as one": ["uuu", parted((even, odd) => `Even: ${[...even, ...odd]}\nOdd:`)],
});

const initials = (label: string, joint: string, from = 0) =>
  text((name) =>
    label + name.toUpperCase().split(" ").slice(from).map(([first]) => first).join(joint)
  );

testCases("initials, with one that every test has", {
  model: initials("Initials: ", "."),
  tests: ["ann lee", "al bo cruz", "al"],
}, {
  "bare": ["ppp", initials("", " ")],
  "without it": ["uuu", initials("Initials: ", ".", 1)],
});

const parity = (isLate: boolean): Script =>
  function* ({ print }) {
    let kept = "";
    for (let n; (n = Number(yield print("n: "))) !== 0;) {
      const line = n % 2 ? "odd\n" : "even\n";
      if (isLate) kept += line;
      else print(line);
    }
    print(kept);
  };

testCases("an answer to each input", { model: parity(false), tests: ["3|4|0", "8|6|7|0"] }, {
  "given at the end": ["pp", parity(true)],
});

const checksum = (from: number) =>
  text((line) =>
    `The sum is ${String.fromCharCode(65 + line.length + Number(line.length > from))}`
  );

testCases("a character", { model: checksum(99), tests: ["a", "ab", "abcde"] }, {
  "one off": ["ppf", checksum(3)],
});

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
const noughts = (
  {
    blank = (_: number): string => " ",
    joint = "|",
    rule = "\n-+-+-\n",
    lines = LINES,
    overwrites = false,
    wins = (mark: string) => `${mark} wins`,
    place = (n: number) => n,
  } = {},
): Script =>
  function* ({ print }) {
    const cells = Array<string>(9).fill("");
    for (let turn = 0; turn < 9;) {
      const [at, mark] = [place(Number(yield print("Cell: ")) - 1), "XO"[turn % 2]];
      if (cells[at] && !overwrites) {
        print("Taken\n");
        continue;
      }
      [cells[at], turn] = [mark, turn + 1];
      print(`${
        [0, 3, 6].map((row) => [0, 1, 2].map((n) => cells[row + n] || blank(row + n)).join(joint))
          .join(rule)
      }\n`);
      if (
        lines.some((line) =>
          [...line].every((n) => cells[Number(n)] === mark)
        )
      ) return print(`${wins(mark)}\n`);
    }
    print("Draw\n");
  };

testCases("a board", {
  model: noughts(),
  tests: ["1|4|2|5|3", "1|3|2|5|9|7", "5|5|1|2|8|7|3|6|4|9"],
}, {
  "in another frame": ["ppp", noughts({ blank: (n) => `${n + 1}`, joint: "  ", rule: "\n" })],
  "with dots": [
    "ppp",
    noughts({ blank: () => ".", joint: "", rule: "\n", wins: (mark) => `Player ${mark} wins!` }),
  ],
  "without a diagonal": ["pup", noughts({ lines: LINES.slice(0, 7) })],
  "won by the other": ["ffp", noughts({ wins: (mark) => `${mark === "X" ? "O" : "X"} wins` })],
  "on which a cell can be taken twice": ["ppf", noughts({ overwrites: true })],
  "numbered from below": ["uuu", noughts({ place: (n) => 6 - 3 * Math.floor(n / 3) + n % 3 })],
});
