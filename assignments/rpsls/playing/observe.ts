// The order of play: find how to quit, play at random, learn the wording, then steer the games.

import { findWinner } from "../../../games/rpsls/rules/items.ts";
import { abnormalEnd } from "../../../lib/judge/referee/play.ts";
import { playFrom } from "../../../lib/judge/referee/prompts/experiment.ts";
import { keysFor, keysLabelled } from "../../../lib/judge/referee/prompts/offers.ts";
import { readQuestion } from "../../../lib/judge/referee/prompts/question.ts";
import type { Launcher } from "../../../lib/judge/referee/referee.ts";
import type { Check } from "../../../lib/report/result.ts";
import type { RpslsAdapter } from "../adapter.ts";
import { readOpening } from "../reading/opening.ts";
import {
  learnReader,
  type RoundReader,
  type RoundReading,
  withTruePicks,
} from "../reading/reader.ts";
import { fractionOf } from "../reading/round.ts";
import { RULES_WORDS } from "../reading/vocabulary.ts";
import { findHarms, type Harm } from "./bad_picks.ts";
import { Prompts } from "./prompts.ts";
import { findWaysToQuit, type QuitTrials } from "./quitting.ts";
import type { RpslsPlay } from "./rpsls_play.ts";
import { RpslsSeries } from "./series.ts";
import type { GameStart } from "./start.ts";
import { findTruePicks, playMissingPairs, playOtherEndings, playScripts } from "./steering.ts";

/** All that was played and read, for the checks to hold against the rules. */
export interface RpslsObserved {
  readonly start: GameStart;
  /** What the program printed when it was asked for its rules. */
  readonly rulesOnRequest: string;
  readonly reader: RoundReader;
  readonly facts: readonly RoundReading[];
  /** The rounds that were played at random. No two are replays of the same round. */
  readonly randomRounds: readonly RoundReading[];
  /** The computer's pick changes only with the seconds of a clock that cannot be pinned. */
  readonly isOnClock: boolean;
  readonly games: readonly RpslsPlay[];
  readonly quitting: QuitTrials;
  readonly harms: readonly Harm[];
}

export type RpslsCheck = Check<RpslsObserved>;

/** A fair program's chi-square passes this in one run of 20, which only costs it time. */
const DOUBTFUL = 9.5;
const USUAL_ROUNDS = 240;
const MOST_ROUNDS = 1680;
/** A fair computer repeats a fifth of its picks. */
const MOST_REPEATS = 0.5;
/** So many fresh seeds give the same pick less than once in 10,000 runs. */
const CLOCK_TRIES = 6;

/** Whether the picks or outcomes look uneven, but by so little that it takes more rounds to be sure. */
function needsMoreRounds(facts: readonly RoundReading[]): boolean {
  const picks = facts.filter(({ computer }) => computer);
  const chiSquare = (valueOf: (facts: RoundReading) => number, chances: number[]): number =>
    chances.reduce((sum, chance, value) => {
      const seen = fractionOf(picks, (facts) => valueOf(facts) === value);
      return sum + picks.length * (seen - chance) ** 2 / chance;
    }, 0);
  const worst = Math.max(
    chiSquare(({ computer }) => computer! - 1, [0.2, 0.2, 0.2, 0.2, 0.2]),
    chiSquare(({ round, computer }) => findWinner(round.pick, computer!) + 1, [0.4, 0.2, 0.4]),
  );
  return worst > DOUBTFUL && worst < picks.length / 4;
}

/** What each screen of the opening prints when it is asked for the rules that it offers. */
async function askForRules(launcher: Launcher, { opening, lexer }: GameStart): Promise<string> {
  let rules = "";
  if (readOpening(opening.printed(), lexer).pairs === 10) return rules;
  for (const [index, { printed }] of opening.steps.entries()) {
    const from = { setup: opening.setup, inputs: opening.inputs.slice(0, index) };
    const { kind, text, offers } = readQuestion(printed);
    const keys = [
      ...kind === "yes-no" && RULES_WORDS.test(text) ? [offers[0].key] : [],
      ...keysLabelled(RULES_WORDS, printed),
      ...keysFor(RULES_WORDS, printed),
    ];
    for (const key of [...new Set(keys)].slice(0, 3)) {
      const { last } = await playFrom(launcher, from, key);
      if (!abnormalEnd(last)) rules += `${last.printed}\n`;
    }
  }
  return rules;
}

/**
 * A program that seeds from the clock in every round is fair to a person. But if that clock cannot
 * be pinned, it keeps one pick for all the rounds that the referee plays in a second.
 */
async function followsRealClock(
  launcher: Launcher,
  facts: readonly RoundReading[],
): Promise<boolean> {
  const picks = facts.filter(({ computer }) => computer);
  const repeats = picks.filter(({ computer }, index) => computer === picks[index - 1]?.computer);
  if (repeats.length <= MOST_REPEATS * picks.length) return false;
  launcher.announce("playing a round again, later");
  const { play, inputCount } = picks[0].round;
  const inputs = play.inputs.slice(0, inputCount);
  for (let tries = 0; tries < CLOCK_TRIES; tries++) {
    const again = await playFrom(launcher, { setup: { ...play.setup, isDelayed: true }, inputs });
    if (again.last.printed !== play.steps[inputCount].printed) return true;
  }
  return false;
}

/** Plays every game that the checks need. Gives nothing if no round came to an end. */
export async function observeGames(
  launcher: Launcher,
  adapter: RpslsAdapter,
  start: GameStart,
): Promise<RpslsObserved | undefined> {
  const context = { launcher, adapter, start, prompts: new Prompts(launcher, start) };
  const rulesOnRequest = await askForRules(launcher, start);
  const safeItem = 1 + start.trial.plays.findIndex(({ last }) => !abnormalEnd(last));
  const quitting = await findWaysToQuit(context, safeItem);
  const series = new RpslsSeries(context, quitting.working?.method);

  launcher.announce("playing at random");
  const rounds = await series.playAtRandom(USUAL_ROUNDS);
  if (rounds.length === 0) return undefined;
  let reader = learnReader(rounds, start.lexer, adapter);
  let facts = rounds.map(reader.read);
  if (needsMoreRounds(facts)) facts = (await series.playAtRandom(MOST_ROUNDS)).map(reader.read);
  let randomRounds = facts;
  const shown = { reader, facts };
  for (const wanted of [USUAL_ROUNDS, MOST_ROUNDS]) {
    const revealed = await findTruePicks(series, shown.reader, shown.facts, wanted);
    if (revealed.length === 0) break;
    reader = shown.reader.source === "hidden"
      ? learnReader(revealed, start.lexer, adapter)
      : withTruePicks(shown.reader);
    facts = revealed.map(reader.read);
    const byPick = [...Map.groupBy(facts, ({ round }) => round.pick).values()];
    randomRounds = byPick.reduce((most, next) => next.length > most.length ? next : most);
    if (!needsMoreRounds(randomRounds)) break;
  }
  launcher.announce("playing every pair");
  facts = [...facts, ...(await playMissingPairs(series, facts)).map(reader.read)];
  launcher.announce("playing each kind of streak");
  await playScripts(series, randomRounds, reader);
  await playOtherEndings(series, quitting);
  launcher.announce("typing bad input");
  const harms = await findHarms(context, reader, quitting);
  const { games } = series;
  const isOnClock = await followsRealClock(launcher, randomRounds);
  return { start, rulesOnRequest, reader, facts, randomRounds, isOnClock, games, quitting, harms };
}
