import { join } from "node:path";
import { ASSIGNMENTS } from "../assignments/all.ts";
import { choiceArg } from "../lib/core/args.ts";
import { UserError } from "../lib/core/errors.ts";
import { ignoreClosedStdout } from "../lib/hosts/closed_stdout.ts";
import { inspect, isWithin, realPathOf } from "../lib/hosts/files.ts";
import type { Assignment } from "../lib/marking/assignment.ts";
import { readRubric } from "../lib/marking/grading/rubric.ts";
import { markClass } from "../lib/marking/run/mark_class.ts";
import { serveJobs } from "../lib/marking/run/workers.ts";
import { execWords } from "../lib/process/command.ts";
import { command, JOBS_FLAG, jobsArg, TIMEOUT_FLAG, timeoutArg } from "./command.ts";

const MANUAL = {
  name: "mark",
  summary:
    "Builds, referees and marks a class: a folder or zip with one submission for each student.",
  usage: ["GAME SUBMISSIONS [FLAGS]", "GAME --print-rubric"],
  flags: {
    "out": { value: "FOLDER", help: "where the marks go (marks)" },
    "rubric": { value: "FILE", help: "your own points, as JSON" },
    "print-rubric": { help: "print the usual rubric, to start your own from" },
    "adapters": {
      value: "FOLDER",
      help: "holds STUDENT.json for an odd program (adapters, in --out)",
    },
    "build": { value: '"SHELL LINE"', help: "how to build each submission" },
    "exec": { value: '"CMD ARGS"', help: "how to start each one" },
    "timeout": TIMEOUT_FLAG,
    "jobs": JOBS_FLAG,
    "no-sandbox": { help: "run students' code with all your own rights" },
  },
  example: "rpsls submissions --out marks",
} as const;

function assignmentNamed(text: string): Assignment {
  const chosen = choiceArg("the game", text, ASSIGNMENTS.map(({ name }) => name));
  return ASSIGNMENTS.find(({ name }) => name === chosen)!;
}

export const run = command(MANUAL, async ({ positionals, flags }, host) => {
  const [name, submissions, ...extra] = positionals;
  const usage = `as in: mark ${MANUAL.example}`;
  if (name === undefined) throw new UserError(`name the game and the submissions, ${usage}`);
  const assignment = assignmentNamed(name);
  if (flags["print-rubric"]) return host.write(`${JSON.stringify(assignment.rubric, null, 2)}\n`);
  if (submissions === undefined || extra.length > 0) {
    throw new UserError(`name one folder or zip of submissions, ${usage}`);
  }
  const { out = "marks", adapters = join(out, "adapters"), build, exec } = flags;
  const [given, written] = [submissions, out].map((path) => realPathOf(path));
  if (isWithin(written, given) || isWithin(given, join(written, "students"))) {
    throw new UserError(`--out ${out} would write among the submissions; name another folder`);
  }
  if (flags.adapters && !inspect(adapters)?.isDirectory) {
    throw new UserError(
      `--adapters must be a folder of STUDENT.json files, and ${adapters} is none`,
    );
  }
  if (Deno.build.os !== "linux") throw new UserError("marking needs Linux; on Windows, use WSL");
  await markClass({
    assignment,
    submissions,
    out,
    adapters,
    rubric: readRubric(flags.rubric, assignment.rubric, assignment.checks.map(({ id }) => id)),
    judging: {
      build,
      exec: exec ? execWords(exec) : undefined,
      timeoutSeconds: timeoutArg(flags.timeout),
    },
    jobs: jobsArg(flags.jobs),
    isSandboxed: !flags["no-sandbox"],
    workerUrl: import.meta.url,
  }, ignoreClosedStdout(host));
});

// Each worker starts from this module too.
if (import.meta.main) serveJobs((name) => assignmentNamed(name as string));
