import { findWinner, itemName } from "../../../games/rpsls/rules/items.ts";
import { oneOf } from "../../../lib/core/text.ts";
import { fail, note, pass, unread } from "../../../lib/report/result.ts";
import type { RpslsCheck } from "../playing/observe.ts";
import { hasRightOutcome, isPlayed, type RoundReading } from "../reading/reader.ts";
import { fractionOf, isDeterminedBy } from "../reading/round.ts";
import { ALL_ITEMS } from "../reading/tokens.ts";
import { suggestNames } from "./suggestions.ts";

/**
 * By Chernoff's bound, a fair count passes this limit, on one side, less than once in 2,500,000 runs.
 * There are 61 counts, with two sides and two sizes of sample. These 244 tests together fail a fair
 * program less than once in 10,000 runs.
 */
const LOG_ODDS_LIMIT = Math.log(2.5e6);
const FALSE_ALARMS = "A fair program is this far off in fewer than 1 of 10,000 runs.";
/** It takes this many picks before an item that never comes is past the limit. */
const FEWEST = Math.ceil(LOG_ODDS_LIMIT / Math.log(5 / 4));
const RULE =
  "The computer picks at random: each of the five items as often, whatever the player does.";
const ROUNDS_SHOWN = 6;

interface Fault {
  readonly summary: string;
  readonly expected: string;
}

/** Whether so many hits are too many or too few for a fair program, each try having this chance. */
export function isTooUnlikely(hits: number, tries: number, chance: number): boolean {
  const term = (seen: number, fair: number): number => seen > 0 ? seen * Math.log(seen / fair) : 0;
  return term(hits, tries * chance) + term(tries - hits, tries * (1 - chance)) >
    LOG_ODDS_LIMIT + 1e-9;
}

function unevenness(picks: readonly RoundReading[]): Fault | undefined {
  const times = (item: number): number => picks.filter(({ computer }) => computer === item).length;
  const odd = ALL_ITEMS.filter((item) => isTooUnlikely(times(item), picks.length, 1 / 5));
  if (odd.length === 0) return undefined;
  const never = ALL_ITEMS.filter((item) => times(item) === 0);
  const even = Math.round(picks.length / 5);
  const counts = ALL_ITEMS.map((item) => `${itemName(item)} ${times(item)}`).join(", ");
  return {
    summary: never.length > 0
      ? `The computer never picked ${oneOf(never.map(itemName))} in ${picks.length} rounds.`
      : `The computer's picks are uneven: ${counts}.`,
    expected: `each item about ${even} times in ${picks.length} rounds. ${FALSE_ALARMS}`,
  };
}

/** The player's picks are random, so this test is sound even if the computer's follow a pattern. */
function dependence(
  picks: readonly RoundReading[],
  which: string,
  playerPick: (facts: RoundReading) => number | undefined,
): Fault | undefined {
  const pairs = picks.flatMap((facts) =>
    playerPick(facts) ? [[playerPick(facts)!, facts.computer!] as const] : []
  );
  const usual = (item: number): number => fractionOf(pairs, ([pick]) => pick === item);
  const chances = new Map(ALL_ITEMS.map((item) => [item, usual(item)]));
  const fault = (seen: string, fair: number, tries: number): Fault => ({
    summary: `The computer's pick follows the player's${which}: ${seen}.`,
    expected: `about ${Math.round(fair * tries)} of those ${tries} rounds. ${FALSE_ALARMS}`,
  });
  for (const [outcome, verb] of [[-1, "beats"], [0, "matches"], [1, "loses to"]] as const) {
    const hits = pairs.filter((pair) => findWinner(...pair) === outcome).length;
    const chanceAgainst = (computer: number): number =>
      ALL_ITEMS.filter((item) => findWinner(item, computer) === outcome)
        .reduce((sum, item) => sum + chances.get(item)!, 0);
    const fair = pairs.reduce((sum, [, computer]) => sum + chanceAgainst(computer), 0) /
      pairs.length;
    if (isTooUnlikely(hits, pairs.length, fair)) {
      return fault(`it ${verb} it in ${hits} of ${pairs.length} rounds`, fair, pairs.length);
    }
  }
  for (const [computer, same] of Map.groupBy(pairs, ([, computer]) => computer)) {
    for (const [item, fair] of chances) {
      const hits = same.filter(([pick]) => pick === item).length;
      if (!isTooUnlikely(hits, same.length, fair)) continue;
      return fault(
        `${hits} of its ${same.length} picks of ${itemName(computer)} answered ${itemName(item)}`,
        fair,
        same.length,
      );
    }
  }
  return undefined;
}

