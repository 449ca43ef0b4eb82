import { count } from "../../../lib/core/text.ts";
import { exampleOf } from "../../../lib/core/schema.ts";
import { abnormalEnd, type Play } from "../../../lib/referee/play.ts";
import { fail, type Finding, pass, unread } from "../../../lib/report/result.ts";
import { findWinner, itemName, ruleSentences } from "../../../games/rpsls/rules/items.ts";
import { type Facts, isRight } from "../reading/reader.ts";
import { share } from "../reading/round.ts";
import { SETTINGS } from "../adapter.ts";
import { evidenceOf, isPlayed, type Observed, shortest, soonest } from "./evidence.ts";

const CALLED = { [1]: "a win", [0]: "a tie", [-1]: "a loss" } as const;
const EVERY_ROUND = "Every round ends with its outcome: a win, a tie or a loss.";

/** The two items that a program may have meant by a round. */
type Meaning = (facts: Facts) => readonly [player: number, computer: number];

function ruleFor(pick: number, computer: number): string {
  const names = [pick, computer].map(itemName);
  return pick === computer
    ? "The same item on both sides is a tie."
    : ruleSentences().find((rule) => names.every((name) => rule.includes(name)))!;
}

function pairName({ round, computer }: Facts): string {
  return `${itemName(round.pick)} against ${itemName(computer!)}`;
}

function orders(items: readonly number[]): number[][] {
  if (items.length <= 1) return [[...items]];
  return items.flatMap((item) =>
    orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest])
  );
}

function explains(judged: readonly Facts[], meaning: Meaning): boolean {
  return judged.every((facts) => facts.said!.outcome === findWinner(...meaning(facts)));
}

/** If only the names are mixed up, that is one fault, and `picks` reports it. */
function onlyNamesAreWrong(judged: readonly Facts[]): boolean {
  const typedFor = new Map(judged.map(({ player, round }) => [player, round.pick]));
  return explains(judged, ({ player, round, computer }) => [player ?? round.pick, computer!]) ||
    explains(judged, ({ round, computer }) => [round.pick, typedFor.get(computer) ?? computer!]);
}

function namesMayBeMisplaced(judged: readonly Facts[], guessed: readonly number[]): boolean {
  return guessed.length > 1 && orders(guessed).some((order) => {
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

function wrongOutcome(wrong: readonly Facts[], summary: (first: string) => string): Finding {
  const first = soonest(wrong);
  const { round: { pick }, computer, said } = first;
  const expected = `${CALLED[findWinner(pick, computer!)]} for the player`;
  const told = said ? `is called ${CALLED[said.outcome]}` : "gets no outcome";
  const rule = said ? ruleFor(pick, computer!) : EVERY_ROUND;
  return fail(summary(`${pairName(first)} ${told}`), evidenceOf(first, rule, expected));
}

function refusedKey({ facts, entrance: { keys, source } }: Observed): Finding | undefined {
  const refused = [...Map.groupBy(facts, ({ round }) => round.pick).values()]
    .find((same) => same.length > 2 && !same.some(isPlayed));
  if (!refused || share(facts, isPlayed) < 0.5) return undefined;
  const first = soonest(refused);
  const { pick } = first.round;
  const summary = `Typing ${keys[pick - 1]} for ${itemName(pick)} plays no round.`;
  return source === "menu"
    ? fail(
      summary,
      evidenceOf(first, EVERY_ROUND, `a round with ${itemName(pick)} as the player's pick`),
    )
    : unread(summary, first.printed, exampleOf(SETTINGS, "keys"));
}

export function judgeWinner(observed: Observed): Finding {
  const { facts, sittings, entrance, reader } = observed;
  const broken = [
    ...entrance.trial.plays,
    ...sittings.filter((game) => !game.hasFailedToLeave).map(({ play }) => play),
  ]
    .filter(({ last }) => abnormalEnd(last));
  if (broken.length > 0) return brokenRound(shortest(broken));
  const refused = refusedKey(observed);
  if (refused) return refused;

  const blank = facts.filter((round) => round.isSilent && !isPlayed(round));
  if (blank.length > 2 && share(facts, ({ said }) => said) > 0.4) {
    const evidence = evidenceOf(soonest(blank), EVERY_ROUND, "both picks, and the outcome");
    return fail(`${blank.length} of ${facts.length} rounds show no outcome.`, evidence);
  }

  const named = facts.filter(({ computer }) => computer);
  if (named.length === 0) {
    return unread(
      "The computer's pick could not be found out.",
      facts[0]?.printed,
      exampleOf(SETTINGS, "names"),
    );
  }
  const judged = named.filter(({ said }) => said && (!said.isContested));
  const misjudged = onlyNamesAreWrong(judged) ? [] : judged.filter((round) => !isRight(round));
  if (misjudged.length > 0 && namesMayBeMisplaced(judged, entrance.guessed)) {
    return unread(
      "It is not known which name is which item.",
      misjudged[0].round.before,
      exampleOf(SETTINGS, "names"),
    );
  }
  const pairs = [...Map.groupBy(named, pairName).values()];
  const isReadable = share(named, ({ said }) => said) > 0.7;
  const wrongPairs = pairs.map((same) => same.filter(({ said }) => !said?.isContested)).filter((
    same,
  ) =>
    same.length > 1 &&
    same.every((round) => misjudged.includes(round) || isReadable && !round.said && round.isSilent)
  );
  if (wrongPairs.length > 0) {
    const more = wrongPairs.length > 1
      ? `, and ${count(wrongPairs.length - 1, "more pair is", "more pairs are")} wrong`
      : "";
    return wrongOutcome(wrongPairs.flat(), (first) => `${first}${more}.`);
  }
  const isBeyondDoubt = ({ said, printed }: Facts): boolean =>
    said!.isPlain && reader.source !== "experiment" &&
    (reader.source === "labelled" || new Set(entrance.lexer.items(printed)).size <= 2);
  const sometimes = misjudged.filter(isBeyondDoubt);
  if (sometimes.length > 2 && share(named, ({ said }) => said?.isPlain) > 0.95) {
    return wrongOutcome(
      sometimes,
      (first) => `${first} at times: ${misjudged.length} of ${named.length} rounds are wrong.`,
    );
  }

  const outcomes = exampleOf(SETTINGS, "outcomes");
  const isGood = (round: Facts): boolean =>
    isRight(round) || judged.includes(round) && !misjudged.includes(round);
  const unclear = pairs.filter((same) => !same.some(isGood));
  if (unclear.length > 0 || misjudged.length > 0) {
    const first = soonest(unclear.length > 0 ? unclear.flat() : misjudged);
    return unread(`The outcome of ${pairName(first)} could not be read.`, first.printed, outcomes);
  }
  if (share(named, ({ said }) => said) < 0.8) {
    const first = soonest(named.filter(({ said }) => !said));
    return unread("Many rounds show no outcome that could be read.", first.printed, outcomes);
  }
  if (reader.isUnoriented) {
    const examples = [1, -1].map((outcome) =>
      judged.find(({ said }) => said!.outcome === outcome)?.printed
    );
    return unread(
      "Wins and losses are told apart as they should be, but not in words that say which is which.",
      examples.join("\n\n"),
      outcomes,
    );
  }
  if (pairs.length < 25) {
    return unread(`Only ${pairs.length} of the 25 pairs came about. Their outcomes are right.`);
  }
  return pass("All 25 pairs get the right outcome.");
}
