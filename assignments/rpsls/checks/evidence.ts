import type { Play } from "../../../lib/referee/play.ts";
import type { Evidence } from "../../../lib/report/result.ts";
import { itemName } from "../../../games/rpsls/rules/items.ts";
import type { Facts, Reader } from "../reading/reader.ts";
import type { Probe } from "../playing/bad_input.ts";
import type { Entrance } from "../playing/start.ts";
import type { Exits } from "../playing/quitting.ts";
import type { Sitting } from "../playing/rpsls_play.ts";

/** All that was played and read, for the checks to hold against the rules. */
export interface Observed {
  readonly entrance: Entrance;
  /** What the program printed when it was asked for its rules. */
  readonly rulesOnRequest: string;
  readonly reader: Reader;
  readonly facts: readonly Facts[];
  /** The rounds whose picks were not steered, each with a fresh pick of the computer's. */
  readonly unsteered: readonly Facts[];
  /** No pin reaches its clock, and its pick changes only with that clock's seconds. */
  readonly followsRealClock: boolean;
  readonly sittings: readonly Sitting[];
  readonly exits: Exits;
  readonly probes: readonly Probe[];
}

/** Whether the program took the pick for one. */
export function isPlayed({ said, computer }: Facts): boolean {
  return said !== undefined || computer !== undefined;
}

/** The round that takes the least typing to reach. */
export function soonest(facts: readonly Facts[]): Facts {
  return facts.reduce((best, next) => next.round.typed < best.round.typed ? next : best);
}

export function shortest(plays: readonly Play[]): Play {
  return plays.reduce((best, next) => next.inputs.length < best.inputs.length ? next : best);
}

export function evidenceOf({ round, printed }: Facts, rule: string, expected: string): Evidence {
  return round.play.evidence({ rule, expected, printed }, round.typed);
}

/** `Rock`, `Rock and Spock`, `Rock, Paper and Spock`. */
export function allOf(words: readonly string[]): string {
  return [words.slice(0, -1).join(", "), ...words.slice(-1)].filter(Boolean).join(" and ");
}

export function namesOf(items: readonly number[]): string {
  return allOf(items.map(itemName));
}
