import type { Position } from "../../../games/bomber/rules/area.ts";
import type { Marks } from "../reading/marks.ts";
import { SCORES } from "../reading/offers.ts";
import type { Question } from "../reading/question.ts";

/** All that followed from some input, up to the next position asked for or the end. */
export interface Reply {
  readonly printed: string;
  /** How many lines had been typed by its end. */
  readonly length: number;
  /** `dealt` is a new board. `astray` is a question that no answer got past. */
  readonly outcome: "on" | "over" | "dealt" | "astray" | "mishap";
  readonly questions: readonly Question[];
  /** An answer on the way was a guess, so what came of it is not the program's fault. */
  readonly guessed: boolean;
  readonly showings: readonly Marks[];
}

export interface Turn extends Reply {
  readonly at: Position;
  readonly typed: string;
}

/** Whether the last thing that was asked in a reply was about the top scores. */
export function isAboutScores({ questions }: Reply): boolean {
  return SCORES.test(questions.at(-1)?.text ?? "");
}

/** What happens once the top scores come up does not change that the game has ended. */
export function hasEnded(reply: Reply): boolean {
  const { outcome } = reply;
  return outcome === "over" || outcome === "dealt" || (outcome !== "on" && isAboutScores(reply));
}
