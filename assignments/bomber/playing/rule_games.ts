// The games that reach each case of the rules.

import type { Extent } from "../../../games/bomber/rules/area.ts";
import type { BomberSetup, PlayedGame } from "./game.ts";
import {
  ANY_BOMB,
  atBorder,
  BARELY_LOSE_LIFE,
  findRewards,
  gainPoints,
  LOSE_LIFE,
  LOSE_POINTS,
  NEAR_EXIT,
  OVERLAP,
  REACH_EXIT,
  SHOW_RANGE,
  SPEND_BOMB,
  uncoverTile,
} from "./goals.ts";
import type { BombGoal } from "./planner.ts";
import type { GameSeries } from "./series.ts";

const MOST_TRIES = 5;
const MOST_BOMBS = 80;
const MOST_HANGS = 2;
const EDGES_AND_CORNERS = [
  [atBorder("first", "middle"), atBorder("first", "first")],
  [atBorder("middle", "last"), atBorder("last", "last")],
  [atBorder("last", "middle"), atBorder("last", "first")],
  [atBorder("middle", "first"), atBorder("first", "last")],
];

/** Each hang costs the whole time limit, and a second one says nothing new. */
function hangsOften({ games }: GameSeries): boolean {
  return games.filter((game) => game.play.hasHung).length >= MOST_HANGS;
}

/**
 * Plays on new boards until one allows all the goals. With `isEnding` the game should then be
 * over, and one more bomb tests whether it is.
 */
async function playForGoals(
  series: GameSeries,
  goals: readonly BombGoal[],
  { isEnding, ...setup }: Partial<BomberSetup> & { isEnding?: boolean } = {},
): Promise<PlayedGame | undefined> {
  for (let tries = 0; tries < MOST_TRIES && !hangsOften(series); tries++) {
    await using game = await series.openJudged(setup);
    if (!game.isPlaying) return undefined;
    const planner = series.planner(game);
    if (await planner.dropAll(goals)) {
      if (isEnding) await planner.drop(ANY_BOMB);
      return game;
    }
    if (game.last.outcome === "abnormal-end") return undefined;
  }
  return undefined;
}

/** Bombs each tile whose meaning is not plain, such as a number that stands for the exit. */
export async function exploreTiles(series: GameSeries): Promise<void> {
  for (let tries = 0; tries < 8 && series.symbols.untried.length > 0; tries++) {
    const { untried } = series.symbols;
    await playForGoals(series, [uncoverTile(untried[tries % untried.length])]);
  }
}

/** Returns how many bombs there were, if they ran out. */
async function useUpBombs(series: GameSeries): Promise<number | undefined> {
  // With many bombs the covered tiles run out first, so one try bombs uncovered tiles too.
  for (const bombsUncovered of [false, true, false, false]) {
    if (hangsOften(series)) break;
    await using game = await series.openJudged();
    if (!game.isPlaying) break;
    const planner = series.planner(game, bombsUncovered);
    while (game.turns.length < MOST_BOMBS && await planner.drop(SPEND_BOMB));
    if (!game.isPlaying) return game.turns.length;
  }
  return undefined;
}

/** Wins with a life lost and points in hand, to see that the next game starts afresh. */
async function playTwice(series: GameSeries): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES && !hangsOften(series); tries++) {
    await using first = await series.openJudged();
    if (!first.isPlaying) return;
    const planner = series.planner(first);
    if (!await planner.drop(LOSE_LIFE)) continue;
    await planner.drop(REACH_EXIT, "again");
    if (first.turns.length < 2) continue;
    const { outcome, questions } = first.last;
    // A further level may keep the score and the lives.
    const isNewGame = questions.length > 0 && !/level|stage/i.test(first.prose);
    if (outcome !== "new-board" || !isNewGame) return;
    const second = await first.next();
    series.games.push(second);
    if (second.isPlaying) await series.planner(second).dropAll([gainPoints(20), gainPoints(40)]);
    return;
  }
}

/** `shapes` are the sizes that the program builds rightly. Corners are tried on each. */
export async function playRuleGames(series: GameSeries, shapes: readonly Extent[]): Promise<void> {
  const { launcher } = series;
  launcher.announce("edges and corners");
  for (const [index, goals] of EDGES_AND_CORNERS.entries()) {
    await playForGoals(series, goals, { sides: shapes[index % shapes.length] });
  }

  launcher.announce("rewards");
  await playForGoals(series, [findRewards(1), findRewards(0), SHOW_RANGE]);
  await playForGoals(series, [findRewards(1), findRewards(1, 3), SHOW_RANGE]);
  await playForGoals(series, [findRewards(2), SHOW_RANGE]);
  await playForGoals(series, [findRewards(3), SHOW_RANGE]);

  launcher.announce("score and lives");
  await playForGoals(series, [gainPoints(40), LOSE_POINTS]);
  await playForGoals(series, [gainPoints(30), OVERLAP, OVERLAP]);
  await playForGoals(series, [gainPoints(5), LOSE_LIFE]);
  await playForGoals(series, [BARELY_LOSE_LIFE, gainPoints(20)]);

  launcher.announce("endings");
  await playForGoals(series, [LOSE_LIFE, LOSE_LIFE, LOSE_LIFE], { isEnding: true });
  await playForGoals(series, [NEAR_EXIT, REACH_EXIT], { isEnding: true });
  await playTwice(series);
  const bombs = await useUpBombs(series);
  if (bombs && bombs <= MOST_BOMBS / 2) {
    await playForGoals(series, [...Array(bombs - 1).fill(SPEND_BOMB), REACH_EXIT]);
  }
}
