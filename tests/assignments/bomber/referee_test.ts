// Small programs with one fault, and adapters. Whole programs are refereed in tests/system.

import { BOMBER_SETTINGS } from "../../../assignments/bomber/adapter.ts";
import { mixCheck } from "../../../assignments/bomber/checks/mix.ts";
import { bomberReferee } from "../../../assignments/bomber/referee.ts";
import { parseJson, settingsSchema } from "../../../lib/core/schema.ts";
import { judge } from "../../../lib/judge/referee/referee.ts";
import { deepEqual, equal, match, ok, throws } from "../../support/assert.ts";
import { fakeProgram } from "../../support/fake_program.ts";
import { fakeBomber as bomber, type Quirks } from "./fake_bomber.ts";

/** The checks that do not pass, but for `ratios`: the program states none. */
async function findings(quirks: Quirks, adapter = {}) {
  const { checks } = await judge(bomberReferee, bomber(quirks), adapter);
  return checks.filter(({ id, verdict }) => verdict !== "pass" && id !== "ratios");
}

async function failures(quirks: Quirks, adapter = {}) {
  return (await findings(quirks, adapter)).filter(({ verdict }) => verdict === "fail");
}

Deno.test("a crash on a bomb is a finding with its input, and the other checks still run", async () => {
  const program = bomber({ atEdge: { kind: "killed", signal: "SIGSEGV" } });
  const { checks } = await judge(bomberReferee, program);
  const { summary, evidence } = checks.find(({ id }) => id === "blast")!;
  match(summary, /^On the bomb at "\d+ \d+", the program crashed \(SIGSEGV\)\.$/);
  ok(summary.includes(evidence!.typed.at(-1)!));
  for (const id of ["score", "lives", "bombs", "quit"]) {
    equal(checks.find((check) => check.id === id)!.verdict, "pass", id);
  }
});

Deno.test("a hang fails the blast alone", async () => {
  const found = await failures({ atEdge: { kind: "timeout" } });
  deepEqual(found.map(({ id }) => id), ["blast"]);
  match(found[0].summary, /hung/);
});

Deno.test("a prompt is found where it looks like a menu, or changes after a mistake", async () => {
  const legend = "X = covered, E = way out\n> ";
  for (const quirks of [{ prompt: legend }, { retry: "No good. Once more: " }]) {
    ok((await judge(bomberReferee, bomber(quirks))).played);
    deepEqual(await failures(quirks), []);
  }
});

Deno.test("asked in mid-game whether to quit, the referee plays on until it means to leave", async () => {
  const program = bomber({ betweenBombs: "Do you want to quit? (y/n) " });
  const { checks } = await judge(bomberReferee, program);
  const passed = checks.filter(({ verdict }) => verdict === "pass").map(({ id }) => id);
  for (const id of ["range", "score", "lives", "ending", "quit"]) ok(passed.includes(id), id);
});

const JUNK = { name: "", score: 0, seconds: 0, dropped: 0, worth: 0 };

