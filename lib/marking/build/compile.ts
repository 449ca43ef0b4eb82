// Builds the program with no Makefile: each source becomes an object, and those that it needs are linked.

import { join, posix } from "node:path";
import { defines, hasMain, type ObjectFile, readObject } from "./objects.ts";
import { type Source, startsProgram } from "./source_tree.ts";
import type { BuildFolder, ToolRun } from "./build_folder.ts";

const MOST_SOURCES = 60;
/** What compilers allowed until lately, and a student's own may still. */
const LENIENT = [
  "-std=gnu17",
  "-fcommon",
  "-Wno-error=implicit-function-declaration",
  "-Wno-error=implicit-int",
  "-Wno-error=int-conversion",
  "-Wno-error=incompatible-pointer-types",
];
const PROGRAM = ".reprise-program";

export interface Compiled {
  readonly program: string;
  /** The objects that were linked, each with its source's path. */
  readonly units: readonly ObjectFile[];
}

export interface CompilePlan {
  /** The entry comes first. */
  readonly sources: readonly Source[];
  readonly headerFolders: readonly string[];
  /** Functions to link in, even if nothing calls them. */
  readonly functions: readonly string[];
}

function usesMacros({ language, path, text }: Source): boolean {
  return language === "arm" && (/\.asm$/i.test(path) || /^[ \t]*define\(/m.test(text));
}

/** Each tool runs beside its source, where the student ran it. */
function compile(
  folder: BuildFolder,
  source: Source,
  object: string,
  plan: CompilePlan,
): Promise<ToolRun> {
  const within = posix.dirname(source.path);
  const name = posix.basename(source.path).replace(/^[-@]/, "./$&");
  const output = ["-o", join(folder.path, object)];
  const compiler = folder.require(source.language === "c++" ? "g++" : "gcc");
  if (usesMacros(source)) {
    const script = `${folder.require("m4")} "$0" > "$0.s" && ${compiler} -c "$0.s" "$@"`;
    return folder.run(["sh", "-c", script, name, ...output], within);
  }
  const includes = plan.headerFolders.map((path) => join(folder.path, path))
    .flatMap((folder) => ["-iquote", folder, "-idirafter", folder]);
  const flags = source.language === "c" ? [...LENIENT, "-x", "c"] : [];
  return folder.run([compiler, ...flags, ...includes, "-c", name, ...output], within);
}

function offers(unit: ObjectFile, name: string): boolean {
  return unit.defined.some((symbol) => symbol.isPublic && symbol.name === name);
}

/** The objects of the first one's program, as a linker would pick them from a library. */
function needed(units: readonly ObjectFile[], functions: readonly string[]): ObjectFile[] {
  // The first may only have looked like a start, as with a `main` that is switched off.
  const calls = (unit: ObjectFile): boolean => unit.wanted.some((name) => offers(units[0], name));
  const start = units.find((unit) => hasMain(unit) && (unit === units[0] || calls(unit)));
  const spare = units.filter((unit) => !hasMain(unit));
  const chosen: ObjectFile[] = [];
  const isOffered = (name: string): boolean => chosen.some((unit) => offers(unit, name));
  function take(unit?: ObjectFile): void {
    if (!unit) return;
    chosen.push(unit);
    for (const name of unit.wanted) {
      if (!isOffered(name)) take(spare.find((other) => offers(other, name)));
    }
  }
  take(start ?? units[0]);
  const fits = (unit: ObjectFile): boolean =>
    !unit.defined.some(({ name, isPublic }) => isPublic && isOffered(name));
  for (const name of functions) {
    if (chosen.some((unit) => defines(unit, name))) continue;
    take(spare.find((unit) => defines(unit, name) && fits(unit)));
  }
  return chosen;
}

/** The program, or the run of the tool that best explains why there is none. */
export async function compileAll(
  folder: BuildFolder,
  plan: CompilePlan,
): Promise<Compiled | ToolRun> {
  const [entry] = plan.sources;
  const languages = ["c", "c++", ...folder.forArm ? ["arm"] : []];
  const sources = plan.sources.filter((source) =>
    languages.includes(source.language) &&
    (!startsProgram(source) || posix.dirname(source.path) === posix.dirname(entry.path))
  );
  const made: ObjectFile[] = [];
  const sourceOf = new Map<string, Source>();
  let failure: ToolRun | undefined;
  for (const [index, source] of sources.slice(0, MOST_SOURCES).entries()) {
    const object = `.reprise-${index}.o`;
    sourceOf.set(object, source);
    const ran = await compile(folder, source, object, plan);
    if (ran.ok) made.push(await readObject(folder, object));
    else if (source === entry || ran.stopped) return ran;
    else if (!startsProgram(source)) failure ??= ran;
  }
  const units = needed(made, plan.functions);
  const objects = units.map(({ path }) => path);
  const isCpp = objects.some((object) => sourceOf.get(object)!.language === "c++");
  const flags = ["-o", PROGRAM, "-lm", ...defines(units[0], "_start") ? ["-nostartfiles"] : []];
  const ran = await folder.run([folder.require(isCpp ? "g++" : "gcc"), ...objects, ...flags]);
  const nameOf = (object: string): string => sourceOf.get(object)?.path ?? object;
  if (!ran.ok) {
    return failure ?? { ...ran, output: ran.output.replace(/\.reprise-\d+\.o/g, nameOf) };
  }
  return { program: PROGRAM, units: units.map((unit) => ({ ...unit, path: nameOf(unit.path) })) };
}
