import config from "../deno.json" with { type: "json" };
import { VERSION } from "../lib/core/version.ts";
import * as reprise from "../mod.ts";
import { deepEqual, doesNotMatch, equal } from "./support/assert.ts";

Deno.test("the exports are the promised ones, and no more", () => {
  deepEqual(Object.keys(reprise), [
    "Board",
    "assertReplay",
    "calculateScore",
    "checkReplay",
    "computerPick",
    "displayGame",
    "displayTopScores",
    "exitGame",
    "findWinner",
    "humanPick",
    "initializeGame",
    "logScore",
    "playGame",
    "randomNum",
    "randomSeeded",
  ]);
});

Deno.test("--version agrees with deno.json", () => equal(VERSION, config.version));

Deno.test("no task gets the network, and no game a subprocess", () => {
  for (const task of Object.values(config.tasks)) doesNotMatch(task, /--allow-(net|all)| -A/);
  doesNotMatch(config.tasks.rpsls + config.tasks.bomber, /--allow-run/);
});
