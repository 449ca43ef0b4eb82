import { decidingRule, findWinner, itemName } from "../../../games/rpsls/rules/items.ts";
import { allOf } from "../../../lib/core/text.ts";
import { abnormalEnd, type Play } from "../../../lib/judge/referee/play.ts";
import { fail, type Finding, pass, unread } from "../../../lib/report/result.ts";
import type { RpslsCheck, RpslsObserved } from "../playing/observe.ts";
import {
  earliest,
  hasRightOutcome,
  isPlayed,
  pairName,
  type RoundReading,
} from "../reading/reader.ts";
import { fractionOf } from "../reading/round.ts";
import { evidenceOfRound, shortest } from "./evidence.ts";
import { suggestNames, suggestOutcomes } from "./suggestions.ts";

const CALLED = { [1]: "a win", [0]: "a tie", [-1]: "a loss" } as const;
const MOST_NAMED = 6;
const EVERY_ROUND = "Every round ends with its outcome: a win, a tie or a loss.";

/** The two items by which a program may have decided a round. */
type Meaning = (facts: RoundReading) => readonly [player: number, computer: number];

function ruleFor(human: number, computer: number): string {
  return `${decidingRule({ human, computer }) ?? "The same item on both sides is a tie"}.`;
}

function permutations(items: readonly number[]): number[][] {
  if (items.length <= 1) return [[...items]];
  return items.flatMap((item) =>
    permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest])
  );
}

function explains(judged: readonly RoundReading[], meaning: Meaning): boolean {
  return judged.every((facts) => facts.stated!.outcome === findWinner(...meaning(facts)));
}

/** If the outcomes are right for the player's pick as it is shown, `picks` reports the one fault. */
function onlyNamesAreWrong(judged: readonly RoundReading[]): boolean {
  return explains(judged, ({ player, round, computer }) => [player ?? round.pick, computer!]);
}

/** Whether every outcome is right if the names that were guessed belong to other items. */
function namesMayBeMisplaced(judged: readonly RoundReading[], guessed: readonly number[]): boolean {
  return guessed.length > 1 && permutations(guessed).some((order) => {
    const meant = (item: number): number => order[guessed.indexOf(item)] ?? item;
    return explains(judged, ({ round, computer }) => [meant(round.pick), meant(computer!)]);
  });
}

export function brokenRound(play: Play): Finding {
  return fail(
    `The program ${abnormalEnd(play.last)}.`,
    play.evidence({ rule: EVERY_ROUND, expected: "the round's outcome, and then the next round" }),
  );
}

/** `suffix` completes the summary's sentence. */
function wrongOutcome(wrong: readonly RoundReading[], suffix: string): Finding {
  const first = earliest(wrong);
  const { round: { pick }, computer, stated } = first;
  const expected = `${CALLED[findWinner(pick, computer!)]} for the player`;
  const told = stated ? `is called ${CALLED[stated.outcome]}` : "gets no outcome";
  const rule = stated ? ruleFor(pick, computer!) : EVERY_ROUND;
  return fail(`${pairName(first)} ${told}${suffix}.`, evidenceOfRound(first, rule, expected));
}

function refusedKey({ facts, start }: RpslsObserved): Finding | undefined {
  const { keys, source } = start;
  const refused = [...Map.groupBy(facts, ({ round }) => round.pick).values()]
    .find((same) => same.length > 2 && !same.some(isPlayed));
  if (!refused || fractionOf(facts, isPlayed) < 0.5) return undefined;
  const first = earliest(refused);
  const { pick } = first.round;
  const summary = `Typing ${keys[pick - 1]} for ${itemName(pick)} plays no round.`;
  if (source !== "menu") return unread(summary, first.printed, JSON.stringify({ keys }));
  return fail(summary, evidenceOfRound(first, EVERY_ROUND, `a round with ${itemName(pick)}`));
}

/** A crash, a hang, a refused key or an empty reply. */
function unfinishedRound(observed: RpslsObserved): Finding | undefined {
  const { facts, games, start } = observed;
  const played = games.filter((game) => !game.hasFailedToQuit).map(({ play }) => play);
  const broken = [...start.trial.plays, ...played].filter(({ last }) => abnormalEnd(last));
  if (broken.length > 0) return brokenRound(shortest(broken));
  const refused = refusedKey(observed);
  if (refused) return refused;

  const blank = facts.filter((round) => round.isBlank && !isPlayed(round));
  if (blank.length > 2 && fractionOf(facts, ({ stated }) => stated) > 0.4) {
    const evidence = evidenceOfRound(earliest(blank), EVERY_ROUND, "both picks, and the outcome");
    return fail(`${blank.length} of ${facts.length} rounds show no outcome.`, evidence);
  }
  return undefined;
}

