// How a run judges: with which tools, in which sandbox, and by which code of ours.

import { tmpdir } from "node:os";
import { isAbsolute, resolve } from "node:path";
import { UserError } from "../core/errors.ts";
import { splitWords } from "../core/words.ts";
import { tryStat } from "../hosts/files.ts";
import type { Lifetime } from "../hosts/lifetime.ts";
import { sha256 } from "../hosts/sha256.ts";
import {
  chooseConfinement,
  Confinement,
  type ConfinementMethod,
  type View,
} from "../driver/confinement.ts";
import { noexecMountOf } from "../driver/linux/mounts.ts";
import { isOpenToOthers } from "../driver/sandbox/other_user.ts";
import { findTool } from "../driver/sandbox/tools.ts";
import type { Assignment } from "./assignment.ts";
import type { BuildEnvironment } from "./build/build_folder.ts";
import type { JudgeOptions } from "./build/candidate.ts";
import { MAKE, type Toolchain, type ToolNeed } from "./build/tools.ts";
import { LANGUAGES } from "./languages/all.ts";
import type { Definition } from "./model/files/definition.ts";
import { sourceHash } from "./source_hash.ts";

const NO_SANDBOX = "pass --no-sandbox if you trust every submission";

/** Plain data, so that it can be sent to a worker. */
export interface WorkerSetup {
  /** The definition of an assignment, or the name of a built-in one. */
  readonly assignment: Definition | string;
  readonly judging: JudgeOptions;
  readonly toolchain: Toolchain;
  /** Absent with --no-sandbox. */
  readonly confinement?: ConfinementMethod;
  readonly view: View;
}

interface SetupOptions {
  readonly assignment: Pick<Assignment, "name" | "definition" | "path">;
  readonly judging: JudgeOptions;
  readonly isSandboxed: boolean;
  /** Where no sandbox can start, programs may run as another user. That takes root. */
  readonly allowsOtherUser?: boolean;
  /** Ends the error where programs cannot be confined, after "or". */
  readonly advice?: string;
  /** No program may read or write these two, nor the assignment. */
  readonly submissions?: string;
  readonly out?: string;
}

/** The words of the marker's commands, and their parts, as in `CC=/opt/cc;make`. */
function markersWords({ build = "", exec = [] }: JudgeOptions): string[] {
  return [...splitWords(build) ?? [], ...exec]
    .flatMap((word) => [word, ...word.split(/[\s=:;&|<>()'"]+|^-\w(?=\/)/)]);
}

/** The files outside a submission that the marker's commands name. */
function markersFiles(judging: JudgeOptions): string[] {
  return [...new Set(markersWords(judging))]
    .filter((word) => isAbsolute(word) && tryStat(word)?.isFile);
}

/** Looks up the tools of every language, and those that the marker's own commands name. */
function findToolchain(judging: JudgeOptions): Toolchain {
  const named = markersWords(judging).filter((word) => /^\w[\w.+-]*$/.test(word));
  const usual = [MAKE, ...LANGUAGES.flatMap(({ tools }) => tools)];
  const needs: ToolNeed[] = [...named.map((name) => ({ name })), ...usual];
  return Object.fromEntries(
    new Map(needs.map(({ name, flags }) => [name, flags])).entries().flatMap(([name, flags]) => {
      const tool = findTool(name);
      return tool ? [[name, { ...tool, flags: flags?.(tool.path) }]] : [];
    }),
  );
}

/** Another user can't run a tool that lies in root's home, so the next of its name is taken. */
function openToOthers(toolchain: Toolchain): Toolchain {
  return Object.fromEntries(
    Object.entries(toolchain).flatMap(([name, tool]) => {
      const usable = isOpenToOthers(tool.path) ? tool : findTool(name, isOpenToOthers);
      return usable && isOpenToOthers(usable.path) ? [[name, { ...tool, ...usable }]] : [];
    }),
  );
}

/** Throws a `UserError` if programs are to be confined, and cannot be on this machine. */
export function workerSetup(options: SetupOptions): WorkerSetup {
  const { assignment, submissions, out, advice = NO_SANDBOX } = options;
  const packed = assignment.definition?.commands;
  const { build = packed?.build, exec = packed?.exec } = options.judging;
  const judging = { ...options.judging, build, exec };
  const mount = noexecMountOf(tmpdir());
  if (mount) {
    throw new UserError(`${mount} is mounted noexec; set TMPDIR to a folder on another mount`);
  }
  const hidden = [submissions, out, assignment.path]
    .flatMap((path) => path ? resolve(path) : []);
  const confinement = options.isSandboxed
    ? chooseConfinement(advice, options.allowsOtherUser ? hidden : undefined)
    : undefined;
  const found = findToolchain(judging);
  const toolchain = confinement?.kind === "other user" ? openToOthers(found) : found;
  return {
    assignment: assignment.definition ?? assignment.name,
    judging,
    toolchain,
    confinement,
    view: { tools: Object.values(toolchain), readable: markersFiles(judging), hidden },
  };
}

/** `scratch` is an empty folder, which the caller removes. */
export function environmentOf(
  { toolchain, confinement, view }: WorkerSetup,
  scratch: string,
  lifetime: Lifetime,
): BuildEnvironment {
  const sandbox = confinement && new Confinement(confinement);
  return { scratch, toolchain, sandbox, view, lifetime };
}

/** A hash of all that a judgement depends on, besides the submission. `workerUrl` is what judges. */
export async function methodKey(
  { assignment, judging, toolchain, confinement }: WorkerSetup,
  workerUrl: string,
): Promise<string> {
  const tools = Object.values(toolchain).map(({ path }) => {
    const info = tryStat(path);
    return [path, info?.size, info?.mtime];
  });
  const files = markersFiles(judging).map((path) => sha256(Deno.readFileSync(path)));
  const ours = await sourceHash(workerUrl);
  return sha256(JSON.stringify([ours, assignment, judging, confinement?.kind, tools, files]));
}
