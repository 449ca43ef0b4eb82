import { oneOf } from "../../../lib/core/text.ts";
import { exampleOf } from "../../../lib/core/schema.ts";
import { fail, type Finding, note, pass, unread } from "../../../lib/report/result.ts";
import { findWinner, itemName } from "../../../games/rpsls/rules/items.ts";
import type { Facts } from "../reading/reader.ts";
import { share } from "../reading/round.ts";
import { ALL_ITEMS } from "../reading/tokens.ts";
import { SETTINGS } from "../adapter.ts";
import { isPlayed, type Observed } from "./evidence.ts";

/**
 * By Chernoff's bound, a fair count strays this far to one side less than once in 2,500,000 runs.
 * There are 61 counts, with two sides and two sizes of sample: 244 chances in all.
 */
const MOST_SURPRISE = Math.log(2.5e6);
const BOUND = "A fair program strays this far less than once in 10,000 runs.";
/** The fewest picks among which a missing item is past that bound. */
const FEWEST = Math.ceil(MOST_SURPRISE / Math.log(5 / 4));
const RULE =
  "The computer picks at random: each of the five items as often, whatever the player does.";
const ROUNDS_SHOWN = 6;

interface Fault {
  readonly summary: string;
  readonly expected: string;
}

function isSurprising(hits: number, tries: number, chance: number): boolean {
  const term = (seen: number, fair: number): number => seen > 0 ? seen * Math.log(seen / fair) : 0;
  return term(hits, tries * chance) + term(tries - hits, tries * (1 - chance)) >
    MOST_SURPRISE + 1e-9;
}

function unevenness(picks: readonly Facts[]): Fault | undefined {
  const times = (item: number): number => picks.filter(({ computer }) => computer === item).length;
  const odd = ALL_ITEMS.filter((item) => isSurprising(times(item), picks.length, 1 / 5));
  if (odd.length === 0) return undefined;
  const never = ALL_ITEMS.filter((item) => times(item) === 0);
  const counts = ALL_ITEMS.map((item) => `${itemName(item)} ${times(item)}`).join(", ");
  return {
    summary: never.length > 0
      ? `The computer never picked ${oneOf(never.map(itemName))} in ${picks.length} rounds.`
      : `The computer's picks are uneven: ${counts}.`,
    expected: `each item about ${
      Math.round(picks.length / 5)
    } times in ${picks.length} rounds. ${BOUND}`,
  };
}

