// A copy of one submission, in which tools are run under the sandbox and its limits.

import { dirname, join } from "node:path";
import { signalGroup } from "../../process/signal.ts";
import { makeFolder } from "../../hosts/files.ts";
import type { Confine, Sandbox, View } from "../../process/sandbox.ts";
import type { Lifetime } from "../../hosts/lifetime.ts";
import { isMakefile, type SubmittedFile } from "../file_kinds.ts";
import { need, type Toolchain, toolName, writeStandIns } from "./toolchain.ts";

const BUILD_SECONDS = 30;
const MOST_OUTPUT = 4 * 2 ** 20;

export interface Ran {
  readonly ok: boolean;
  /** Both of its streams. */
  readonly output: string;
  /** Why it was stopped, in words that follow its name. */
  readonly stopped?: string;
}

export interface Premises {
  /** An empty folder, which the caller removes. */
  readonly scratch: string;
  readonly toolchain: Toolchain;
  readonly sandbox?: Sandbox;
  readonly view: View;
  readonly lifetime: Lifetime;
}

export function writeFiles(folder: string, files: readonly SubmittedFile[]): void {
  makeFolder(folder);
  for (const { path, bytes, isExecutable } of files) {
    makeFolder(dirname(join(folder, path)));
    Deno.writeFileSync(join(folder, path), bytes, { mode: isExecutable ? 0o755 : 0o644 });
  }
}

/** `make` takes a carriage return for part of a name. */
function withPlainLines(file: SubmittedFile): SubmittedFile {
  if (!isMakefile(file.path)) return file;
  const text = new TextDecoder().decode(file.bytes).replaceAll("\r\n", "\n");
  return { ...file, bytes: new TextEncoder().encode(text) };
}

export class Workshop {
  readonly folder: string;
  readonly #standIns: string;
  readonly #confine?: Confine;

  constructor(
    readonly premises: Premises,
    files: readonly SubmittedFile[],
    readonly forArm: boolean,
  ) {
    const { scratch, toolchain, sandbox, view } = premises;
    this.folder = join(scratch, "submission");
    this.#standIns = join(scratch, "bin");
    writeFiles(this.folder, files.map(withPlainLines));
    writeStandIns(this.#standIns, toolchain, forArm);
    this.#confine = sandbox?.confine(view);
  }

  /** Throws `MissingTool` unless this tool can be run here by its plain name. */
  require(name: string): string {
    need(this.premises.toolchain, toolName(name, this.forArm));
    return name;
  }

  /** Runs a command in a folder of the copy. */
  async run(command: readonly string[], within: string = "."): Promise<Ran> {
    const { lifetime, toolchain } = this.premises;
    await lifetime.ending;
    const toolFolders = new Set(Object.values(toolchain).map((tool) => dirname(tool.path)));
    const script = 'PATH="$1:$PATH"; cd "./$2" && shift 2 && exec "$@" 2>&1';
    const first = [this.#standIns, ...toolFolders].join(":");
    const plain = ["/bin/sh", "-c", script, "sh", first, within, ...command];
    const [program, ...args] = this.#confine?.(plain, this.folder, [this.#standIns]) ?? plain;
    const child = new Deno.Command(program, {
      args,
      cwd: this.folder,
      clearEnv: true,
      env: { PATH: Deno.env.get("PATH") ?? "", HOME: this.folder, LC_ALL: "C" },
      stdin: "null",
      stdout: "piped",
      stderr: "null",
      detached: true,
    }).spawn();
    const withdraw = lifetime.atExit(() => signalGroup(child.pid, "SIGKILL"));
    try {
      const ran = await supervise(child);
      return { ...ran, output: ran.output.replaceAll(`${this.folder}/`, "") };
    } finally {
      withdraw();
    }
  }
}

async function supervise(child: Deno.ChildProcess): Promise<Ran> {
  const reader = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  let stopped: string | undefined;
  function stop(cause: string): void {
    stopped ??= cause;
    signalGroup(child.pid, "SIGKILL");
    reader.cancel().catch(() => {});
  }
  const timer = setTimeout(() => stop(`ran for over ${BUILD_SECONDS} s`), BUILD_SECONDS * 1000);
  const ended = child.status.finally(() => signalGroup(child.pid, "SIGKILL"));
  let output = "";
  for (let next; !(next = await reader.read()).done;) {
    output += next.value;
    if (output.length > MOST_OUTPUT) stop("printed without end");
  }
  const { success, signal } = await ended;
  clearTimeout(timer);
  if (signal) stopped ??= "went past a limit on memory, processes or files";
  return { ok: success && !stopped, output, stopped };
}
