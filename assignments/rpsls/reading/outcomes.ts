// What a round's verdict is. A plain phrase such as "You win" speaks for itself. What any other
// means is learnt from many rounds.

import { findWinner, type Outcome } from "../../../games/rpsls/rules/items.ts";
import type { Lexer } from "./tokens.ts";
import { fold } from "./vocabulary.ts";
import { type Adapter, OUTCOME_NAMES } from "../adapter.ts";
import { areClaimsVerdicts, findMarkers, orient, type Sample } from "./markers.ts";
import type { PickReader } from "./picks.ts";
import { remembering, type Round, share } from "./round.ts";
import { phraseSigns, scoreSigns, type Sign } from "./signs.ts";

export interface Said {
  readonly outcome: Outcome;
  /** The words say so, whatever other rounds show. */
  readonly isPlain: boolean;
  /** The round also holds a phrase with another outcome, such as that of a whole match. */
  readonly isContested: boolean;
}

export interface OutcomeReader {
  read(round: Round): Said | undefined;
  /** Whether a round holds nothing but what every round holds. */
  isSilent(round: Round): boolean;
  /** Nothing tells which of the two phrases is the player's win, so the rules were trusted. */
  readonly isUnoriented: boolean;
  /** Its words lean against the rules, though too weakly to accuse it. */
  readonly seemsInverted: boolean;
}

function told(lines: string[], outcomes: Adapter["outcomes"] = {}): Outcome | undefined {
  const text = fold(lines.join("\n"));
  return Object.entries(OUTCOME_NAMES)
    .flatMap(([name, outcome]) => (outcomes[name] ?? []).map((phrase) => ({ phrase, outcome })))
    .map((given) => ({ ...given, at: text.indexOf(fold(given.phrase)) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => b.phrase.length - a.phrase.length)[0]?.outcome;
}

function learnFrom(
  signsOf: (round: Round) => Sign[],
  rounds: readonly Round[],
  body: (round: Round) => string[],
  picks: PickReader,
  adapter: Adapter,
): OutcomeReader {
  const allSigns = remembering(signsOf);
  const counts = new Map<string, number>();
  for (const round of rounds) {
    for (const key of new Set(allSigns(round).map(({ key }) => key))) {
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  const isUsual = ({ key }: Sign): boolean => (counts.get(key) ?? 0) > 0.95 * rounds.length;
  const signs = remembering((round) => allSigns(round).filter((sign) => !isUsual(sign)));
  const samples = rounds.flatMap((round): Sample[] => {
    const { player, computer, isImplied } = picks.read(round);
    // A reply that names no item at all may be a refusal, and no tie.
    if (!computer || isImplied && !player && !signs(round).some(({ claim }) => claim === 0)) {
      return [];
    }
    const expected = findWinner(round.pick, computer);
    return [{ pair: `${round.pick} ${computer}`, expected, signs: signs(round) }];
  });
  const isLiteral = areClaimsVerdicts(samples);
  const markers = isLiteral ? new Map<string, Outcome>() : findMarkers(samples);
  const leaning = isLiteral ? 1 : orient(samples, markers);
  const orientation = Math.trunc(leaning);
  // A phrase that every round holds is a heading, unless the program has no other verdict.
  const neverVaries = !isLiteral && markers.size === 0 &&
    share(rounds, (round) => signs(round).some(({ isPlain }) => isPlain)) < 0.05;

  const read = remembering((round): Said | undefined => {
    const given = told(body(round), adapter.outcomes);
    if (given !== undefined) return { outcome: given, isPlain: true, isContested: false };
    const meaning = ({ key, claim, isPlain }: Sign): Outcome | undefined =>
      isPlain || isLiteral
        ? claim
        : markers.has(key)
        ? (markers.get(key)! * (orientation || 1) || 0) as Outcome
        : undefined;
    const telling = (neverVaries ? allSigns : signs)(round).filter((sign) =>
      meaning(sign) !== undefined
    );
    if (telling.length === 0) return undefined;
    const outcome = meaning(telling[0])!;
    const agreeing = telling.filter((sign) => meaning(sign) === outcome);
    return {
      outcome,
      isPlain: agreeing.some(({ isPlain }) => isPlain) || isLiteral,
      isContested: agreeing.length < telling.length,
    };
  });
  const isLearnt = (round: Round): boolean => {
    const said = read(round);
    return said !== undefined && said.outcome !== 0 && !said.isPlain;
  };
  return {
    read,
    isSilent: (round) => signs(round).length === 0,
    seemsInverted: leaning < 0,
    isUnoriented: orientation === 0 && share(rounds, isLearnt) > 0.5,
  };
}

export function learnOutcomes(
  rounds: readonly Round[],
  body: (round: Round) => string[],
  picks: PickReader,
  lexer: Lexer,
  adapter: Adapter,
): OutcomeReader {
  const phrases = remembering((round) => phraseSigns(body(round), round, picks, lexer));
  const byPhrases = learnFrom(phrases, rounds, body, picks, adapter);
  if (share(rounds, byPhrases.read) > 0.5) return byPhrases;
  const byScores = learnFrom(
    (round) => scoreSigns(round, picks.sides, lexer),
    rounds,
    body,
    picks,
    adapter,
  );
  return share(rounds, byScores.read) > 0.9 ? byScores : byPhrases;
}
