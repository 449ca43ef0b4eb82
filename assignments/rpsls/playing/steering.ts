// With chance pinned, the computer picks the same again. So a game can be made to go any way.

import { findWinner, type Outcome } from "../../../games/rpsls/rules/items.ts";
import { type Facts, isRight, type Reader } from "../reading/reader.ts";
import type { Round } from "../reading/round.ts";
import { ALL_ITEMS } from "../reading/tokens.ts";
import { FIRST_PIN } from "./start.ts";
import { FEWEST_PICKS, historyOf, type Plan, type Survey } from "./series.ts";

const [W, T, L] = [1, 0, -1] as const;

/** Each streak alone, broken by each other outcome, and after counts that all differ. */
const SCRIPTS: readonly (readonly Outcome[])[] = [
  [W, W],
  [T, T],
  [L, L],
  [W, W, W, L, W, W],
  [W, W, W, T, W, W],
  [T, T, T, W, T, T],
  [T, T, T, L, T, T],
  [L, L, L, W, L, L],
  [L, L, L, T, L, L],
  [W, W, T, T, T, T, L, L, W, W, W],
  [T, T, L, L, L, L, W, W, T, T, T],
  [L, L, W, W, W, W, T, T, L, L, L],
];

const LONGEST_SCRIPT = 60;
/** A pair counts as wrong only once several rounds have shown it. */
const SAMPLES = 2;
const MOST_PINS = 20;

/** For a program that hides its pick: it is the item that ties, of five tried in the same round. */
export async function uncoverPicks(survey: Survey, reader: Reader): Promise<Round[]> {
  const uncovered: Round[] = [];
  let tried = 0;
  for (
    let pin = FIRST_PIN;
    tried < FEWEST_PICKS && pin <= FEWEST_PICKS && !survey.isExhausted;
    pin++
  ) {
    for (const five of await survey.playEveryItem(pin)) {
      const ties = five.filter((round) => reader.read(round).said?.outcome === 0);
      const wordings = Map.groupBy(
        five,
        (round) => survey.controls.entrance.lexer.shape(round.reply),
      );
      const odd = [...wordings.values()].filter(({ length }) => length === 1).flat();
      const [tie, ...more] = ties.length > 0 ? ties : odd;
      if (tie && more.length === 0) {
        five.forEach((round) => uncovered.push({ ...round, foreseen: tie.pick }));
      }
      tried++;
    }
    if (tried >= 10 && uncovered.length < 0.8 * 5 * tried) return [];
  }
  return uncovered;
}

/** The same game as far as this round, and then another pick. */
function replanned({ round, computer }: Facts, pick: number): readonly [number, Plan] {
  const picks = historyOf(round).map((earlier) => earlier.pick).with(-1, pick);
  return [
    round.play.setup.pin,
    ({ rounds: { length } }) =>
      length < picks.length
        ? [picks[length], length === picks.length - 1 ? computer : undefined]
        : undefined,
  ];
}

/**
 * Brings about each pair that has come up too seldom, and each that looks wrong, in the shortest
 * games that can. Gives their last rounds.
 */
export async function settlePairs(survey: Survey, known: readonly Facts[]): Promise<Round[]> {
  const soonest = known.toSorted((a, b) => a.round.typed - b.round.typed);
  const games = ALL_ITEMS.flatMap((computer) => {
    const chances = soonest.filter((facts) => facts.computer === computer);
    return survey.items.flatMap((pick) => {
      const seen = chances.filter(({ round }) => round.pick === pick);
      const wanted = Math.max(SAMPLES - seen.length, seen.every(isRight) ? 0 : 1);
      return chances.filter(({ round }) => round.pick !== pick).slice(0, wanted)
        .map((facts) => replanned(facts, pick));
    });
  });
  return (await survey.play(games)).flatMap(({ rounds, fatal }) => fatal ? [] : rounds.slice(-1));
}

/** Looks for a game that goes wrong in its first round, if so far only later rounds have. */
export async function shortenCrash(survey: Survey): Promise<void> {
  const crashed = survey.sittings.filter(({ fatal }) => fatal);
  for (let pin = FIRST_PIN; crashed.length > 0 && pin < FIRST_PIN + MOST_PINS; pin++) {
    if (survey.sittings.some(({ fatal, rounds }) => fatal && rounds.length === 0)) break;
    await survey.play([[
      pin,
      ({ rounds }) => rounds.length === 0 ? [crashed[0].fatal!] : undefined,
    ]]);
  }
}

/** Plays each script of outcomes. Where the picks can't be foreseen, it plays on until one ends so. */
export async function playScripts(
  survey: Survey,
  known: readonly Facts[],
  reader: Reader,
): Promise<void> {
  const games = [...Map.groupBy(known, ({ round }) => round.play).values()]
    .filter(([{ round }]) => !round.previous)
    .sort((a, b) => b.length - a.length);
  const [longest = []] = games;
  if (longest.length < 2) return;
  const { items } = survey;
  const giving = (outcome: Outcome, computer?: number): number[] =>
    items.filter((item) => !computer || findWinner(item, computer) === outcome);
  await survey.play(SCRIPTS.map((script) => [longest[0].round.play.setup.pin, ({ rounds }) => {
    const { length } = rounds;
    const wanted = script[Math.min(length, script.length - 1)];
    const isDone = length >= script.length &&
      rounds.slice(-2).every((round) => reader.read(round).said?.outcome === wanted);
    if (isDone || length >= LONGEST_SCRIPT) return undefined;
    const computer = longest[length]?.computer;
    const choices = giving(wanted, computer);
    const pool = choices.length > 0 ? choices : items;
    return [pool[(length + script.length) % pool.length], computer];
  }]));
}
