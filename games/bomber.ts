// The entry of the `bomber` task.

import { launchGameFile } from "./launch.ts";
import { program } from "./bomber/program.ts";

export { main, program as bomber } from "./bomber/program.ts";

/** Never called: naming these parts lets a game in lines load them with no permission. */
const _parts =
  (): unknown => [import("./bomber/solver/advice.ts"), import("./bomber/lines/results.ts")];

if (import.meta.main) await launchGameFile(program);
