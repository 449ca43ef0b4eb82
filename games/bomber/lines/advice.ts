import { calculateScore, type State } from "../rules/game.ts";
import type { Solution } from "../solver/solve.ts";
import { formatPoints, formatPosition } from "./messages.ts";

function standing({ ending, score }: State, par: number): string {
  if (ending !== "exit") return "without a win";
  const lead = calculateScore(score, -par);
  return lead === 0
    ? "on par"
    : `${formatPoints(Math.abs(lead))} ${lead < 0 ? "short of" : "better than"} par`;
}

export function parLines({ score, moves, proved }: Solution, end: State): string[] {
  return [
    `Par: ${formatPoints(score)}, the best ${proved ? "possible" : "found"}. ` +
    `You: ${formatPoints(end.score)}, ${standing(end, score)}.`,
    `Par's moves: ${moves.map(formatPosition).join(" ")}`,
  ];
}
