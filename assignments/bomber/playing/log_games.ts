// Wins several games in one folder, and then asks for the best of them in every way it can find.

import type { Files } from "../../../lib/referee/program.ts";
import { fillBlanks } from "../adapter.ts";
import { ABOUT_SCORES, keysFor } from "../reading/offers.ts";
import type { PlayedGame } from "./game.ts";
import { winWith } from "./goals.ts";
import { playForGoals } from "./rule_games.ts";
import { type GameSeries, USUAL_NAME } from "./series.ts";

export const SCORES_WANTED = 3;

/** Out of order by name, by time and as text, so that only sorting by score gives the best. */
const PLAYERS = [["kim", 25], ["uma", 48], ["ivy", 7.5], ["raj", 36]] as const;
/** The player who asks for the top scores, and who should come last in them. */
const ASKER = { name: "bea", points: 2 };
const MOST_TRIES = 5;

export interface LogGames {
  /** Each was played with the files that the one before left. */
  readonly games: readonly PlayedGame[];
  /** The games in which the top scores were asked for. */
  readonly askingGames: readonly PlayedGame[];
  /** A game in which they were asked for before there were any. */
  readonly early: PlayedGame;
}

/** Whether text has a name in it as a word. */
export function mentions(text: string, name: string): boolean {
  return new RegExp(`(?<![a-z])${name}(?![a-z])`, "i").test(text);
}

/** Whether a game that asked for the top scores was shown any other player. */
export function remembersGames({ play }: PlayedGame): boolean {
  const names = [USUAL_NAME, ...PLAYERS.map(([name]) => name)];
  return play.steps.some(({ printed }) => names.some((name) => mentions(printed, name)));
}

function listsScores({ play }: PlayedGame): boolean {
  return play.steps.some(({ printed }) =>
    PLAYERS.filter(([name]) => mentions(printed, name)).length > 1
  );
}

/** What might ask for the scores in mid-game, with the amount where it can take one. */
function commandsOf(game: PlayedGame): string[] {
  const { top } = game.controls.adapter;
  const offered = keysFor(ABOUT_SCORES, game.prose).filter((key) => /\D/.test(key)).slice(0, 3)
    .map((key) => key.replace(/ \W?(\d+|[nk])\W?$/i, ""));
  const commands = [...offered, "top"].flatMap((key) => [`${key} {n}`, key]);
  return fillBlanks(top ? [top] : [...new Set(commands)], { n: SCORES_WANTED });
}

async function ask(series: GameSeries, files: Files): Promise<PlayedGame[]> {
  const setup = { name: ASKER.name, files, scores: SCORES_WANTED };
  const askingGames: PlayedGame[] = [];
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    await using game = await series.openTrial(setup);
    askingGames.push(game);
    if (!game.isPlaying) break;
    const planner = series.planner(game);
    const first = planner.forecasts();
    // A good score would earn a row of its own, and hide a table that is one row too long.
    const canScoreLow = first.some((bomb) => bomb.exitGap <= 0 && bomb.worth < ASKER.points);
    if (canScoreLow || tries === MOST_TRIES) await planner.dropAll(winWith(ASKER.points, first));
    if (!game.isPlaying) break;
  }
  if (askingGames.some(({ play }) => play.inputs.includes(String(SCORES_WANTED)))) {
    return askingGames;
  }
  for (const command of commandsOf(askingGames[0])) {
    await using game = await series.openTrial(setup);
    if (!game.isPlaying) break;
    const before = game.play.steps.length;
    await game.enter([command]);
    const answer = game.play.steps.slice(before).map(({ printed }) => printed).join("\n");
    if (PLAYERS.some(([name]) => mentions(answer, name))) return [...askingGames, game];
    if (game.hasHung) break;
  }
  return askingGames.some(listsScores)
    ? askingGames
    : [...askingGames, ...await askByFlag(series, files)];
}

/** Started with no arguments, a program may name a flag that lists the scores. */
async function askByFlag(series: GameSeries, files: Files): Promise<PlayedGame[]> {
  const setup = { name: ASKER.name, files, scores: SCORES_WANTED };
  const bare = await series.preview(setup, { arguments: [] });
  const flag = /(?<![\w-])(--?(?:top|scores?|high|leader)[\w-]*|-t)\b/i.exec(bare.prose)?.[1];
  if (!flag) return listsScores(bare) ? [bare] : [];
  await using game = await series.openTrial({ files }, {
    arguments: [flag, String(SCORES_WANTED)],
  });
  return listsScores(game) ? [game] : [];
}

export async function playLogGames(series: GameSeries): Promise<LogGames> {
  series.launcher.announce("the log and the top scores");
  await using early = await series.openTrial({ scores: SCORES_WANTED });
  const games: PlayedGame[] = [];
  for (const [name, points] of PLAYERS) {
    const files = games.at(-1)?.files;
    const game = await playForGoals(series, (first) => winWith(points, first), { name, files });
    if (!game || game.last.outcome === "playing") return { games, askingGames: [], early };
    games.push(game);
  }
  return { games, early, askingGames: await ask(series, games[games.length - 1].files) };
}
