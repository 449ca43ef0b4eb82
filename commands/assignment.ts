// Finds the assignment that a command line names.

import { ASSIGNMENTS } from "../assignments/all.ts";
import { choiceArg } from "../lib/core/args.ts";
import type { ProcessHost } from "../lib/hosts/process.ts";
import type { Assignment } from "../lib/marking/assignment.ts";

export interface OpenOptions {
  readonly timeoutSeconds: number;
  /** Is given lines that say how the assignment was understood. */
  readonly explain?: (text: string) => void;
}

/** The assignment with this `definition`, or else with this name. */
export function assignmentFrom(definition: unknown): Assignment {
  const chosen = choiceArg("the game", String(definition), ASSIGNMENTS.map(({ name }) => name));
  return ASSIGNMENTS.find(({ name }) => name === chosen)!;
}

export function openAssignment(
  text: string,
  _options: OpenOptions,
  _host: ProcessHost,
): Promise<Assignment> {
  return Promise.resolve(assignmentFrom(text));
}
