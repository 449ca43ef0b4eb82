// Whether the rules end a game at a move, as far as the screen lets that be known.

import { hasEnded } from "../playing/reply.ts";
import { amountOf, type Move } from "./move.ts";
import type { BombsFit } from "./bombs.ts";
import { falls, type LivesFit } from "./lives.ts";
import type { ScoreFit } from "./score.ts";

export const ENDING_RULE =
  "The exit wins the game. With no lives or no bombs left it is lost. Nothing else ends it.";
export const CAUSES = ["exit", "lives", "bombs"] as const;
export type Cause = typeof CAUSES[number];

/** Undefined is not known. */
type Answer = boolean | undefined;

export interface Gauges {
  readonly score?: ScoreFit;
  readonly lives?: LivesFit;
  readonly bombs?: BombsFit;
  /** The checks that failed. What they cover is then known only from the screen. */
  readonly wrong: ReadonlySet<string>;
}

function isOut(left?: number): Answer {
  return left === undefined ? undefined : left <= 0;
}

/** Whether a bomb surely uncovered what it should have, though its board may not be shown. */
function isAimed({ isExact, isPlain }: Move, { wrong }: Gauges): boolean {
  return isExact || !(wrong.has("blast") || (wrong.has("range") && !isPlain));
}

function tookLastLife(move: Move, gauges: Gauges): Answer {
  const { score, lives, wrong } = gauges;
  const [fell, had] = [falls(move, score), lives?.had(move)];
  if (fell && move.marks && isOut(lives?.has(move))) return true;
  if (!isAimed(move, gauges) || move.hasOddValue || wrong.has("lives") || wrong.has("score")) {
    return undefined;
  }
  if (had === undefined) return fell === false ? false : undefined;
  return had <= 0 || (had === 1 && fell);
}

/** A game that goes on is judged by what it shows, and one that ends by what it showed before. */
export function causesAt(move: Move, gauges: Gauges): Record<Cause, Answer> {
  const { turn, fresh, due, kinds } = move;
  const { lives, bombs, wrong } = gauges;
  const left = bombs?.step === -1 ? bombs.slot : undefined;
  if (turn.outcome === "on") {
    const exit = amountOf("exit", fresh, kinds) > 0;
    return { exit, lives: isOut(lives?.has(move)), bombs: isOut(left?.after(move)) };
  }
  const held = left?.before(move);
  const isExitDue = amountOf("exit", [...fresh, ...due], kinds) > 0;
  return {
    exit: isExitDue || (isAimed(move, gauges) ? false : undefined),
    lives: tookLastLife(move, gauges),
    bombs: held === undefined || (held > 1 && wrong.has("bombs")) ? undefined : held <= 1,
  };
}

export function sureCause(move: Move, gauges: Gauges): Cause | undefined {
  const causes = causesAt(move, gauges);
  return CAUSES.find((cause) => causes[cause]);
}

/** The moves that ended a game, and had cause to. */
export function finishesOf(moves: readonly Move[], gauges: Gauges): Move[] {
  return moves.filter((move) => hasEnded(move.turn) && sureCause(move, gauges));
}
