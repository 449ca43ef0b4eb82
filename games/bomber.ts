// The entry of the `bomber` task.

import { launchGameFile } from "./launch.ts";
import { program } from "./bomber/program.ts";

export { main, program as bomber } from "./bomber/program.ts";

/** Never called: naming the solver lets hints and par load it with no permission. */
const _solver = (): Promise<unknown> => import("./bomber/solver/advice.ts");

if (import.meta.main) await launchGameFile(program);
