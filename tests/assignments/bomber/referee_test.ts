// Small programs with one fault, and adapters. Whole programs are refereed in tests/system.

import { BOMBER_SETTINGS } from "../../../assignments/bomber/adapter.ts";
import { mixCheck } from "../../../assignments/bomber/checks/mix.ts";
import { bomberReferee } from "../../../assignments/bomber/referee.ts";
import { parseJson, settingsSchema } from "../../../lib/core/schema.ts";
import type { Stop } from "../../../lib/referee/program.ts";
import { judge } from "../../../lib/referee/referee.ts";
import { deepEqual, equal, match, ok, throws } from "../../support/assert.ts";
import { fakeProgram } from "../../support/fake_program.ts";

interface Quirks {
  /** What a bomb in the last row or column does. */
  atEdge?: Stop;
  prompt?: string;
  retry?: string;
  /** It asks this after each bomb, and leaves on a yes. */
  betweenBombs?: string;
  shortestSide?: number;
  exits?: number;
  startingLives?: number;
  onWin?: string;
  /** A row past the last is taken for the last. */
  clampsRow?: boolean;
}

/** A small Bomber that keeps no log. */
function bomber(quirks: Quirks) {
  const { atEdge, prompt = "Position (x y), or q to quit: ", retry, betweenBombs } = quirks;
  const { shortestSide = 10, exits = 1, startingLives = 3, onWin = "You win!" } = quirks;
  return fakeProgram(function* ({ args, print, random }) {
    const [rows, cols] = args.slice(1).map(Number);
    if (!(rows >= shortestSide && cols >= shortestSide)) return;
    const tiles = Array.from({ length: rows * cols }, () => {
      const kind = random(5);
      return kind ? ((kind % 2 || -1) * (1 + random(1500)) / 100).toFixed(2) : "$";
    });
    for (let placed = 0; placed < exits; placed++) tiles[random(rows * cols)] = "*";
    const marks = tiles.map(() => "X");
    const draw = (cells: string[]) =>
      cells.forEach((cell, index) => print(cell + ((index + 1) % cols ? " " : "\n")));
    draw(tiles);
    for (let [lives, score, bombs, range] = [startingLives, 0, 5, 1];; bombs--) {
      draw(marks);
      print(`Lives: ${lives} Score: ${score.toFixed(2)} Bombs: ${bombs}\n`);
      if (marks.includes("*")) return void print(`${onWin}\n`);
      if (!lives || !bombs) return;
      if (betweenBombs && bombs < 5) {
        print(betweenBombs);
        if ((yield) === "y") return;
      }
      let [x, y] = [-1, -1];
      for (let asking = prompt; !(x >= 0 && x < rows && y >= 0 && y < cols);) {
        print(asking);
        asking = retry ?? prompt;
        const line = (yield) ?? "q";
        if (line === "q") return;
        [x, y] = line.split(" ").map(Number);
        if (quirks.clampsRow) x = Math.min(x, rows - 1);
      }
      if (atEdge && (x === rows - 1 || y === cols - 1)) return atEdge;
      const hit = [...tiles.keys()].filter((i) =>
        marks[i] === "X" &&
        Math.max(Math.abs(Math.floor(i / cols) - x), Math.abs(i % cols - y)) <= range
      );
      for (const i of hit) marks[i] = isNaN(+tiles[i]) ? tiles[i] : +tiles[i] < 0 ? "-" : "+";
      score = hit.reduce((sum, i) => sum + (+tiles[i] || 0), score);
      range = 2 ** hit.filter((i) => tiles[i] === "$").length;
      if (score < 0) [lives, score] = [lives - 1, 0];
    }
  });
}

async function failures(quirks: Quirks) {
  const { checks } = await judge(bomberReferee, bomber(quirks));
  return checks.filter(({ id, verdict }) => verdict === "fail" && id !== "log");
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

const FAULTS: [Quirks, string, RegExp][] = [
  [{ shortestSide: 9 }, "arguments", /built a 9×12 board/],
  [{ exits: 2 }, "values", /shows \* on 2 tiles/],
  [{ startingLives: 4 }, "lives", /starts with 4 lives/],
  [{ onWin: "You lose." }, "ending", /was called a loss/],
  [{ clampsRow: true }, "bad-input", /off the board.* uncovered tiles/],
];

for (const [quirks, id, summary] of FAULTS) {
  Deno.test(`${JSON.stringify(quirks)} fails ${id} alone`, async () => {
    const found = await failures(quirks);
    deepEqual(found.map(({ id }) => id), [id]);
    match(found[0].summary, summary);
  });
}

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