/** Our picks are random, so this holds however the computer's own picks hang together. */
function dependence(
  picks: readonly Facts[],
  which: string,
  ours: (facts: Facts) => number | undefined,
): Fault | undefined {
  const pairs = picks.flatMap((facts) =>
    ours(facts) ? [[ours(facts)!, facts.computer!] as const] : []
  );
  const usual = (item: number): number => share(pairs, ([pick]) => pick === item);
  const chances = new Map(ALL_ITEMS.map((item) => [item, usual(item)]));
  const fault = (seen: string, fair: number, tries: number): Fault => ({
    summary: `The computer's pick follows the player's${which}: ${seen}.`,
    expected: `about ${Math.round(fair * tries)} of those ${tries} rounds. ${BOUND}`,
  });
  for (const [outcome, verb] of [[-1, "beats"], [0, "matches"], [1, "loses to"]] as const) {
    const hits = pairs.filter((pair) => findWinner(...pair) === outcome).length;
    const fair = pairs.reduce((sum, [, computer]) =>
      sum + ALL_ITEMS.filter((item) =>
        findWinner(item, computer) === outcome
      )
        .reduce((chance, item) => chance + chances.get(item)!, 0), 0) / pairs.length;
    if (isSurprising(hits, pairs.length, fair)) {
      return fault(`it ${verb} it in ${hits} of ${pairs.length} rounds`, fair, pairs.length);
    }
  }
  for (const [computer, same] of Map.groupBy(pairs, ([, computer]) => computer)) {
    for (const [item, fair] of chances) {
      const hits = same.filter(([pick]) => pick === item).length;
      if (!isSurprising(hits, same.length, fair)) continue;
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
function distinctGames(games: readonly Facts[][]): Facts[][] {
  const repeats = (game: Facts[], earlier: Facts[]): boolean =>
    Math.min(game.length, earlier.length) >= 10 &&
    game.every(({ computer }, index) =>
      index >= earlier.length || earlier[index].computer === computer
    );
  return games.filter((game, index) =>
    !games.slice(0, index).some((earlier) => repeats(game, earlier))
  );
}

function pickedOnce(games: readonly Facts[][]): Fault | undefined {
  const repeats = games.reduce((sum, game) => sum + game.length - 1, 0);
  const isConstant = games.every((game) =>
    game.every(({ computer }) => computer === game[0].computer)
  );
  const varies = new Set(games.map(([first]) => first.computer)).size > 1;
  return repeats >= 20 && isConstant && varies
    ? {
      summary: "The computer keeps one pick for a whole game.",
      expected: "a fresh pick for each round",
    }
    : undefined;
}

/** Whether every game goes round the same short cycle, as a counter would. */
function cycling(distinct: readonly Facts[][]): Fault | undefined {
  const picks = distinct[0]?.map(({ computer }) => computer) ?? [];
  const isCycle = distinct.length === 1 && picks.length >= FEWEST && new Set(picks).size === 5 &&
    picks.slice(5).every((item, index) => item === picks[index]);
  return isCycle
    ? {
      summary: "The computer goes through the items in a fixed order.",
      expected: "picks that cannot be foreseen",
    }
    : undefined;
}

export function judgeRandom({ unsteered, sittings, reader, followsRealClock }: Observed): Finding {
  if (followsRealClock) {
    return unread(
      "Its pick changes only with a clock that cannot be pinned, as in a static build.",
    );
  }
  // A round that crashed shows no pick, which would make the others look uneven.
  const fatal = new Set(sittings.flatMap(({ fatal }) => fatal ?? []));
  const played = unsteered.filter((facts) => isPlayed(facts) && !fatal.has(facts.round.pick));
  const picks = played.filter(({ computer }) => computer);
  const isHidden = reader.source === "experiment";
  const games = [...Map.groupBy(picks, ({ round }) => round.play.setup.pin).values()];
  const distinct = distinctGames(games);
  const fault = pickedOnce(games) ?? cycling(distinct) ??
    (isHidden ? undefined : dependence(picks, "", ({ round }) => round.pick) ??
      dependence(picks, " last", ({ round }) => round.previous?.pick)) ??
    unevenness((distinct.flat().length >= FEWEST ? distinct : games).flat());

  const evidence = (expected: string) => {
    const { play } = picks[0].round;
    const shown = picks.filter(({ round }) => round.play === play).slice(0, ROUNDS_SHOWN);
    const printed = shown.map(({ printed }) => printed).join("\n");
    return play.evidence({ rule: RULE, expected, printed }, shown.at(-1)!.round.typed);
  };
  // Rounds that show nothing may be the very ones that would even the counts out.
  const taken = new Set(played.map(({ round }) => round.pick));
  const unknown = unsteered.filter(({ computer, round }) => !computer && taken.has(round.pick));
  if (fatal.size > 2 && picks.length < FEWEST) return unread("Too many rounds went wrong to tell.");
  if (picks.length === 0 || fault && unknown.length > 0.01 * played.length) {
    return unread(
      "Not all of the computer's picks could be read.",
      (unknown[0] ?? unsteered[0])?.printed,
      exampleOf(SETTINGS, "names"),
    );
  }
  if (fault && fatal.size <= 2) return fail(fault.summary, evidence(fault.expected));
  if (fault || picks.length < FEWEST) {
    return unread(`Too few rounds came to an end to tell: ${picks.length}.`);
  }
  if (games.length > 2 && distinct.length === 1) {
    const expected =
      "other picks in another game. In C, call srand once, with a seed such as the time.";
    return note("The computer makes the same picks in every game.", evidence(expected));
  }
  return pass(
    `${picks.length} picks show no bias past a 1 in 10,000 chance.`,
  );
}
