// The objects of a program that a Makefile or the marker's command built.

import { posix } from "node:path";
import { type Job, planOf } from "./build.ts";
import { compileAll } from "./compile.ts";
import { missingFunctions } from "../code_checks.ts";
import { binariesIn, hasMain, isMadeFrom, readUnit, type Unit } from "./objects.ts";
import { type Source, startsProgram } from "./source_tree.ts";

async function sourcesOf(
  { workshop, survey: { sources } }: Job,
  program: string,
): Promise<readonly Source[]> {
  const { sources: names } = await readUnit(workshop, program);
  // An assembled file leaves no name in a program, and a stripped program has none at all.
  const possible = sources
    .filter(({ path, language }) => names.includes(posix.basename(path)) || language === "arm");
  return possible.some(startsProgram) ? possible : sources;
}

async function leftByBuild({ workshop }: Job, sources: readonly Source[]): Promise<Unit[]> {
  const left: Unit[] = [];
  for (const { path } of binariesIn(workshop).filter(({ isProgram }) => !isProgram)) {
    const unit = await readUnit(workshop, path);
    const source = sources.find((each) => isMadeFrom(unit, each.path));
    if (source) left.push({ ...unit, path: source.path });
  }
  return left;
}

/** Each has its source's path. There are none if the sources do not compile by themselves. */
export async function unitsOf(job: Job, program: string): Promise<readonly Unit[] | undefined> {
  const sources = await sourcesOf(job, program);
  const left = await leftByBuild(job, sources);
  const isWhole = left.length === sources.length && left.filter(hasMain).length === 1;
  // An optimiser can dissolve a function, so a missing one is looked for in objects of our own.
  if (isWhole && missingFunctions(left, job.brief).length === 0) return left;

  const entry = sources.find(startsProgram) ?? sources.at(0);
  if (!entry || entry.language === "python") return undefined;
  const plan = planOf(job, [entry, ...sources.filter((each) => each !== entry)]);
  const compiled = await compileAll(job.workshop, plan);
  return "units" in compiled ? compiled.units : undefined;
}
