// Wins several games in one folder, and then asks for the best of them in every way it can find.

import type { Files } from "../../../lib/referee/program.ts";
import { fill } from "../adapter.ts";
import { keysFor, SCORES } from "../reading/offers.ts";
import { type Campaign, USUAL_NAME } from "./series.ts";
import type { Game } from "./game.ts";
import { Pilot } from "./planner.ts";
import { winWith } from "./goals.ts";
import { wordsOf } from "./quit_games.ts";
import { bringAbout } from "./rule_games.ts";

export const SCORES_WANTED = 3;

/** Out of order by name, by time and as text, so that only sorting by score gives the best. */
const PLAYERS = [["kim", 25], ["uma", 48], ["ivy", 7.5], ["raj", 36]] as const;
/** The player who asks for the top scores, and who should come last in them. */
const ASKER = { name: "bea", points: 2 };
const MOST_TRIES = 5;

export interface Series {
  /** Each was played with the files that the one before left. */
  readonly games: readonly Game[];
  /** The games in which the top scores were asked for. */
  readonly askers: readonly Game[];
  /** A game in which they were asked for before there were any. */
  readonly early: Game;
}

/** Whether text has a name in it as a word. */
export function mentions(text: string, name: string): boolean {
  return new RegExp(`(?<![a-z])${name}(?![a-z])`, "i").test(text);
}

/** Whether a game that asked for the top scores was shown any other player. */
export function remembersGames({ play }: Game): boolean {
  const names = [USUAL_NAME, ...PLAYERS.map(([name]) => name)];
  return play.steps.some(({ printed }) => names.some((name) => mentions(printed, name)));
}

function listsScores({ play }: Game): boolean {
  return play.steps.some(({ printed }) =>
    PLAYERS.filter(([name]) => mentions(printed, name)).length > 1
  );
}

/** What might ask for the scores in mid-game, with the amount where it can take one. */
function commandsOf(game: Game): string[] {
  const { top } = game.manners.adapter;
  const offered = keysFor(SCORES, wordsOf(game)).filter((key) => /\D/.test(key)).slice(0, 3)
    .map((key) => key.replace(/ \W?(\d+|[nk])\W?$/i, ""));
  const commands = [...offered, "top"].flatMap((key) => [`${key} {n}`, key]);
  return fill(top ? [top] : [...new Set(commands)], { n: SCORES_WANTED });
}

async function ask(campaign: Campaign, files: Files): Promise<Game[]> {
  const deal = { name: ASKER.name, files, scores: SCORES_WANTED };
  const askers: Game[] = [];
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    await using game = await campaign.try(deal);
    askers.push(game);
    if (!game.isOn) break;
    const pilot = new Pilot(game, campaign.legend);
    const first = pilot.prospects();
    // A good score would earn a row of its own, and hide a table that is one row too long.
    const canScoreLow = first.some((bomb) => bomb.exitGap <= 0 && bomb.haul < ASKER.points);
    if (canScoreLow || tries === MOST_TRIES) await pilot.followAll(winWith(ASKER.points, first));
    if (!game.isOn) break;
  }
  if (askers.some(({ play }) => play.inputs.includes(String(SCORES_WANTED)))) return askers;
  for (const command of commandsOf(askers[0])) {
    await using game = await campaign.try(deal);
    if (!game.isOn) break;
    const before = game.play.steps.length;
    await game.say([command]);
    const answer = game.play.steps.slice(before).map(({ printed }) => printed).join("\n");
    if (PLAYERS.some(([name]) => mentions(answer, name))) return [...askers, game];
    if (game.play.last.stop.kind === "timeout") break;
  }
  return askers.some(listsScores) ? askers : [...askers, ...await askByFlag(campaign, files)];
}

/** Started with no arguments, a program may name a flag that lists the scores. */
async function askByFlag(campaign: Campaign, files: Files): Promise<Game[]> {
  await using bare = await campaign.try({ name: ASKER.name, files, scores: SCORES_WANTED }, {
    arguments: [],
  });
  const flag = /(?<![\w-])(--?(?:top|scores?|high|leader)[\w-]*|-t)\b/i.exec(wordsOf(bare))?.[1];
  if (!flag) return listsScores(bare) ? [bare] : [];
  await using game = await campaign.try({ files }, { arguments: [flag, String(SCORES_WANTED)] });
  return listsScores(game) ? [game] : [];
}

export async function playSeries(campaign: Campaign): Promise<Series> {
  campaign.table.announce("the log and the top scores");
  await using early = await campaign.try({ scores: SCORES_WANTED });
  const games: Game[] = [];
  for (const [name, points] of PLAYERS) {
    const files = games[games.length - 1]?.files;
    const game = await bringAbout(campaign, (first) => winWith(points, first), { name, files });
    if (!game || game.last.outcome === "on") return { games, askers: [], early };
    games.push(game);
  }
  return { games, early, askers: await ask(campaign, games[games.length - 1].files) };
}
