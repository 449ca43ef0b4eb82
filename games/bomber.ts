// The entry of the `bomber` task.

import { launchGameFile } from "./launch.ts";
import { program } from "./bomber/program.ts";

export { main, program as bomber } from "./bomber/program.ts";

if (import.meta.main) await launchGameFile(program);
