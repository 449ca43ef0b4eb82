// Finds the assignment that a command line names: one of ours, a folder, or a packed file.

import { ASSIGNMENTS } from "../assignments/all.ts";
import { USUAL_LATE_POLICY } from "../assignments/late_policy.ts";
import { UserError } from "../lib/core/errors.ts";
import { quote } from "../lib/core/text.ts";
import { execWords } from "../lib/driver/command.ts";
import { inspect } from "../lib/hosts/files.ts";
import type { ProcessHost } from "../lib/hosts/process.ts";
import type { Assignment } from "../lib/judge/assignment.ts";
import type { JudgeOptions } from "../lib/judge/build/candidate.ts";
import { checkExercise, describeExercise } from "../lib/judge/model/answer_key.ts";
import { modelAssignment } from "../lib/judge/model/assignment.ts";
import type { Definition } from "../lib/judge/model/files/definition.ts";
import { readAssignmentFolder } from "../lib/judge/model/files/folder.ts";
import { readPacked } from "../lib/judge/model/files/packed.ts";
import type { OpenOptions } from "../lib/judge/model/files/solution.ts";
import { timeoutArg } from "./command.ts";

export function judgingOf(
  { build, exec, timeout }: { build?: string; exec?: string; timeout?: string },
): JudgeOptions {
  return { build, exec: exec ? execWords(exec) : undefined, timeoutSeconds: timeoutArg(timeout) };
}

function builtIn(name: string): Assignment | undefined {
  return ASSIGNMENTS.find((assignment) => assignment.name === name.toLowerCase());
}

/** The assignment with this definition, or ours with this name. */
export function assignmentFrom(source: Definition | string): Assignment {
  if (typeof source !== "string") return modelAssignment(source, USUAL_LATE_POLICY);
  const assignment = builtIn(source);
  if (!assignment) throw new Error(`there is no assignment ${quote(source)}`);
  return assignment;
}

/** A folder's model solution is built and played here. */
export async function openDefinition(
  path: string,
  options: OpenOptions,
  host: ProcessHost,
): Promise<Definition> {
  const found = inspect(path);
  if (!found) {
    const names = ASSIGNMENTS.map(({ name }) => name).join(", ");
    throw new UserError(
      `the assignment must be ${names}, a folder or a packed file, not ${quote(path)}`,
    );
  }
  const definition = found.isDirectory
    ? await readAssignmentFolder(path, options, host.lifetime)
    : readPacked(path);
  checkExercise(definition);
  options.explain?.(describeExercise(definition));
  return definition;
}

export async function openAssignment(
  text: string,
  options: OpenOptions,
  host: ProcessHost,
): Promise<Assignment> {
  return builtIn(text) ??
    { ...assignmentFrom(await openDefinition(text, options, host)), path: text };
}
