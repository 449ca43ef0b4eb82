// Finds compilers and interpreters, and the least that a sandbox must show for them to run.

import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { isPresent, isRunnable, isWithin } from "../../hosts/files.ts";

/** What a tool needs of the folder that it was installed under. The rest may be private. */
const PARTS = ["bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
const TARGETS = ["aarch64-linux-gnu", "aarch64-none-linux-gnu", "x86_64-conda-linux-gnu"];
const USUAL_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];
const WHERE_IS_PYTHON = "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";

export interface Tool {
  readonly path: string;
  readonly needs: readonly string[];
}

/** Whether showing this folder would show the user's home. */
export function holdsHome(folder: string): boolean {
  return isWithin(homedir(), folder);
}

function searchPath(): string[] {
  return (Deno.env.get("PATH") ?? "").split(delimiter).filter(isAbsolute);
}

/** The PATH of a confined program. */
export function searchPathOf(tools: readonly Tool[]): string {
  return [...new Set([...tools.map((tool) => dirname(tool.path)), ...USUAL_PATH])].join(delimiter);
}

function partsOf(prefix: string): string[] {
  if (holdsHome(prefix)) return [];
  return [...PARTS, ...TARGETS].map((part) => join(prefix, part)).filter(isPresent);
}

/** Python is often a version manager's script or a virtual environment, so it is asked. */
function askPython(path: string): Tool | undefined {
  const answer = new Deno.Command(path, { args: ["-I", "-c", WHERE_IS_PYTHON] }).outputSync();
  if (!answer.success) return undefined;
  const [real, ...prefixes] = new TextDecoder().decode(answer.stdout).trim().split("\n");
  return { path: real, needs: prefixes.flatMap(partsOf) };
}

/** A program on the user's PATH, given by its name or its full path there. */
export function findTool(name: string, isUsable?: (folder: string) => boolean): Tool | undefined {
  const path = searchPath().filter(isUsable ?? Boolean).map((folder) =>
    join(folder, basename(name))
  )
    .find((candidate) => (!name.includes("/") || candidate === name) && isRunnable(candidate));
  if (!path) return undefined;
  if (/^python[\d.]*$/.test(basename(path))) return askPython(path);
  const real = realpathSync(path);
  const installed = basename(dirname(real)) === "bin" ? partsOf(dirname(dirname(real))) : [];
  // A link may be all that is shown of its folder, and a tool finds its parts from its real place.
  return { path: isWithin(path, "/usr") ? path : real, needs: [...installed, real] };
}
