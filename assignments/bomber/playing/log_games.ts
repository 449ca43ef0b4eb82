// Wins games in one folder, each with its own name, score and duration, and reads what they log.

import { NAMES, ODD_NAMES } from "../../../lib/judge/referee/boundaries.ts";
import { abnormalEnd } from "../../../lib/judge/referee/play.ts";
import {
  type Duration,
  type Fields,
  fieldsAround,
  mentionsOf,
  placesHolding,
  TIME_READINGS,
} from "../reading/records.ts";
import type { Mistake } from "./bad_input_games.ts";
import { type BomberSetup, hasEnded, type PlayedGame } from "./game.ts";
import { SPEND_BOMB, winWith } from "./goals.ts";
import type { BombPlanner } from "./planner.ts";
import { EXAMPLE, type GameSeries } from "./series.ts";

/** Out of order by name, by turn, by time and as text, so that only the score gives the best. */
export const PLAYERS = [
  { name: "kim", points: 25, waits: 2 },
  { name: "uma", points: 48, waits: 0 },
  { name: "ivy", points: 7.5, waits: 6 },
  { name: "raj", points: 36, waits: 4 },
];
const OTHER_NAMES = [EXAMPLE.name, NAMES[NAMES.length - 1], ...ODD_NAMES.map(({ text }) => text)];
const MOST_TRIES = 5;
const SLOW = { waits: 61, realMs: 1100 };

export interface LogGames {
  /** Those of `PLAYERS`. Each was played with the files that the one before left. */
  readonly games: readonly PlayedGame[];
  /** Games under longer names, each in a folder of its own. */
  readonly named: readonly PlayedGame[];
  /** Each game's duration as it was logged, if one place holds it in all of them. */
  readonly durations?: readonly Duration[];
  /** If none does: a game that took over a pinned minute, and over a real second. */
  readonly slow?: PlayedGame;
  /** A game that crashed or hung on what the games before it had logged. */
  readonly broken?: PlayedGame;
}

/** What a game left in its folder. */
interface LogRecord {
  readonly path: string;
  readonly text: string;
  readonly fields: Fields;
}

/** The file that has a name, in its text or as its own, with the most numbers beside it. */
export function recordOf({ files, setup }: PlayedGame, name = setup.name): LogRecord | undefined {
  return Object.keys(files).sort().flatMap((path) => {
    const text = new TextDecoder().decode(files[path]);
    const index = mentionsOf(text, name).at(-1) ?? (mentionsOf(path, name).length ? 0 : undefined);
    return index === undefined ? [] : { path, text, fields: fieldsAround(text, index) };
  }).sort((a, b) => b.fields.size - a.fields.size)[0];
}

/** The seconds from a game's first bomb to its last, at the least: each line takes one. */
export function leastSeconds({ turns }: PlayedGame): number {
  return turns[turns.length - 1].from - turns[0].length;
}

/** Of the numbers that grow with the time played, those that follow it most closely. */
function findDurations(games: readonly PlayedGame[]): Duration[] | undefined {
  const records = games.map((game) => ({ game, least: leastSeconds(game), ...recordOf(game)! }));
  const pairs = records.flatMap((fast) =>
    records.filter(({ least }) => least > fast.least).map((slow) => ({ fast, slow }))
  );
  const fits = TIME_READINGS.flatMap((read) =>
    placesHolding(records, ({ game, least, fields }, place) => {
      const { seconds, step } = read(fields, place);
      // The program may sleep, and may start its clock before the game.
      return step <= 6 && seconds + step >= least && seconds <= 30 + 6 * game.play.inputs.length;
    }).flatMap((place) => {
      const paces = pairs.map(({ fast, slow }) =>
        (read(slow.fields, place).seconds - read(fast.fields, place).seconds) /
        (slow.least - fast.least)
      );
      // A part of a date may grow by chance, but hardly at an even pace.
      const [least, most] = [Math.min(...paces), Math.max(...paces)];
      const durations = records.map(({ fields }) => read(fields, place));
      return pairs.length > 0 && least > 0.4 && most <= 1 + least ? { durations, most } : [];
    })
  );
  return fits.sort((a, b) => a.most - b.most)[0]?.durations;
}

