import config from "../deno.json" with { type: "json" };
import { VERSION } from "../lib/core/program.ts";
import * as reprise from "../mod.ts";
import { deepEqual, doesNotMatch, equal, match, rejects } from "./support/assert.ts";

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

Deno.test("each task has a description, and a line that is plain enough to print", () => {
  for (const { description, command } of Object.values(config.tasks)) {
    match(description, /^[A-Z].{10,60}$/);
    match(command, /^[^$"]{1,100}$/);
  }
});

Deno.test("a game's task gets files and a few variables, and nothing else", () => {
  for (const task of [config.tasks.rpsls, config.tasks.bomber]) {
    doesNotMatch(task.command, /--allow-(?!read |write |env=)| -A/);
  }
});

Deno.test("a user's own game gets the seed of its command, and a replay will not draw one", async () => {
  const game: reprise.Game = (_args, host) => host.write(`${host.seed()}\n`);
  await reprise.assertReplay("# run: dice --seed 7", "7\n", { game });
  equal((await reprise.playGame(game, ["--sides", "6", "--seed=0042"])).stdout, "42\n");
  await rejects(reprise.checkReplay("# run: dice", "7\n", { game }), /has no seed.*add --seed 7/);
});
