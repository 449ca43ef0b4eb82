// The compilers and binary tools, for this machine's processor and for ARMv8.

import { dirname, join } from "node:path";
import type { BuildFolder } from "../../build/build_folder.ts";
import type { ToolNeed } from "../../build/tools.ts";
import type { Project } from "../language.ts";

const IS_ARM_MACHINE = Deno.build.arch === "aarch64";
export const COMPILERS: readonly string[] = ["gcc", "cc", "g++", "c++", "clang", "clang++"];
export const BINUTILS: readonly string[] = ["as", "ld", "ar", "nm"];
const QEMU = { name: "qemu-aarch64", package: "qemu-user" };

/** What compilers allowed until lately, and a student's own may still. */
const CLANG_ALLOWS = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-function-pointer-types",
  "return-type",
];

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

/** The tool that a build means by a name such as `gcc`. */
export function toolCalled(name: string, forArm: boolean): ToolNeed {
  const isCpp = name.includes("++");
  const suite = BINUTILS.includes(name) ? "binutils" : isCpp ? "g++" : "gcc";
  const flags = suite === "gcc" ? lenientFlags : undefined;
  if (!forArm) return { name, package: name.startsWith("clang") ? "clang" : suite, flags };
  const plain = suite === "binutils" ? name : suite;
  return IS_ARM_MACHINE
    ? { name: plain, package: suite, flags }
    : { name: `aarch64-linux-gnu-${plain}`, package: `${suite}-aarch64-linux-gnu`, flags };
}

export const HOST_TOOLS: readonly ToolNeed[] = [...COMPILERS, ...BINUTILS]
  .map((name) => toolCalled(name, false));
export const ARM_TOOLS: readonly ToolNeed[] = [
  ...["gcc", "g++", ...BINUTILS].map((name) => toolCalled(name, true)),
  QEMU,
];

export function isForArm({ tree }: Project): boolean {
  return tree.language.compiler?.isForArm ?? false;
}

/** Gives the name back, once it is sure that a build can run the tool by it. */
export function requireCalled(project: Project, name: string): string {
  project.folder.require(toolCalled(name, isForArm(project)));
  return name;
}

/** What goes before an ARMv8 program to run it here. */
export function emulator(folder: BuildFolder): string[] {
  if (IS_ARM_MACHINE) return [];
  const prefix = dirname(dirname(folder.require(toolCalled("gcc", true))));
  return [folder.require(QEMU), "-L", join(prefix, "aarch64-linux-gnu")];
}
