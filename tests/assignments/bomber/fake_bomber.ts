// A small correct Bomber that runs in memory. Each quirk changes one thing, rightly or wrongly.

import type { Stop } from "../../../lib/judge/referee/program.ts";
import { fakeProgram, type World } from "../../support/fake_program.ts";

interface Logged {
  name: string;
  score: number;
  seconds: number;
  /** The bombs that were dropped, and what the last of them was worth. */
  dropped: number;
  worth: number;
}

const CORRECT = {
  prompt: "Position (x y), or q to quit: ",
  /** The prompt after a mistake, if it is another. */
  retry: "",
  /** What letters do, if they are not refused. With `stay`, they are left unread for ever. */
  letters: "" as "" | "quit" | "stay",
  /** It asks this after each bomb, and leaves on a yes. */
  betweenBombs: "",
  /** It asks these before and after a game, and goes on only for the key beside each. */
  opening: ["", ""],
  offersScores: ["Do you want to see the top scores? (y/n) ", "y"],
  offersGame: ["Play again? (y/n) ", "y"],
  /** At the opening question, this with a number after it lists the top scores. */
  listsAtOpening: "",
  /** It goes back to the opening question after each game, and never leaves. */
  isEndless: false,
  /** It crashes on logging a game when there are so many already. */
  mostGames: Infinity,
  /** A file that comes with it. */
  manual: "",
  exit: "*",
  reward: "$",
  exits: 1,
  startingLives: 3,
  startingBombs: 5,
  /** The tile of a large board that is 0.00. */
  zeroAt: Infinity,
  nextRange: (rewards: number, _range: number) => 2 ** rewards,
  /** What a second game keeps from the first. */
  keeps: "",
  fits: (rows: number, cols: number) => rows >= 10 && cols >= 10,
  /** What a bomb in the last row or column does. */
  atEdge: undefined as Stop | undefined,
  isOnBoard: (x: number, y: number, rows: number, cols: number) =>
    x >= 0 && x < rows && y >= 0 && y < cols,
  worth: (worth: number, _score: number) => `Total uncovered score of ${worth.toFixed(2)} points`,
  farewell: (isWon: boolean, _bombs: number): string => isWon ? "You win!" : "Game over",
  /** An empty record is not written to the folder. */
  record: ({ name, score, seconds }: Logged) => `${name} ${score.toFixed(2)} ${seconds}`,
  row: ({ name, score, seconds }: Logged) => `${name}: ${score.toFixed(2)} in ${seconds} s`,
  best: (games: Logged[], n: number) => games.slice(0, n),
};

export type Quirks = Partial<typeof CORRECT>;

const CRASH: Stop = { kind: "killed", signal: "SIGSEGV" };

