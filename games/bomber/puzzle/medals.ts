import type { State } from "../rules/game.ts";

/** Each medal, and the percentage of the target that a win must reach for it. */
export const MEDALS = [["Gold", 100], ["Silver", 90], ["Bronze", 75]] as const;

export type Medal = typeof MEDALS[number][0];

/** The least score that earns a percentage of the target, to the hundredth. */
export function scoreFor(percent: number, target: number): number {
  const hundredths = Math.round(target * 100);
  return (hundredths - Math.floor(Math.abs(hundredths) * (100 - percent) / 100)) / 100;
}

export function medalFor({ ending, score }: State, target: number): Medal | undefined {
  if (ending !== "exit") return undefined;
  return MEDALS.find(([, percent]) => score >= scoreFor(percent, target))?.[0];
}
