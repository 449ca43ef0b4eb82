import { join } from "node:path";
import { choiceArg } from "../lib/core/args.ts";
import { UserError } from "../lib/core/errors.ts";
import { ignoreClosedStdout } from "../lib/hosts/closed_stdout.ts";
import { inspect, isWithin, realPathOf } from "../lib/hosts/files.ts";
import { writeReports } from "../lib/desk/reports.ts";
import { LAYOUT_NAMES } from "../lib/marking/intake/layouts.ts";
import { markClass } from "../lib/marking/mark_class.ts";
import { serveJobs } from "../lib/judge/workers.ts";
import { execWords } from "../lib/driver/command.ts";
import { assignmentFrom, openAssignment } from "./assignment.ts";
import { command, JOBS_FLAG, jobsArg, TIMEOUT_FLAG, timeoutArg } from "./command.ts";

const MANUAL = {
  name: "mark",
  summary:
    "Builds, judges and marks a class, from the course site's download or a folder of work.\n" +
    "ASSIGNMENT is rpsls, bomber, or a folder with a model solution. The class remembers\n" +
    '--due, --times, --rubric and --starter, until one is given as "none".',
  usage: ["ASSIGNMENT SUBMISSIONS [FLAGS]", "ASSIGNMENT --print-rubric"],
  flags: {
    "out": { value: "FOLDER", help: "where the marks go (marks)" },
    "due": { value: '"TIME"', help: 'take points off for work after it, as in "2026-10-09 23:59"' },
    "times": { value: "FILE", help: "a sheet of who submitted when, such as Moodle's worksheet" },
    "add": { help: "add these few to the class, and leave the others as they are" },
    "remove": { value: "NAME", help: "take out someone who was added by mistake" },
    "layout": { value: "NAME", help: LAYOUT_NAMES.join(", ") },
    "starter": {
      value: "FOLDER",
      help: "the code that you handed out, which is no sign of copying",
    },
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
  example: 'rpsls download.zip --due "2026-10-09 23:59"',
} as const;

export const run = command(MANUAL, async ({ positionals, flags }, host) => {
  const [name, submissions, ...extra] = positionals;
  const usage = `as in: mark ${MANUAL.example}`;
  if (name === undefined) throw new UserError(`name the assignment and the submissions, ${usage}`);
  const timeoutSeconds = timeoutArg(flags.timeout);
  if (flags["print-rubric"]) {
    const { rubric } = await openAssignment(name, { timeoutSeconds }, host);
    return host.write(`${JSON.stringify(rubric, null, 2)}\n`);
  }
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
  const { due, times, rubric, starter, layout, remove } = flags;
  const output = ignoreClosedStdout(host);
  await markClass({
    ...{ submissions, out, adapters, due, times, rubric, starter, remove },
    layout: layout === undefined ? undefined : choiceArg("--layout", layout, LAYOUT_NAMES),
    isAdding: !!flags.add,
    judging: { build, exec: exec ? execWords(exec) : undefined, timeoutSeconds },
    jobs: jobsArg(flags.jobs),
    isSandboxed: !flags["no-sandbox"],
    workerUrl: import.meta.url,
    writeReports,
    assignment: await openAssignment(name, { timeoutSeconds, explain: output.write }, host),
  }, output);
});

// Each worker starts from this module too.
if (import.meta.main) serveJobs(assignmentFrom);
