// Builds the program with no Makefile: each source becomes an object, and those that it needs are linked.

import { join, posix } from "node:path";
import type { ToolRun } from "../../build/build_folder.ts";
import type { Attempt, Program, Project, Source } from "../language.ts";
import { startsProgram } from "../syntax.ts";
import { defines, hasMain, type ObjectFile, readObjects, unitsOf } from "./objects.ts";
import { emulator, isForArm, requireCalled } from "./tools.ts";
import { HEADERS, LIBRARIES, libraryFolders } from "./wrappers.ts";

const MOST_SOURCES = 60;
const PROGRAM = ".reprise-program";

interface Compiled {
  readonly source: Source;
  readonly object: string;
  readonly ran: ToolRun;
}

interface Linked extends Attempt {
  /** The objects in the program, each with its source's path. */
  readonly objects?: readonly ObjectFile[];
}

/** What starts the built file with this path. */
export function startOf({ folder }: Project, path: string, isArm: boolean): Program {
  const command = (): string[] => [...isArm ? emulator(folder) : [], join(folder.path, path)];
  return { command, isStandalone: !isArm, paths: [path] };
}

/** A student who writes C++ and never says `extern "C"` must have compiled any C as C++ too. */
function inOneLanguage({ files }: Project, sources: readonly Source[]): readonly Source[] {
  const language = sources.find(({ isProvided }) => !isProvided)?.language;
  const keepsApart = ({ bytes }: { bytes: Uint8Array }): boolean =>
    new TextDecoder().decode(bytes).includes('extern "C"');
  if (language?.compiler?.driver !== "g++" || files.some(keepsApart)) return sources;
  return sources.map((each) => each.language.compiler?.isForArm ? each : { ...each, language });
}

/** Each tool runs beside its source, where the student ran it. */
async function compile(project: Project, source: Source, object: string): Promise<Compiled> {
  const { folder, files } = project;
  const compiler = source.language.compiler!;
  requireCalled(project, compiler.driver);
  const headers = files.filter(({ path }) => HEADERS.test(path));
  const includes = [...new Set(headers.map(({ path }) => join(folder.path, posix.dirname(path))))]
    .flatMap((path) => ["-iquote", path, "-idirafter", path]);
  const name = posix.basename(source.path).replace(/^[-@]/, "./$&");
  const flags = [...includes, "-pipe", "-o", join(folder.path, object)];
  const command = compiler.command(folder, source, name, flags);
  return { source, object, ran: await folder.run(command, posix.dirname(source.path)) };
}

function offers(unit: ObjectFile, name: string): boolean {
  return unit.defined.some((symbol) => symbol.isPublic && symbol.name === name);
}

