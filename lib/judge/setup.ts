// How a run judges: with which tools, in which sandbox, and by which code of ours.

import { createHash } from "node:crypto";
import { Session } from "node:inspector";
import { isAbsolute, resolve } from "node:path";
import { splitWords } from "../core/words.ts";
import { tryStat } from "../hosts/files.ts";
import type { Lifetime } from "../hosts/lifetime.ts";
import { Sandbox, type SandboxView } from "../driver/sandbox.ts";
import type { BuildEnvironment } from "./build/build_folder.ts";
import type { JudgeOptions } from "./build/candidate.ts";
import { findToolchain, type Toolchain } from "./build/toolchain.ts";

export const NO_SANDBOX = "pass --no-sandbox if you trust every submission";

/** Plain data, so that it can be sent to a worker. */
export interface WorkerSetup {
  /** What a worker makes the assignment from. */
  readonly assignment: unknown;
  readonly judging: JudgeOptions;
  readonly toolchain: Toolchain;
  /** Absent with --no-sandbox. */
  readonly view?: SandboxView;
}

interface SetupOptions {
  readonly assignment: {
    readonly name: string;
    readonly definition?: unknown;
    readonly path?: string;
  };
  readonly judging: JudgeOptions;
  readonly isSandboxed: boolean;
  /** Where no sandbox can start, programs may run as another user. That takes root. */
  readonly allowsOtherUser?: boolean;
  /** Ends the error where programs cannot be confined, after "or". */
  readonly advice?: string;
  /** More files and folders that no program may read or write, besides the assignment's own. */
  readonly hidden?: readonly string[];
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

export function workerSetup(
  { assignment, judging, isSandboxed, submissions, out }: SetupOptions,
): WorkerSetup {
  const toolchain = findToolchain(
    markersWords(judging).filter((word) => /^\w[\w.+-]*$/.test(word)),
  );
  const view = {
    tools: Object.values(toolchain),
    readable: markersFiles(judging),
    hidden: [submissions, out, assignment.path].flatMap((path) => path ? resolve(path) : []),
  };
  return {
    assignment: assignment.definition ?? assignment.name,
    judging,
    toolchain,
    view: isSandboxed ? view : undefined,
  };
}

/** `scratch` is an empty folder, which the caller removes. */
export function environmentOf(
  { toolchain, view }: WorkerSetup,
  scratch: string,
  lifetime: Lifetime,
): BuildEnvironment {
  return {
    scratch,
    toolchain,
    sandbox: view && new Sandbox(NO_SANDBOX),
    view: view ?? {},
    lifetime,
  };
}

/** V8's hashes of our modules, as they are running: a URL may serve newer ones than Deno keeps. */
async function ownCode(): Promise<string[]> {
  // The driver would load these only once it plays.
  await import("../driver/linux/child.ts");
  await import("../driver/screen/emulator.ts");
  const root = new URL("../..", import.meta.url).href;
  const hashes: string[] = [];
  const session = new Session();
  session.connect();
  session.on("Debugger.scriptParsed", ({ params: { url, hash } }) => {
    if (url.startsWith(root) && !url.includes("/node_modules/", root.length - 1)) hashes.push(hash);
  });
  await new Promise((resolve) => session.post("Debugger.enable", resolve));
  session.disconnect();
  return hashes.sort();
}

/** Stands for all that a judgement depends on, besides the submission. */
export async function methodKey(
  { assignment, judging, toolchain, view }: WorkerSetup,
): Promise<string> {
  const tools = Object.values(toolchain).map(({ path }) => {
    const info = tryStat(path);
    return [path, info?.size, info?.mtime];
  });
  const hash = createHash("sha256")
    .update(JSON.stringify([await ownCode(), assignment, judging, view !== undefined, tools]));
  for (const path of markersFiles(judging)) hash.update(Deno.readFileSync(path));
  return hash.digest("hex");
}
