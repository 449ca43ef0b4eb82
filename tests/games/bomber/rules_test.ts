import { formatDuration, formatPoints } from "../../../games/bomber/lines/messages.ts";
import { turnLines } from "../../../games/bomber/lines/events.ts";
import { dropBomb, startOn } from "../../../games/bomber/rules/game.ts";
import { below, randomSeeded } from "../../../lib/core/random.ts";
import { deepEqual, equal, ok } from "../../support/assert.ts";
import { boardOf, dealt } from "../../support/games.ts";
import { fc, forAll, seeds } from "../../support/property.ts";

const CORNER = { row: 0, col: 0 };

Deno.test("a game starts with floor(log2(tiles)) - 1 bombs", () => {
  deepEqual(
    [[10, 10], [15, 17], [16, 16], [100, 200]].map(([n, m]) => startOn(dealt(n, m, 1)).bombs),
    [5, 6, 7, 13],
  );
});

Deno.test("a score of exactly zero costs no life", () => {
  const turn = dropBomb(startOn(boardOf("0.1 0.2 1 1", "-0.2 -0.1 1 *")), CORNER)!;
  deepEqual([turn.state.lives, turn.state.score], [3, 0]);
  deepEqual(turnLines(turn), ["Total uncovered score of 0 points"]);
});

Deno.test("rewards are not announced on the last bomb", () => {
  const turn = dropBomb({ ...startOn(boardOf("$ 1 1 1", "1 1 1 *")), bombs: 1 }, CORNER)!;
  equal(turn.state.ending, "bombs");
  deepEqual(turnLines(turn), ["Total uncovered score of 3.00 points"]);
});

Deno.test("the range is capped at the longer side", () => {
  equal(dropBomb(startOn(boardOf("$ $ 1 1 1", "$ $ 1 1 *")), CORNER)!.state.range, 5);
});

Deno.test("durations are m:ss, rounded down and never in hours", () => {
  deepEqual([0, 59.99, 61, 7200].map(formatDuration), ["0:00", "0:59", "1:01", "120:00"]);
  deepEqual([0, -0, -0.001, 5, -0.5].map(formatPoints), ["0", "0", "0", "5.00", "-0.50"]);
});

Deno.test("every game ends, and its score is the sum of the tiles uncovered in this life", () => {
  const side = fc.integer({ min: 10, max: 30 });
  return forAll(
    fc.tuple(side, side, seeds, seeds),
    ([rows, cols, seed, playerSeed]) => {
      const board = dealt(rows, cols, seed);
      const uncovered = new Set();
      const player = randomSeeded(playerSeed);
      let state = startOn(board);
      let hundredths = 0;
      for (let left = state.bombs; !state.ending;) {
        const [row, col] = [below(rows, player), below(cols, player)];
        const before = uncovered.size;
        board.tiles.forEach((_, index) => {
          const [r, c] = [Math.floor(index / cols), index % cols];
          if (
            uncovered.has(index) || Math.max(Math.abs(r - row), Math.abs(c - col)) > state.range
          ) return;
          uncovered.add(index);
          hundredths += Math.round(Number(board.tileAt(r, c)) * 100) || 0;
        });
        const turn = dropBomb(state, { row, col });
        equal(turn === undefined, uncovered.size === before);
        if (!turn) continue;
        if (turn.state.lives < state.lives && turn.state.lives > 0) hundredths = 0;
        state = turn.state;
        equal(state.score, hundredths / 100);
        ok(--left >= 0);
      }
    },
  );
});
