// The tools that this machine has for building and running submissions.

import { dirname, join } from "node:path";
import { findTool, type Tool } from "../../process/sandbox/tools.ts";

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

export type Toolchain = Readonly<Record<string, Tool>>;

/** The marker's machine lacks something, which is never the student's fault. */
export class MissingTool extends Error {
  constructor(name: string) {
    super(`${name} is not installed on the marker's machine (Debian: ${PACKAGES[name] ?? name})`);
  }
}

/** Looks up the usual tools, and those among `words`, which are the marker's own commands. */
export function findToolchain(words: readonly string[]): Toolchain {
  const crossTools = ["gcc", "g++", ...BINUTILS].map((name) => CROSS + name);
  const names = [...COMPILERS, ...BINUTILS, ...crossTools, "make", "m4", "python3", "qemu-aarch64"];
  return Object.fromEntries([...new Set([...names, ...words])].flatMap((name) => {
    const tool = findTool(name);
    return tool ? [[name, tool]] : [];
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

/** What goes before an ARMv8 program to run it here. */
export function emulator(toolchain: Toolchain): string[] {
  if (IS_ARM_MACHINE) return [];
  const prefix = dirname(dirname(requireTool(toolchain, `${CROSS}gcc`)));
  return [requireTool(toolchain, "qemu-aarch64"), "-L", join(prefix, "aarch64-linux-gnu")];
}

/**
 * Fills a folder with wrappers of the compilers, for the front of a build's PATH. A Makefile
 * written on an ARM machine says `gcc`, and a sanitizer cannot run within the limit on memory.
 */
export function writeCompilerWrappers(folder: string, toolchain: Toolchain, forArm: boolean): void {
  Deno.mkdirSync(folder);
  Deno.chmodSync(folder, 0o755);
  for (const name of [...COMPILERS, ...BINUTILS]) {
    const tool = toolchain[toolName(name, forArm)];
    if (!tool) continue;
    const flags = COMPILERS.includes(name) ? ` -fno-sanitize=all${forArm ? " -no-pie" : ""}` : "";
    const script = `#!/bin/sh\nexec '${tool.path.replaceAll("'", `'\\''`)}' "$@"${flags}\n`;
    Deno.writeTextFileSync(join(folder, name), script);
    Deno.chmodSync(join(folder, name), 0o755);
  }
}
