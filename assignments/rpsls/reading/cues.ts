// A cue is anything in a round that may tell its outcome. It means the outcome of the rounds in
// which it comes, and its words only tell a win from a loss.

import type { Outcome } from "../../../games/rpsls/rules/items.ts";
import { claimOf, leaningOf, phrasesOf, type PlayerSide, type SideOfWord } from "./claims.ts";
import { kindOf } from "./closing.ts";
import type { PickReader } from "./picks.ts";
import { fractionOf, type PlayedRound } from "./round.ts";
import { type Lexer, nonEmptyLines } from "./tokens.ts";

export interface Cue {
  /** The same cue has the same key in every round. */
  readonly key: string;
  /** The outcome that its words state. */
  readonly claim?: Outcome;
  readonly isExplicit?: boolean;
  /** The side that it seems to favour, if it states no outcome. */
  readonly leaning?: number;
}

export function phraseCues(
  lines: string[],
  round: PlayedRound,
  picks: PickReader,
  lexer: Lexer,
): Cue[] {
  const { computer } = picks.read(round);
  const owner = (item: number): PlayerSide | undefined =>
    item === round.pick ? 1 : item === computer ? -1 : undefined;
  // An outcome may be all symbols, such as "Human > Computer".
  const shapes = lines.filter((line) => lexer.items(line).length === 0).map((line) => ({
    key: `line ${lexer.shape(line)}`,
  }));
  return lines.flatMap((line) => phrasesOf(lexer.tokens(line))).flatMap((phrase): Cue[] => {
    const key = phrase.words.join(" ");
    const claim = claimOf(phrase, picks.sides);
    const ofItem = claimOf(phrase, picks.sides, owner);
    if (ofItem && ofItem.outcome !== claim?.outcome) {
      return [{ key: `item ${ofItem.outcome}`, claim: ofItem.outcome }];
    }
    if (!claim) return [{ key, leaning: leaningOf(phrase, picks.sides) }];
    // A program may word every pair's outcome apart, with only "you win" in common.
    const core = { key: `claim ${claim.outcome}`, claim: claim.outcome };
    return [{ key, claim: claim.outcome, isExplicit: claim.isExplicit }, core];
  }).concat(shapes);
}

/** The numbers after a side or an outcome, such as "You: 3" or "Ties: 2", by the line's wording. */
function scoresOf(text: string, sides: SideOfWord, lexer: Lexer) {
  const scores = new Map<string, { value: number; side: number }>();
  for (const line of nonEmptyLines(text)) {
    const wording = lexer.shape(line).replace(/s\b/g, "");
    let owner: PlayerSide | undefined, counted: Outcome | undefined;
    for (const { kind, text } of lexer.tokens(line)) {
      if (kind !== "number") {
        [owner, counted] = [
          sides(text) ?? owner,
          wording[0] === "#" ? undefined : kindOf(text) ?? counted,
        ];
        continue;
      }
      const side = counted === undefined ? owner : counted * (owner ?? 1);
      if (side !== undefined) scores.set(`${side} ${wording}`, { value: Number(text), side });
      owner = counted = undefined;
    }
  }
  return scores;
}

/** For a program that only shows a running score: which of the scores has just gone up. */
export function scoreCues(
  { reply, previous }: PlayedRound,
  sides: SideOfWord,
  lexer: Lexer,
): Cue[] {
  const now = [...scoresOf(reply, sides, lexer)];
  const before = scoresOf(previous?.reply ?? "", sides, lexer);
  const isNewMatch = now.some(([key, { value }]) => value < (before.get(key)?.value ?? 0));
  const risen = now.filter(([key, { value }]) =>
    value > (isNewMatch ? 0 : before.get(key)?.value ?? 0)
  );
  if (now.length < 2) return [];
  return risen.length === 0
    ? [{ key: "no score rose" }]
    : risen.map(([key, { side }]) => ({ key: `rose ${key}`, leaning: side }));
}

/** A round whose two picks are known. */
export interface CueSample {
  readonly pair: string;
  readonly expected: Outcome;
  readonly cues: readonly Cue[];
}

function isExplicitlyStated({ cues }: CueSample): boolean {
  return cues.some(({ isExplicit }) => isExplicit);
}