/** The objects of the first one's program, as a linker would pick them from a library. */
function needed(units: readonly ObjectFile[], functions: readonly string[]): ObjectFile[] {
  // The first may only have looked like a start, as with a `main` that is switched off.
  const calls = (unit: ObjectFile): boolean => unit.wanted.some((name) => offers(units[0], name));
  const start = units.find((unit) => hasMain(unit) && (unit === units[0] || calls(unit)));
  // Under a provided library's start, the student's own main is passed over.
  const spare = units.filter((unit) => !hasMain(unit) || start?.isLibrary);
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

/** The objects to choose from: the start, then what is provided, then the student's. */
async function readChoices(project: Project, compiled: readonly Compiled[]): Promise<ObjectFile[]> {
  const libraries = project.files.flatMap(({ path, providedAs }) => providedAs ? path : [])
    .filter((path) => LIBRARIES.test(path));
  const built = compiled.filter(({ ran }) => ran.ok).map(({ object }) => object);
  const read = await readObjects(project, [...built, ...libraries]);
  const [entry, ...rest] = read.slice(0, built.length);
  const given = read.slice(built.length).map((unit) => ({ ...unit, isLibrary: true }));
  const isStart = (unit: ObjectFile): boolean => hasMain(unit) && !compiled[0].source.isProvided;
  return [...given.filter(isStart), entry, ...given.filter((unit) => !isStart(unit)), ...rest];
}

async function link(
  project: Project,
  compiled: readonly Compiled[],
  units: readonly ObjectFile[],
): Promise<ToolRun> {
  const sourceOf = (unit: ObjectFile): Source | undefined =>
    compiled.find(({ object }) => object === unit.path)?.source;
  const needsCpp = units.some((unit) =>
    sourceOf(unit)?.language.compiler?.driver === "g++" ||
    unit.wanted.some((name) => name.includes("std::"))
  );
  const isOwn = (unit: ObjectFile): boolean => sourceOf(unit)?.isProvided === false;
  const given = units.filter((unit) => !isOwn(unit));
  const paths = [...given, ...units.filter(isOwn)].map(({ path }) => `./${path}`)
    .map((path) => path.includes(".so") ? join(project.folder.path, path) : path);
  // Of two definitions the first is linked, so that a provided one wins.
  const inputs = given.length === 0
    ? paths
    : ["-Wl,-z,muldefs,--no-as-needed,--start-group", ...paths, "-Wl,--end-group"];
  if (given.some(({ path }) => path.includes(".so"))) {
    // A program asks for a shared library by the name within it, for which this makes a link.
    await project.folder.run(["/sbin/ldconfig", "-n", ...libraryFolders(project)]);
  }
  return await project.folder.run([
    ...[requireCalled(project, needsCpp ? "g++" : "gcc"), ...inputs, "-o", PROGRAM],
    ...defines(units[0], "_start") ? ["-nostartfiles"] : [],
  ]);
}

/** A source that did not compile is the cause of a failed link only if it has what is missing. */
function causeOfFailure(linked: ToolRun, compiled: readonly Compiled[]): ToolRun {
  const missing = [...linked.output.matchAll(/undefined reference to `(?:\w+::)*(\w+)/g)];
  const cause = compiled.find(({ source, ran }) =>
    !ran.ok && !startsProgram(source) && missing.some(([, name]) => source.text.includes(name))
  );
  const output = linked.output.replace(
    /(?:\.\/)?\.reprise-(\d+)\.o/g,
    (_, index) => compiled[index].source.path,
  );
  return cause?.ran ?? { ...linked, output };
}

/** The entry is the first of `all`. `functions` are linked in, even if nothing calls them. */
export async function compileAll(
  project: Project,
  all: readonly Source[],
  functions: readonly string[],
): Promise<Linked> {
  const forArm = isForArm(project);
  const sources = all.filter((source) =>
    source.language.compiler && (forArm || !source.language.compiler.isForArm) &&
    (!startsProgram(source) || posix.dirname(source.path) === posix.dirname(all[0].path))
  );
  const compiled: Compiled[] = [];
  for (const source of inOneLanguage(project, sources.slice(0, MOST_SOURCES))) {
    const next = await compile(project, source, `.reprise-${compiled.length}.o`);
    if (!next.ran.ok && (compiled.length === 0 || next.ran.stopped)) return next;
    compiled.push(next);
  }
  const units = needed(await readChoices(project, compiled), functions);
  const linked = await link(project, compiled, units);
  if (!linked.ok) return { ran: causeOfFailure(linked, compiled) };

  const parts = units.flatMap((unit) =>
    compiled.filter(({ object }) => object === unit.path).map((part) => ({ ...part, unit }))
  );
  const objects = parts.map(({ unit, source }) => ({ ...unit, path: source.path }));
  const output = parts.map(({ source, ran }) => source.isProvided ? "" : ran.output).join("");
  const program = {
    ...startOf(project, PROGRAM, forArm),
    paths: objects.map(({ path }) => path),
    units: () => Promise.resolve(unitsOf(project, objects)),
  };
  return { ran: { ok: true, output }, program, objects };
}
