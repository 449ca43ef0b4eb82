import { type Finding, pass, unread } from "../../../lib/report/result.ts";
import type { Adapter } from "../adapter.ts";
import type { Move } from "./move.ts";
import { failAt } from "./evidence.ts";
import { choose, type Fit, notFound, type Slot, slotsFor } from "../playing/counters.ts";

const RULE = "Each bomb costs one, and a new life keeps the bombs that are left.";

export interface BombsFit extends Fit {
  /** It is 1 where the screen counts the bombs that are used, and not those that are left. */
  readonly step: -1 | 1;
}

function fitOf(slot: Slot, step: BombsFit["step"], moves: readonly Move[]): BombsFit {
  const { right = [], wrong = [] } = Object.groupBy(moves, (move) => {
    const [before, after] = [slot.before(move), slot.after(move)];
    if (before === undefined || after === undefined || (step < 0 && before <= 0)) return "open";
    return after === before + step ? "right" : "wrong";
  });
  return { slot, step, right, wrong };
}

export function findBombs(moves: readonly Move[], adapter: Adapter): BombsFit | undefined {
  const slots = slotsFor("bombs", moves, adapter).filter(({ decimals }) => decimals === 0);
  const isTelling = ({ right }: Fit): boolean => right.length > 2;
  const isLikely = ({ right, wrong }: Fit): boolean => right.length > 2 * wrong.length + 2;
  // "Bombs used: 2" or "Bomb 3:" is a count that goes up. A count of those left comes before it.
  const rising = slots.filter(({ label }) => /\bbomb/.test(label)).map((slot) =>
    fitOf(slot, 1, moves)
  )
    .filter((fit) => isLikely(fit));
  const falling = slots.filter((slot) => !rising.some((fit) => fit.slot === slot))
    .map((slot) => fitOf(slot, -1, moves));
  return choose(falling, isTelling, isLikely) ?? rising.find(({ wrong }) => wrong.length === 0);
}

export function judgeBombs(
  fit: BombsFit | undefined,
  moves: readonly Move[],
  fell: (move: Move) => boolean | undefined,
): Finding {
  if (!fit) return notFound("bombs", moves);
  const [move] = fit.wrong;
  if (move) {
    const [before, after] = [fit.slot.before(move)!, fit.slot.after(move)];
    const what = `${
      fell(move) ? "cost a life, and " : ""
    }took the bombs from ${before} to ${after}`;
    return failAt(move, what, RULE, `${before - 1} left.`);
  }
  if (fit.right.length === 0) return unread("The bombs were never shown before and after a move.");
  const across = fit.right.some(fell) ? ", also when a life was lost" : "";
  return pass(`${fit.right.length} bombs cost one each${across}.`);
}
