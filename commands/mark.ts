import { join } from "node:path";
import { choiceArg } from "../lib/core/args.ts";
import { UserError } from "../lib/core/errors.ts";
import { ignoreClosedStdout } from "../lib/hosts/closed_stdout.ts";
import { isWithin, realPathOf } from "../lib/hosts/files.ts";
import { writeReports } from "../lib/desk/reports.ts";
import { LAYOUT_NAMES } from "../lib/marking/intake/layouts.ts";
import { judgingFlags } from "../lib/marking/folder/remembered_flags.ts";
import { openClassRecord } from "../lib/marking/folder/upgrade.ts";
import { markClass } from "../lib/marking/mark_class.ts";
import { checkMachine } from "../lib/judge/check_machine.ts";
import { methodKey, workerSetup } from "../lib/judge/setup.ts";
import { JudgeWorkers } from "../lib/judge/workers.ts";
import { judgingOf, openAssignment } from "./assignment.ts";
import { command, JOBS_FLAG, jobsArg, TIMEOUT_FLAG } from "./command.ts";
import { WORKER_URL } from "./judge_worker.ts";

const MANUAL = {
  name: "mark",
  summary:
    "Builds, judges and marks a class, from the course site's download or a folder of work.\n" +
    "ASSIGNMENT is rpsls, bomber, or a folder with a model solution. The class remembers\n" +
    "--due, --times, --rubric, --starter, --adapters, --build, --exec and --timeout, until given\n" +
    'as "none". It keeps a copy of all work, so a class that is marked needs no SUBMISSIONS.',
  usage: ["ASSIGNMENT [SUBMISSIONS] [FLAGS]", "ASSIGNMENT --print-rubric"],
  flags: {
    "out": { value: "FOLDER", help: "where the marks go (marks)" },
    "due": { value: '"TIME"', help: 'take points off for work after it, as in "2026-10-09 23:59"' },
    "times": { value: "FILE", help: "a sheet of who submitted when, such as Moodle's worksheet" },
    "add": { help: "SUBMISSIONS is of a few students, or one student's own work" },
    "remove": { value: "NAME", help: "take out a student's added work, a student, or a download" },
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
  example: 'parcel download.zip --due "2026-10-09 23:59"',
} as const;

export const run = command(MANUAL, async ({ positionals, flags }, host) => {
  const [name, submissions, ...extra] = positionals;
  const usage = `as in: mark ${MANUAL.example}`;
  if (name === undefined) throw new UserError(`name the assignment and the submissions, ${usage}`);
  const { out = "marks" } = flags;
  const earlier = openClassRecord(out);
  const judging = judgingOf(judgingFlags(flags, earlier?.settings));
  if (flags["print-rubric"]) {
    const { rubric } = await openAssignment(name, judging, host);
    return host.write(`${JSON.stringify(rubric, null, 2)}\n`);
  }
  if (extra.length > 0 || (submissions === undefined && (!earlier || flags.add))) {
    throw new UserError(`name one folder or zip of submissions, ${usage}`);
  }
  if (submissions !== undefined) {
    const [given, written] = [submissions, out].map((path) => realPathOf(path));
    if (
      isWithin(written, given) ||
      ["students", "attempts"].some((each) => isWithin(given, join(written, each)))
    ) {
      throw new UserError(`--out ${out} would write among the submissions; name another folder`);
    }
  }
  if (Deno.build.os !== "linux") throw new UserError("marking needs Linux; on Windows, use WSL");
  const output = ignoreClosedStdout(host);
  const jobs = jobsArg(flags.jobs);
  const layout = flags.layout === undefined
    ? undefined
    : choiceArg("--layout", flags.layout, LAYOUT_NAMES);
  const assignment = await openAssignment(name, { ...judging, explain: output.write }, host);
  async function openJudge(): Promise<JudgeWorkers> {
    const isSandboxed = !flags["no-sandbox"];
    const setup = workerSetup({ assignment, judging, isSandboxed, submissions, out });
    await checkMachine(setup, host.lifetime);
    return new JudgeWorkers(WORKER_URL, setup, await methodKey(setup, WORKER_URL));
  }
  const options = { assignment, submissions, out, jobs, layout, isAdding: flags.add };
  await markClass({ ...flags, ...options, openJudge, writeReports }, output);
});
