// Builds a submission: the marker's command, else its Makefile, else its sources.

import { posix } from "node:path";
import type { Brief } from "../assignment.ts";
import { outcome } from "../results.ts";
import { stemOf } from "../sources.ts";
import { type Built, failedBuild, messageOf } from "./built.ts";
import { compileAll, type Plan } from "./compile.ts";
import { missingFunctions } from "./demands.ts";
import { binariesIn, type Binary, hasMain, readUnit, type Unit } from "./objects.ts";
import { checkPython } from "./python.ts";
import { type Makefile, type Source, startsProgram, type Survey } from "./survey.ts";
import type { Workshop } from "./workshop.ts";

const MOST_BINARIES = 60;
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

function planOf({ survey, brief }: Job, sources: readonly Source[]): Plan {
  return { sources, headerFolders: survey.headerFolders, functions: brief.functions };
}

function isMadeFrom(unit: Unit, { path }: Source): boolean {
  return unit.sources.some((name) => stemOf(name) === stemOf(path));
}

/** The game among the programs that a build made. After a failure, only a sure one will do. */
async function findProgram(
  { workshop, survey, brief }: Job,
  isSure: boolean,
): Promise<Binary | undefined> {
  const programs = binariesIn(workshop).filter(({ isProgram }) => isProgram).slice(
    0,
    MOST_BINARIES,
  );
  const named = programs.find(({ path }) =>
    stemOf(path).toLowerCase() === brief.program.toLowerCase()
  );
  if (named) return named;
  let nameless: Binary | undefined;
  for (const program of programs) {
    const unit = await readUnit(workshop, program.path);
    const start = survey.sources.find((source) =>
      isMadeFrom(unit, source) && startsProgram(source)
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

/** The objects of a program that someone else's command built, if they can be had. */
export async function unitsOf(job: Job, program: string): Promise<readonly Unit[] | undefined> {
  const { workshop, survey, brief } = job;
  const whole = await readUnit(workshop, program);
  // An assembled file leaves no name in a program, and a stripped program has none at all.
  const named = survey.sources.filter((source) =>
    whole.sources.includes(posix.basename(source.path))
  );
  const possible = survey.sources.filter((each) => named.includes(each) || each.language === "arm");
  const linked = possible.some(startsProgram) ? possible : survey.sources;

  const objects = binariesIn(workshop).filter(({ isProgram }) => !isProgram).slice(
    0,
    MOST_BINARIES,
  );
  const left: Unit[] = [];
  for (const { path } of objects) {
    const unit = await readUnit(workshop, path);
    const source = named.find((each) => isMadeFrom(unit, each));
    if (source) left.push({ ...unit, path: source.path });
  }
  // An optimiser can dissolve a function, so a missing one is looked for in objects of our own.
  const isWhole = left.length === linked.length && left.filter(hasMain).length === 1;
  if (isWhole && missingFunctions(left, brief).length === 0) return left;

  const entry = linked.find(startsProgram) ?? linked[0];
  if (!entry) return undefined;
  const compiled = await compileAll(
    workshop,
    planOf(job, [entry, ...linked.filter((each) => each !== entry)]),
  );
  return "units" in compiled ? compiled.units : undefined;
}
