// The referee of someone else's Bomber: it plays first, and then judges what was played.

import { abnormalEnd } from "../../lib/judge/referee/play.ts";
import { type Launcher, type Referee, Unplayable } from "../../lib/judge/referee/referee.ts";
import { type Finding, unread } from "../../lib/report/result.ts";
import { BOMBER_SETTINGS, type BomberAdapter } from "./adapter.ts";
import { argumentsCheck, isMisread } from "./checks/arguments.ts";
import { badInputCheck } from "./checks/bad_input.ts";
import { blastCheck } from "./checks/blast.ts";
import { bombsCheck } from "./checks/bombs.ts";
import { endingCheck } from "./checks/ending.ts";
import { failAbnormalEnd } from "./checks/evidence.ts";
import { livesCheck } from "./checks/lives.ts";
import { logCheck } from "./checks/log.ts";
import { isAlwaysSame, isMixInDoubt, mixCheck } from "./checks/mix.ts";
import type { ObservedBoards, ObservedGames } from "./checks/observed.ts";
import { quitCheck } from "./checks/quit.ts";
import { rangeCheck } from "./checks/range.ts";
import { ratiosCheck } from "./checks/ratios.ts";
import { scoreCheck } from "./checks/score.ts";
import { needsSetting } from "./checks/suggestions.ts";
import { topScoresCheck } from "./checks/top_scores.ts";
import { valuesCheck } from "./checks/values.ts";
import { playBadInputGames } from "./playing/bad_input_games.ts";
import { findCounters } from "./playing/counters.ts";
import { findMove } from "./playing/find_move.ts";
import { findOpening } from "./playing/find_opening.ts";
import type { PlayedGame } from "./playing/game.ts";
import { playLogGames } from "./playing/log_games.ts";
import { movesOf } from "./playing/moves.ts";
import { playQuitGames } from "./playing/quit_games.ts";
import { exploreTiles, playRuleGames } from "./playing/rule_games.ts";
import { GameSeries } from "./playing/series.ts";
import { playTopGames } from "./playing/top_games.ts";
import {
  dealMore,
  playSizeGames,
  shapesOf,
  type SizeGames,
  variesUnpinned,
} from "./playing/size_games.ts";

/** These can be judged even if no bomb can be dropped. */
const BOARD_CHECKS = [argumentsCheck, valuesCheck, mixCheck, ratiosCheck];

const CHECKS = [
  ...BOARD_CHECKS,
  blastCheck,
  rangeCheck,
  scoreCheck,
  livesCheck,
  bombsCheck,
  endingCheck,
  logCheck,
  topScoresCheck,
  quitCheck,
  badInputCheck,
];

function withoutBoard(game: PlayedGame): Unplayable {
  const { opening, play, prompt } = game;
  const summary = "No board of values was found before the first bomb.";
  const reason = prompt
    ? unread(summary, opening.printed)
    : needsSetting(opening.length ? "opening" : "arguments", summary, play.steps[0].printed);
  if (!abnormalEnd(play.last) || opening.guessed || game.controls.adapter.arguments) {
    return new Unplayable(reason);
  }
  const rule = "The program takes a name and two sides, and shows the values of that board.";
  const failure = failAbnormalEnd(game, "Before it showed a board", rule, "The board.");
  return new Unplayable(reason, { [argumentsCheck.id]: failure });
}

function withoutMove(game: PlayedGame): Finding {
  const problem = abnormalEnd(game.play.last);
  const summary = problem
    ? `No bomb could be dropped: the program ${problem}.`
    : "Nothing that was typed as a position uncovered a tile.";
  return needsSetting(game.prompt ? "move" : "opening", summary, game.play.printed());
}

/** Deals more boards first, if those so far leave their mix in doubt. */
async function observeBoards(series: GameSeries, sizes: SizeGames): Promise<ObservedBoards> {
  const dealt = (): PlayedGame[] => {
    const games = series.games.filter(({ board }) => board);
    return games.length > 0 ? games : sizes.allowed.filter(({ board }) => board);
  };
  const isSame = isAlwaysSame(dealt());
  const ignoresPins = isSame && await variesUnpinned(series, dealt()[0]);
  if (!isSame && isMixInDoubt(dealt(), series.symbols)) await dealMore(series);
  return { sizes, dealt: dealt(), ignoresPins, symbols: series.symbols };
}

async function observe(
  launcher: Launcher,
  adapter: BomberAdapter,
): Promise<ObservedGames | Unplayable> {
  const series = new GameSeries(launcher, adapter);
  launcher.announce("how to play");
  const opened = await findOpening(series);
  if (!opened.board || isMisread(opened)) return withoutBoard(opened);
  const stuck = await findMove(series, opened);
  const sizes = await playSizeGames(series, opened);
  if (stuck) {
    const boards = await observeBoards(series, sizes);
    const findings = BOARD_CHECKS.map((check) => [check.id, check.judge(boards)]);
    return new Unplayable(withoutMove(stuck), Object.fromEntries(findings));
  }

  await exploreTiles(series);
  await playRuleGames(series, shapesOf(sizes));
  // Bad input teaches how to pass time, and the prompt that follows a wrong key to quit.
  const mistakes = await playBadInputGames(series, shapesOf(sizes));
  const logGames = await playLogGames(series, mistakes);
  const topGames = await playTopGames(series, logGames);
  const quitAttempts = await playQuitGames(series);
  const boards = await observeBoards(series, sizes);

  const { games } = series;
  const trials = [...new Set(mistakes.map(({ game }) => game)), ...logGames.games];
  const { moves: all, symbols } = movesOf([...games, ...trials], boards.symbols);
  const movesWithPacks = all.filter(({ game }) => games.includes(game));
  const moves = movesWithPacks.filter(({ hasPack }) => !hasPack);
  const trialMoves = all.filter(({ game, hasPack }) => trials.includes(game) && !hasPack);
  return {
    ...{ ...boards, ...findCounters(moves, adapter), symbols, adapter, games },
    ...{ movesWithPacks, moves, trialMoves, logGames, topGames, mistakes, quitAttempts },
  };
}

export const bomberReferee: Referee<ObservedGames, BomberAdapter> = {
  game: "bomber",
  settings: BOMBER_SETTINGS,
  // Room for each board that is played, with its values and the covered board at once.
  terminal: { columns: 240, rows: 100 },
  observe,
  checks: CHECKS,
};