const FAULTS: [id: string, summary: RegExp, Quirks][] = [
  ["arguments", /built a 9×12 board/, { fits: (rows, cols) => rows >= 9 && cols >= 9 }],
  ["values", /shows \* on 2 tiles/, { exits: 2 }],
  ["values", /has the value 0\.00/, { zeroAt: 5000 }],
  ["range", /second game.* kept a range from the game before/, { keeps: "range" }],
  ["range", /came after one that found/, { nextRange: (n, range) => range > 1 ? 1 : 2 ** n }],
  ["score", /was said to be worth \d/, { worth: (worth) => `Haul: ${Math.abs(worth).toFixed(2)}` }],
  ["score", /second game starts with a score/, { keeps: "score" }],
  ["lives", /The game starts with 4 lives/, { startingLives: 4 }],
  ["lives", /second game starts with 2 lives/, { keeps: "lives" }],
  ["bombs", /second game starts with the bombs/, { keeps: "bombs" }],
  ["ending", /was called a loss/, { farewell: () => "You lose." }],
  ["ending", /exit, but was called a loss/, {
    farewell: (isWon, bombs) => isWon && bombs ? "You win!" : "Game over",
  }],
  ["ending", /was called a win/, {
    farewell: (isWon, bombs) => isWon || !bombs ? "Escaped, and won" : "Dead",
  }],
  ["log", /have the game's score/, {
    record: ({ name, score, seconds }) => `${name} ${Math.trunc(score)}.00 ${seconds}`,
  }],
  ["log", /not have the game's score/, {
    record: ({ name, worth, seconds }) => `${name} ${worth.toFixed(2)} ${seconds}`,
  }],
  ["log", /is the time that was played/, {
    record: ({ name, score, dropped }) => `${name} ${score.toFixed(2)} ${dropped}`,
  }],
  ["log", /the name "bomberman"/, {
    record: ({ name, score, seconds }) => `${name.slice(0, 7)} ${score.toFixed(2)} ${seconds}`,
  }],
  ["top-scores", /show the score/, { row: ({ name, seconds }) => `${name} -8589934 ${seconds}` }],
  ["log", /With 3 games in its log, the program crashed/, { mostGames: 3 }],
  ["log", /no file had the player's name/, {
    record: ({ score, seconds }) => `${score.toFixed(2)} ${seconds}`,
    offersScores: [],
  }],
  ["top-scores", /show the score that/, {
    row: ({ name, score, seconds }) => `1. ${name} ${(score + 100).toFixed(2)} ${seconds}`,
  }],
  ["top-scores", /top 3 scores were ivy/, { best: (games, n) => games.toReversed().slice(0, n) }],
  ["top-scores", /show the duration/, {
    row: ({ name, score }) => `${name} ${score.toFixed(2)} 0`,
  }],
  ["top-scores", /top 6 .* crashed/, {
    best: (games, n) => [...Array(n).keys()].map((i) => games[i]),
  }],
  ["top-scores", /a row that is no game/, { best: (games, n) => [...games, JUNK].slice(0, n) }],
  ["bad-input", /off the board.* uncovered tiles/, {
    isOnBoard: (x, y, rows) => x >= 0 && x < rows && y >= 0 && y < rows,
  }],
  ["bad-input", /Letters.* ended the game/, { letters: "stay" }],
  ["bad-input", /"zz zz", ended the game/, { letters: "stay", startingBombs: 3 }],
];

for (const [id, summary, quirks] of FAULTS) {
  Deno.test(`${id} alone fails, with ${summary}`, async () => {
    const found = await failures(quirks);
    deepEqual(found.map(({ id }) => id), [id]);
    match(found[0].summary, summary);
  });
}

const ALLOWED: Record<string, Quirks> = {
  "a number in the log that only happens to grow": {
    record: ({ name, score, seconds }) => `${name} ${seconds ** 2} ${score.toFixed(2)} ${seconds}`,
  },
  "a log whose commas could be taken for thousands": {
    record: ({ name, score, seconds }) => `${name},${seconds},${(score * 100).toFixed(0)}`,
  },
  "a file of its own that has the players' names": { manual: `\0 kim zoe ${"1 ".repeat(30)}` },
  "a command for the top scores, at a first question that it never leaves": {
    opening: ["Commands: play, best<n>\n$ ", "play"],
    listsAtOpening: "best",
    offersScores: [],
    isEndless: true,
  },
  "top scores that count down to the best": { best: (games, n) => games.slice(0, n).reverse() },
  "odd keys, and words that are not known": {
    opening: ["Say the magic word, xyzzy\n> ", "xyzzy"],
    offersScores: ["Wall of heroes? Then k, else j: ", "k"],
    offersGame: ["Type 'again' or 'exit': ", "again"],
  },
  "a drawn win, a loss with no sign, and records of several lines": {
    farewell: (isWon) => isWon ? "\\ \\/\\/ / | |\n \\_/\\_/  |_|" : "|  _ \\\n|____/",
    worth: (worth) => `You ${worth < 0 ? "lost" : "gained"} ${Math.abs(worth).toFixed(2)} points`,
    record: ({ name, score, seconds }) =>
      `1 May 2021\nTime: ${seconds * 1000} ms\nName: ${name.slice(0, 15)}\nScore: ${score}`,
    row: ({ name, score, seconds }) =>
      `0:${`${seconds}`.padStart(2, "0")} ${Math.round(score)} ${name}`,
  },
};

for (const [name, quirks] of Object.entries(ALLOWED)) {
  Deno.test(`a program passes with ${name}`, async () => deepEqual(await findings(quirks), []));
}

Deno.test("what the assignment leaves in doubt is a note", async () => {
  const found = await findings({
    fits: (rows, cols) => Math.min(rows, cols) >= 10 && rows * cols < 2500,
    worth: (_, score) => `Total uncovered score of ${score.toFixed(2)} points`,
  });
  deepEqual(found.map(({ id, verdict }) => `${id} ${verdict}`), ["arguments note", "score note"]);
});

