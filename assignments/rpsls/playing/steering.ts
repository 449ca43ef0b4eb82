// With chance pinned, the computer picks the same again. So a game can be made to go any way.

import { findWinner, type Outcome } from "../../../games/rpsls/rules/items.ts";
import { readQuestion } from "../../../lib/judge/referee/prompts/question.ts";
import { hasCounts } from "../reading/closing.ts";
import {
  earliest,
  hasRightOutcome,
  pairName,
  type RoundReader,
  type RoundReading,
  withTruePicks,
} from "../reading/reader.ts";
import { isDeterminedBy, type PlayedRound } from "../reading/round.ts";
import { ALL_ITEMS, type Lexer } from "../reading/tokens.ts";
import type { QuitTrials } from "./quitting.ts";
import { FEWEST_PICKS, type GamePlan, type PickPlan, type RpslsSeries } from "./series.ts";
import { FIRST_PIN, linesNotInOpening } from "./start.ts";

const [W, T, L] = [1, 0, -1] as const;

/** Each streak alone, and after a longer one that each other outcome broke. Some start otherwise. */
const SCRIPTS: readonly (readonly Outcome[])[] = [
  [W, W],
  [T, T],
  [L, L],
  [T, W, W, W, L, W, W],
  [W, W, W, T, W, W],
  [L, T, T, T, W, T, T],
  [T, T, T, L, T, T],
  [L, L, L, W, L, L],
  [W, L, L, L, T, L, L],
];

const SHORT_GAME = 9;
const LONGEST_SCRIPT = 60;
/** A pair counts as wrong only once several rounds have shown it. */
const SAMPLES = 2;

/** The computer's pick in one round that was played with each item: the one that ties. */
function tyingPick(five: PlayedRound[], { read }: RoundReader, lexer: Lexer): number | undefined {
  const ties = five.filter((round) => read(round).stated?.outcome === 0);
  // In words that are not known, two win, two lose, and the tie stands alone.
  const alike = [...Map.groupBy(five, ({ reply }) => lexer.shape(reply)).values()];
  const odd = alike.length === 3 ? alike.filter(({ length }) => length === 1).flat() : [];
  const [tie, ...more] = ties.length > 0 ? ties : odd;
  return more.length === 0 ? tie?.pick : undefined;
}

/** Rounds with the computer's true picks, if it hides any or shows some under a wrong name. */
export async function findTruePicks(
  series: RpslsSeries,
  reader: RoundReader,
  facts: readonly RoundReading[],
  wanted: number,
): Promise<PlayedRound[]> {
  const isHidden = reader.source === "hidden";
  const wrong = facts.filter((round) => round.stated && !hasRightOutcome(round));
  if (!isHidden && wrong.length === 0) return [];
  const firstPin = isHidden ? FIRST_PIN : earliest(wrong).round.play.setup.pin;
  const { read } = withTruePicks(reader);
  const revealed: PlayedRound[] = [];
  for (let pin = firstPin, tried = 0; pin < firstPin + FEWEST_PICKS && tried < wanted; pin++) {
    if (series.hasHungOnce) break;
    for (const five of await series.playEveryItem(pin)) {
      const predicted = tyingPick(five, reader, series.context.start.lexer);
      if (predicted) revealed.push(...five.map((round) => ({ ...round, predicted })));
      tried++;
    }
    if (tried >= 10 && revealed.length < 0.8 * 5 * tried) return [];
    const told = isHidden ? [] : revealed.map(read).filter(({ stated }) => stated);
    // Names that vary for one pair are those of another pick than the one that decided the round.
    const areOnlyNamesWrong = told.some(({ shown, computer }) => shown !== computer) &&
      told.every(hasRightOutcome) && isDeterminedBy(told, pairName, ({ shown }) => shown);
    if (!isHidden && !areOnlyNamesWrong) return [];
  }
  return revealed;
}

function picksBefore({ previous }: PlayedRound): number[] {
  return previous ? [...picksBefore(previous), previous.pick] : [];
}

