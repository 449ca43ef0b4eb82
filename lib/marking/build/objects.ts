// Objects and programs, as `nm` reads them.

import { join, posix } from "node:path";
import { folderEntries } from "../intake/entry.ts";
import { stemOf } from "../file_kinds.ts";
import type { BuildFolder } from "./build_folder.ts";

const ARM_MACHINE = 183;
const MOST_BINARIES = 100;

export interface LinkSymbol {
  readonly name: string;
  readonly type: string;
  readonly section: string;
  /** Other objects can link to it. */
  readonly isPublic: boolean;
}

/** An object or a program. */
export interface ObjectFile {
  readonly path: string;
  /** The names of the files that it was compiled from. */
  readonly sources: readonly string[];
  readonly defined: readonly LinkSymbol[];
  readonly wanted: readonly string[];
}

export interface Binary {
  readonly path: string;
  readonly isProgram: boolean;
  readonly isArm: boolean;
}

/** What a build left. Nothing stale is among it: that was never copied. */
export function binariesIn({ path: folder }: BuildFolder): Binary[] {
  return folderEntries(folder).flatMap((entry) => {
    const path = entry.path.join("/");
    if (entry.kind !== "file" || entry.size < 64 || /\.so\b/.test(path)) return [];
    const header = new Uint8Array(20);
    try {
      using file = Deno.openSync(join(folder, path));
      file.readSync(header);
    } catch {
      return [];
    }
    if (header.subarray(0, 4).toHex() !== "7f454c46") return [];
    return [{ path, isProgram: header[16] !== 1, isArm: header[18] === ARM_MACHINE }];
  }).sort((a, b) => a.path < b.path ? -1 : 1).slice(0, MOST_BINARIES);
}

export async function readObject(folder: BuildFolder, path: string): Promise<ObjectFile> {
  const ran = await folder.run([folder.require("nm"), "-aC", "--format=sysv", `./${path}`]);
  if (!ran.ok) throw new Error(`nm could not read ${path}`);
  const all = ran.output.split("\n").map((line) => line.split("|").map((cell) => cell.trim()))
    .filter((cells) => cells.length >= 7).map((cells) => {
      // From the right, because a name in C++ can hold a bar.
      const [_value, kind, type, _size, _line, section] = cells.splice(-6);
      return { name: cells.join("|"), type, section, isPublic: /[A-Z]/.test(kind) };
    });
  const namesOf = (symbols: LinkSymbol[]): string[] => symbols.map(({ name }) => name);
  return {
    path,
    sources: namesOf(all.filter(({ type }) => type === "FILE")).map((name) => posix.basename(name)),
    defined: all.filter(({ type, section }) => type !== "FILE" && section !== "*UND*"),
    wanted: namesOf(all.filter(({ section }) => section === "*UND*")),
  };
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

export function isMadeFrom(unit: ObjectFile, source: string): boolean {
  return unit.sources.some((name) => stemOf(name) === stemOf(source));
}