Deno.test("letters that are taken as the wish to leave are a note", async () => {
  const found = await findings({ letters: "quit" });
  deepEqual(found.map(({ id, verdict }) => `${id} ${verdict}`), ["bad-input note"]);
});

Deno.test("a side that is checked against the other does not hide a wrong range", async () => {
  const found = await failures({
    isOnBoard: (x, y, rows, cols) => x >= 0 && x < cols && y >= 0 && y < rows,
    nextRange: (rewards) => 1 + rewards,
  });
  deepEqual(found.map(({ id }) => id), ["range", "bad-input"]);
});

Deno.test("a range that a second game keeps does not hide the score that it keeps", async () => {
  const found = await failures({ keeps: "score range", nextRange: (n) => 2 ** Math.max(n, 1) });
  ok(found.some(({ summary }) => /second game starts with a score/.test(summary)));
});

Deno.test("a missing log fails only if the top scores show that none is kept elsewhere", async () => {
  deepEqual(await failures({ record: () => "" }), []);
  deepEqual(await failures({ record: () => "", offersScores: [] }), []);
  deepEqual((await failures({ record: () => "", best: () => [] })).map(({ id }) => id), ["log"]);
});

Deno.test("a remark among the top scores is not taken for a row that is out of order", async () => {
  const latest = { ...JUNK, name: "Last game by raj" };
  deepEqual(await failures({ best: (games, n) => [latest, ...games.slice(0, n)] }), []);
});

Deno.test("a wrong adapter fails nothing", async () => {
  const [tiles, opening] = [{ reward: "E", exit: "R" }, ["crash"]];
  deepEqual(await failures({ reward: "R", exit: "E" }, { tiles, opening: ["1 1", "q"] }), []);
  deepEqual(await failures({ opening: ["Ready? ", "y"] }, { opening }), []);
  deepEqual(await failures({}, { arguments: ["{rows}", "{name}", "{columns}"] }), []);
});

Deno.test("the adapter that is suggested comes from the program's own screen", async () => {
  // deno-lint-ignore require-yield
  const program = fakeProgram(function* ({ print }) {
    print("Usage: game -s <rows>x<cols> <player>\n");
  });
  const { checks: [{ setting }] } = await judge(bomberReferee, program);
  deepEqual(JSON.parse(setting!), { arguments: ["-s", "{rows}x{columns}", "{name}"] });
});

Deno.test("the mix fails only where chance would explain it less than once in 30,000 runs", () => {
  // Of 10,000 tiles 48% may be negative, with a standard deviation of 50 tiles.
  const verdictAt = (deviations: number) => {
    const negative = 4800 + 50 * deviations;
    const tiles = Array(10_000).fill("1.00").fill("-1.00", 0, negative).fill("$", 8500);
    const game = { board: { tiles }, opening: {}, play: { evidence: () => ({}) } };
    return mixCheck.judge({ dealt: [game], symbols: { numericSymbols: new Set() } } as never)
      .verdict;
  };
  deepEqual([4.3, 4.5].map(verdictAt), ["note", "fail"]);
});

Deno.test("an adapter with the wrong key to quit does not fail the program", async () => {
  const { checks } = await judge(bomberReferee, bomber({}), { quit: "bye" });
  equal(checks.find(({ id }) => id === "quit")!.summary, `"q" left the game.`);
});

Deno.test("a program that crashes at once is not played, and the crash is a finding", async () => {
  // deno-lint-ignore require-yield
  const program = fakeProgram(function* () {
    return { kind: "killed", signal: "SIGSEGV" };
  });
  const { played, checks: [first, ...others] } = await judge(bomberReferee, program);
  deepEqual([played, first.id, first.verdict], [false, "arguments", "fail"]);
  ok(others.every(({ verdict }) => verdict === "unread"));
});

Deno.test("an adapter's examples are accepted, and a template needs its blanks", () => {
  const examples = Object.fromEntries(
    Object.entries(BOMBER_SETTINGS).map(([name, { example }]) => [name, example]),
  );
  deepEqual(
    parseJson(JSON.stringify(examples), "a.json", settingsSchema(BOMBER_SETTINGS)),
    examples,
  );
  for (const wrong of [`{"move": ["{x}"]}`, `{"arguments": "{name}"}`, `{"tiles": {"exit": 0}}`]) {
    throws(
      () => parseJson(wrong, "a.json", settingsSchema(BOMBER_SETTINGS)),
      /a\.json has a wrong "\w+": it must be/,
    );
  }
});
