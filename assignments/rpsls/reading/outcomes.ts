// The outcome that a round states. A phrase of known words, such as "You win", is taken as it
// stands. The meaning of any other is learnt from many rounds.

import { findWinner, type Outcome } from "../../../games/rpsls/rules/items.ts";
import { OUTCOME_NAMES, type RpslsAdapter } from "../adapter.ts";
import { timesSign } from "./claims.ts";
import {
  agreementWithRules,
  areClaimsReliable,
  type Cue,
  type CueSample,
  findMarkers,
  phraseCues,
  scoreCues,
} from "./cues.ts";
import type { PickReader } from "./picks.ts";
import { countEach, fractionOf, memoized, type PlayedRound } from "./round.ts";
import type { Lexer } from "./tokens.ts";
import { foldText } from "./vocabulary.ts";

export interface StatedOutcome {
  readonly outcome: Outcome;
  /** The words say so, whatever other rounds show. */
  readonly isExplicit: boolean;
  /** The round also holds a phrase with another outcome, such as that of a whole match. */
  readonly isContradicted: boolean;
  /** Another outcome that it states just as plainly. */
  readonly alsoSays?: Outcome;
}

export interface OutcomeReader {
  read(round: PlayedRound): StatedOutcome | undefined;
  /** Whether a round holds nothing but what every round holds. */
  isBlank(round: PlayedRound): boolean;
  /** Nothing tells which of the two phrases is the player's win, so the rules were trusted. */
  readonly isWinWordingUnknown: boolean;
  /** Its words suggest that wins and losses are swapped, but too weakly to fail it. */
  readonly seemsInverted: boolean;
}

/** The outcome of the longest of the adapter's phrases that the lines hold. */
function givenOutcome(
  lines: string[],
  outcomes: RpslsAdapter["outcomes"] = {},
): Outcome | undefined {
  const text = foldText(lines.join("\n"));
  return Object.entries(OUTCOME_NAMES)
    .flatMap(([name, outcome]) => (outcomes[name] ?? []).map((phrase) => ({ phrase, outcome })))
    .filter(({ phrase }) => text.includes(foldText(phrase)))
    .sort((a, b) => b.phrase.length - a.phrase.length)[0]?.outcome;
}

function learnFrom(
  cuesOf: (round: PlayedRound) => Cue[],
  rounds: readonly PlayedRound[],
  roundLines: (round: PlayedRound) => string[],
  picks: PickReader,
  adapter: RpslsAdapter,
): OutcomeReader {
  const allCues = memoized(cuesOf);
  const counts = countEach(
    rounds.flatMap((round) => [...new Set(allCues(round).map(({ key }) => key))]),
  );
  const isUsual = ({ key }: Cue): boolean => (counts.get(key) ?? 0) > 0.95 * rounds.length;
  const cues = memoized((round) => allCues(round).filter((cue) => !isUsual(cue)));
  const samples = rounds.flatMap((round): CueSample[] => {
    const { computer, mayBeNoTie } = picks.read(round);
    if (!computer || mayBeNoTie && !cues(round).some(({ claim }) => claim === 0)) return [];
    const expected = findWinner(round.pick, computer);
    return [{ pair: `${round.pick} ${computer}`, expected, cues: cues(round) }];
  });
  const isLiteral = areClaimsReliable(samples);
  const markers = isLiteral ? new Map<string, Outcome>() : findMarkers(samples);
  const leaning = isLiteral ? 1 : agreementWithRules(samples, markers);
  const orientation = Math.trunc(leaning);
  // A phrase that every round holds is a heading, unless the program states nothing else.
  const neverVaries = !isLiteral && markers.size === 0 &&
    fractionOf(rounds, (round) => cues(round).some(({ isExplicit }) => isExplicit)) < 0.05;

  function meaning({ key, claim, isExplicit }: Cue): Outcome | undefined {
    if (isExplicit || isLiteral) return claim;
    return markers.has(key) ? timesSign(markers.get(key)!, orientation || 1) : undefined;
  }
  const read = memoized((round): StatedOutcome | undefined => {
    const given = givenOutcome(roundLines(round), adapter.outcomes);
    if (given !== undefined) return { outcome: given, isExplicit: true, isContradicted: false };
    const telling = (neverVaries ? allCues : cues)(round).filter((cue) =>
      meaning(cue) !== undefined
    );
    if (telling.length === 0) return undefined;
    const outcome = meaning(telling[0])!;
    const agreeing = telling.filter((cue) => meaning(cue) === outcome);
    return {
      outcome,
      isExplicit: agreeing.some(({ isExplicit }) => isExplicit) || isLiteral,
      isContradicted: agreeing.length < telling.length,
      alsoSays: telling.findLast((cue) => cue.isExplicit && cue.claim !== outcome)?.claim,
    };
  });
  const isLearnt = (round: PlayedRound): boolean => {
    const stated = read(round);
    return stated !== undefined && stated.outcome !== 0 && !stated.isExplicit;
  };
  return {
    read,
    isBlank: (round) => cues(round).length === 0,
    seemsInverted: leaning < 0,
    isWinWordingUnknown: orientation === 0 && fractionOf(rounds, isLearnt) > 0.5,
  };
}

export function learnOutcomes(
  rounds: readonly PlayedRound[],
  roundLines: (round: PlayedRound) => string[],
  picks: PickReader,
  lexer: Lexer,
  adapter: RpslsAdapter,
): OutcomeReader {
  const known = new Map<string, Cue[]>();
  const phrases = (round: PlayedRound): Cue[] =>
    known.getOrInsertComputed(
      [round.pick, picks.read(round).computer, ...roundLines(round)].join("\n"),
      () => phraseCues(roundLines(round), round, picks, lexer),
    );
  const byPhrases = learnFrom(phrases, rounds, roundLines, picks, adapter);
  if (fractionOf(rounds, byPhrases.read) > 0.5) return byPhrases;
  const scores = (round: PlayedRound): Cue[] => scoreCues(round, picks.sides, lexer);
  const byScores = learnFrom(scores, rounds, roundLines, picks, adapter);
  return fractionOf(rounds, byScores.read) > 0.9 ? byScores : byPhrases;
}
