// The objects of a program that a Makefile or another command built.

import { planOf, type Project } from "../../build/build.ts";
import { compileAll } from "./compile.ts";
import {
  type Binary,
  hasMain,
  isMadeFrom,
  type LinkSymbol,
  missingFunctions,
  type ObjectFile,
  plainName,
} from "./objects.ts";
import { type Source, startsProgram } from "../../build/source_tree.ts";

function leftByBuild(binaries: readonly Binary[], sources: readonly Source[]): ObjectFile[] {
  return binaries.filter(({ isProgram }) => !isProgram).flatMap((unit) => {
    const source = sources.find(({ path }) => isMadeFrom(unit, path));
    return source ? [{ ...unit, path: source.path }] : [];
  });
}

async function compiledAgain(
  project: Project,
  sources: readonly Source[],
  wanted: readonly string[],
): Promise<readonly ObjectFile[]> {
  const entry = sources.find(startsProgram) ?? sources.at(0);
  if (!entry) return [];
  const plan = planOf(project, [entry, ...sources.filter((each) => each !== entry)]);
  const compiled = await compileAll(project.folder, {
    ...plan,
    functions: [...plan.functions, ...wanted],
  });
  return "units" in compiled ? compiled.units : [];
}

function exportsOf(symbols: readonly LinkSymbol[]): string[] {
  return symbols.filter(({ isPublic, isWeak }) => isPublic && !isWeak).map(plainName);
}

/** Each has its source's path. There are none unless they are known to be the program's own. */
export async function linkedObjects(
  project: Project,
  program: Binary,
  binaries: readonly Binary[],
): Promise<readonly ObjectFile[] | undefined> {
  // An assembled file leaves no name in a program.
  const sources = project.tree.sources
    .filter(({ path, language }) => isMadeFrom(program, path) || language === "arm");
  const left = leftByBuild(binaries, sources);
  const isWhole = left.length === sources.length && left.filter(hasMain).length === 1;
  const own = exportsOf(program.defined.filter(({ place }) => place && !/^[/.]/.test(place)));
  // An optimiser can dissolve a function, so a missing one is looked for in objects of our own.
  const units = isWhole && missingFunctions(left, project.hints.functions).length === 0
    ? left
    : await compiledAgain(project, sources, own);
  const inProgram = new Set(program.defined.map(plainName));
  const linked = units.filter(({ defined }) =>
    exportsOf(defined).some((name) => inProgram.has(name))
  );
  // Its own build may have had other flags or files than ours, and so other code.
  const inObjects = exportsOf(linked.flatMap(({ defined }) => defined));
  const agree = inObjects.every((name) => inProgram.has(name)) &&
    own.every((name) => inObjects.includes(name));
  return agree && linked.some(hasMain) ? linked : undefined;
}
