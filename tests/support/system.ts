// For tests that need real files and processes. Only `deno task test` runs them.

import { join } from "node:path";
import { IS_FULL_RUN } from "./full_run.ts";

export const ROOT = join(import.meta.dirname!, "..", "..");
export const REPRISE = [Deno.execPath(), "run", "-A", join(ROOT, "cli.ts")];

export function isInstalled(tool: string) {
  try {
    return new Deno.Command(tool, { args: ["--version"] }).outputSync().success;
  } catch {
    return false;
  }
}

interface RunOptions {
  input?: string | Uint8Array;
  env?: Record<string, string>;
  cwd?: string;
}

/** A scratch folder to run commands in, with a score log of its own and the fixed clock. */
export class Sandbox {
  readonly folder = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "reprise-test-" }));

  path(name: string) {
    return join(this.folder, name);
  }

  read(name: string) {
    return Deno.readTextFileSync(this.path(name));
  }

  write(name: string, data: string | Uint8Array) {
    Deno.mkdirSync(join(this.path(name), ".."), { recursive: true });
    Deno.writeFileSync(
      this.path(name),
      typeof data === "string" ? new TextEncoder().encode(data) : data,
    );
  }

  list(name = ".") {
    return [...Deno.readDirSync(this.path(name))].map((entry) => entry.name).sort();
  }

  /** Copies a transcript of the project, and its golden. */
  copyReplay(name: string, as = name) {
    for (const ending of [".txt", ".golden"]) {
      this.write(as + ending, Deno.readFileSync(join(ROOT, "replays", name + ending)));
    }
  }

  spawn([command, ...args]: string[], { env, cwd = this.folder }: RunOptions = {}) {
    const usual = {
      REPRISE_LOG: this.path("scores.jsonl"),
      REPRISE_CLOCK: "fixed",
      NO_COLOR: "1",
      INIT_CWD: cwd,
    };
    const piped = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
    return new Deno.Command(command, { args, cwd, env: { ...usual, ...env }, ...piped }).spawn();
  }

  async run(command: string[], options: RunOptions = {}) {
    const child = this.spawn(command, options);
    const [{ code, stdout, stderr }] = await Promise.all([
      child.output(),
      feed(child, options.input),
    ]);
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
  }

  reprise(args: string | string[], options?: RunOptions) {
    return this.run([...REPRISE, ...typeof args === "string" ? args.split(" ") : args], options);
  }

  /** Runs a bash script in which `"$@"` is the command. */
  shell(script: string, command = REPRISE, options?: RunOptions) {
    return this.run(["bash", "-c", script, "bash", ...command], options);
  }
}

export function feed(child: Deno.ChildProcess, input: string | Uint8Array = "") {
  return new Blob([input as BlobPart]).stream().pipeTo(child.stdin).catch(() => {});
}

export async function until(what: string, isTrue: () => boolean | Promise<boolean>) {
  for (let tries = 0; !await isTrue(); tries++) {
    if (tries === 12_000) throw new Error(`Gave up waiting for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** A test in a scratch folder. It is ignored off Linux, and without the tools that it needs. */
export function systemTest(
  name: string,
  body: (box: Sandbox) => Promise<void> | void,
  needs: string[] = [],
) {
  if (!IS_FULL_RUN) return;
  const ignore = Deno.build.os !== "linux" || !needs.every(isInstalled);
  Deno.test({ name, ignore }, async () => {
    const box = new Sandbox();
    try {
      await body(box);
    } finally {
      Deno.removeSync(box.folder, { recursive: true });
    }
  });
}
