// Words of the model's are an outcome if they vary among its answers to one question.

import { type Meanings, plainPhrase } from "../../../report/phrases.ts";
import { shapesOf, withoutEchoes, withoutShared } from "./lines.ts";
import { type Outcome, SILENCE } from "./rounds.ts";
import type { Turn } from "./turns.ts";
import { isSameWording } from "./words.ts";

/** Gives outcomes to answers that neither their numbers nor their asking again tell apart. */
function nameOutcomes(alike: readonly Turn[], meanings: Meanings, isAlone: boolean): void {
  const whole = withoutEchoes(alike.map(({ wording, test, at }) => ({
    shapes: shapesOf(wording),
    inputs: test.inputs.slice(0, at).toReversed(),
  })));
  const own = withoutShared(whole);
  const names = new Map(Object.entries(meanings).map(([text, name]) => [plainPhrase(text), name]));
  const among: Outcome[] = [];
  const found = (own.some((shapes) => shapes.length > 0) ? own : whole).map((shapes) => {
    const wording = shapes.join(" / ");
    const name = plainPhrase(names.get(wording) ?? wording) || SILENCE;
    const known = among.find((each) =>
      each.name === name || each.wordings.some((other) => isSameWording(other, wording))
    );
    const outcome = known ?? among[among.push({ name, wordings: [], among }) - 1];
    if (!outcome.wordings.includes(wording)) outcome.wordings.push(wording);
    return outcome;
  });
  if (among.length > 1 || (isAlone && among[0].name !== SILENCE)) {
    alike.forEach((turn, at) => turn.outcome = found[at]);
  }
}

/** Fills in each turn's outcome, once the numbers are known. */
export function findOutcomes(sameQuestion: readonly Turn[], meanings: Meanings): void {
  const goesOn = ({ isLast, asksAgain, numbers }: Turn): boolean =>
    !isLast && !asksAgain && numbers.size === 0;
  const sorts = Map.groupBy(
    sameQuestion,
    (turn) => [turn.asksAgain, turn.numbers.size > 0, goesOn(turn)].join(),
  );
  for (const alike of sorts.values()) {
    const [first] = alike;
    // A refusal in place of the usual answer is an outcome, even if it is the only one in words.
    const isUsual = (turn: Turn): boolean =>
      !turn.asksAgain && turn.numbers.size > 0 && (turn.isLast || !first.isLast);
    const isAlone = !first.asksAgain && first.numbers.size === 0 && sameQuestion.some(isUsual);
    nameOutcomes(alike, meanings, isAlone);
    for (const turn of alike) turn.hasAlternative = sorts.size > 1;
  }
}
