// What keeps a test from passing.

import type { Question } from "../../../report/result.ts";
import type { Claim } from "../../referee/play.ts";

/** A question, before the game behind it is added. */
export type Doubt = Omit<Question, "details">;

export interface Objection extends Claim {
  /** The turn that shows it. */
  readonly at: number;
  readonly summary: string;
  /** It is proved, or a question for the class, or neither: then a person must judge the test. */
  readonly ground: "proof" | Doubt | "none";
}
