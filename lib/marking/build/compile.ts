// Builds the game with no Makefile: each source becomes an object, and those that it needs are linked.

import { join, posix } from "node:path";
import { defines, hasMain, readUnit, type Unit } from "./objects.ts";
import { type Source, startsProgram } from "./survey.ts";
import type { Ran, Workshop } from "./workshop.ts";

const MOST_SOURCES = 60;
/** What compilers allowed until lately, and a student's own may still. */
const LENIENT = [
  "-std=gnu17",
  "-fcommon",
  ...[
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
  ]
    .map((warning) => `-Wno-error=${warning}`),
];

export interface Compiled {
  readonly program: string;
  /** The objects that were linked, each with its source's path, the entry's first. */
  readonly units: readonly Unit[];
}

export interface Plan {
  /** The entry comes first. */
  readonly sources: readonly Source[];
  readonly headerFolders: readonly string[];
  /** Functions to link in, even if nothing calls them. */
  readonly functions: readonly string[];
}

/** Each tool runs beside its source, where the student ran it. */
function compile(workshop: Workshop, source: Source, object: string, plan: Plan): Promise<Ran> {
  const within = posix.dirname(source.path);
  const name = posix.basename(source.path).replace(/^[-@]/, "./$&");
  const output = ["-o", join(workshop.folder, object)];
  if (
    source.language === "arm" && /\.asm$/i.test(name) ||
    /^\s*define\(/m.test(source.text) && source.language === "arm"
  ) {
    const script = `${workshop.require("m4")} "$0" > "$0.s" && ${
      workshop.require("gcc")
    } -c "$0.s" "$@"`;
    return workshop.run(["sh", "-c", script, name, ...output], within);
  }
  const includes = plan.headerFolders.flatMap((
    path,
  ) => ["-iquote", join(workshop.folder, path), "-idirafter", join(workshop.folder, path)]);
  const compiler = workshop.require(source.language === "c++" ? "g++" : "gcc");
  const flags = source.language === "c" ? [...LENIENT, "-x", "c"] : [];
  return workshop.run([compiler, ...flags, ...includes, "-c", name, ...output], within);
}

/** The objects that the first one needs, as a linker would pick them from a library. */
function needed([first, ...spare]: readonly Unit[], functions: readonly string[]): Unit[] {
  const chosen = [first];
  const offers = (unit: Unit, name: string): boolean =>
    unit.defined.some((symbol) => symbol.isPublic && symbol.name === name);
  function take(has: (unit: Unit) => boolean): void {
    const found = chosen.some(has) ? undefined : spare.find((unit) => !hasMain(unit) && has(unit));
    if (!found) return;
    chosen.push(found);
    satisfy(found);
  }
  function satisfy(unit: Unit): void {
    for (const name of unit.wanted) take((other) => offers(other, name));
  }
  satisfy(first);
  const clashes = (unit: Unit): boolean =>
    unit.defined.some(({ name, isPublic }) =>
      isPublic && chosen.some((each) => each !== unit && offers(each, name))
    );
  for (const name of functions) {
    take((unit) => defines(unit, name) && (chosen.includes(unit) || !clashes(unit)));
  }
  return chosen;
}

/** The program, or the run of the tool that best explains why there is none. */
export async function compileAll(workshop: Workshop, plan: Plan): Promise<Compiled | Ran> {
  const [entry, ...rest] = plan.sources;
  const helpers = rest.filter((source) =>
    ["c", "c++", ...workshop.forArm ? ["arm"] : []].includes(source.language) &&
    !startsProgram(source)
  );
  const made = new Map<Unit, Source>();
  let failure: Ran | undefined;
  for (const [index, source] of [entry, ...helpers].slice(0, MOST_SOURCES).entries()) {
    const object = `.reprise-${index}.o`;
    const ran = await compile(workshop, source, object, plan);
    if (ran.ok) made.set(await readUnit(workshop, object), source);
    else if (source === entry || ran.stopped) return ran;
    else failure ??= ran;
  }
  const units = needed([...made.keys()], plan.functions);
  const isCpp = units.some((unit) => made.get(unit)!.language === "c++");
  const ownStart = defines(units[0], "_start") ? ["-nostartfiles"] : [];
  const program = ".reprise-game";
  const linked = await workshop.run([
    workshop.require(isCpp ? "g++" : "gcc"),
    ...[...ownStart, ...units.map(({ path }) => path), "-o", program, "-lm"],
  ]);
  const sourceOf = (object: string): string =>
    made.entries().find(([unit]) => unit.path === object)![1].path;
  if (linked.ok) {
    return { program, units: units.map((unit) => ({ ...unit, path: sourceOf(unit.path) })) };
  }
  return failure ?? { ...linked, output: linked.output.replace(/\.reprise-\d+\.o/g, sourceOf) };
}
