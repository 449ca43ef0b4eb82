// Builds a submission: the marker's command, else its Makefile, else its sources.

import { posix } from "node:path";
import type { Brief } from "../assignment.ts";
import { outcome } from "../judgement.ts";
import { stemOf } from "../file_kinds.ts";
import { type Built, failedBuild, messageOf } from "./failure.ts";
import { compileAll, type Plan } from "./compile.ts";
import { binariesIn, type Binary, isMadeFrom, readUnit } from "./objects.ts";
import { checkPython } from "./python.ts";
import { type Makefile, type Source, startsProgram, type Survey } from "./source_tree.ts";
import type { Workshop } from "./build_folder.ts";

const GAME_TARGET = /^(?:[\w.-]+ +)*game(?: +[\w.-]+)* *:(?!=)/m;

export interface Job {
  readonly workshop: Workshop;
  readonly survey: Survey;
  readonly brief: Brief;
}

/** The folder in which the student would have built. */
export function homeOf({ makefile, entry }: Survey): string {
  return posix.dirname((makefile ?? entry)?.path ?? ".");
}

export function planOf({ survey, brief }: Job, sources: readonly Source[]): Plan {
  return { sources, headerFolders: survey.headerFolders, functions: brief.functions };
}

/** The game among the programs that a build made. After a failure, only a sure one will do. */
async function findProgram(
  { workshop, survey, brief }: Job,
  isSure: boolean,
): Promise<Binary | undefined> {
  const programs = binariesIn(workshop).filter(({ isProgram }) => isProgram);
  const named = programs.find(({ path }) =>
    stemOf(path).toLowerCase() === brief.program.toLowerCase()
  );
  if (named) return named;
  let nameless: Binary | undefined;
  for (const program of programs) {
    const unit = await readUnit(workshop, program.path);
    const start = survey.sources.find((source) =>
      isMadeFrom(unit, source.path) && startsProgram(source)
    );
    if (start && (start === survey.entry || survey.rivals.includes(start))) return program;
    if (!start && stemOf(program.path) !== "bit") nameless ??= program;
  }
  return isSure ? undefined : nameless;
}

async function fromSources(job: Job): Promise<Built> {
  const { workshop, survey: { entry, sources } } = job;
  if (entry?.language === "python") return await checkPython(workshop, entry.path);
  if (!entry || entry.language === "java") {
    return { outcome: outcome("unread", "It holds no C, C++, ARMv8 or Python source.") };
  }
  const compiled = await compileAll(workshop, planOf(job, sources));
  if ("ok" in compiled) return failedBuild("Compiling it", compiled);
  const { program: path, units } = compiled;
  const summary = `It compiles from ${units.map((unit) => unit.path).join(", ")}.`;
  return { outcome: outcome("pass", summary), program: { path, isArm: workshop.forArm }, units };
}

async function withMake(job: Job, makefile: Makefile): Promise<Built> {
  const target = GAME_TARGET.test(makefile.text) ? ["game"] : [];
  const what = `"${["make", ...target].join(" ")}"`;
  // Nothing is taken to be up to date, and another part's failure does not stop the game's build.
  const flags = ["--always-make", "--keep-going", "-f", posix.basename(makefile.path)];
  const ran = await job.workshop.run(
    [job.workshop.require("make"), ...flags, ...target],
    homeOf(job.survey),
  );
  const program = await findProgram(job, !ran.ok);
  if (program && ran.ok) {
    return { outcome: outcome("pass", `${what} builds ${program.path}.`), program };
  }
  if (program && !ran.stopped) {
    const summary = `${what} builds ${program.path}, but ends with an error.`;
    return { outcome: outcome("note", summary, messageOf(ran)), program };
  }
  const failed = failedBuild(what, ran);
  // The Makefile may suit the student's own compiler, so the game is still played if it can be.
  const direct = program ? { ...failed, program } : ran.stopped ? failed : await fromSources(job);
  if (!direct.program) return ran.ok ? direct : failed;
  const problem = ran.ok ? `${what} makes none.` : failed.outcome.summary;
  const summary = `The game was built and played, but not by its Makefile alone. ${problem}`;
  return { ...failed, ...direct, outcome: outcome("unread", summary, messageOf(ran)) };
}

async function withCommand(job: Job, command: string): Promise<Built> {
  const ran = await job.workshop.run(["sh", "-c", command], homeOf(job.survey));
  if (!ran.ok) return failedBuild("The marker's build command", ran);
  const { entry } = job.survey;
  const script = entry?.language === "python" ? { path: entry.path, isArm: false } : undefined;
  const program = await findProgram(job, false) ?? script;
  return { outcome: outcome("pass", "The marker's build command succeeds."), program };
}

/** Throws `MissingTool` if this machine cannot try. */
export function build(job: Job, command?: string): Promise<Built> {
  if (job.workshop.forArm) job.workshop.require("gcc");
  if (command !== undefined) return withCommand(job, command);
  const { makefile, entry } = job.survey;
  return makefile && entry?.language !== "python" ? withMake(job, makefile) : fromSources(job);
}
