// The one list of assignments. `mark` and `referee` follow from it.

import type { Assignment } from "../lib/judge/assignment.ts";
import type { Referee } from "../lib/judge/referee/referee.ts";
import { bomber } from "./bomber/assignment.ts";
import { rpsls } from "./rpsls/assignment.ts";

/** One with a referee can also be judged from a built program alone. */
export const ASSIGNMENTS: readonly (Assignment & { readonly referee?: Referee })[] = [
  rpsls,
  bomber,
];
