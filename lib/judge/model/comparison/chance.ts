// In a game of chance, a difference means nothing until the draws are known to be the model's.

import type { Model } from "../test.ts";
import { endsAlike } from "./flow.ts";
import type { Trial } from "./trials.ts";

/** `likely` is enough to ask about a program's words, and not to fail it. */
export type Draws = "same" | "likely" | "unknown";

/**
 * Where chance ends a game, ending at the model's input shows the model's secret. A limit on tries
 * ends games alike too, so games of two lengths must agree, and the longest shows nothing.
 */
export function drawsIn(trial: Trial, all: readonly Trial[], chance: Model["chance"]): Draws {
  if (chance === "none") return "same";
  const withPin = all.filter(({ model: [{ test }] }) => test.pin === trial.model[0].test.pin);
  if (chance === "answers") {
    const rounds = withPin.flatMap(({ rounds }) => rounds);
    const hasNumbers = rounds.some(({ pairs }) =>
      pairs.some(([token]) => token.numeral && token.role === "answer")
    );
    return hasNumbers && rounds.every(({ missing }) => !missing.some(({ numeral }) => numeral))
      ? "likely"
      : "unknown";
  }
  const agrees = (each: Trial): boolean => endsAlike(each) && !each.dialogue.wentOn;
  const lengthOf = ({ model }: Trial): number => model.length;
  const alike = withPin.filter(agrees);
  const isMost =
    2 * alike.length >= withPin.filter(({ model }) => model.at(-1)!.next === "ends").length;
  if (alike.length === 0 || !isMost || new Set(all.filter(agrees).map(lengthOf)).size < 2) {
    return "unknown";
  }
  return alike.some((each) => lengthOf(each) < Math.max(...all.map(lengthOf))) ? "same" : "likely";
}
