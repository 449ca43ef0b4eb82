// The small programs that the driver's tests play.

import { join } from "node:path";
import { equal } from "./assert.ts";
import { ROOT, type Sandbox } from "./system.ts";

export const PROGRAMS = join(ROOT, "tests", "system", "fixtures", "programs");

/** Compiles one of them into the sandbox, as `dice`. */
export async function build(box: Sandbox, source = "dice.c", compiler = ["cc"]) {
  const { code, stderr } = await box.run([...compiler, join(PROGRAMS, source), "-o", "dice"]);
  equal(code, 0, stderr);
  return box.path("dice");
}

export function isAlive(pid: number | string) {
  try {
    return !/\) Z /.test(Deno.readTextFileSync(`/proc/${Number(pid)}/stat`));
  } catch {
    return false;
  }
}
