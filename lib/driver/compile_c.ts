// Compiles the driver's own C once, and keeps the result where no other user can change it.

import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { causeOf } from "../core/errors.ts";
import { isPresent, makeFolder } from "../hosts/files.ts";
import { sha256 } from "../hosts/sha256.ts";
import { cacheFolder } from "./environment.ts";
import { noexecMountOf } from "./linux/mounts.ts";
import { MachineFault } from "./machine_fault.ts";

function isPrivate(folder: string): boolean {
  try {
    makeFolder(folder, 0o700);
    const { uid, mode, isDirectory } = Deno.lstatSync(folder);
    return isDirectory && uid === Deno.uid() && (mode! & 0o222) === 0o200;
  } catch {
    return false;
  }
}

function privateFolder(): string {
  const folders = [join(cacheFolder(), "reprise"), join(tmpdir(), `reprise.cache.${Deno.uid()}`)];
  // LD_PRELOAD is a list, split at spaces and colons.
  const found = folders.find((folder) => !/[\s:]/.test(folder) && isPrivate(folder));
  const mount = found && noexecMountOf(found);
  if (mount) {
    throw new MachineFault(
      `the pin's library cannot run from ${found}, because ${mount} is mounted noexec; ` +
        "set XDG_CACHE_HOME to a folder on another mount",
    );
  }
  if (found) return found;
  throw new MachineFault(
    `cannot keep the pinning library in ${folders.join(" or ")}; ` +
      "set XDG_CACHE_HOME to a folder of your own, with no space in its path",
  );
}

/** C files by name. The first is compiled, and may include the others. */
export type Sources = Readonly<Record<string, string>>;

function compile(path: string, sources: Sources, flags: readonly string[]): void {
  const folder = Deno.makeTempDirSync({ dir: dirname(path) });
  try {
    for (const [name, text] of Object.entries(sources)) {
      Deno.writeTextFileSync(join(folder, name), text);
    }
    const { success, stderr } = new Deno.Command("cc", {
      args: ["-O1", "-o", "draft", Object.keys(sources)[0], ...flags],
      cwd: folder,
    }).outputSync();
    if (!success) throw new Error(/.*error.*/.exec(new TextDecoder().decode(stderr))?.[0]);
    Deno.chmodSync(join(folder, "draft"), 0o755);
    // Whoever else is building it just now sees a whole file or none.
    Deno.renameSync(join(folder, "draft"), path);
  } catch (error) {
    const cause = error instanceof Deno.errors.NotFound ? "there is no cc" : causeOf(error);
    throw new MachineFault(
      `a pin or a sandbox needs a C compiler, once, and ${cause || "it failed"}; ` +
        "install one with: sudo apt install gcc libc6-dev",
    );
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

/** The path of what `cc` makes of some sources. */
export function compiledOnce(sources: Sources, flags: readonly string[]): string {
  const hash = sha256(flags.join(" ") + Object.values(sources).join(""));
  const name = basename(Object.keys(sources)[0], ".c");
  const ending = flags.includes("-shared") ? ".so" : "";
  // The path of the pin's library is in a program's environment, so its length moves the stack.
  const file = `${name}-${Deno.build.arch}-${hash.slice(0, 16)}${ending}`;
  const path = join(privateFolder(), file);
  if (!isPresent(path)) compile(path, sources, flags);
  return path;
}
