// The `bomber:armv8` task.

import { enterCallersFolder, launch } from "../../lib/hosts/launch.ts";
import { buildPort, start } from "./build.ts";

await launch("bomber:armv8", "deno task bomber:armv8", async ({ lifetime }) => {
  const { args } = enterCallersFolder(Deno.args);
  // However the task ends, it waits: the build has files to remove, and the game may have a score
  // to print that it could not save.
  const building = buildPort();
  lifetime.atExit(() => building.then(() => {}, () => {}));
  const game = start([...await building.finally(() => lifetime.ending), ...args]);
  const withdraw = lifetime.atExit(async () => {
    game.kill();
    await game.status;
  });
  const { code } = await game.status;
  withdraw();
  return code;
});
