import { tmpdir } from "node:os";
import { isAbsolute } from "node:path";
import { UserError } from "../../core/errors.ts";
import { isWithin, realPathOf } from "../../hosts/files.ts";
import { readProcFile } from "./threads.ts";

/** The mount point above a path, if no program or library may run from it. */
export function noexecMountOf(path: string): string | undefined {
  // The kernel writes a space or a backslash in octal.
  const real = realPathOf(path).replace(
    /[ \t\n\\]/g,
    (mark) => `\\${mark.charCodeAt(0).toString(8).padStart(3, "0")}`,
  );
  let [deepest, isNoexec] = ["", false];
  for (const line of readProcFile("/proc/self/mounts")?.split("\n") ?? []) {
    const [, point, , options] = line.split(" ", 4);
    const isAbove = point === "/" || `${real}/`.startsWith(`${point}/`);
    if (!isAbove || point.length < deepest.length) continue;
    [deepest, isNoexec] = [point, options.split(",").includes("noexec")];
  }
  return isNoexec ? deepest.replaceAll("\\040", " ") : undefined;
}

/** In a sandbox such a program would only fail, as if by its own fault. */
export function refuseNoexec(program: string): void {
  const mount = isAbsolute(program) && noexecMountOf(program);
  if (!mount) return;
  const remedy = isWithin(program, tmpdir()) ? "set TMPDIR, or move it, to" : "move it to";
  throw new UserError(
    `cannot run ${program}, because ${mount} is mounted noexec; ${remedy} another mount`,
  );
}
