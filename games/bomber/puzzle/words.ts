import { formatGain, formatPoints, formatPosition } from "../lines/messages.ts";
import { calculateScore, siteOf, type State, type Turn } from "../rules/game.ts";
import type { Solution } from "../solver/solve.ts";
import { medalFor, MEDALS, scoreFor } from "./medals.ts";

export function targetItem(solution?: Solution): string {
  return `Target ${solution ? formatPoints(solution.score) : "..."}`;
}

export function targetLines({ score, proved }: Solution): string[] {
  const medals = MEDALS.map(([medal, percent]) =>
    `${medal} ${formatPoints(scoreFor(percent, score))}`
  );
  return [
    `Target: ${formatPoints(score)}, the best ${proved ? "possible" : "found"}.`,
    `Medals for a win: ${medals.join(", ")}.`,
  ];
}

export function medalLine(end: State, { score: target }: Solution): string {
  if (end.ending !== "exit") {
    return `No medal without a win. The target was ${formatPoints(target)}.`;
  }
  const lead = calculateScore(end.score, -target);
  const gap = lead === 0
    ? "meets"
    : `is ${formatPoints(Math.abs(lead))} ${lead < 0 ? "short of" : "above"}`;
  const medal = medalFor(end, target);
  const award = medal ? `${medal} medal!` : "No medal.";
  return `${award} Your ${formatPoints(end.score)} ${gap} the target of ${formatPoints(target)}.`;
}

/** One bomb of the best game. */
export function stepLine(turn: Turn): string {
  const { state: { moves, score, range, ending }, haul, fellTo } = turn;
  const next = ending ? "the exit" : `range ${range} next`;
  const life = fellTo === undefined ? "" : ", a life lost";
  return `${moves.length}. ${formatPosition(siteOf(turn))} brings ${
    formatGain(haul.points)
  }${life}: ` +
    `score ${formatPoints(score)}, ${next}`;
}

export function bestGameLines(turns: readonly Turn[]): string[] {
  return ["The best game:", ...turns.map(stepLine)];
}
