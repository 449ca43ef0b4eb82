// The referee of someone else's Bomber: it plays first, and then judges what was played.

import { exampleOf } from "../../lib/core/schema.ts";
import { abnormalEnd } from "../../lib/referee/play.ts";
import { type Launcher, type Referee, Unplayable } from "../../lib/referee/referee.ts";
import { type Finding, unread } from "../../lib/report/result.ts";
import { type Adapter, SETTINGS } from "./adapter.ts";
import { isMisread, judgeArguments } from "./checks/arguments.ts";
import { isAlwaysSame, isMixInDoubt, judgeMix } from "./checks/mix.ts";
import { judgeRatios } from "./checks/ratios.ts";
import { judgeValues } from "./checks/values.ts";
import { judgeBadInput, judgeQuit } from "./checks/bad_input.ts";
import { entryOf, judgeLog } from "./checks/log.ts";
import { movesOf } from "./playing/moves.ts";
import { judgeRules } from "./checks/rules/rules.ts";
import { judgeTopScores } from "./checks/top_scores.ts";
import { failByMishap } from "./checks/evidence.ts";
import { findMove } from "./playing/find_move.ts";
import { Campaign } from "./playing/series.ts";
import { playBadInput } from "./playing/bad_input_games.ts";
import { playQuit } from "./playing/quit_games.ts";
import { exploreTiles, playCases } from "./playing/rule_games.ts";
import { playSeries } from "./playing/log_games.ts";
import { dealMore, playSizes, shapesOf, type Sizes, variesUnpinned } from "./playing/size_games.ts";
import type { Game } from "./playing/game.ts";
import { findOpening } from "./playing/find_opening.ts";

const CHECKS = {
  "arguments": "It takes a name and two sides, builds that board, and accepts no side under 10",
  "values": "The values have two decimals, none is zero or over 15, and there is one exit",
  "mix": "About 40% are negative, 40% positive and 20% special, and the boards differ",
  "ratios": "The stated counts and percentages are those of the board shown",
  "blast": "A bomb uncovers its square, at edges and corners too, with the right signs",
  "range": "n rewards give the next bomb range 2^n, and the one after is back to normal",
  "score": "The score follows the uncovered values",
  "lives": "It starts with three lives; a negative score costs one and returns to zero",
  "bombs": "Each bomb costs one, and the count carries over to a new life",
  "ending": "The exit wins, no lives or no bombs lose, and nothing else ends the game",
  "log": "A finished game adds the name, score and duration to a file",
  "top-scores": "Asked for, the best n scores come in order",
  "quit": "The player can leave in mid-game",
  "bad-input": "Letters and positions off the board do no harm",
} as const;

type Findings = Record<string, Finding>;
type Judgement = { unplayable?: Finding; findings: Findings };

function withoutBoard(game: Game): Judgement {
  const { opening, play, prompt } = game;
  const setting = prompt
    ? undefined
    : exampleOf(SETTINGS, opening.length ? "opening" : "arguments");
  const unplayable = unread(
    "No board of values was found before the first bomb.",
    opening.printed,
    setting,
  );
  if (!abnormalEnd(play.last) || opening.guessed) return { unplayable, findings: {} };
  const rule = "The program takes a name and two sides, and shows the values of that board.";
  return {
    unplayable,
    findings: { arguments: failByMishap(game, "Before it showed a board", rule, "The board.") },
  };
}

function withoutMove(game: Game): Finding {
  const problem = abnormalEnd(game.play.last);
  const summary = problem
    ? `No bomb could be dropped: the program ${problem}.`
    : "Nothing that was typed as a position uncovered a tile.";
  return unread(summary, game.last.printed, exampleOf(SETTINGS, game.prompt ? "move" : "opening"));
}

async function judgeBoards(campaign: Campaign, sizes: Sizes): Promise<Findings> {
  const dealt = (): Game[] => {
    const games = campaign.games.filter(({ board }) => board);
    return games.length > 0 ? games : sizes.allowed.filter(({ board }) => board);
  };
  const isSame = isAlwaysSame(dealt());
  const isBeyondPins = isSame && await variesUnpinned(campaign, dealt()[0]);
  if (!isSame && isMixInDoubt(dealt(), campaign.legend)) await dealMore(campaign, sizes);
  const [games, { legend }] = [dealt(), campaign];
  return {
    arguments: judgeArguments(sizes),
    values: judgeValues(games, legend),
    // Boards of one seed share their tiles, so only one of them counts.
    mix: judgeMix(isBeyondPins ? games.slice(0, 1) : games, legend),
    ratios: judgeRatios(games, legend),
  };
}

async function judge(table: Launcher, adapter: Adapter): Promise<Judgement> {
  const campaign = new Campaign(table, adapter);
  table.announce("how to play");
  const opened = await findOpening(campaign);
  if (!opened.board || isMisread(opened)) return withoutBoard(opened);
  const stuck = await findMove(campaign, opened);
  const sizes = await playSizes(campaign, opened);
  if (stuck) {
    return { unplayable: withoutMove(stuck), findings: await judgeBoards(campaign, sizes) };
  }

  await exploreTiles(campaign);
  await playCases(campaign, shapesOf(sizes));
  const series = await playSeries(campaign);
  // The mistakes teach how the program asks again, which the search for a way out then meets.
  const mistakes = await playBadInput(campaign);
  const attempts = await playQuit(campaign);
  const boards = await judgeBoards(campaign, sizes);

  const { games, legend } = campaign;
  const moves = movesOf(games, legend);
  const { findings, gauges, finishes } = judgeRules(moves, legend, adapter);
  const entries = finishes.map((move) => entryOf(move, adapter, gauges.score));

  const ofSeries = entries.filter(({ game }) => series.games.includes(game));
  const recoveries = movesOf(mistakes.map(({ game }) => game), legend);
  return {
    findings: {
      ...boards,
      ...findings,
      log: judgeLog(entries, series),
      "top-scores": judgeTopScores(games, series, ofSeries),
      "quit": judgeQuit(attempts),
      "bad-input": judgeBadInput(mistakes, recoveries, gauges),
    },
  };
}

export const bomberReferee: Referee<Findings, Adapter> = {
  game: "bomber",
  checks: Object.entries(CHECKS).map(([id, title]) => ({ id, title, judge: (all) => all[id] })),
  settings: SETTINGS,
  // Room for the largest board that is asked for, with its values and the covered board at once.
  terminal: { columns: 240, rows: 100 },
  async observe(launcher, adapter) {
    const { unplayable, findings } = await judge(launcher, adapter);
    return unplayable ? new Unplayable(unplayable, findings) : findings;
  },
};
