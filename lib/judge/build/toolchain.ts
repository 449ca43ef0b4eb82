// The tools that this machine has for building and running submissions.

import { dirname, join } from "node:path";
import { findTool, type Tool } from "../../driver/sandbox/tools.ts";

const IS_ARM_MACHINE = Deno.build.arch === "aarch64";
const CROSS = IS_ARM_MACHINE ? "" : "aarch64-linux-gnu-";
const COMPILERS = ["gcc", "cc", "g++", "c++", "clang", "clang++"];
const BINUTILS = ["as", "ld", "ar", "nm"];

/** Debian's package for a tool, where it has another name. */
const PACKAGES: Readonly<Record<string, string>> = {
  "cc": "gcc",
  "nm": "binutils",
  "qemu-aarch64": "qemu-user",
  "aarch64-linux-gnu-gcc": "gcc-aarch64-linux-gnu",
  "aarch64-linux-gnu-g++": "g++-aarch64-linux-gnu",
  "aarch64-linux-gnu-nm": "binutils-aarch64-linux-gnu",
};

/** What compilers allowed until lately, and a student's own may still. */
const CLANG_ALLOWS = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-function-pointer-types",
  "return-type",
];
/** The program must tell which sources it is made of, and a warning must not stop it. */
const LAST_FLAGS = "-Wno-error -g1 -fno-lto -fno-sanitize=all";
const SANITIZERS = "-O0 -fsanitize=address,bounds,null -fno-sanitize-recover=all " +
  "-fno-common -Wl,--allow-multiple-definition";

export type Toolchain = Readonly<Record<string, Tool & { readonly lenientFlags?: string }>>;

/** The marker's machine lacks something, which is never the student's fault. */
export class MissingTool extends Error {
  constructor(name: string) {
    super(`${name} is not installed where the checks run (Debian: ${PACKAGES[name] ?? name})`);
  }
}

/** The flags with which a C compiler accepts what gcc 9 did. */
function lenientFlags(path: string): string {
  const version = new TextDecoder()
    .decode(new Deno.Command(path, { args: ["--version"] }).outputSync().stdout);
  if (version.includes("clang")) {
    const allowed = CLANG_ALLOWS.map((name) => `-Wno-error=${name}`).join(" ");
    return `-fcommon -Qunused-arguments -Wno-unknown-warning-option ${allowed}`;
  }
  const major = Number(/\) (\d+)\./.exec(version)?.[1]);
  return `-fcommon${major >= 14 ? " -fpermissive" : ""}${major >= 15 ? " -std=gnu17" : ""}`;
}

/** Looks up the usual tools, and those among `words`, which are the marker's own commands. */
export function findToolchain(words: readonly string[]): Toolchain {
  const crossTools = ["gcc", "g++", ...BINUTILS].map((name) => CROSS + name);
  const names = [...COMPILERS, ...BINUTILS, ...crossTools, "make", "m4", "python3", "qemu-aarch64"];
  return Object.fromEntries([...new Set([...names, ...words])].flatMap((name) => {
    const tool = findTool(name);
    if (!tool) return [];
    const compilesC = ["gcc", "cc", "clang", `${CROSS}gcc`].includes(name);
    return [[name, compilesC ? { ...tool, lenientFlags: lenientFlags(tool.path) } : tool]];
  }));
}

export function toolName(name: string, forArm: boolean): string {
  const isCrossed = forArm && [...COMPILERS, ...BINUTILS].includes(name);
  if (!isCrossed) return name;
  return CROSS + (COMPILERS.includes(name) ? name.includes("++") ? "g++" : "gcc" : name);
}

export function requireTool(toolchain: Toolchain, name: string): string {
  if (!Object.hasOwn(toolchain, name)) throw new MissingTool(name);
  return toolchain[name].path;
}

export function compilersFiles(toolchain: Toolchain): string[] {
  return COMPILERS.flatMap((name) => toolchain[name]?.needs ?? []);
}

/** What goes before an ARMv8 program to run it here. */
export function emulator(toolchain: Toolchain): string[] {
  if (IS_ARM_MACHINE) return [];
  const prefix = dirname(dirname(requireTool(toolchain, `${CROSS}gcc`)));
  return [requireTool(toolchain, "qemu-aarch64"), "-L", join(prefix, "aarch64-linux-gnu")];
}

/** It never strips, and it links the maths library, which macOS and Windows need not be told of. */
function compilerScript(start: string, lastFlags: string): string {
  return `for word; do
  shift
  case $word in -s | -Wl,-s | -Wl,--strip-all) continue ;; *.[cosS]) maths=-lm ;; esac
  set -- "$@" "$word"
done
${start} -Wall -Wextra "$@" $maths ${lastFlags}`;
}

/**
 * Fills a folder with wrappers of the tools, for the front of a build's PATH. So our flags reach
 * every kind of build, and a Makefile written on an ARM machine can say `gcc`.
 */
export function writeCompilerWrappers(
  folder: string,
  toolchain: Toolchain,
  forArm: boolean,
  sanitizes = false,
): void {
  Deno.mkdirSync(folder);
  Deno.chmodSync(folder, 0o755);
  function write(name: string, script: string): void {
    Deno.writeTextFileSync(join(folder, name), `#!/bin/sh\n${script}\n`);
    Deno.chmodSync(join(folder, name), 0o755);
  }
  const lastFlags = [LAST_FLAGS, forArm ? "-no-pie" : "", sanitizes ? SANITIZERS : ""].join(" ");
  for (const name of [...COMPILERS, ...BINUTILS]) {
    const tool = toolchain[toolName(name, forArm)];
    if (!tool) continue;
    const start = `exec '${tool.path.replaceAll("'", `'\\''`)}' ${tool.lenientFlags ?? ""}`;
    write(name, COMPILERS.includes(name) ? compilerScript(start, lastFlags) : `${start} "$@"`);
  }
  write("strip", "");
}
