import { count } from "../../../lib/core/text.ts";
import { fail, type Finding, note, pass } from "../../../lib/report/result.ts";
import type { PlayedGame } from "../playing/game.ts";
import { isBuilt } from "../playing/size_games.ts";
import { groupOf, type TileSymbols } from "../playing/tiles.ts";
import { decimalsOf, isValidValue } from "../reading/board.ts";
import { boardEvidence } from "./evidence.ts";
import type { BomberCheck, ObservedBoards } from "./observed.ts";
import { needsSetting } from "./suggestions.ts";

const RULE =
  "Each value has two decimals, is not zero and is at most 15 either way. One tile is the exit.";
const FEWEST_MAGNITUDES = 4;

function wrongValue(game: PlayedGame, symbols: TileSymbols): Finding | undefined {
  const values = game.board!.tiles.filter((tile) => groupOf(tile, symbols) !== "special");
  const outside = values.find((tile) => !isValidValue(tile));
  if (outside) {
    const expected = "Values from 0.01 to 15.00, or from -15.00 to -0.01.";
    return fail(`A tile has the value ${outside}.`, boardEvidence(game, RULE, expected));
  }
  const misformatted = values.find((tile) => decimalsOf(tile) !== 2);
  if (!misformatted) return undefined;
  return fail(
    `A value is shown as ${misformatted}.`,
    boardEvidence(game, RULE, `${Number(misformatted).toFixed(2)}.`),
  );
}

function wrongExits(game: PlayedGame, exit: string): Finding | undefined {
  const exits = game.board!.tiles.filter((tile) => tile === exit).length;
  if (exits === 1) return undefined;
  const summary = exits === 0 ? "A board has no exit." : `A board shows ${exit} on ${exits} tiles.`;
  return fail(summary, boardEvidence(game, RULE, `Exactly one exit, shown as ${exit}.`));
}

export const valuesCheck: BomberCheck<ObservedBoards> = {
  id: "values",
  title: "The values have two decimals, none is zero or over 15, and there is one exit",
  judge({ dealt, sizes: { large }, symbols }) {
    // A rare wrong value shows only among the many tiles of the assignment's example.
    const games = isBuilt(large) ? [...dealt, large] : dealt;
    const { exit, reward, numericSymbols, marks } = symbols;
    const specials = new Set(
      games.flatMap(({ board }) => board!.tiles)
        .filter((tile) => groupOf(tile, symbols) === "special"),
    );
    // With no other special tile to take for the exit, it is missing.
    const exitSymbol = exit ?? ([...specials].every((tile) => tile === reward) ? "*" : undefined);
    const problem = games.map((game) => wrongValue(game, symbols)).find(Boolean) ??
      (exitSymbol && games.map((game) => wrongExits(game, exitSymbol)).find(Boolean));
    if (problem) return problem;
    const [first] = games;
    const unexplained = [...numericSymbols].find((tile) =>
      !marks.has(tile) && ![exit, reward].includes(tile)
    );
    if (!exit || unexplained) {
      const summary = exit
        ? `What ${unexplained} stands for is not known.`
        : "No tile is known to be the exit.";
      return needsSetting("tiles", summary, first.board!.text);
    }
    const magnitudes = new Set(
      first.board!.tiles.filter(isValidValue).map((tile) => Math.abs(Number(tile))),
    );
    if (magnitudes.size < FEWEST_MAGNITUDES) {
      const summary = `Signs apart, a board has only ${count(magnitudes.size, "different value")}.`;
      return note(summary, boardEvidence(first, RULE, "Random values from 0.01 to 15.00."));
    }
    if (numericSymbols.size === 0) {
      return pass(`All ${games.length} boards had one exit, and values within the limits.`);
    }
    const meanings = [...numericSymbols].sort().map((tile) =>
      `${tile} for ${tile === exit ? "the exit" : tile === reward ? "a reward" : "a pack"}`
    );
    return note(
      `The values are right, but the board shows ${meanings.join(" and ")}.`,
      boardEvidence(first, RULE, "A symbol for each special tile, such as * and $."),
    );
  },
};
