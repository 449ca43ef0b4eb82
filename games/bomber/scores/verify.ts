import { parseSeed } from "../../../lib/core/args.ts";
import type { Position } from "../rules/area.ts";
import { MOST_TILES, SHORTEST_SIDE } from "../rules/board.ts";
import { resultOf } from "../rules/game.ts";
import { MODES } from "../rules/modes.ts";
import { BomberSession } from "../session.ts";
import { isMoveList, type LoggedGame, type Score } from "./record.ts";

/** Why a logged game does not follow from its seed and moves. */
export type Flaw =
  | { readonly kind: "unknown mode" | "no moves" | "impossible board" | "unfinished" }
  | { readonly kind: "impossible move"; readonly index: number; readonly position: Position }
  | { readonly kind: "other outcome"; readonly actual: Pick<Score, "score" | "result"> };

export function findFlaw(game: LoggedGame): Flaw | undefined {
  const { rows, cols, moves } = game;
  const mode = MODES.get(game.mode ?? "classic");
  const seed = typeof game.seed === "string" ? parseSeed(game.seed) : undefined;
  if (!mode) return { kind: "unknown mode" };
  if (seed === undefined || !isMoveList(moves)) {
    return { kind: "no moves" };
  }
  if (Math.min(rows, cols) < SHORTEST_SIDE || rows * cols > MOST_TILES) {
    return { kind: "impossible board" };
  }

  const session = new BomberSession({ rows, cols, mode, seed });
  const positions = moves.map(([row, col]) => ({ row, col }));
  const index = session.restore(positions);
  if (index < moves.length) return { kind: "impossible move", index, position: positions[index] };
  if (!session.isOver) return { kind: "unfinished" };
  const actual = { score: session.state.score, result: resultOf(session.state) };
  const follows = actual.score === game.score && actual.result === game.result;
  return follows ? undefined : { kind: "other outcome", actual };
}
