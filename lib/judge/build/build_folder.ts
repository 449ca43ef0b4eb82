// A copy of one submission, in which tools are run under the sandbox and its limits.

import { dirname, join } from "node:path";
import type { Confine, Confinement, View } from "../../driver/confinement.ts";
import { demandSoundMachine, MachineFault } from "../../driver/machine_fault.ts";
import { runToLimit } from "../../driver/run.ts";
import { describeLimitReached, isSuccess } from "../../driver/stop.ts";
import { makeFolder } from "../../hosts/files.ts";
import type { Lifetime } from "../../hosts/lifetime.ts";
import type { SubmittedFile } from "../file_kinds.ts";
import { MissingTool, type Toolchain, type ToolNeed } from "./tools.ts";

const BUILD_SECONDS = 30;
const MOST_OUTPUT_MB = 4;
/** How tools tell of the machine's troubles. Each is tied to a line's edge, unlike a quoted source. */
const MACHINE_FAULTS = [
  /(?:: '?|\] )(No space left on device|Disk quota exceeded|Cannot allocate memory|Input\/output error|Text file busy|Too many open files.*|Resource temporarily unavailable)'?$/m,
  /^\S+: (?:fatal error|internal compiler error): (Killed|Terminated)\b/m,
  /^\S+: fatal error: \S+ (terminated with signal (?:9|15))/m,
  /^make\S*: \*\*\* .* (Killed|Error 137)$/m,
  /^(?:\S+: )*(out of memory|virtual memory exhausted|memory exhausted|Cannot fork|MemoryError|Killed$)/m,
  /^(?:# There is )?(insufficient memory|Error occurred during initialization of VM|The system is out of resources)/m,
];

export interface ToolRun {
  readonly ok: boolean;
  /** Both of its streams. */
  readonly output: string;
  /** Why it was stopped, in words that follow its name. */
  readonly stopped?: string;
}

export interface BuildEnvironment {
  /** An empty folder, which the caller removes. */
  readonly scratch: string;
  readonly toolchain: Toolchain;
  readonly sandbox?: Confinement;
  readonly view: View;
  readonly lifetime: Lifetime;
  /** The compilers add their sanitizers, with which a memory error is a crash. */
  readonly sanitizes?: boolean;
}

export function writeSubmitted(folder: string, files: readonly SubmittedFile[]): void {
  makeFolder(folder);
  for (const { path, bytes, isExecutable } of files) {
    makeFolder(dirname(join(folder, path)));
    Deno.writeFileSync(join(folder, path), bytes, { mode: isExecutable ? 0o755 : 0o644 });
  }
}

export class BuildFolder {
  readonly path: string;
  /** A folder that a build can read but not change. Its `bin` comes first on the PATH. */
  readonly toolsPath: string;
  readonly #confine?: Confine;

  constructor(readonly environment: BuildEnvironment, files: readonly SubmittedFile[]) {
    const { scratch, sandbox, view } = environment;
    this.path = join(scratch, "submission");
    this.toolsPath = join(scratch, "tools");
    writeSubmitted(this.path, files);
    makeFolder(this.toolsPath);
    this.#confine = sandbox?.confine({
      ...view,
      readable: [...view.readable ?? [], this.toolsPath],
    });
  }

  /** Writes texts to the folder of tools, for whichever user the build runs as. */
  install(texts: Readonly<Record<string, string>>): void {
    const open = (path: string): void => Deno.chmodSync(join(this.toolsPath, path), 0o755);
    const paths = Object.keys(texts);
    for (const folder of new Set(paths.map(dirname))) {
      makeFolder(join(this.toolsPath, folder));
      for (let above = folder; above !== "."; above = dirname(above)) open(above);
    }
    for (const path of paths) Deno.writeTextFileSync(join(this.toolsPath, path), texts[path]);
    [".", ...paths].forEach(open);
  }

  /** The path of a tool. Throws `MissingTool` if this machine lacks it. */
  require(need: ToolNeed): string {
    const { toolchain } = this.environment;
    if (!Object.hasOwn(toolchain, need.name)) throw new MissingTool(need);
    return toolchain[need.name].path;
  }

  /** Runs a command in a folder of the copy. Throws `MachineFault` if the machine made it fail. */
  async run(command: readonly string[], within: string = "."): Promise<ToolRun> {
    const { lifetime, toolchain } = this.environment;
    const toolFolders = new Set(Object.values(toolchain).map((tool) => dirname(tool.path)));
    const script = 'PATH="$1:$PATH"; cd "./$2" && shift 2 && exec "$@" 2>&1';
    const first = [join(this.toolsPath, "bin"), ...toolFolders].join(":");
    const { stop, stdout } = await runToLimit({
      command: ["/bin/sh", "-c", script, "sh", first, within, ...command],
      confine: this.#confine,
      cwd: this.path,
      clearEnv: true,
      env: { PATH: Deno.env.get("PATH") ?? "", HOME: this.path, LC_ALL: "C" },
      seconds: BUILD_SECONDS,
      megabytes: MOST_OUTPUT_MB,
    }, lifetime);
    // A confined run has made sure of this already.
    if (!this.#confine) demandSoundMachine(stop);
    const output = new TextDecoder().decode(stdout).replaceAll(`${this.path}/`, "");
    const fault = stop.kind === "exited" && !isSuccess(stop) &&
      MACHINE_FAULTS.map((pattern) => pattern.exec(output)?.[1]).find(Boolean);
    if (fault) throw new MachineFault(`this machine could not build it (${fault})`);
    return { ok: isSuccess(stop), output, stopped: describeLimitReached(stop) };
  }
}