type Delay = (game: PlayedGame, planner: BombPlanner) => Promise<void>;

/** Plays on new boards until one is won with about so many points, and returns the last game. */
async function playToWin(
  series: GameSeries,
  setup: Partial<BomberSetup>,
  points: number,
  delay?: Delay,
): Promise<PlayedGame> {
  for (let tries = 1;; tries++) {
    await using game = await series.openTrial(setup);
    if (!game.isPlaying) return game;
    const planner = series.planner(game);
    const [first, last] = winWith(points, planner.forecasts());
    const isDropped = await planner.drop(first);
    if (isDropped) await delay?.(game, planner);
    const isWon = isDropped && await planner.dropAll([last]);
    if (isWon || game.last.outcome === "abnormal-end" || tries === MOST_TRIES) return game;
  }
}

/** Passes time with a line that is refused. Where every mistake does harm, a bomb must do. */
function waiting(mistake: Mistake | undefined, waits: number): Delay {
  return async (game, planner) => {
    if (!mistake && waits === PLAYERS[0].waits) await planner.drop(SPEND_BOMB);
    if (!mistake) return;
    for (const start = game.play.inputs.length; game.play.inputs.length - start < waits;) {
      if ((await game.enter(mistake.lines, "retry")).outcome !== "playing") return;
    }
  };
}

export function isWon({ turns, last }: PlayedGame): boolean {
  return turns.length > 1 && hasEnded(last);
}

/** Whether a game's crash or hang goes away in an empty folder. The top scores cover their own. */
async function isBrokenByLog({ launcher, games }: GameSeries, game: PlayedGame): Promise<boolean> {
  const { play, last, setup } = game;
  if (!setup.files || last.outcome !== "abnormal-end" || last.guessed || last.isAtScores) {
    return false;
  }
  if (games.some((other) => abnormalEnd(other.play.last))) return false;
  await using again = await launcher.open({ ...play.setup, files: undefined });
  for (const input of play.inputs) await again.type(input);
  return !abnormalEnd(again.last);
}

export async function playLogGames(
  series: GameSeries,
  mistakes: readonly Mistake[],
): Promise<LogGames> {
  series.launcher.announce("the log");
  // The shortest answer is the least likely to come with a cost.
  let idle: Mistake | undefined = mistakes
    .filter(({ next, hasUncovered, reply }) => next && !hasUncovered && !reply.guessed)
    .filter(({ kind, lines }) => lines[0] === "" || (kind === "beyond" && lines.join().length > 6))
    .sort((a, b) => a.reply.printed.length - b.reply.printed.length)[0];
  const games: PlayedGame[] = [];
  for (const { name, points, waits } of PLAYERS) {
    const setup = { name, files: games.at(-1)?.files };
    let game = await playToWin(series, setup, points, waiting(idle, waits));
    if (!isWon(game) && idle) {
      idle = undefined;
      game = await playToWin(series, setup, points, waiting(idle, waits));
    }
    if (!isWon(game)) {
      return { games, named: [], broken: await isBrokenByLog(series, game) ? game : undefined };
    }
    games.push(game);
  }
  if (!games.every((game) => recordOf(game))) return { games, named: [] };

  const named: PlayedGame[] = [];
  for (const name of OTHER_NAMES) {
    named.push(await playToWin(series, { name }, PLAYERS[0].points));
  }
  const durations = findDurations(games);
  const slow = durations ? undefined : await playToWin(series, {}, 2, async (game, planner) => {
    await new Promise((resolve) => setTimeout(resolve, SLOW.realMs));
    await waiting(idle, SLOW.waits)(game, planner);
  });
  return { games, named, durations, slow };
}
