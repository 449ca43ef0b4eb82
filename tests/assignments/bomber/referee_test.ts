// Programs that break down, and adapters. Whole programs are refereed in tests/system.

import { BOMBER_SETTINGS } from "../../../assignments/bomber/adapter.ts";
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
}

/** A small Bomber that keeps no log. */
function bomber({ atEdge, prompt = "Position (x y), or q to quit: ", retry }: Quirks) {
  return fakeProgram(function* ({ args, print, random }) {
    const [rows, cols] = args.slice(1).map(Number);
    if (!(rows >= 10 && cols >= 10)) return;
    const tiles = Array.from({ length: rows * cols }, () => {
      const kind = random(5);
      return kind ? ((kind % 2 || -1) * (1 + random(1500)) / 100).toFixed(2) : "$";
    }).with(random(rows * cols), "*");
    const marks = tiles.map(() => "X");
    const draw = (cells: string[]) =>
      cells.forEach((cell, index) => print(cell + ((index + 1) % cols ? " " : "\n")));
    draw(tiles);
    for (let [lives, score, bombs, range] = [3, 0, 5, 1];; bombs--) {
      draw(marks);
      print(`Lives: ${lives} Score: ${score.toFixed(2)} Bombs: ${bombs}\n`);
      if (marks.includes("*")) return void print("You win!\n");
      if (!lives || !bombs) return;
      let [x, y] = [-1, -1];
      for (let asking = prompt; !(x >= 0 && x < rows && y >= 0 && y < cols);) {
        print(asking);
        asking = retry ?? prompt;
        const line = (yield) ?? "q";
        if (line === "q") return;
        [x, y] = line.split(" ").map(Number);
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