/** Whether one outcome always comes with a second, as after a missing `break`, and another never. */
function doubleOutcome({ facts }: RpslsObserved): Finding | undefined {
  const plain = facts.filter(({ stated, computer }) => stated?.isExplicit && computer);
  const groups = [...Map.groupBy(plain, ({ stated }) => stated!.outcome).values()];
  const isDouble = ({ stated }: RoundReading): boolean => stated!.alsoSays !== undefined;
  const doubled = groups.filter((same) => same.length >= 10 && same.every(isDouble));
  if (doubled.length === 0 || groups.every((same) => same.some(isDouble))) return undefined;
  const first = earliest(doubled.flat());
  const { outcome, alsoSays } = first.stated!;
  // The two may be one for each side, or a tie in which both win.
  if (doubled.length > 1 && outcome === -alsoSays! || /\bboth\b/i.test(first.printed)) return;
  return fail(
    `${pairName(first)} is called ${CALLED[outcome]} and then ${CALLED[alsoSays!]}.`,
    evidenceOfRound(first, EVERY_ROUND, "one outcome"),
  );
}

function judgeOutcomes({ facts, start, reader }: RpslsObserved): Finding {
  const named = facts.filter(({ computer }) => computer);
  if (named.length === 0) {
    return unread("The computer's pick was not found.", facts[0]?.printed, suggestNames(start));
  }
  const judged = named.filter(({ stated }) => stated && !stated.isContradicted);
  const misjudged = onlyNamesAreWrong(judged)
    ? []
    : judged.filter((round) => !hasRightOutcome(round));
  if (misjudged.length > 0 && namesMayBeMisplaced(judged, start.guessed)) {
    const { before } = misjudged[0].round;
    return unread("It is not known which name is which item.", before, suggestNames(start));
  }
  const pairs = [...Map.groupBy(named, pairName).values()];
  const isReadable = fractionOf(named, ({ stated }) => stated) > 0.7;
  const isWrong = (round: RoundReading): boolean =>
    misjudged.includes(round) || isReadable && !round.stated && round.isBlank;
  const wrongPairs = pairs
    .map((same) => same.filter(({ stated }) => !stated?.isContradicted))
    .filter((same) => same.length > 1 && same.every(isWrong));
  if (wrongPairs.length > 0) {
    const first = pairName(earliest(wrongPairs.flat()));
    const others = wrongPairs.map(([facts]) => pairName(facts)).filter((name) => name !== first)
      .sort();
    const named = others.length > MOST_NAMED ? `${others.length} more pairs` : allOf(others);
    const more = `. ${named} ${others.length > 1 ? "are" : "is"} wrong too`;
    const guess = start.guessed.length > 1
      ? ". The names are guessed, but no other order of them fits either"
      : "";
    return wrongOutcome(wrongPairs.flat(), (others.length > 0 ? more : "") + guess);
  }
  const isBeyondDoubt = ({ stated, printed }: RoundReading): boolean =>
    stated!.isExplicit && reader.source !== "hidden" &&
    (reader.source === "labelled" || new Set(start.lexer.items(printed)).size <= 2);
  const sometimes = misjudged.filter(isBeyondDoubt);
  if (sometimes.length > 2 && fractionOf(named, ({ stated }) => stated?.isExplicit) > 0.95) {
    const howOften = ` at times: ${misjudged.length} of ${named.length} rounds are wrong`;
    return wrongOutcome(sometimes, howOften);
  }

  const isGood = (round: RoundReading): boolean =>
    hasRightOutcome(round) || judged.includes(round) && !misjudged.includes(round);
  const unclear = [...pairs.filter((same) => !same.some(isGood)).flat(), ...misjudged];
  const unreadOutcome = (summary: string, ...rounds: RoundReading[]): Finding =>
    unread(summary, rounds.map(({ printed }) => printed).join("\n\n"), suggestOutcomes(facts));
  if (unclear.length > 0) {
    const first = earliest(unclear);
    return unreadOutcome(`The outcome of ${pairName(first)} could not be read.`, first);
  }
  if (fractionOf(named, ({ stated }) => stated) < 0.8) {
    const first = earliest(named.filter(({ stated }) => !stated));
    return unreadOutcome("Many rounds show no outcome that could be read.", first);
  }
  if (reader.isWinWordingUnknown) {
    return unreadOutcome(
      "Wins and losses get different messages, but no known word says which is the win.",
      ...[1, -1].flatMap((outcome) =>
        judged.find(({ stated }) => stated!.outcome === outcome) ?? []
      ),
    );
  }
  if (pairs.length < 25) {
    return unread(`Only ${pairs.length} of the 25 pairs came up. Their outcomes are right.`);
  }
  return pass(`All 25 pairs got the right outcome, in ${named.length} rounds.`);
}

export const winnerCheck: RpslsCheck = {
  id: "winner",
  title: "All 25 pairs get the right outcome",
  judge: (observed) =>
    unfinishedRound(observed) ?? doubleOutcome(observed) ?? judgeOutcomes(observed),
};
