// Reads a round's picks and outcome. It learns the wording from many rounds, and judges nothing.

import { findWinner, itemName } from "../../../games/rpsls/rules/items.ts";
import type { RpslsAdapter } from "../adapter.ts";
import { timesSign } from "./claims.ts";
import { learnOutcomes, type OutcomeReader, type StatedOutcome } from "./outcomes.ts";
import { type PickReader, pickReaders } from "./picks.ts";
import {
  fractionOf,
  isDeterminedBy,
  learnRoundLines,
  memoized,
  type PlayedRound,
} from "./round.ts";
import { type Lexer, withoutNumbers } from "./tokens.ts";

export interface RoundReading {
  readonly round: PlayedRound;
  /** The item that is shown as the player's. */
  readonly player?: number;
  readonly computer?: number;
  /** The item that is shown as the computer's, where its pick is known in some other way. */
  readonly shown?: number;
  /** The round does not name the computer's pick, though that may be known in some other way. */
  readonly isUnnamed: boolean;
  readonly stated?: StatedOutcome;
  /** The round holds nothing but what every round holds. */
  readonly isBlank: boolean;
  /** The reply, without the request for the next pick. */
  readonly printed: string;
}

export interface RoundReader extends Pick<OutcomeReader, "isWinWordingUnknown" | "seemsInverted"> {
  read(round: PlayedRound): RoundReading;
  readonly source: PickReader["source"];
}

function combine(
  roundLines: (round: PlayedRound) => string[],
  picks: PickReader,
  outcomes: OutcomeReader,
): RoundReader {
  return {
    ...outcomes,
    source: picks.source,
    read: memoized((round) => {
      const { isImplied, ...named } = picks.read(round);
      const stated = outcomes.read(round);
      const computer = isImplied && stated?.outcome !== 0 ? undefined : named.computer;
      const printed = roundLines(round).join("\n");
      const isUnnamed = !computer || picks.source === "hidden";
      const isBlank = outcomes.isBlank(round);
      return { ...named, round, computer, isUnnamed, stated, isBlank, printed };
    }),
  };
}

/** The same reader, once it is known that its wins are wins (1) or losses (-1). */
export function withKnownWinWording(reader: RoundReader, sign: 1 | -1): RoundReader {
  const read = memoized((round) => {
    const { stated, ...facts } = reader.read(round);
    const outcome = stated && timesSign(stated.outcome, stated.isExplicit ? 1 : sign);
    return { ...facts, stated: stated && { ...stated, outcome: outcome! } };
  });
  return { ...reader, isWinWordingUnknown: false, read };
}

/** The same reader, but it believes what other games with the pin have shown of the computer. */
export function withTruePicks(reader: RoundReader): RoundReader {
  const read = memoized((round) => {
    const facts = reader.read(round);
    return { ...facts, computer: round.predicted ?? facts.computer, shown: facts.computer };
  });
  return { ...reader, read };
}

export function pairName({ round, computer }: RoundReading): string {
  return `${itemName(round.pick)} against ${itemName(computer!)}`;
}

export function hasRightOutcome({ round, computer, stated }: RoundReading): boolean {
  return computer !== undefined && stated?.outcome === findWinner(round.pick, computer);
}

/** Whether these can be the computer's picks. If they follow from the player's, so must the outcome. */
function isPossible(facts: readonly RoundReading[], picks: PickReader): boolean {
  // A pick that the program refused gives neither a name nor an outcome.
  const named = facts.filter(({ player, computer, stated }) => player || computer || stated)
    .map(({ round }) => ({ round, ...picks.read(round) }));
  if (fractionOf(named, ({ computer, isImplied }) => computer && !isImplied) < 0.5) return false;
  if (!isDeterminedBy(named, ({ round }) => round.pick, ({ computer }) => computer)) return true;
  const told = facts.filter(({ stated }) => stated);
  return told.length === 0
    ? picks.source === "labelled" ||
      isDeterminedBy(facts, ({ round }) => round.pick, ({ printed }) => withoutNumbers(printed))
    : isDeterminedBy(told, ({ round }) => round.pick, ({ stated }) => stated?.outcome);
}

/** 2 if the outcomes are nearly all right, 1 if they at least follow from the picks, and else 0. */
function fitOf(all: readonly RoundReading[]): number {
  const facts = all.filter(({ computer }) => computer);
  if (facts.length < 0.7 * all.filter(({ stated }) => stated).length) return 0;
  // If the player's pick is taken for both, any wording at all can be learnt as a tie.
  if (facts.every(({ stated }) => !stated || stated.outcome === 0 && !stated.isExplicit)) return 0;
  if (fractionOf(facts, hasRightOutcome) > 0.9) return 2;
  return Number(
    fractionOf(facts, ({ stated }) => stated) > 0.5 &&
      isDeterminedBy(facts, pairName, ({ stated }) => stated?.outcome),
  );
}

/** Takes the likeliest reading, unless another fits the outcomes better. */
export function learnReader(
  rounds: readonly PlayedRound[],
  lexer: Lexer,
  adapter: RpslsAdapter,
): RoundReader {
  const roundLines = learnRoundLines(rounds);
  let best: { reader: RoundReader; fit: number } | undefined;
  for (const picks of pickReaders(rounds, roundLines, lexer)) {
    const isSettled = best && (best.fit > 0 || best.reader.source === "labelled");
    if (best?.fit === 2 || isSettled && picks.isLastResort) continue;
    const reader = combine(
      roundLines,
      picks,
      learnOutcomes(rounds, roundLines, picks, lexer, adapter),
    );
    const facts = rounds.map(reader.read);
    if (picks.source !== "hidden" && !isPossible(facts, picks)) continue;
    const fit = fitOf(facts);
    if (!best || fit > (picks.isLastResort ? 1 : best.fit)) best = { reader, fit };
  }
  return best!.reader;
}

/** Whether the program accepted the pick, and played a round with it. */
export function isPlayed({ stated, computer }: RoundReading): boolean {
  return stated !== undefined || computer !== undefined;
}

/** The round that takes the least typing to reach. */
export function earliest(facts: readonly RoundReading[]): RoundReading {
  return facts.reduce((best, next) => next.round.inputCount < best.round.inputCount ? next : best);
}
