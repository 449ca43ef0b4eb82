// Objects and programs, as `nm` reads them.

import { posix, relative } from "node:path";
import { walk } from "../../../hosts/files.ts";
import { stemOf } from "../../file_kinds.ts";
import type { Project, Source, Unit } from "../language.ts";
import { requireCalled } from "./tools.ts";

const ARM_MACHINE = 183;
const MOST_BINARIES = 100;
/** Sections that a running program can write to. `.data.rel.ro` is locked once it has loaded. */
const WRITABLE = /^(\*COM\*|\.[lst]?(data|bss)\b(?!\.rel\.ro))/;
/** A function's own `static`, and what the compiler adds, have names that no global can have. */
const GLOBAL_NAME = /^(?!__|std::)[\p{L}_$][\p{L}\d_$:]*$/u;

export interface LinkSymbol {
  readonly name: string;
  readonly type: string;
  readonly section: string;
  /** Other objects can link to it. */
  readonly isPublic: boolean;
  /** Any object may hold a copy, or none, as with an inline function. */
  readonly isWeak: boolean;
  /** The path of the file that defines it, if that is told. It is relative within the submission. */
  readonly place?: string;
}

/** An object or a program. */
export interface ObjectFile {
  readonly path: string;
  /** The names of the files that it was compiled from. */
  readonly sources: readonly string[];
  readonly defined: readonly LinkSymbol[];
  readonly wanted: readonly string[];
  /** It was provided as it is, with no source. */
  readonly isLibrary?: boolean;
}

export interface Binary extends ObjectFile {
  readonly isProgram: boolean;
  readonly isArm: boolean;
}

/** The start of an object or a program, or undefined for any other file. */
function elfHeader(path: string): Uint8Array | undefined {
  const header = new Uint8Array(64);
  try {
    using file = Deno.openSync(path);
    const isWhole = file.readSync(header) === header.length;
    return isWhole && header.subarray(0, 4).toHex() === "7f454c46" ? header : undefined;
  } catch {
    return undefined;
  }
}

/** What a build left. Nothing stale is among it, since that was never copied, and nothing provided. */
export async function binariesIn(project: Project): Promise<Binary[]> {
  const { folder, files } = project;
  const given = new Set(files.filter(({ providedAs }) => providedAs).map(({ path }) => path));
  const found = walk(folder.path, { onError() {} })
    .filter(({ isFile, name }) => isFile && !/^\.|\.so\b/.test(name))
    .map(({ path }) => ({ path: relative(folder.path, path), header: elfHeader(path)! }))
    .filter(({ path, header }) => header && !given.has(path)).take(MOST_BINARIES).toArray();
  const objects = await readObjects(project, found.map(({ path }) => path));
  return found.map(({ header }, index) => ({
    ...objects[index],
    isProgram: header[16] !== 1,
    isArm: header[18] === ARM_MACHINE,
  }));
}

function objectFrom(path: string, listing: string): ObjectFile {
  const all = listing.split("\n").map((line) => line.split("|").map((cell) => cell.trim()))
    .filter((cells) => cells.length >= 7).map((cells) => {
      // From the right, because a name in C++ can hold a bar.
      const [_value, kind, type, _size, _line, last] = cells.splice(-6);
      const [section, line] = last.split("\t");
      const place = line && posix.normalize(line.replace(/:\d+$/, ""));
      // N is for debugging.
      const [isPublic, isWeak] = [/[A-MO-Z]/.test(kind), /[VW]/.test(kind)];
      return { name: cells.join("|"), type, section, place, isPublic, isWeak };
    });
  const namesOf = (symbols: LinkSymbol[]): string[] => symbols.map(({ name }) => name);
  return {
    path,
    sources: namesOf(all.filter(({ type }) => type === "FILE")).map((name) => posix.basename(name)),
    defined: all.filter(({ type, section }) => type !== "FILE" && section !== "*UND*"),
    wanted: namesOf(all.filter(({ section }) => section === "*UND*")),
  };
}

/** One run of `nm` reads all but the shared libraries. A file that it cannot read has no symbols. */
export async function readObjects(
  project: Project,
  paths: readonly string[],
): Promise<ObjectFile[]> {
  const listings: string[] = [];
  // A shared library may be stripped of all symbols but those that -D lists.
  for (const [flags, some] of Map.groupBy(paths, (path) => /\.so\b/.test(path) ? "-CD" : "-aCl")) {
    // With no plugin named it loads them all, and LLVM's takes longer than the reading.
    const ran = await project.folder.run([
      ...[requireCalled(project, "nm"), flags, "--format=sysv", "--plugin=/dev/null"],
      ...some.map((path) => `./${path}`),
    ]);
    if (ran.stopped) throw new Error(`nm ${ran.stopped}`);
    listings.push(...ran.output.split(/^Symbols from \.\//m));
  }
  // An archive has a listing for each of its members.
  const isOf = (path: string) => (listing: string): boolean =>
    listing.startsWith(`${path}:\n`) || listing.startsWith(`${path}[`);
  return paths.map((path) => objectFrom(path, listings.filter(isOf(path)).join("")));
}

/** A function's own name, without C++'s class and parameters, or an optimiser's suffix. */
export function plainName({ name }: LinkSymbol): string {
  return name.replaceAll("(anonymous namespace)", "").replace(/[(.[].*/, "").replace(/.*::/, "");
}

export function defines(unit: ObjectFile, name: string): boolean {
  return unit.defined.some((symbol) => symbol.type !== "OBJECT" && plainName(symbol) === name);
}

export function hasMain(unit: ObjectFile): boolean {
  return unit.defined.some(({ name }) => name === "main" || name === "_start");
}

/** An object names its sources without their folders, so places tell two of one name apart. */
export function isMadeFrom({ sources, defined }: ObjectFile, source: Source): boolean {
  const name = posix.basename(source.path);
  const namesakes = defined.flatMap(({ place }) => place ?? []).filter((place) =>
    posix.basename(place) === name
  );
  return sources.some((each) =>
    source.language.compiler?.isForArm ? stemOf(each) === stemOf(name) : each === name
  ) &&
    (namesakes.length === 0 || namesakes.includes(source.path));
}

/** The student's part of objects that have their sources' paths. */
export function unitsOf({ files, tree }: Project, objects: readonly ObjectFile[]): Unit[] {
  const providedAs = new Map(files.map((file) => [file.path, file.providedAs]));
  return objects.flatMap((object) => {
    // A student's source may include a provided header, and a provided source a student's file.
    const placeOf = ({ place }: LinkSymbol): string =>
      place && providedAs.has(place) ? place : object.path;
    const own = object.defined.filter((symbol) => !providedAs.get(placeOf(symbol)));
    if (own.length === 0 && providedAs.get(object.path)) return [];
    const path = providedAs.get(object.path) ? placeOf(own[0]) : object.path;
    const { compiler } = tree.sources.find((source) => source.path === object.path)?.language ?? {};
    // Assembly may put a function in any section, and gives its labels no type.
    const functions = own.filter(({ name, type }) =>
      /^(FUNC|NOTYPE)$/.test(type) && /^(?!__|std::|[$.])/.test(name)
    );
    const variables = own.filter(({ name, section }) =>
      WRITABLE.test(section) && GLOBAL_NAME.test(name)
    );
    return [{
      path,
      holdsStart: hasMain({ ...object, defined: own }),
      functions: functions.map(plainName),
      globals: variables.map(({ name, section }) => ({
        name,
        isCertain: compiler?.locksConstants ?? false,
        holdsPointers: section.startsWith(".data.rel"),
      })),
    }];
  });
}