/** A game that repeats an earlier game's picks tells nothing new about how even they are. */
function distinctGames(byGame: readonly RoundReading[][]): RoundReading[][] {
  const repeats = (game: RoundReading[], earlier: RoundReading[]): boolean =>
    Math.min(game.length, earlier.length) >= 10 &&
    game.every(({ computer }, index) =>
      index >= earlier.length || earlier[index].computer === computer
    );
  return byGame.filter((game, index) =>
    !byGame.slice(0, index).some((earlier) => repeats(game, earlier))
  );
}

/** Whether each pick follows from the one before, as it does for a counter or a pick made once. */
function foreseeable(byGame: readonly RoundReading[][]): Fault | undefined {
  const steps = byGame.flatMap((game) =>
    game.slice(1).map(({ computer }, index) => [game[index].computer, computer])
  );
  const isFixed = steps.length >= FEWEST && new Set(steps.flat()).size > 1 &&
    isDeterminedBy(steps, ([before]) => before, ([, after]) => after);
  const how = steps.every(([before, after]) => before === after)
    ? "keeps one pick for a whole game"
    : "goes through the items in a fixed order";
  return isFixed
    ? { summary: `The computer ${how}.`, expected: "a fresh pick for each round" }
    : undefined;
}

export const randomCheck: RpslsCheck = {
  id: "random",
  title: "The computer picks all five items evenly, whatever the player picks",
  judge({ start, facts, randomRounds, games, reader, isOnClock }) {
    if (isOnClock) {
      return unread(
        "Its pick changes only with a clock that cannot be pinned, as in a static build.",
      );
    }
    // A round that crashed shows no pick, which would make the others look uneven.
    const crashedOn = new Set(games.flatMap(({ crashedOn }) => crashedOn ?? []));
    const played = randomRounds.filter((facts) =>
      isPlayed(facts) && !crashedOn.has(facts.round.pick)
    );
    const picks = played.filter(({ computer }) => computer);
    // A pick that is misread seems to follow the player's, and then its outcome seems wrong too.
    const isUnderstood = reader.source === "labelled" ||
      reader.source !== "hidden" && picks.every((facts) => !facts.stated || hasRightOutcome(facts));
    const byGame = [...Map.groupBy(picks, ({ round }) => round.play.setup.pin).values()];
    const distinct = distinctGames(byGame);
    const fault = foreseeable(byGame) ??
      (!isUnderstood ? undefined : dependence(picks, "", ({ round }) => round.pick) ??
        dependence(picks, " last", ({ round }) => round.previous?.pick)) ??
      unevenness((distinct.flat().length >= FEWEST ? distinct : byGame).flat());

    const evidence = (expected: string) => {
      const { play } = picks[0].round;
      const shown = picks.filter(({ round }) => round.play === play).slice(0, ROUNDS_SHOWN);
      const printed = shown.map(({ printed }) => printed).join("\n");
      return play.evidence({ rule: RULE, expected, printed }, shown.at(-1)!.round.replyEnd);
    };
    // Rounds that show nothing may be the very ones that would even the counts out.
    const taken = new Set(played.map(({ round }) => round.pick));
    const unknown = randomRounds.filter(({ computer, round }) =>
      !computer && taken.has(round.pick)
    );
    if (crashedOn.size > 2 && picks.length < FEWEST) {
      return unread("Too many rounds went wrong to tell.");
    }
    // A hidden pick was found by its outcomes, so it is no surer than they are.
    const isUnsure = reader.source === "hidden" && fractionOf(facts, hasRightOutcome) < 0.8;
    if (picks.length === 0 || fault && isUnsure || fault && unknown.length > 0.01 * played.length) {
      return unread(
        "Not all of the computer's picks could be read.",
        (unknown[0] ?? randomRounds[0])?.printed,
        suggestNames(start),
      );
    }
    if (fault && crashedOn.size <= 2) return fail(fault.summary, evidence(fault.expected));
    if (fault || picks.length < FEWEST) {
      return unread(`Too few rounds came to an end to tell: ${picks.length}.`);
    }
    if (byGame.length > 2 && distinct.length === 1) {
      const expected =
        "other picks in another game. In C, call srand once, with a seed such as the time.";
      return note("The computer makes the same picks in every game.", evidence(expected));
    }
    return pass(`No bias was found in ${picks.length} picks.`);
  },
};
