import { indexOfLargest, Predictor } from "../../games/rpsls/opponent/predictor.ts";
import { KNOWING, playMatch, PREDICTABLE } from "../support/strategies.ts";
import { mean, percent, printTable, range } from "./table.ts";

const SEEDS = 100;
/** About as many as a match to ten takes. */
const EARLY_ROUNDS = 30;

/** Counts what followed the player's last `order` moves. Order 0 counts frequencies. */
class Markov {
  #counts = new Map<string, number[]>();
  #recent = "";

  constructor(private order: number) {}

  get likeliest() {
    return indexOfLargest(this.#counts.get(this.#recent) ?? [0]);
  }

  observe(move: number) {
    const counts = this.#counts.get(this.#recent) ?? [0, 0, 0];
    counts[move]++;
    this.#counts.set(this.#recent, counts);
    this.#recent = this.order === 0 ? "" : (this.#recent + move).slice(-this.order);
  }
}

/** A game a line: the person's moves, a space, then their opponent's. */
function readGames(path: string) {
  return Deno.readTextFileSync(path).split(/\r\n?|\n/).flatMap((line, index) => {
    const sides = /^([123]+)\s+([123]+)$/.exec(line.trim())?.slice(1);
    if (sides && sides[0].length === sides[1].length) {
      return [sides.map((side) => [...side].map((move) => +move - 1))];
    }
    if (line.trim() === "") return [];
    throw new Error(`${path}: line ${index + 1} is not two runs of 1, 2 and 3 of the same length`);
  });
}

function benchRecorded(games: number[][][]) {
  const models = {
    "frequencies": () => new Markov(0),
    "order-2 Markov": () => new Markov(2),
    "Reprise": () => new Predictor(3),
  };
  const rows = Object.entries(models).map(([name, create]) => {
    const hits = games.map(([person, opponent]) => {
      const model: Pick<Predictor, "likeliest" | "observe"> = create();
      return person.map((move, round) => {
        const hit = Number(model.likeliest === move);
        model.observe(move, opponent[round]);
        return hit;
      });
    });
    const early = hits.flatMap((game) => game.slice(0, EARLY_ROUNDS));
    return [name, percent(mean(hits.flat())), percent(mean(early))];
  });
  printTable(
    `Next-move accuracy on ${games.length} recorded games`,
    ["Predictor", "All rounds", `First ${EARLY_ROUNDS} rounds`],
    rows,
  );
}

export function benchOpponent(path?: string) {
  const matches = Object.entries({ ...PREDICTABLE, ...KNOWING }).map(([name, strategy]) => {
    const results = range(SEEDS).map((seed) => playMatch(strategy, seed));
    const won = results.map((result) => result.won);
    return [
      name,
      percent(mean(won)),
      percent(Math.min(...won)),
      percent(mean(results.map(({ lost }) => lost))),
    ];
  });
  printTable(`Adaptive opponent, ${SEEDS} matches of 1,000 rounds`, [
    "Player",
    "It wins",
    "At worst",
    "It loses",
  ], matches);

  if (path) benchRecorded(readGames(path));
  else console.log("\nAccuracy on recorded games is skipped: give their file as an argument.");
}