function* play({ args, print, random, files }: World, quirks: typeof CORRECT) {
  const [name, rows, cols] = [args[0], Number(args[1]), Number(args[2])];
  if (!quirks.fits(rows, cols)) return;
  let clock = 0;
  function* ask(prompt: string): Generator<void, string, string | null> {
    print(prompt);
    clock++;
    return (yield) ?? "q";
  }
  const draw = (cells: string[]) =>
    cells.forEach((cell, index) => print(cell + ((index + 1) % cols ? " " : "\n")));
  const read = (path: string) => new TextDecoder().decode(files[path]);
  const append = (path: string, text: string) =>
    files[path] = new TextEncoder().encode(read(path) + text);
  // The games are read back from here, whatever the log looks like. It shows no name or number.
  const games: Logged[] = read("cache").split("\n").filter(Boolean)
    .map((line) => JSON.parse(atob(line))).sort((a, b) => b.score - a.score);

  if (quirks.manual) files["a manual"] = new TextEncoder().encode(quirks.manual);
  let kept = {};
  let opens = quirks.opening[0] !== "";
  do {
    while (opens) {
      const answer = yield* ask(quirks.opening[0]);
      if (answer === quirks.opening[1]) break;
      if (answer === "crash") return CRASH;
      const n = quirks.listsAtOpening && answer.match(`^${quirks.listsAtOpening}(\\d+)$`)?.[1];
      if (n) print(`${quirks.best(games, Number(n)).map(quirks.row).join("\n")}\n`);
    }
    opens = quirks.isEndless;
    const tiles = Array.from({ length: rows * cols }, () => {
      const kind = random(5);
      return kind ? ((kind % 2 || -1) * (1 + random(1500)) / 100).toFixed(2) : quirks.reward;
    });
    for (let placed = 0; placed < quirks.exits; placed++) tiles[random(rows * cols)] = quirks.exit;
    if (quirks.zeroAt < tiles.length) tiles[quirks.zeroAt] = "0.00";
    const marks = tiles.map(() => "X");
    draw(tiles);
    const fresh = { lives: quirks.startingLives, score: 0, bombs: quirks.startingBombs, range: 1 };
    let { lives, score, bombs, range } = { ...fresh, ...kept };
    let [dropped, worth] = [0, 0];
    const start = clock;
    let [last, isJammed] = [[0, 0], false];
    for (;; bombs--, dropped++) {
      draw(marks);
      print(`Lives: ${lives} Score: ${score.toFixed(2)} Bombs: ${bombs}\n`);
      if (marks.includes(quirks.exit) || !lives || !bombs) break;
      if (quirks.betweenBombs && dropped && (yield* ask(quirks.betweenBombs)) === "y") return;
      let [x, y] = [NaN, NaN];
      for (let tries = 0; !quirks.isOnBoard(x, y, rows, cols); tries++) {
        if (isJammed) print(quirks.prompt);
        const line = isJammed ? "" : yield* ask(tries && quirks.retry || quirks.prompt);
        if (line === "q") return;
        const letters = /^[a-z]/.test(line) && quirks.letters;
        if (letters === "quit") return void print("Until next time.\n");
        isJammed ||= letters === "stay";
        [x, y] = isJammed ? last : line.split(" ").map(Number);
      }
      last = [x, y];
      if (quirks.atEdge && (x === rows - 1 || y === cols - 1)) return quirks.atEdge;
      const hit = [...tiles.keys()].filter((i) =>
        marks[i] === "X" &&
        Math.max(Math.abs(Math.floor(i / cols) - x), Math.abs(i % cols - y)) <= range
      );
      for (const i of hit) marks[i] = isNaN(+tiles[i]) ? tiles[i] : +tiles[i] < 0 ? "-" : "+";
      worth = hit.reduce((sum, i) => sum + (+tiles[i] || 0), 0);
      score += worth;
      print(`${quirks.worth(worth, score)}\n`);
      range = quirks.nextRange(hit.filter((i) => tiles[i] === quirks.reward).length, range);
      if (score < 0) [lives, score] = [lives - 1, 0];
    }
    print(`${quirks.farewell(marks.includes(quirks.exit), bombs)}\n`);
    const game = { name, score, seconds: clock - start, dropped, worth };
    if (games.push(game) > quirks.mostGames) return CRASH;
    games.sort((a, b) => b.score - a.score);
    append("cache", `${btoa(JSON.stringify(game))}\n`);
    if (quirks.record(game)) append("log", `${quirks.record(game)}\n`);
    if (quirks.offersScores[0] && (yield* ask(quirks.offersScores[0])) === quirks.offersScores[1]) {
      for (const each of quirks.best(games, Number(yield* ask("How many? ")))) {
        if (!each) return CRASH;
        print(`${quirks.row(each)}\n`);
      }
    }
    kept = Object.fromEntries(
      Object.entries({ lives, score, bombs, range }).filter(([key]) => quirks.keeps.includes(key)),
    );
  } while (quirks.isEndless || (yield* ask(quirks.offersGame[0])) === quirks.offersGame[1]);
  return undefined;
}

export function fakeBomber(quirks: Quirks = {}) {
  return fakeProgram((world) => play(world, { ...CORRECT, ...quirks }));
}
