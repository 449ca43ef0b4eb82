import { basename, dirname, join, relative } from "node:path";
import { causeOf, UserError } from "../../lib/core/errors.ts";
import { makeFolder, walk } from "../../lib/hosts/files.ts";

const IS_NATIVE = Deno.build.os === "linux" && Deno.build.arch === "aarch64";
const TOOL_PREFIX = IS_NATIVE ? "" : "aarch64-linux-gnu-";

/** Starts a program, and names the packages to install if it is missing. */
export function start(
  command: readonly string[],
  options?: Deno.CommandOptions,
): Deno.ChildProcess {
  try {
    return new Deno.Command(command[0], { ...options, args: command.slice(1) }).spawn();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new UserError(
      `${
        command[0]
      } is missing; on Debian or Ubuntu, install binutils-aarch64-linux-gnu and qemu-user`,
    );
  }
}

async function runTool(name: string, args: readonly string[], cwd: string): Promise<void> {
  const tool = start([TOOL_PREFIX + name, ...args], { cwd, stdin: "null", stdout: "null" });
  if (!(await tool.status).success) throw new UserError(`the build failed in ${name}`);
}

/** By content and not by date, which a checkout or a copy can leave misleading. */
async function fingerprint(folder: string, names: readonly string[]): Promise<string> {
  const sources = names.map((name) => [name, Deno.readTextFileSync(join(folder, name))]);
  const digest = await crypto.subtle.digest(
    "SHA-256",
    new TextEncoder().encode(JSON.stringify(sources)),
  );
  return new Uint8Array(digest).toHex();
}

/** The `.s` and `.inc` files. What an editor leaves behind, such as `.#main.s`, is not among them. */
function listSources(folder: string): string[] {
  // Another build may remove its scratch folder under the walk.
  const names = [...walk(folder, { onError() {} })].filter((entry) => !entry.isDirectory).map((
    { path },
  ) => relative(folder, path));
  return names.filter((name) => /^[\w/]+\.(s|inc)$/.test(name));
}

function makeScratch(output: string): string {
  try {
    makeFolder(output);
    return Deno.makeTempDirSync({ dir: output });
  } catch (error) {
    throw new UserError(`cannot build in ${output}: ${causeOf(error)}`);
  }
}

/** Several games may start at once, so each builds apart and moves its result into place. */
async function assemble(folder: string, names: readonly string[], program: string): Promise<void> {
  const scratch = makeScratch(dirname(program));
  try {
    const sources = names.filter((name) => name.endsWith(".s"));
    const objects = sources.map((source) => join(scratch, `${basename(source)}.o`));
    for (const [index, source] of sources.entries()) {
      await runTool("as", ["-g", source, "-o", objects[index]], folder);
    }
    await runTool("ld", ["-z", "noexecstack", ...objects, "-o", join(scratch, "bomber")], folder);
    Deno.renameSync(join(scratch, "bomber"), program);
  } finally {
    Deno.removeSync(scratch, { recursive: true });
  }
}

/** Assembles the port in `folder` if its sources have changed. Returns the command that runs it. */
export async function buildPort(folder: string = import.meta.dirname!): Promise<string[]> {
  const program = join(folder, "build", "bomber");
  const names = listSources(folder);
  const stamp = await fingerprint(folder, names);
  const [builtFrom] = await Promise.all([
    Deno.readTextFile(`${program}.sources`),
    Deno.stat(program),
  ]).catch(() => []);
  if (builtFrom !== stamp) {
    await assemble(folder, names, program);
    Deno.writeTextFileSync(`${program}.sources`, stamp);
  }
  return IS_NATIVE ? [program] : ["qemu-aarch64", program];
}
