// Objects and programs, as `nm` reads them.

import { posix, relative } from "node:path";
import { walk } from "../../../hosts/files.ts";
import { languageOf, stemOf } from "../../file_kinds.ts";
import type { BuildFolder } from "../../build/build_folder.ts";

const ARM_MACHINE = 183;
const MOST_BINARIES = 100;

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

/** What a build left. Nothing stale is among it: that was never copied. */
export async function binariesIn(folder: BuildFolder): Promise<Binary[]> {
  const found = walk(folder.path, { onError() {} })
    .filter(({ isFile, name }) => isFile && !/^\.|\.so\b/.test(name))
    .map(({ path }) => ({ path: relative(folder.path, path), header: elfHeader(path)! }))
    .filter(({ header }) => header).take(MOST_BINARIES).toArray();
  const objects = await readObjects(folder, found.map(({ path }) => path));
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

/** One run of `nm` reads them all. A file that it cannot read has no symbols. */
export async function readObjects(
  folder: BuildFolder,
  paths: readonly string[],
): Promise<ObjectFile[]> {
  if (paths.length === 0) return [];
  const names = paths.map((path) => `./${path}`);
  // With no plugin named it loads them all, and LLVM's takes longer than the reading.
  const flags = ["-aCl", "--format=sysv", "--plugin=/dev/null"];
  const ran = await folder.run([folder.require("nm"), ...flags, ...names]);
  if (ran.stopped) throw new Error(`nm ${ran.stopped}`);
  const listings = ran.output.split(/^Symbols from \.\//m);
  return paths.map((path) =>
    objectFrom(path, listings.find((listing) => listing.startsWith(`${path}:\n`)) ?? "")
  );
}

/** A function's own name, without C++'s class and parameters, or an optimiser's suffix. */
export function plainName({ name }: LinkSymbol): string {
  return name.replace(/[(.[].*/, "").replace(/.*::/, "");
}

export function defines(unit: ObjectFile, name: string): boolean {
  return unit.defined.some((symbol) => symbol.type !== "OBJECT" && plainName(symbol) === name);
}

export function missingFunctions(
  objects: readonly ObjectFile[],
  names: readonly string[],
): string[] {
  return names.filter((name) => !objects.some((object) => defines(object, name)));
}

export function hasMain(unit: ObjectFile): boolean {
  return unit.defined.some(({ name }) => name === "main" || name === "_start");
}

/** An object names its sources without their folders, so places tell two of one name apart. */
export function isMadeFrom({ sources, defined }: ObjectFile, source: string): boolean {
  const name = posix.basename(source);
  const namesakes = defined.flatMap(({ place }) => place ?? []).filter((place) =>
    posix.basename(place) === name
  );
  return sources.some((each) =>
    languageOf(source) === "arm" ? stemOf(each) === stemOf(name) : each === name
  ) &&
    (namesakes.length === 0 || namesakes.includes(source));
}
