// Chooses and words the game that shows a fault.

import type { Play } from "../../../lib/referee/play.ts";
import type { Evidence } from "../../../lib/report/result.ts";
import type { RoundReading } from "../reading/reader.ts";

/** The round that takes the least typing to reach. */
export function earliest(facts: readonly RoundReading[]): RoundReading {
  return facts.reduce((best, next) => next.round.inputCount < best.round.inputCount ? next : best);
}

export function shortest(plays: readonly Play[]): Play {
  return plays.reduce((best, next) => next.inputs.length < best.inputs.length ? next : best);
}

/** Evidence that shows what was on the screen when this round's pick was asked for. */
export function evidenceBeforePick(
  { round }: RoundReading,
  rule: string,
  expected: string,
): Evidence {
  return round.play.evidence({ rule, expected, printed: round.before }, round.inputCount - 1);
}

export function evidenceOfRound(
  { round, printed }: RoundReading,
  rule: string,
  expected: string,
): Evidence {
  return round.play.evidence({ rule, expected, printed }, round.inputCount);
}

/** `Rock`, `Rock and Spock`, `Rock, Paper and Spock`. */
export function allOf(words: readonly string[]): string {
  return [words.slice(0, -1).join(", "), ...words.slice(-1)].filter(Boolean).join(" and ");
}
