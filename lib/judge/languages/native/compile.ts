// Builds the program with no Makefile: each source becomes an object, and those that it needs are linked.

import { join, posix } from "node:path";
import { defines, hasMain, type ObjectFile, readObjects } from "./objects.ts";
import { type Source, startsProgram } from "../../build/source_tree.ts";
import type { BuildFolder, ToolRun } from "../../build/build_folder.ts";

const MOST_SOURCES = 60;
const PROGRAM = ".reprise-program";

export interface Compiled {
  readonly program: string;
  readonly ran: ToolRun;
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
  return language === "arm" && (/\.asm$/i.test(path) || /^[ \t]*(define|include)\(/m.test(text));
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
    const script = `${folder.require("m4")} "$0" > "$1" && ${compiler} -c "$@"`;
    return folder.run(["sh", "-c", script, name, `.${posix.basename(name)}.s`, ...output], within);
  }
  const includes = plan.headerFolders.map((path) => join(folder.path, path))
    .flatMap((folder) => ["-iquote", folder, "-idirafter", folder]);
  const flags = source.language === "c" ? ["-x", "c"] : [];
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
  const tried: { source: Source; object: string; ran: ToolRun }[] = [];
  for (const [index, source] of sources.slice(0, MOST_SOURCES).entries()) {
    const object = `.reprise-${index}.o`;
    const ran = await compile(folder, source, object, plan);
    if (!ran.ok && (source === entry || ran.stopped)) return ran;
    tried.push({ source, object, ran });
  }
  const made = await readObjects(folder, tried.flatMap(({ object, ran }) => ran.ok ? object : []));
  const units = needed(made, plan.functions);
  const parts = units.map(({ path }) => tried.find(({ object }) => object === path)!);
  const linker = folder.require(
    parts.some(({ source }) => source.language === "c++") ? "g++" : "gcc",
  );
  const flags = ["-o", PROGRAM, ...defines(units[0], "_start") ? ["-nostartfiles"] : []];
  const linked = await folder.run([linker, ...parts.map(({ object }) => object), ...flags]);
  if (!linked.ok) {
    // A source that did not compile is the cause only if it has what is missing.
    const missing = [...linked.output.matchAll(/undefined reference to `(?:\w+::)*(\w+)/g)];
    const cause = tried.find(({ source, ran }) =>
      !ran.ok && !startsProgram(source) && missing.some(([, name]) => source.text.includes(name))
    );
    const output = linked.output.replace(/\.reprise-(\d+)\.o/g, (_, n) => tried[n].source.path);
    return cause?.ran ?? { ...linked, output };
  }
  return {
    program: PROGRAM,
    ran: { ok: true, output: parts.map(({ ran }) => ran.output).join("") },
    units: units.map((unit, index) => ({ ...unit, path: parts[index].source.path })),
  };
}
