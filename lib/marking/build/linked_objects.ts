// The objects of a program that a Makefile or the marker's command built.

import { posix } from "node:path";
import { planOf, type Project } from "./build.ts";
import { compileAll } from "./compile.ts";
import {
  binariesIn,
  hasMain,
  isMadeFrom,
  missingFunctions,
  type ObjectFile,
  readObject,
} from "./objects.ts";
import { type Source, startsProgram } from "./source_tree.ts";

async function sourcesOf(
  { folder, tree: { sources } }: Project,
  program: string,
): Promise<readonly Source[]> {
  const { sources: names } = await readObject(folder, program);
  // An assembled file leaves no name in a program, and a stripped program has none at all.
  const possible = sources
    .filter(({ path, language }) => names.includes(posix.basename(path)) || language === "arm");
  return possible.some(startsProgram) ? possible : sources;
}

async function leftByBuild({ folder }: Project, sources: readonly Source[]): Promise<ObjectFile[]> {
  const left: ObjectFile[] = [];
  for (const { path } of binariesIn(folder).filter(({ isProgram }) => !isProgram)) {
    const unit = await readObject(folder, path);
    const source = sources.find((each) => isMadeFrom(unit, each.path));
    if (source) left.push({ ...unit, path: source.path });
  }
  return left;
}

/** Each has its source's path. There are none if the sources do not compile by themselves. */
export async function linkedObjects(
  project: Project,
  program: string,
): Promise<readonly ObjectFile[] | undefined> {
  const sources = await sourcesOf(project, program);
  const left = await leftByBuild(project, sources);
  const isWhole = left.length === sources.length && left.filter(hasMain).length === 1;
  // An optimiser can dissolve a function, so a missing one is looked for in objects of our own.
  if (isWhole && missingFunctions(left, project.hints.functions).length === 0) return left;

  const entry = sources.find(startsProgram) ?? sources.at(0);
  if (!entry || entry.language === "python") return undefined;
  const plan = planOf(project, [entry, ...sources.filter((each) => each !== entry)]);
  const compiled = await compileAll(project.folder, plan);
  return "units" in compiled ? compiled.units : undefined;
}
