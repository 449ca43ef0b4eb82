import { main } from "../../../games/bomber.ts";
import { scoreFor } from "../../../games/bomber/puzzle/medals.ts";
import { deepEqual, doesNotMatch, equal, match } from "../../support/assert.ts";
import { slowTest } from "../../support/full_run.ts";
import { KEYS, onTerminal } from "../../support/fake_terminal.ts";
import { playBomber, WIN, withLog } from "../../support/games.ts";

const PUZZLE = `${WIN.args} --puzzle`;

const bestMoves = (stdout: string) =>
  stdout.match(/(?<=^\d+\. )\(\d+, \d+\)/gm)!.map((move) => `${move}\n`).join("");

slowTest(
  "on a pipe the target comes first, and the best game that it prints earns gold",
  async () => {
    const { stdout } = await playBomber(PUZZLE);
    const target =
      /^Target: (\d+\.\d\d), the best possible\.\nMedals for a win: Gold \1, /.exec(stdout)![1];
    const played = await withLog([], PUZZLE, bestMoves(stdout));
    match(played.stdout, new RegExp(`Gold medal! Your ${target} meets the target`));
    deepEqual([played.status, played.log], [0, ""]);
  },
);

Deno.test("a try changes nothing and tells the truth, and undo works", async () => {
  const { stdout } = await playBomber(
    PUZZLE,
    `try 2 9\n5 5\nundo\n2 9\nTRY(1,4)\n1 4\ntry 1 7\ntry\nhint\n1 7\n`,
  );
  match(stdout, /\(2, 9\) would bring \+9\.98, a score of 9\.98, and range 2 next\.\nEnter/);
  match(stdout, /\(1, 4\) would bring -[\d.]+, the loss of a life/);
  match(stdout, /\(1, 7\) would bring \+112\.30 and the exit: a win with 112\.30\./);
  equal(stdout.match(/"undo", "try X Y", "top N" or "quit"/g)?.length, 2);
  match(stdout, /Final score for alice: 112\.30[^]*short of the target/);
});

Deno.test("a medal's bar is a share of the target, rounded in nobody's favour below it", () => {
  deepEqual([100, 90, 75].map((percent) => scoreFor(percent, 100.01)), [100.01, 90.01, 75.01]);
  equal(scoreFor(90, -10), -11);
});

slowTest("past 127 tiles the target is the best found, and other modes are refused", async () => {
  match(
    (await playBomber("a 40 40 --seed 1 --puzzle")).stdout,
    /^Target: [\d.]+, the best found\./,
  );
  for (const other of ["--mode hunt", "--mode packs", "--par"]) {
    equal((await playBomber(`${PUZZLE} ${other}`)).status, 2);
  }
});

slowTest(
  "on a terminal keys work before the target is known, and the best game steps by",
  async () => {
    await using game = await onTerminal((host) => main(PUZZLE.split(" "), host));
    match(
      await game.press("jj", "l".repeat(9)),
      /Aim \(2, 9\) +Target \.\.\.[^]*\(2, 9\) would bring \+9\.98/,
    );
    match(await game.press(" ", "u"), /Bombs 5[^]*taken back/);
    match(await game.press(" khhhhh lll "), /medal[^]*b best game/);
    match(await game.press("b"), /Bombs 5.*Best game 1\/\d[^]*\n1\. \(\d, \d\) brings/);
    match(await game.press(KEYS.right.repeat(9)), /Best game (\d)\/\1[^]*the exit/);
    doesNotMatch(await game.press("q"), /Best game/);
    match(await game.press("r"), /Bombs 5.*Target \d/);
  },
);
