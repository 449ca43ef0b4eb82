// For tests of the ARMv8 port.

import { buildPort } from "../../games/bomber_armv8/build.ts";
import { ROOT, type Sandbox, systemTest } from "./system.ts";

const TOOLS = Deno.build.arch === "aarch64"
  ? ["as", "ld"]
  : ["aarch64-linux-gnu-as", "qemu-aarch64"];
export const TASK = [Deno.execPath(), "task", "-q", "-c", `${ROOT}/deno.json`, "bomber:armv8"];

/** A system test that is handed the command that runs the port. */
export function portTest(name: string, body: (box: Sandbox, port: string[]) => Promise<void>) {
  systemTest(`ARMv8: ${name}`, async (box) => await body(box, await buildPort()), TOOLS);
}
