// A program that seeds from the clock in every round is fair to a person. If no pin moves its
// clock, it keeps one pick for all the rounds that the referee plays in a second.

import type { Launcher } from "../../../lib/referee/referee.ts";
import type { Facts } from "../reading/reader.ts";

/** A fair computer repeats a fifth of its picks. */
const MOST_REPEATS = 0.5;
/** So many fresh seeds give the same pick less than once in 10,000 runs. */
const TRIES = 6;

/** Whether the computer keeps its pick only because it follows the real clock. */
export async function followsRealClock(table: Launcher, facts: readonly Facts[]): Promise<boolean> {
  const picks = facts.filter(({ computer }) => computer);
  const repeats = picks.filter(({ computer }, index) => computer === picks[index - 1]?.computer);
  if (repeats.length <= MOST_REPEATS * picks.length) return false;
  table.announce("playing a round again, later");
  const { play, typed } = picks[0].round;
  for (let tries = 0; tries < TRIES; tries++) {
    await using again = await table.open({ ...play.setup, isDelayed: true });
    for (const input of play.inputs.slice(0, typed)) await again.type(input);
    if (again.last.printed !== play.steps[typed].printed) return true;
  }
  return false;
}
