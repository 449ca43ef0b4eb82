// A puzzle's target and medals, and how both views word them.

import { formatGain, formatPoints, formatPosition } from "../lines/messages.ts";
import { calculateScore, siteOf, type State, type Turn } from "../rules/game.ts";
import type { Solution } from "../solver/solve.ts";

/** Each medal, and the percentage of the target that a win must reach for it. */
const MEDALS = [["Gold", 100], ["Silver", 90], ["Bronze", 75]] as const;

export type Medal = typeof MEDALS[number][0];

/** The least score that earns a percentage of the target, to the hundredth. */
export function scoreFor(percent: number, target: number): number {
  const hundredths = Math.round(target * 100);
  return (hundredths - Math.floor(Math.abs(hundredths) * (100 - percent) / 100)) / 100;
}

function medalFor({ ending, score }: State, target: number): Medal | undefined {
  if (ending !== "exit") return undefined;
  return MEDALS.find(([, percent]) => score >= scoreFor(percent, target))?.[0];
}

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
