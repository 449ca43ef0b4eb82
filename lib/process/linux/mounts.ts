import { tmpdir } from "node:os";
import { isAbsolute } from "node:path";
import { UserError } from "../../core/errors.ts";
import { isWithin, realPathOf } from "../../hosts/files.ts";
import { readProcFile } from "./threads.ts";

/** The mount point above a path, if no program or library may run from it. */
export function noexecMountOf(path: string): string | undefined {
  const mounts = (readProcFile("/proc/self/mounts") ?? "").split("\n").map((line) => {
    const [, point = "", , options = ""] = line.split(" ");
    return {
      point: point.replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8))),
      isNoexec: options.split(",").includes("noexec"),
    };
  });
  const real = realPathOf(path);
  const deepest = mounts.filter(({ point }) => point && isWithin(real, point))
    .sort((a, b) => a.point.length - b.point.length).at(-1);
  return deepest?.isNoexec ? deepest.point : undefined;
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
