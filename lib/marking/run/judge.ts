// Builds one submission, reads its objects, and has the referee play it.

import { join } from "node:path";
import { causeOf } from "../../core/errors.ts";
import { refereeProgram } from "../../referee/driven_program.ts";
import { details } from "../../report/details.ts";
import type { Assignment } from "../assignment.ts";
import { build, type Job } from "../build/build.ts";
import type { Built } from "../build/failure.ts";
import { judgeDemands } from "../code_checks.ts";
import { survey } from "../build/source_tree.ts";
import { MissingTool } from "../build/toolchain.ts";
import { unitsOf } from "../build/linked_objects.ts";
import { type Premises, Workshop, writeFiles } from "../build/build_folder.ts";
import type { Gathered } from "../intake/submission.ts";
import { allUnread, type Outcome, outcome, type Result } from "../judgement.ts";
import { type Start, startOf } from "../build/start.ts";

/** What the marker asked for, which is the same for every student. */
export interface Method {
  readonly build?: string;
  readonly exec?: readonly string[];
  readonly timeoutSeconds: number;
}

export interface Submission extends Gathered {
  readonly adapter?: object;
}

type Outcomes = Record<string, Outcome>;

async function readDemands(job: Job, { program, units }: Built): Promise<Outcomes> {
  const open = (why: string): Outcomes => allUnread(job.brief.demands, why);
  const language = job.survey.entry?.language;
  if (language === "python" || language === "java") {
    return open("Only compiled C or assembly can be read for this.");
  }
  if (!program) return open("There is no built program to read.");
  const found = units ?? await unitsOf(job, program.path);
  if (!found) return open("Its sources compile only in its own build, so they could not be read.");
  return judgeDemands(found, job.brief);
}

async function play(
  { workshop: { folder, premises } }: Job,
  { referee }: Assignment,
  { command, files }: Start,
  entry: { adapter?: object; timeoutSeconds: number },
): Promise<Outcomes> {
  const { scratch, sandbox, view, lifetime } = premises;
  writeFiles(join(scratch, "files"), files);
  const confine = sandbox?.confine({ ...view, readable: [...view.readable ?? [], folder] });
  const report = await refereeProgram(referee, {
    ...entry,
    command,
    confine,
    files: join(scratch, "files"),
  }, lifetime);
  return Object.fromEntries(report.checks.map((check) => [
    check.id,
    outcome(check.verdict, check.summary, ...details(check)),
  ]));
}

export async function judgeSubmission(
  { files, remarks, adapter }: Submission,
  assignment: Assignment,
  method: Method,
  premises: Premises,
): Promise<Result> {
  const { brief, referee } = assignment;
  const found = survey(files, brief);
  const job = { workshop: new Workshop(premises, files, found.forArm), survey: found, brief };
  let isProvisional = false;

  /** Whatever stops a stage leaves its checks open, and the other stages still count. */
  async function stage(ids: readonly string[], work: () => Promise<Outcomes>): Promise<Outcomes> {
    try {
      return await work();
    } catch (error) {
      isProvisional = true;
      const cause = error instanceof MissingTool
        ? error.message
        : `it could not be tried (${causeOf(error)})`;
      return allUnread(ids, `This is left open: ${cause}.`);
    }
  }

  let built: Built | undefined;
  const ofBuild = await stage(["build"], async () => {
    built = await build(job, method.build);
    isProvisional ||= built.lacksTool ?? false;
    return { build: built.outcome };
  });
  const made = built ?? { outcome: ofBuild.build };
  const ofCode = await stage(brief.demands, () => readDemands(job, made));
  const played = referee.checks.map(({ id }) => id);
  const ofPlay = await stage(played, async () => {
    const canRun = built && built.outcome.verdict !== "fail" && (built.program || !built.lacksTool);
    const start = canRun ? startOf(job, made, files, method.exec) : undefined;
    if (!start) return allUnread(played, "There is no built program to play.");
    return await play(job, assignment, start, { adapter, timeoutSeconds: method.timeoutSeconds });
  });

  const rivals = found.rivals.slice(0, 3).map(({ path }) => path).join(", ");
  const choice = rivals && !method.exec
    ? [`It holds several games. ${found.entry!.path} was judged, not ${rivals}.`]
    : [];
  return {
    outcomes: { ...ofBuild, ...ofCode, ...ofPlay },
    remarks: [...remarks, ...choice],
    isProvisional,
  };
}
