// Hints and par, in words. This module and the solver load only when a player asks for them.

import { count } from "../../../lib/core/text.ts";
import { type Position, tileCount } from "../rules/area.ts";
import { adviseHunt, sightOf } from "../solver/hunt_hint.ts";
import { formatPoints, formatPosition } from "./messages.ts";
import { calculateScore, type State } from "../rules/game.ts";
import { HINT_EFFORT, PAR_EFFORT, solve } from "../solver/solve.ts";

export function hintFor(state: State): { position: Position; text: string } {
  if (state.mode.isHunt) {
    const position = adviseHunt(sightOf(state));
    const places = count(tileCount(state.possible), "tile");
    return {
      position,
      text: `Hint: bomb ${formatPosition(position)}. The clues leave ${places} for the exit.`,
    };
  }
  const { moves, score } = solve(state, HINT_EFFORT);
  const outlook = `${formatPoints(score)} in ${count(moves.length, "bomb")}`;
  return {
    position: moves[0],
    text: `Hint: bomb ${formatPosition(moves[0])}. That can win with ${outlook}.`,
  };
}

function standing({ ending, score }: State, par: number): string {
  if (ending !== "exit") return "without a win";
  const lead = calculateScore(score, -par);
  return lead === 0
    ? "on par"
    : `${formatPoints(Math.abs(lead))} ${lead < 0 ? "short of" : "better than"} par`;
}

export function parLines(start: State, end: State): string[] {
  const { score, moves, proved } = solve(start, PAR_EFFORT);
  return [
    `Par: ${formatPoints(score)}, the best ${proved ? "possible" : "found"}. ` +
    `You: ${formatPoints(end.score)}, ${standing(end, score)}.`,
    `Par's moves: ${moves.map(formatPosition).join(" ")}`,
  ];
}
