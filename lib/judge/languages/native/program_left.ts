// Finds the program that a Makefile or another command built, and the objects that it is made of.

import { stemOf } from "../../file_kinds.ts";
import type { Program, Project, Source } from "../language.ts";
import { compileAll, startOf } from "./compile.ts";
import {
  binariesIn,
  type Binary,
  defines,
  hasMain,
  isMadeFrom,
  type LinkSymbol,
  type ObjectFile,
  plainName,
  unitsOf,
} from "./objects.ts";
import { startsProgram } from "../syntax.ts";

function leftByBuild(binaries: readonly Binary[], sources: readonly Source[]): ObjectFile[] {
  return binaries.filter(({ isProgram }) => !isProgram).flatMap((unit) => {
    const source = sources.find((each) => isMadeFrom(unit, each));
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
  const ordered = [entry, ...sources.filter((each) => each !== entry)];
  const functions = [...project.hints.functions, ...wanted];
  return (await compileAll(project, ordered, functions)).objects ?? [];
}

function exportsOf(symbols: readonly LinkSymbol[]): string[] {
  return symbols.filter(({ isPublic, isWeak }) => isPublic && !isWeak).map(plainName);
}

/** Each has its source's path. There are none unless they are known to be the program's own. */
async function linkedObjects(
  project: Project,
  program: Binary,
  binaries: readonly Binary[],
): Promise<readonly ObjectFile[] | undefined> {
  // An assembled file leaves no name in a program.
  const sources = project.tree.sources
    .filter((source) => isMadeFrom(program, source) || source.language.compiler?.isForArm);
  const left = leftByBuild(binaries, sources);
  const isWhole = left.length === sources.length && left.filter(hasMain).length === 1;
  const own = exportsOf(program.defined.filter(({ place }) => place && !/^[/.]/.test(place)));
  // An optimiser can dissolve a function, so a missing one is looked for in objects of our own.
  const hasAll = project.hints.functions.every((name) => left.some((unit) => defines(unit, name)));
  const units = isWhole && hasAll ? left : await compiledAgain(project, sources, own);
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

/** `isSure` rules out a program that is only the last one left. */
export async function programLeft(project: Project, isSure: boolean): Promise<Program | undefined> {
  const { tree, hints } = project;
  const binaries = await binariesIn(project);
  const programs = binaries.filter(({ isProgram }) => isProgram);
  const entryOf = (program: Binary): Source | undefined =>
    tree.sources.find((source) => isMadeFrom(program, source) && startsProgram(source));
  const likely = [tree.entry, ...tree.alternatives];
  const program =
    programs.find(({ path }) => stemOf(path).toLowerCase() === hints.program.toLowerCase()) ??
      programs.find((each) => entryOf(each) && likely.includes(entryOf(each))) ??
      programs.find((each) =>
        !isSure && !entryOf(each) && !hints.otherPrograms?.includes(stemOf(each.path))
      );
  return program && {
    ...startOf(project, program.path, program.isArm),
    entry: entryOf(program),
    async units() {
      const objects = await linkedObjects(project, program, binaries);
      return objects && unitsOf(project, objects);
    },
  };
}
