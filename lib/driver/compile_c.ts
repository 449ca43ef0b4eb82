// Compiles the driver's own C once, and keeps the result where no other user can change it.

import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { causeOf, UserError } from "../core/errors.ts";
import { isPresent, makeFolder } from "../hosts/files.ts";
import { cacheFolder } from "./environment.ts";
import { noexecMountOf } from "./linux/mounts.ts";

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
    throw new UserError(
      `the pin's library cannot run from ${found}, because ${mount} is mounted noexec; ` +
        "set XDG_CACHE_HOME to a folder on another mount",
    );
  }
  if (found) return found;
  throw new UserError(
    `cannot keep the pinning library in ${folders.join(" or ")}; ` +
      "set XDG_CACHE_HOME to a folder of your own, with no space in its path",
  );
}

function compile(path: string, source: string, flags: readonly string[]): void {
  const draft = `${path}.${Deno.pid}`;
  try {
    Deno.writeTextFileSync(`${draft}.c`, source);
    const { success, stderr } = new Deno.Command("cc", {
      args: ["-O1", "-o", draft, `${draft}.c`, ...flags],
    }).outputSync();
    if (!success) throw new Error(/.*error.*/.exec(new TextDecoder().decode(stderr))?.[0]);
    Deno.chmodSync(draft, 0o755);
    // Whoever else is building it just now sees a whole library or none.
    Deno.renameSync(draft, path);
  } catch (error) {
    const cause = error instanceof Deno.errors.NotFound ? "there is no cc" : causeOf(error);
    throw new UserError(
      `a pin or a sandbox needs a C compiler, once, and ${cause || "it failed"}; ` +
        "install one with: sudo apt install gcc libc6-dev",
    );
  } finally {
    rmSync(`${draft}.c`, { force: true });
  }
}

/** The path of what `cc` makes of a source. */
export function compiledOnce(name: string, source: string, flags: readonly string[]): string {
  const digest = createHash("sha256").update(source).digest("hex").slice(0, 16);
  const ending = flags.includes("-shared") ? ".so" : "";
  const path = join(privateFolder(), `${name}-${Deno.build.arch}-${digest}${ending}`);
  if (!isPresent(path)) compile(path, source, flags);
  return path;
}
