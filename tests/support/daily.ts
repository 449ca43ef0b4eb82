import { dailyBoard, dayOf } from "../../games/bomber/daily/board.ts";
import { dropBomb, newGame } from "../../games/bomber/rules/game.ts";
import { hintFor } from "../../games/bomber/solver/advice.ts";

/** Every `step`th day of the ten years from 2026. */
export function tenYears(step = 1) {
  return Array.from(
    { length: Math.ceil(3652 / step) },
    (_, index) => dayOf(Date.UTC(2026, 0, 1 + index * step)),
  );
}

/** Plays a day's hunt by the rules alone: its opening, and then each hint. */
export function followHints(day: string) {
  const { setup, botBombs } = dailyBoard(day);
  const start = newGame(setup, setup.mode, setup.seed);
  const opened = dropBomb(start, setup.opening!)!.state;
  let end = opened;
  while (!end.ending) end = dropBomb(end, hintFor(end).position)!.state;
  return {
    seed: setup.seed,
    botBombs,
    end,
    isSafe: opened.lives >= start.lives && opened.bombs >= start.bombs - 1 && !opened.ending,
    /** What a player types to play that game. */
    lines: end.moves.slice(1).map(({ row, col }) => `${row} ${col}\n`),
  };
}
