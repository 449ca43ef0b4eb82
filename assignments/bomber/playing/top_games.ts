// Finds out by experiment how to ask for the top scores, and then asks for several amounts.

import { numbersAround } from "../../../lib/judge/referee/boundaries.ts";
import type { Play } from "../../../lib/judge/referee/play.ts";
import type { Files } from "../../../lib/judge/referee/program.ts";
import { ABOUT_SCORES } from "../../../lib/judge/referee/prompts/answers.ts";
import { keysFor } from "../../../lib/judge/referee/prompts/offers.ts";
import { fillBlanks } from "../adapter.ts";
import { commandsShownIn, type Prompt } from "../reading/prompt.ts";
import { mentions } from "../reading/records.ts";
import type { BomberSetup, PlayedGame } from "./game.ts";
import { winWith } from "./goals.ts";
import { type LogGames, PLAYERS, recordOf } from "./log_games.ts";
import type { GameSeries } from "./series.ts";

/** The player who asks for the top scores, and who should come last in them. */
export const ASKER = { name: "bea", points: 2 };
const AMOUNTS = { ...numbersAround(1, PLAYERS.length + 1), usual: PLAYERS.length - 1 };
const MOST_TRIES = 5;

export interface TopGames {
  /** Every game that tried to ask for them after the games of `PLAYERS`. */
  readonly asking: readonly PlayedGame[];
  /** It asked with no log yet. */
  readonly early: PlayedGame;
}

type Request = Pick<BomberSetup, "name" | "files" | "scores">;
type Way = (request: Request) => Promise<PlayedGame>;

export function listsPlayers({ play }: { play: Play }): boolean {
  return PLAYERS.some(({ name }) => mentions(play.printed(), name));
}

/** Takes up each offer of the scores. The first time, it does so after a game as well as before. */
function byQuestions(series: GameSeries, toScores?: BomberSetup["toScores"]): Way {
  return async (request) => {
    for (let tries = 1;; tries++) {
      await using game = await series.openTrial({ ...request, toScores });
      const isFirst = request.files && request.scores === AMOUNTS.usual;
      if (!game.isPlaying || (!isFirst && game.scoreRequests.size > 0)) return game;
      const planner = series.planner(game);
      const first = planner.forecasts();
      // A good score would earn a row of its own, and hide a table that is one row too long.
      const canScoreLow = first.some((bomb) => bomb.exitGap <= 0 && bomb.worth < ASKER.points);
      if (canScoreLow || !isFirst || tries === MOST_TRIES) {
        await planner.dropAll(winWith(ASKER.points, first));
      }
      if (!game.isPlaying || tries === MOST_TRIES) return game;
    }
  };
}

/** Types a command at a question before or after the game. */
function byAnswer(series: GameSeries, { key }: Prompt, command: string): Way {
  return (request) =>
    byQuestions(series, new Map([[key, fillBlanks([command], { n: request.scores! })]]))(request);
}

function byCommand(series: GameSeries, command: string): Way {
  return async (request) => {
    await using game = await series.openTrial(request);
    if (game.isPlaying) await game.enter(fillBlanks([command], { n: request.scores! }));
    return game;
  };
}

function byArguments(series: GameSeries, args: readonly string[]): Way {
  return (request) =>
    series.preview(request, { arguments: fillBlanks(args, { n: request.scores! }) });
}

/** The ways to try in turn. Each may draw on what the games before it printed. */
async function* waysToAsk(series: GameSeries, tried: readonly PlayedGame[]): AsyncGenerator<Way> {
  if (series.adapter.top) yield byCommand(series, series.adapter.top);
  yield byQuestions(series);
  const played = tried[tried.length - 1];
  const offered = keysFor(ABOUT_SCORES, played.prose).filter((key) => /\D/.test(key))
    .slice(0, 3).map((key) => key.replace(/ \W?(\d+|[nk])\W?$/i, ""));
  const commands = [...offered, "top"].flatMap((key) => [`${key} {n}`, key]);
  for (const command of new Set([...commands, ...commandsShownIn(played.prose)])) {
    yield byCommand(series, command);
  }
  // Whatever the words, some answer before or after the game may bring the players' names.
  const { opening, last, controls: { move }, scoreRequests } = played;
  const questions = [...opening.questions, ...last.questions];
  for (const reply of scoreRequests.size > 0 ? [] : new Set([opening, last])) {
    if (reply.questions.every(({ kind }) => kind === "pause")) continue;
    const length = reply === opening ? 0 : reply.from - 1 + move.length;
    const answers = await series.findAnswers(played, length, (play) => listsPlayers({ play }));
    if (answers) yield byQuestions(series, answers);
  }
  for (const question of new Map(questions.map((each) => [each.key, each])).values()) {
    if (!ABOUT_SCORES.test(question.screen)) continue;
    for (const command of [...commandsShownIn(question.screen), "{n}"]) {
      yield byAnswer(series, question, command);
    }
  }
  // Started with no arguments, a program may list the scores, or name a flag that does.
  yield byArguments(series, []);
  const flag = /(?<![\w-])(--?(?:top|scores?|high|leader)[\w-]*|-t)\b/i.exec(tried.at(-1)!.prose);
  if (flag) yield byArguments(series, [flag[1], "{n}"]);
}

export async function playTopGames(
  series: GameSeries,
  { games }: LogGames,
): Promise<TopGames> {
  series.launcher.announce("the top scores");
  const request = (scores: number, files?: Files): Request => ({ name: ASKER.name, scores, files });
  const asking: PlayedGame[] = [];
  const files = games.at(-1)?.files ?? {};
  for await (const way of waysToAsk(series, asking)) {
    const game = await way(request(AMOUNTS.usual, files));
    asking.push(game);
    if (
      game.play.hasHung || !games[PLAYERS.length - 1] || !recordOf(games[0]) && asking.length > 2
    ) break;
    if (!listsPlayers(game)) continue;
    for (const scores of [AMOUNTS.least, AMOUNTS.above]) {
      asking.push(await way(request(scores, files)));
    }
    return { asking, early: await way(request(AMOUNTS.usual)) };
  }
  return { asking, early: await series.preview(request(AMOUNTS.usual)) };
}
