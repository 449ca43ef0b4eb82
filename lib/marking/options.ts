// The command line of `mark`, and the files that it names.

import { readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { choiceArg, readArgs, wholeArg } from "../core/args.ts";
import { causeOf, UserError } from "../core/errors.ts";
import type { Manual } from "../core/program.ts";
import { USUAL_TIMEOUT_SECONDS } from "../process/timeout.ts";
import { execWords } from "../process/command.ts";
import { inspect, isPresent, isWithin, readFile } from "../hosts/files.ts";
import { readAdapter } from "../referee/driven_program.ts";
import { type Assignment, type Assignments, checksOf } from "./assignment.ts";
import type { Student } from "./intake/class.ts";
import { parseRubric, type Rubric } from "./rubric.ts";
import type { Method } from "./run/judge.ts";

const LONGEST_TIMEOUT = 600;

const FLAGS = {
  "out": { value: "FOLDER", help: "where the marks go (marks)" },
  "rubric": { value: "FILE", help: "your own points, as JSON" },
  "print-rubric": { help: "print the usual rubric, to start your own from" },
  "adapters": {
    value: "FOLDER",
    help: "holds STUDENT.json for an odd program (adapters, in --out)",
  },
  "build": { value: '"SHELL LINE"', help: "how to build each submission" },
  "exec": { value: '"CMD ARGS"', help: "how to start each one" },
  "timeout": {
    value: "SECONDS",
    help: `how long a program may take to answer (${USUAL_TIMEOUT_SECONDS})`,
  },
  "jobs": { value: "N", help: "how many to judge at once (one for each core)" },
  "no-sandbox": { help: "run students' code with all your own rights" },
} as const;

export const MANUAL: Manual = {
  name: "mark",
  summary:
    "Builds, referees and marks a class: a folder or zip with one submission for each student.",
  usage: ["GAME SUBMISSIONS [FLAGS]", "GAME --print-rubric"],
  flags: FLAGS,
  example: "rpsls submissions --out marks",
};

export interface Options {
  readonly assignment: Assignment;
  readonly submissions: string;
  readonly out: string;
  readonly adapters: string;
  readonly rubric: Rubric;
  readonly method: Method;
  readonly jobs: number;
  readonly isSandboxed: boolean;
}

function readRubric(path: string | undefined, assignment: Assignment): Rubric {
  const ids = Object.keys(checksOf(assignment));
  if (path === undefined) return parseRubric(assignment.rubric, ids, "of the assignment");
  const bytes = readFile(path, 1);
  if (!bytes) throw new UserError(`cannot read the rubric ${path}: there is no such file`);
  try {
    return parseRubric(JSON.parse(new TextDecoder().decode(bytes)), ids, path);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`the rubric ${path} is not JSON: ${causeOf(error)}`);
  }
}

/** Where a path leads, though its last parts may not exist yet. */
function realPlace(path: string): string {
  return isPresent(path)
    ? realpathSync(path)
    : join(realPlace(dirname(resolve(path))), basename(path));
}

export async function readOptions(
  args: readonly string[],
  assignments: Assignments,
): Promise<Options | { readonly rubricOf: Assignment }> {
  const { positionals: [game, submissions, ...extra], flags } = await readArgs(args, FLAGS);
  const usage = `as in: mark ${MANUAL.example}`;
  if (game === undefined) throw new UserError(`name the game and the submissions, ${usage}`);
  const assignment = assignments.get(choiceArg("the game", game, [...assignments.keys()]))!;
  if (flags["print-rubric"]) return { rubricOf: assignment };
  if (submissions === undefined || extra.length > 0) {
    throw new UserError(`name one folder or zip of submissions, ${usage}`);
  }
  const { out = "marks", adapters = join(out, "adapters"), build, exec, timeout, jobs } = flags;
  const [given, written] = [submissions, out].map(realPlace);
  if (isWithin(written, given) || isWithin(given, join(written, "students"))) {
    throw new UserError(`--out ${out} would write among the submissions; name another folder`);
  }
  if (flags.adapters && !inspect(adapters)?.isDirectory) {
    throw new UserError(
      `--adapters must be a folder of STUDENT.json files, and ${adapters} is none`,
    );
  }
  const timeoutSeconds = timeout ? wholeArg("--timeout", timeout, 1) : USUAL_TIMEOUT_SECONDS;
  if (timeoutSeconds > LONGEST_TIMEOUT) {
    throw new UserError(`--timeout must be at most ${LONGEST_TIMEOUT}`);
  }
  return {
    assignment,
    submissions,
    out,
    adapters,
    rubric: readRubric(flags.rubric, assignment),
    method: { build, exec: exec ? execWords(exec) : undefined, timeoutSeconds },
    jobs: jobs ? wholeArg("--jobs", jobs, 1) : navigator.hardwareConcurrency,
    isSandboxed: !flags["no-sandbox"],
  };
}

/** Each student's adapter. A wrong one stops the run before it starts. */
export function readAdapters(
  { adapters: folder, assignment }: Options,
  students: readonly Student[],
  warn: (message: string) => void,
): Map<Student, object> {
  const found = new Map<Student, object>();
  if (!inspect(folder)?.isDirectory) return found;
  for (const file of readdirSync(folder).filter((name) => /^[^.].*\.json$/is.test(name)).sort()) {
    const stem = file.slice(0, -".json".length).normalize();
    const student = students.find((each) => each.name === stem || each.folder === stem) ??
      students.find(({ name }) => name.toLowerCase() === stem.toLowerCase());
    if (student) found.set(student, readAdapter(join(folder, file), assignment.referee));
    else warn(`The adapter ${join(folder, file)} is named for no student.`);
  }
  return found;
}
