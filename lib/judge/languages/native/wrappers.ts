// Wrappers of the compilers, for the front of a build's PATH. Through them our flags reach every
// kind of build, and a Makefile written on an ARM machine can say `gcc`.

import { join, posix } from "node:path";
import { joinWords } from "../../../core/words.ts";
import type { Allowance, Project } from "../language.ts";
import CONIO from "./other_systems/conio.h" with { type: "text" };
import MICROSOFT from "./other_systems/microsoft.h" with { type: "text" };
import STANDARD from "./other_systems/standard.h" with { type: "text" };
import WINDOWS from "./other_systems/windows.h" with { type: "text" };
import { BINUTILS, COMPILERS, isForArm, requireCalled, toolCalled } from "./tools.ts";

export const HEADERS = /\.(h|hh|hpp|tpp)$/i;
export const LIBRARIES = /\.(o|a|so(\.\d+)*)$/;

const AS_ON_WINDOWS = "with stand-ins for what a compiler on Windows has";
const WITH_HEADERS = "with headers that it does not include";
export const AS_CPP = "as C++";
/** Each allows all that those before it do. The more is declared, the more names can clash. */
export const ALLOWANCES: readonly Allowance[] = [AS_ON_WINDOWS, WITH_HEADERS, AS_CPP];

const STAND_INS = {
  "conio.h": CONIO,
  "windows.h": WINDOWS,
  "Windows.h": '#include "windows.h"\n',
  "stdafx.h": "",
  "pch.h": "",
  "reprise_microsoft.h": MICROSOFT,
  "reprise_standard.h": STANDARD,
};
/** The program must tell which sources it is made of, and a warning must not stop it. */
const LAST_FLAGS = "-Wno-error -g1 -fno-lto -fno-sanitize=all";
const SANITIZERS = "-O0 -fsanitize=address,bounds,null -fno-sanitize-recover=all " +
  "-fno-common -Wl,--allow-multiple-definition";

/** It never strips, and it links the maths library, which macOS and Windows need not be told of. */
function compilerScript(start: string, lastFlags: string): string {
  return `#!/bin/sh
for word; do
  shift
  case $word in -s | -Wl,-s | -Wl,--strip-all) continue ;; *.[cosS]) maths=-lm ;; esac
  set -- "$@" "$word"
done
exec ${start} -Wall -Wextra "$@" $maths ${lastFlags}\n`;
}

/** A header for each provided one, by its path and by its name, so that it wins over the system's. */
function providedHeaders({ folder, files }: Project): Record<string, string> {
  return Object.fromEntries(files.flatMap(({ path, providedAs }) => {
    const names = providedAs && HEADERS.test(path) ? [providedAs, posix.basename(path)] : [];
    return names.map((name) => [name, `#include "${join(folder.path, path)}"\n`]);
  }));
}

/** The folders of the provided libraries. */
export function libraryFolders({ folder, files }: Project): string[] {
  const libraries = files.filter(({ path, providedAs }) => providedAs && LIBRARIES.test(path));
  return [...new Set(libraries.map(({ path }) => join(folder.path, posix.dirname(path))))];
}

function allowedFlags(allowance: Allowance | undefined, isCpp: boolean): string[] {
  if (!allowance) return [];
  return [
    ...isCpp ? ["-fpermissive", "-Wno-narrowing"] : [],
    ...["-include", "reprise_microsoft.h"],
    ...allowance === AS_ON_WINDOWS ? [] : ["-include", "reprise_standard.h"],
    ...allowance === WITH_HEADERS && isCpp ? ["-std=gnu++2a", "-DREPRISE_CPP_HEADERS"] : [],
  ];
}

export function toolFiles(project: Project): Record<string, string> {
  const { folder, allowance } = project;
  const { toolchain, sanitizes } = folder.environment;
  const forArm = isForArm(project);
  if (forArm) requireCalled(project, "gcc");
  const provided = providedHeaders(project);
  const headers = { ...allowance ? STAND_INS : {}, ...provided };
  const places = [
    ...["-I", join(folder.toolsPath, "include")],
    ...libraryFolders(project).flatMap((path) => ["-L", path, "-Xlinker", `-rpath=${path}`]),
    // Full notes for a debugger tell what a provided header defines from what the student does.
    ...Object.keys(provided).length > 0 ? ["-g2"] : [],
  ];
  const lastFlags = [LAST_FLAGS, forArm ? "-no-pie" : "", sanitizes ? SANITIZERS : ""].join(" ");
  const files: Record<string, string> = { "bin/strip": "#!/bin/sh\n" };
  for (const name of [...COMPILERS, ...BINUTILS]) {
    const isCompiler = COMPILERS.includes(name);
    const meant = isCompiler && allowance === AS_CPP ? "g++" : name;
    const tool = toolchain[toolCalled(meant, forArm).name];
    if (!tool || !isCompiler && !forArm) continue;
    const start = `${joinWords([tool.path])} ${tool.flags ?? ""}`;
    const flags = joinWords([...places, ...allowedFlags(allowance, meant.includes("++"))]);
    files[`bin/${name}`] = isCompiler
      ? compilerScript(start, `${lastFlags} ${flags}`)
      : `#!/bin/sh\nexec ${start} "$@"\n`;
  }
  for (const [name, text] of Object.entries(headers)) files[`include/${name}`] = text;
  return files;
}
