// The `bomber:armv8` task.

import { enterCallersFolder, launch } from "../../lib/hosts/launch.ts";
import { buildPort, start } from "./build.ts";

await launch("bomber:armv8", "deno task bomber:armv8", async ({ lifetime }) => {
  const { args } = enterCallersFolder(Deno.args);
  const game = start([...await buildPort(), ...args]);
  const withdraw = lifetime.atExit(() => game.kill());
  const { code } = await game.status;
  withdraw();
  return code;
});
