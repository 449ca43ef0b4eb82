// The order of play: find how to quit, play at random, learn the wording, then steer the games.

import { abnormalEnd } from "../../../lib/referee/play.ts";
import type { Launcher } from "../../../lib/referee/referee.ts";
import type { Check, Input } from "../../../lib/report/result.ts";
import type { RpslsAdapter } from "../adapter.ts";
import { rulesKeys } from "../reading/questions.ts";
import { learnReader, type RoundReader, type RoundReading } from "../reading/reader.ts";
import { fractionOf } from "../reading/round.ts";
import { ALL_ITEMS } from "../reading/tokens.ts";
import { playFrom } from "./checkpoint.ts";
import { PromptActions } from "./prompts.ts";
import { findWaysToQuit, type QuitTrials } from "./quitting.ts";
import { type PlayContext, type QuitMethod, RpslsPlay } from "./rpsls_play.ts";
import { RpslsSeries } from "./series.ts";
import type { GameStart } from "./start.ts";
import { findHiddenPicks, playMissingPairs, playScripts, shortenCrash } from "./steering.ts";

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
  readonly followsRealClock: boolean;
  readonly games: readonly RpslsPlay[];
  readonly quitting: QuitTrials;
  readonly badPicks: readonly BadPickGame[];
}

export type RpslsCheck = Check<RpslsObserved>;

export interface BadPickGame {
  /** The kind of input, such as "a letter". */
  readonly kind: string;
  readonly game: RpslsPlay;
  /** How many lines had been typed, the bad one included. */
  readonly inputCount: number;
}

const USUAL_ROUNDS = 480;
const MOST_ROUNDS = 1500;
/** A fair computer repeats a fifth of its picks. */
const MOST_REPEATS = 0.5;
/** So many fresh seeds give the same pick less than once in 10,000 runs. */
const CLOCK_TRIES = 6;

/** Whether the picks look uneven, but by so little that it takes more rounds to be sure. */
function looksUneven(facts: readonly RoundReading[]): boolean {
  const furthest = Math.max(
    ...ALL_ITEMS.map((item) =>
      Math.abs(5 * fractionOf(facts, ({ computer }) => computer === item) - 1)
    ),
  );
  return furthest > 0.25 && furthest < 0.6;
}

/** What each screen of the opening prints when it is asked for the rules that it offers. */
async function askForRules(launcher: Launcher, { opening, lexer }: GameStart): Promise<string> {
  let printed = "";
  for (const [index, step] of opening.steps.entries()) {
    const from = { pin: opening.setup.pin, inputs: opening.inputs.slice(0, index) };
    for (const key of rulesKeys(step.printed, lexer)) {
      const { last } = await playFrom(launcher, from, key);
      if (!abnormalEnd(last)) printed += `${last.printed}\n`;
    }
  }
  return printed;
}

/** Types each kind of bad input in place of the first pick, and then quits if the game is still on. */
function playBadPicks(context: PlayContext, method?: QuitMethod): Promise<BadPickGame[]> {
  const taken = [...context.start.keys, ...method?.lines ?? []].map((key) => key?.toLowerCase());
  const free = (...lines: string[]): string => lines.find((line) => !taken.includes(line))!;
  const inputs: readonly (readonly [string, Input])[] = [
    ["a letter", free(..."zjwugfm")],
    ["an empty line", ""],
    ["a number out of range", free("8", "42", "43", "44", "45", "46", "47")],
    ["the end of input", null],
  ];
  return Promise.all(inputs.map(async ([kind, input]) => {
    await using game = await RpslsPlay.open(context, { timeLimit: "short" });
    await game.play.type(input);
    const inputCount = game.play.inputs.length;
    if (method?.isAtPick && input !== null) await game.quit(method);
    return { kind, game, inputCount };
  }));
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
    const again = await playFrom(launcher, { ...play.setup, isDelayed: true, inputs });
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
  const context = { launcher, adapter, start, prompts: new PromptActions(launcher, start) };
  const rulesOnRequest = await askForRules(launcher, start);
  const safeItem = 1 + start.trial.plays.findIndex(({ last }) => !abnormalEnd(last));
  const quitting = await findWaysToQuit(context, safeItem);
  const series = new RpslsSeries(context, quitting.working?.method);

  launcher.announce("playing at random");
  const rounds = await series.playAtRandom(USUAL_ROUNDS);
  if (rounds.length === 0) return undefined;
  let reader = learnReader(rounds, start.lexer, adapter);
  let facts = rounds.map(reader.read);
  if (looksUneven(facts)) facts = (await series.playAtRandom(MOST_ROUNDS)).map(reader.read);
  let randomRounds = facts;
  if (reader.source === "hidden") {
    launcher.announce("finding the computer's picks");
    const revealed = await findHiddenPicks(series, reader);
    if (revealed.length > 0) {
      reader = learnReader(revealed, start.lexer, adapter);
      facts = revealed.map(reader.read);
      randomRounds = facts.filter(({ round }) => round.pick === safeItem);
    }
  }
  launcher.announce("playing every pair");
  facts = [...facts, ...(await playMissingPairs(series, facts)).map(reader.read)];
  await shortenCrash(series);
  launcher.announce("playing each kind of streak");
  await playScripts(series, randomRounds, reader);
  launcher.announce("typing bad input");
  const badPicks = await playBadPicks(context, series.quitMethod);
  return {
    start,
    rulesOnRequest,
    reader,
    facts,
    randomRounds,
    followsRealClock: await followsRealClock(launcher, randomRounds),
    games: series.games,
    quitting,
    badPicks,
  };
}
