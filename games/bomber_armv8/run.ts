// The `bomber:armv8` task. Its first argument is the folder where the command was typed.

import { inspect } from "../../lib/files.ts";
import { launch } from "../../lib/launch.ts";
import { buildPort, start } from "./build.ts";

await launch("bomber:armv8", "deno task bomber:armv8", async ({ lifetime }) => {
  const [folder, ...args] = Deno.args;
  const game = start([...await buildPort(), ...args], { cwd: inspect(folder) && folder });
  const withdraw = lifetime.atExit(() => game.kill());
  const { code } = await game.status;
  withdraw();
  return code;
});