/** The same game as far as this round, and then another pick. */
function withOtherPick({ round, computer }: RoundReading, pick: number): GamePlan {
  const turns = [...picksBefore(round).map((item) => [item] as const), [pick, computer] as const];
  return [round.play.setup.pin, ({ rounds }) => turns[rounds.length]];
}

/**
 * Plays each pair that has come up too seldom, and each that looks wrong, in the shortest possible
 * games. Gives their last rounds.
 */
export async function playMissingPairs(
  series: RpslsSeries,
  known: readonly RoundReading[],
): Promise<PlayedRound[]> {
  const byInputCount = known.toSorted((a, b) => a.round.inputCount - b.round.inputCount);
  const games = ALL_ITEMS.flatMap((computer) => {
    const candidates = byInputCount.filter((facts) => facts.computer === computer);
    return series.items.flatMap((pick) => {
      const seen = candidates.filter(({ round }) => round.pick === pick);
      const wanted = Math.max(SAMPLES - seen.length, seen.every(hasRightOutcome) ? 0 : 1);
      return candidates.filter(({ round }) => round.pick !== pick).slice(0, wanted)
        .map((facts) => withOtherPick(facts, pick));
    });
  });
  return (await series.play(games)).flatMap(({ rounds, crashedOn }) =>
    crashedOn ? [] : rounds.slice(-1)
  );
}

/** Plays each script. If the computer can't be predicted, it plays on until the streak comes. */
export async function playScripts(
  series: RpslsSeries,
  known: readonly RoundReading[],
  reader: RoundReader,
): Promise<void> {
  const games = [...Map.groupBy(known, ({ round }) => round.play).values()]
    .filter(([{ round }]) => !round.previous)
    .sort((a, b) => b.length - a.length);
  const [longest = []] = games;
  if (longest.length < 2) return;
  const { items } = series;
  // An item that has crashed a game is played only against a pick that it has survived.
  const isSafe = (item: number, against?: number): boolean =>
    !series.games.some(({ crashedOn }) => crashedOn === item) ||
    known.some(({ round, computer }) => round.pick === item && computer === against);
  await series.play(SCRIPTS.map((script) => [longest[0].round.play.setup.pin, ({ rounds }) => {
    const { length } = rounds;
    const wanted = script[Math.min(length, script.length - 1)];
    const isDone = length >= script.length &&
      rounds.slice(-2).every((round) => reader.read(round).stated?.outcome === wanted);
    if (isDone || length >= LONGEST_SCRIPT) return undefined;
    const computer = longest[length]?.computer;
    const safe = items.filter((item) => isSafe(item, computer));
    const giving = safe.filter((item) => !computer || findWinner(item, computer) === wanted);
    const pool = [giving, safe].find(({ length }) => length > 0) ?? items;
    return [pool[(length + script.length) % pool.length], computer];
  }]));
}

/** Plays short games that end in the second way, or that go on to a second game if one is offered. */
export async function playOtherEndings(
  series: RpslsSeries,
  { working, other }: QuitTrials,
): Promise<void> {
  const { items } = series;
  const pins = [FIRST_PIN, FIRST_PIN + 1];
  const inTurn = (length: number): PickPlan => ({ rounds }) =>
    rounds.length < length ? [items[rounds.length % items.length]] : undefined;
  if (other) await series.play(pins.map((pin) => [pin, inTurn(SHORT_GAME + pin), other.method]));
  if (!working) return;
  const { method, game: { play, closingStep } } = working;
  const shown = (end: number): string =>
    linesNotInOpening(play.printed(closingStep, end + 1), series.context.start).join("\n");
  const offer = play.steps.findIndex(({ printed, stop }, index) =>
    stop.kind === "waiting" && hasCounts(shown(index)) &&
    ["yes-no", "menu"].includes(readQuestion(printed).kind)
  );
  if (offer < 0 || working.game.rounds.length > 1) return;
  await series.play(pins.map((pin) => [pin, async (game) => {
    if (game.rounds.length === SHORT_GAME) {
      if (method.isAtPick) await game.advanceToPick();
      await game.digress(play.inputs.slice(closingStep - 1, offer));
    }
    return inTurn(2 * SHORT_GAME + pin)(game);
  }]));
}
