// Chooses and words the game that shows a fault.

import type { Play } from "../../../lib/judge/referee/play.ts";
import type { Evidence } from "../../../lib/report/result.ts";
import type { RoundReading } from "../reading/reader.ts";

export function shortest(plays: readonly Play[]): Play {
  return plays.reduce((best, next) => next.inputs.length < best.inputs.length ? next : best);
}

/** Evidence that shows what was on the screen when this round's pick was asked for. */
export function evidenceBeforePick(facts: RoundReading, rule: string, expected: string): Evidence {
  const { play, before, inputCount } = facts.round;
  return play.evidence({ rule, expected, printed: before }, inputCount - 1);
}

export function evidenceOfRound(facts: RoundReading, rule: string, expected: string): Evidence {
  const { play, replyEnd } = facts.round;
  return play.evidence({ rule, expected, printed: facts.printed }, replyEnd);
}
