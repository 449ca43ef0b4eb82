// Whether the rules end a game at a move, as far as the screen lets that be known.

import { type Counters, goesNegative } from "../playing/counters.ts";
import { hasEnded } from "../playing/game.ts";
import type { Move } from "../playing/moves.ts";
import { hasKind } from "../playing/tiles.ts";
import { blastCheck } from "./blast.ts";
import { bombsCheck } from "./bombs.ts";
import { livesCheck } from "./lives.ts";
import type { ObservedGames } from "./observed.ts";
import { rangeCheck } from "./range.ts";
import { scoreCheck } from "./score.ts";

export const END_CAUSES = ["exit", "lives", "bombs"] as const;
export type EndCause = typeof END_CAUSES[number];

/** Undefined means that it is not known. */
type Known = boolean | undefined;

export interface CheckedCounters extends Counters {
  /** The ids of the checks of play that failed. What they cover is known only from the screen. */
  readonly failed: ReadonlySet<string>;
}

/** Lets a later check allow for the faults found so far, so that one fault fails one check. */
export function checkCounters(observed: ObservedGames): CheckedCounters {
  const failures = [blastCheck, rangeCheck, scoreCheck, livesCheck, bombsCheck]
    .filter((check) => check.judge(observed).verdict === "fail");
  return { ...observed, failed: new Set(failures.map(({ id }) => id)) };
}

function isOut(left?: number): Known {
  return left === undefined ? undefined : left <= 0;
}

/** Whether a bomb surely uncovered what it should have, though its board may not be shown. */
function hitRightTiles({ isExact, isBeforeRewards }: Move, { failed }: CheckedCounters): boolean {
  return isExact || !(failed.has("blast") || (failed.has("range") && !isBeforeRewards));
}

function tookLastLife(move: Move, counters: CheckedCounters): Known {
  const { score, lives, failed } = counters;
  const [fell, had] = [goesNegative(move, score), lives?.had(move)];
  if (fell && move.marks && isOut(lives?.has(move))) return true;
  if (
    !hitRightTiles(move, counters) || move.hasOddValue || failed.has("lives") || failed.has("score")
  ) {
    return undefined;
  }
  if (had === undefined) return fell === false ? false : undefined;
  return had <= 0 || (had === 1 && fell);
}

/** A game that goes on is judged by what it shows, and one that ends by what it showed before. */
export function causesAt(move: Move, counters: CheckedCounters): Record<EndCause, Known> {
  const { turn, uncovered, due, kinds } = move;
  const { lives, bombs, failed } = counters;
  const left = bombs?.step === -1 ? bombs.counter : undefined;
  if (turn.outcome === "playing") {
    const exit = hasKind("exit", uncovered, kinds);
    return { exit, lives: isOut(lives?.has(move)), bombs: isOut(left?.after(move)) };
  }
  const held = left?.before(move);
  const isExitDue = hasKind("exit", [...uncovered, ...due], kinds);
  return {
    exit: isExitDue || (hitRightTiles(move, counters) ? false : undefined),
    lives: tookLastLife(move, counters),
    bombs: held === undefined || (held > 1 && failed.has("bombs")) ? undefined : held <= 1,
  };
}

export function sureCause(move: Move, counters: CheckedCounters): EndCause | undefined {
  const causes = causesAt(move, counters);
  return END_CAUSES.find((cause) => causes[cause]);
}

/** The moves that ended a game, and had cause to. */
export function finishesOf(moves: readonly Move[], counters: CheckedCounters): Move[] {
  return moves.filter((move) => hasEnded(move.turn) && sureCause(move, counters));
}
