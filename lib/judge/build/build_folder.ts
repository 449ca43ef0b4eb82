// A copy of one submission, in which tools are run under the sandbox and its limits.

import { dirname, join } from "node:path";
import { makeFolder } from "../../hosts/files.ts";
import type { Confine, Sandbox, SandboxView } from "../../driver/sandbox.ts";
import type { Lifetime } from "../../hosts/lifetime.ts";
import type { SubmittedFile } from "../file_kinds.ts";
import { requireTool, type Toolchain, toolName, writeCompilerWrappers } from "./toolchain.ts";
import { runToLimit } from "../../driver/run.ts";
import { describeLimitReached, isSuccess } from "../../driver/stop.ts";

const BUILD_SECONDS = 30;
const MOST_OUTPUT_MB = 4;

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
  readonly sandbox?: Sandbox;
  readonly view: SandboxView;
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
  readonly #wrappers: string;
  readonly #confine?: Confine;

  constructor(
    readonly environment: BuildEnvironment,
    files: readonly SubmittedFile[],
    readonly forArm: boolean,
  ) {
    const { scratch, toolchain, sandbox, view, sanitizes } = environment;
    this.path = join(scratch, "submission");
    this.#wrappers = join(scratch, "bin");
    writeSubmitted(this.path, files);
    writeCompilerWrappers(this.#wrappers, toolchain, forArm, sanitizes);
    this.#confine = sandbox?.confine({
      ...view,
      readable: [...view.readable ?? [], this.#wrappers],
    });
  }

  /** Throws `MissingTool` unless this tool can be run here by its plain name. */
  require(name: string): string {
    requireTool(this.environment.toolchain, toolName(name, this.forArm));
    return name;
  }

  /** Runs a command in a folder of the copy. */
  async run(command: readonly string[], within: string = "."): Promise<ToolRun> {
    const { lifetime, toolchain } = this.environment;
    const toolFolders = new Set(Object.values(toolchain).map((tool) => dirname(tool.path)));
    const script = 'PATH="$1:$PATH"; cd "./$2" && shift 2 && exec "$@" 2>&1';
    const first = [this.#wrappers, ...toolFolders].join(":");
    const plain = ["/bin/sh", "-c", script, "sh", first, within, ...command];
    const { stop, stdout } = await runToLimit({
      command: plain,
      confine: this.#confine,
      cwd: this.path,
      clearEnv: true,
      env: { PATH: Deno.env.get("PATH") ?? "", HOME: this.path, LC_ALL: "C" },
      seconds: BUILD_SECONDS,
      megabytes: MOST_OUTPUT_MB,
    }, lifetime);
    const output = new TextDecoder().decode(stdout).replaceAll(`${this.path}/`, "");
    return { ok: isSuccess(stop), output, stopped: describeLimitReached(stop) };
  }
}
