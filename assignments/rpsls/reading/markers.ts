// A phrase means the outcome of the rounds in which it comes. Words only say which way round that is.

import type { Outcome } from "../../../games/rpsls/rules/items.ts";
import { share } from "./round.ts";
import type { Sign } from "./signs.ts";

/** A round whose two picks are known. */
export interface Sample {
  readonly pair: string;
  readonly expected: Outcome;
  readonly signs: readonly Sign[];
}

function isPlainlyTold({ signs }: Sample): boolean {
  return signs.some(({ isPlain }) => isPlain);
}

/** The few signs that between them mark the rounds of each outcome, and hardly any others. */
export function findMarkers(samples: readonly Sample[]): Map<string, Outcome> {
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
export function areClaimsVerdicts(samples: readonly Sample[]): boolean {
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
export function orient(samples: readonly Sample[], markers: ReadonlyMap<string, Outcome>): number {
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