/** The few cues that between them mark the rounds of each outcome, and hardly any others. */
export function findMarkers(samples: readonly CueSample[]): Map<string, Outcome> {
  const uses = samples.flatMap((sample) =>
    [...new Set(sample.cues.map(({ key }) => key))].map((key) => ({ key, sample }))
  );
  const candidates = [...Map.groupBy(uses, ({ key }) => key)].flatMap(([key, used]) =>
    [...Map.groupBy(used.map(({ sample }) => sample), ({ expected }) => expected)]
      .filter(([, right]) =>
        right.length > (key.startsWith("claim ") ? 0.5 : 0.7) * used.length &&
        fractionOf(right, isExplicitlyStated) < 0.5 &&
        new Set(right.map(({ pair }) => pair)).size >= 3
      )
      .map(([outcome, right]) => ({ key, outcome, right }))
  );
  const isOfItem = ({ key }: { key: string }): number => Number(key.startsWith("item "));
  candidates.sort((a, b) => isOfItem(a) - isOfItem(b) || b.right.length - a.right.length);
  const markers = new Map<string, Outcome>();
  const covered = new Set<CueSample>();
  for (const { key, outcome, right } of candidates) {
    if (fractionOf(right, (sample) => covered.has(sample)) > 0.5) continue;
    markers.set(key, outcome);
    right.forEach((sample) => covered.add(sample));
  }
  return markers;
}

/**
 * Whether the words can be taken at their face value, even if some are unknown: nearly every
 * round makes one claim, and each claim is right at least sometimes.
 */
export function areClaimsReliable(samples: readonly CueSample[]): boolean {
  const single = samples.filter(({ cues }) =>
    new Set(cues.flatMap(({ claim }) => claim ?? [])).size === 1
  );
  const uses = single.flatMap(({ cues, expected }) =>
    cues.filter(({ claim }) => claim !== undefined).map((cue) => ({ ...cue, expected }))
  );
  return single.length > 0.9 * samples.length &&
    [...Map.groupBy(uses, ({ key }) => key).values()].every((same) =>
      same[0].isExplicit || same.length < 5 ||
      fractionOf(same, ({ claim, expected }) => claim === expected) > 0.05
    );
}

/** 1 if the words agree with the rules, -1 if they deny them, -0.5 if they seem to, or else 0. */
export function agreementWithRules(
  samples: readonly CueSample[],
  markers: ReadonlyMap<string, Outcome>,
): number {
  const tally = (vote: (cue: Cue) => number | undefined, outcome: Outcome): number[] =>
    samples.filter(({ expected }) => expected === outcome).map(({ cues }) =>
      Math.sign(cues.reduce((sum, cue) => sum + (vote(cue) ?? 0), 0)) * outcome
    ).filter(Boolean);
  const agrees = (votes: number[]): number => fractionOf(votes, (vote) => vote > 0);
  const claim = (cue: Cue): number | undefined =>
    cue.isExplicit || markers.has(cue.key) ? cue.claim : 0;
  const [wins, losses] = [tally(claim, 1), tally(claim, -1)];
  const claims = [...wins, ...losses];
  if (agrees(claims) > 0.6) return 1;
  const isSure = wins.length > 0 && losses.length > 0 ||
    samples.some((sample) => sample.expected !== 0 && isExplicitlyStated(sample));
  if (claims.length > 0) return isSure && agrees(claims) < 0.1 ? -1 : 0;
  const isTelling = (key: string): boolean =>
    new Set(
      samples.filter(({ cues }) => cues.some((cue) => cue.key === key))
        .map(({ expected }) => expected),
    ).size === 1;
  const leanings = new Map(
    samples.flatMap(({ cues }) => cues).map(({ key, leaning }) => [key, leaning]),
  );
  for (const [key, leaning] of leanings) {
    if (leaning && !markers.has(key) && !isTelling(key)) leanings.delete(key);
  }
  const leaning = ({ key }: Cue): number | undefined => leanings.get(key);
  const votes = [...tally(leaning, 1), ...tally(leaning, -1)];
  return agrees(votes) > 0.9 ? 1 : votes.length > 0 && agrees(votes) < 0.1 ? -0.5 : 0;
}
