// What a round's verdict is. A plain phrase such as "You win" speaks for itself. Any other means
// the outcome of the rounds in which it comes, and words only say which way round that is.

import { findWinner, type Outcome } from "../../rules/items.ts";
import { type Adapter, OUTCOME_NAMES } from "../settings.ts";
import { claimOf, leaningOf, phrasesOf, type Side } from "./claims.ts";
import type { PickReader } from "./picks.ts";
import { remembering, type Round, share } from "./round.ts";
import type { Lexer } from "./tokens.ts";
import { fold } from "./vocabulary.ts";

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

/** Something in a round that may be its verdict. */
interface Sign {
  readonly key: string;
  readonly claim?: Outcome;
  readonly isPlain?: boolean;
  readonly leaning?: number;
}

interface Sample {
  readonly pair: string;
  readonly expected: Outcome;
  readonly signs: readonly Sign[];
}

function signsOf(lines: string[], round: Round, picks: PickReader, lexer: Lexer): Sign[] {
  const { computer } = picks.read(round);
  const owner = (item: number): Side | undefined =>
    item === round.pick ? 1 : item === computer ? -1 : undefined;
  return lines.flatMap((line) => phrasesOf(lexer.tokens(line))).flatMap((phrase): Sign[] => {
    const key = phrase.words.join(" ");
    const claim = claimOf(phrase, picks.sides);
    const ofItem = claimOf(phrase, picks.sides, owner);
    if (ofItem && ofItem.outcome !== claim?.outcome) {
      return [{ key: `item ${ofItem.outcome}`, claim: ofItem.outcome }];
    }
    if (!claim) return [{ key, leaning: leaningOf(phrase, picks.sides) }];
    // A program may word every pair's verdict apart, with only "you win" in common.
    const core = { key: `claim ${claim.outcome}`, claim: claim.outcome };
    return [{ key, claim: claim.outcome, isPlain: claim.isPlain }, core];
  });
}

function isPlainlyTold({ signs }: Sample): boolean {
  return signs.some(({ isPlain }) => isPlain);
}

/** The few signs that between them mark the rounds of each outcome, and hardly any others. */
function findMarkers(samples: readonly Sample[]): Map<string, Outcome> {
  const uses = samples.flatMap((sample) =>
    [...new Set(sample.signs.map(({ key }) => key))].map((key) => ({ key, sample }))
  );
  const candidates = [...Map.groupBy(uses, ({ key }) => key)].flatMap(([key, used]) =>
    [...Map.groupBy(used.map(({ sample }) => sample), ({ expected }) => expected)]
      .filter(([, right]) =>
        right.length > (key.startsWith("claim ") ? 0.5 : 0.7) * used.length &&
        share(right, isPlainlyTold) < 0.5 &&
        new Set(right.map(({ pair }) => pair)).size >= 3
      )
      .map(([outcome, right]) => ({ key, outcome, right }))
  );
  const isOfItem = ({ key }: { key: string }): number => Number(key.startsWith("item "));
  candidates.sort((a, b) => isOfItem(a) - isOfItem(b) || b.right.length - a.right.length);
  const markers = new Map<string, Outcome>();
  const covered = new Set<Sample>();
  for (const { key, outcome, right } of candidates) {
    if (share(right, (sample) => covered.has(sample)) > 0.5) continue;
    markers.set(key, outcome);
    right.forEach((sample) => covered.add(sample));
  }
  return markers;
}

/**
 * Whether the words can be taken at their face value, even where they are not plain: nearly every
 * round makes one claim, and each claim is right at least sometimes.
 */
function areClaimsVerdicts(samples: readonly Sample[]): boolean {
  const claims = (
    { signs }: Sample,
  ): Outcome[] => [...new Set(signs.flatMap(({ claim }) => claim ?? []))];
  const single = samples.filter((sample) => claims(sample).length === 1);
  const uses = single.flatMap(({ signs, expected }) =>
    signs.filter(({ claim }) => claim !== undefined).map((sign) => ({ ...sign, expected }))
  );
  return single.length > 0.9 * samples.length &&
    [...Map.groupBy(uses, ({ key }) => key).values()].every((same) =>
      same[0].isPlain || same.length < 5 ||
      share(same, ({ claim, expected }) => claim === expected) > 0.05
    );
}

/** 1 if the words agree with the rules, -1 if they deny them, -0.5 if they seem to, or else 0. */
function orient(samples: readonly Sample[], markers: ReadonlyMap<string, Outcome>): number {
  const tally = (vote: (sign: Sign) => number | undefined, outcome: Outcome): number[] =>
    samples.filter(({ expected }) => expected === outcome).map(({ signs }) =>
      Math.sign(signs.reduce((sum, sign) => sum + (vote(sign) ?? 0), 0)) * outcome
    ).filter(Boolean);
  const agrees = (votes: number[]): number => share(votes, (vote) => vote > 0);
  const claim = (sign: Sign): number | undefined =>
    sign.isPlain || markers.has(sign.key) ? sign.claim : 0;
  const [wins, losses] = [tally(claim, 1), tally(claim, -1)];
  if (agrees([...wins, ...losses]) > 0.6) return 1;
  const isSure = wins.length > 0 && losses.length > 0 ||
    samples.some((sample) => sample.expected !== 0 && isPlainlyTold(sample));
  if (isSure && wins.length + losses.length > 0 && agrees([...wins, ...losses]) < 0.1) return -1;
  if (wins.length + losses.length > 0) return 0;
  const isTelling = (key: string): boolean =>
    new Set(
      samples.filter(({ signs }) => signs.some((sign) => sign.key === key))
        .map(({ expected }) => expected),
    ).size === 1;
  const leanings = new Map(
    samples.flatMap(({ signs }) => signs).map(({ key, leaning }) => [key, leaning]),
  );
  for (const [key, leaning] of leanings) {
    if (leaning && !markers.has(key) && !isTelling(key)) leanings.delete(key);
  }
  const leaning = ({ key }: Sign): number | undefined => leanings.get(key);
  const votes = [...tally(leaning, 1), ...tally(leaning, -1)];
  return agrees(votes) > 0.9 ? 1 : votes.length > 0 && agrees(votes) < 0.1 ? -0.5 : 0;
}

function told(lines: string[], outcomes: Adapter["outcomes"] = {}): Outcome | undefined {
  const text = fold(lines.join("\n"));
  return Object.entries(OUTCOME_NAMES)
    .flatMap(([name, outcome]) => (outcomes[name] ?? []).map((phrase) => ({ phrase, outcome })))
    .map((given) => ({ ...given, at: text.indexOf(fold(given.phrase)) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => b.phrase.length - a.phrase.length)[0]?.outcome;
}

export function learnOutcomes(
  rounds: readonly Round[],
  body: (round: Round) => string[],
  picks: PickReader,
  lexer: Lexer,
  adapter: Adapter,
): OutcomeReader {
  const allSigns = remembering((round) => signsOf(body(round), round, picks, lexer));
  const counts = new Map<string, number>();
  for (const round of rounds) {
    for (const key of new Set(allSigns(round).map(({ key }) => key))) {
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  const isUsual = ({ key }: Sign): boolean => (counts.get(key) ?? 0) > 0.95 * rounds.length;
  const signs = remembering((round) => allSigns(round).filter((sign) => !isUsual(sign)));
  const samples = rounds.flatMap((round): Sample[] => {
    const { computer } = picks.read(round);
    if (!computer) return [];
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
