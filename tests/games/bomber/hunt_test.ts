import { includes, tileCount } from "../../../games/bomber/rules/area.ts";
import { adviseHunt, knowledgeOf } from "../../../games/bomber/solver/hunt_hint.ts";
import { turnLines } from "../../../games/bomber/lines/events.ts";
import { HUNT } from "../../../games/bomber/rules/modes.ts";
import { dropBomb, newGame, startOn, type State } from "../../../games/bomber/rules/game.ts";
import { randomSeeded } from "../../../mod.ts";
import { deepEqual, doesNotMatch, equal, match, ok } from "../../support/assert.ts";
import { slowTest } from "../../support/full_run.ts";
import { playHunt, randomBot, seekerBot } from "../../support/bots.ts";
import { boardOf, playBomber, record, withLog } from "../../support/games.ts";
import { fc, forAll, seeds } from "../../support/property.ts";

/** Bombs the corner of a board whose first four tiles are given, with the exit 7 columns away. */
function bombCorner(tiles: string, changes: Partial<State> = {}) {
  const [a, b, c, d] = tiles.split(" ");
  const start = startOn(boardOf(`${a} ${b} 1 1 1 1 1 1`, `${c} ${d} 1 1 1 1 1 *`), HUNT);
  const turn = dropBomb({ ...start, ...changes }, { row: 0, col: 0 })!;
  return { ...turn.state, messages: turnLines(turn).join("\n") };
}

Deno.test("each pack has its effect and its message", () => {
  const packs = [
    ["B 1 1 1", "bombs", 4, /you gain 1 bomb/],
    ["L L 1 1", "lives", 5, /you gain 2 lives/],
    ["S 1 1 1", "shields", 1, /you gain 1 shield/],
    ["T 1 1 1", "bombs", 2, /Trap! You lose 1 bomb/],
    ["S T T 1", "bombs", 2, /1 shield takes the blow\nTrap! You lose 1 bomb/],
    ["$ $ $ 1", "range", 2, /has range 2/],
  ] as const;
  for (const [tiles, field, value, message] of packs) {
    equal(bombCorner(tiles)[field], value, tiles);
    match(bombCorner(tiles).messages, message);
  }
});

Deno.test("a clue gives a band of distance, and a radar the direction too", () => {
  match(bombCorner("1 1 1 1").messages, /Cold: the exit is 7 to 12 tiles away$/);
  match(bombCorner("R 1 1 1").messages, /Radar: the exit is down and right from there$/);
  deepEqual(["1 1 1 1", "R 1 1 1"].map((tiles) => tileCount(bombCorner(tiles).possible)), [2, 1]);
});

Deno.test("a pack can save the last bomb, and without one the points stay behind", () => {
  equal(bombCorner("B 1 1 1", { bombs: 1 }).ending, undefined);
  const lost = bombCorner("T 1 1 1", { bombs: 1 });
  deepEqual([lost.ending, lost.bombs, lost.score], ["bombs", 0, 0]);
  match(lost.messages, /you leave 3\.00 points behind/);
});

Deno.test("every hunt has each kind of pack, true clues, playable hints and an end", () => {
  const side = fc.integer({ min: 10, max: 60 });
  return forAll(fc.tuple(side, side, seeds), ([rows, cols, seed]) => {
    let state = newGame({ rows, cols }, HUNT, seed);
    equal(new Set(state.board.tiles.filter((tile) => tile > 1500)).size, 7);
    while (!state.ending) {
      ok(includes(state.possible, state.exit));
      state = dropBomb(state, adviseHunt(knowledgeOf(state)))!.state;
    }
  }, 100);
});

slowTest("on 16x16, luck wins at most a quarter of hunts and skill at least three quarters", () => {
  const wins = (bot: typeof randomBot) =>
    Array.from(
      { length: 200 },
      (_, seed) =>
        playHunt(newGame({ rows: 16, cols: 16 }, HUNT, seed), bot, randomSeeded(seed + 999)),
    )
      .filter(({ ending }) => ending === "exit").length;
  ok(wins(randomBot) <= 50 && wins(seekerBot) >= 150);
});

Deno.test("the board shows only when a hunt is over", async () => {
  const [during, after] = (await playBomber("a 10 10 --mode hunt --seed 1", "0 0\nquit\n")).stdout
    .split("quit\n");
  doesNotMatch(during, /\d\.\d\d +-?\d|\*/);
  match(after, /^([^X]{10}\n){10}The exit was at \(\d, \d\)\.\n/);
});

Deno.test("the first hint of a hunt is the same wherever the exit is", async () => {
  const hints = await Promise.all(
    [1, 2, 3, 4].map((seed) =>
      playBomber(`a 16 16 --mode hunt --practice --seed ${seed}`, "hint\n")
    ),
  );
  equal(new Set(hints.map(({ stdout }) => /Hint: .*/.exec(stdout)![0])).size, 1);
});

Deno.test("hunts are logged as such, verify, and have their own top scores", async () => {
  const { row, col } = newGame({ rows: 10, cols: 10 }, HUNT, 1).exit;
  const { stdout, log } = await withLog(
    [record({ name: "old" })],
    "new 10 10 --mode hunt --seed 1",
    `${row} ${col}\n5\n`,
  );
  match(stdout, /Name\n.* new\n$/);
  const lines = log.trimEnd().split("\n");
  match(lines[1], /"mode":"hunt"/);
  match((await withLog(lines, "--top 5")).stdout, /Name\n.* old\n$/);
  equal((await withLog([lines[1]], "--verify")).status, 0);
});
