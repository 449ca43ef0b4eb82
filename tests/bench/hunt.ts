import { HUNT } from "../../games/bomber/rules/modes.ts";
import { newGame } from "../../games/bomber/rules/game.ts";
import { randomSeeded } from "../../lib/core/random.ts";
import { gathererBot, playHunt, randomBot, seekerBot } from "../support/bots.ts";
import { mean, percent, printTable, range } from "./table.ts";

const GAMES = 2000;
const BOTS = { random: randomBot, seeker: seekerBot, gatherer: gathererBot };

export function benchHunt() {
  const rows = [[10, 10], [16, 16], [40, 80]].flatMap(([rows, cols]) =>
    Object.entries(BOTS).map(([name, bot]) => {
      const prng = randomSeeded(GAMES);
      const ends = range(GAMES).map((seed) =>
        playHunt(newGame({ rows, cols }, HUNT, seed), bot, prng)
      );
      const wins = ends.filter(({ ending }) => ending === "exit");
      return [
        `${rows}×${cols}`,
        name,
        percent(wins.length / GAMES),
        mean(wins.map(({ score }) => score)).toFixed(1),
        mean(ends.map(({ moves }) => moves.length)).toFixed(1),
      ];
    })
  );
  printTable(`Hunt, seeds 0 to ${GAMES - 1}`, [
    "Board",
    "Bot",
    "Wins",
    "Mean winning score",
    "Mean bombs dropped",
  ], rows);
}
