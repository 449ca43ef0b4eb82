// The entry of the `rpsls` task.

import { launchGameFile } from "./launch.ts";
import { program } from "./rpsls/program.ts";

export { main, program as rpsls } from "./rpsls/program.ts";

if (import.meta.main) await launchGameFile(program);
