// The entry of the `daily` task.

import { program } from "./bomber/daily/program.ts";
import { launchGameFile } from "./launch.ts";

if (import.meta.main) await launchGameFile(program);
