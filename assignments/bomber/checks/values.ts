import { count } from "../../../lib/core/text.ts";
import { exampleOf } from "../../../lib/core/schema.ts";
import { fail, type Finding, note, pass, unread } from "../../../lib/report/result.ts";
import { SETTINGS } from "../adapter.ts";
import type { Game } from "../playing/game.ts";
import { isInRange, type Legend, sortOf } from "../playing/tiles.ts";
import { decimalsOf } from "../reading/numbers.ts";
import { boardEvidence } from "./evidence.ts";

const VALUES_RULE =
  "Each value has two decimals, is not zero and is at most 15 either way. One tile is the exit.";
const FEWEST_SIZES = 4;
function wrongValue(game: Game, legend: Legend): Finding | undefined {
  const values = game.board!.tiles.filter((tile) => sortOf(tile, legend) !== "special");
  const outside = values.find((tile) => !isInRange(tile));
  if (outside) {
    const expected = "Values from 0.01 to 15.00, or from -15.00 to -0.01.";
    return fail(`A tile has the value ${outside}.`, boardEvidence(game, VALUES_RULE, expected));
  }
  const rough = values.find((tile) => decimalsOf(tile) !== 2);
  if (!rough) return undefined;
  return fail(
    `A value is shown as ${rough}.`,
    boardEvidence(game, VALUES_RULE, `${Number(rough).toFixed(2)}.`),
  );
}

function wrongExits(game: Game, exit: string): Finding | undefined {
  const exits = game.board!.tiles.filter((tile) => tile === exit).length;
  if (exits === 1) return undefined;
  const summary = exits === 0 ? "A board has no exit." : `A board shows ${exit} on ${exits} tiles.`;
  return fail(summary, boardEvidence(game, VALUES_RULE, `Exactly one exit, shown as ${exit}.`));
}

export function judgeValues(games: readonly Game[], legend: Legend): Finding {
  const { exit, reward, standIns, marks } = legend;
  const specials = new Set(
    games.flatMap(({ board }) => board!.tiles)
      .filter((tile) => sortOf(tile, legend) === "special"),
  );
  // With no other special tile to take for the exit, it is missing.
  const sought = exit ?? ([...specials].every((tile) => tile === reward) ? "*" : undefined);
  const problem = games.map((game) => wrongValue(game, legend)).find(Boolean) ??
    (sought && games.map((game) => wrongExits(game, sought)).find(Boolean));
  if (problem) return problem;
  const [first] = games;
  const unproved = [...standIns].find((tile) => !marks.has(tile) && ![exit, reward].includes(tile));
  if (!exit || unproved) {
    const summary = exit
      ? `What ${unproved} stands for is not known.`
      : "No tile is known to be the exit.";
    return unread(summary, first.board!.text, exampleOf(SETTINGS, "tiles"));
  }
  const sizes = new Set(first.board!.tiles.filter(isInRange).map((tile) => Math.abs(Number(tile))));
  if (sizes.size < FEWEST_SIZES) {
    const summary = `A whole board has values of only ${count(sizes.size, "size")}.`;
    return note(summary, boardEvidence(first, VALUES_RULE, "Random values from 0.01 to 15.00."));
  }
  if (standIns.size === 0) {
    return pass(`All ${games.length} boards had one exit, and values within the limits.`);
  }
  const meanings = [...standIns].sort().map((tile) =>
    `${tile} for ${tile === exit ? "the exit" : tile === reward ? "a reward" : "a pack"}`
  );
  return note(
    `The values are right, but the board shows ${meanings.join(" and ")}.`,
    boardEvidence(first, VALUES_RULE, "A symbol for each special tile, such as * and $."),
  );
}
