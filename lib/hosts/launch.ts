import { repeatWarnings } from "../core/args.ts";
import { causeOf, OutputClosed, STATUS, UserError } from "../core/errors.ts";
import { type ProcessHost, processHost } from "./process.ts";
import { writeStderr } from "./stdio.ts";
import { variableIfAllowed } from "./terminal.ts";
import { printable } from "../core/text.ts";

/**
 * Runs a command as the whole process: it handles signals, warns of a flag that `args` repeats,
 * words errors and sets the status.
 */
export async function launch(
  name: string,
  command: string,
  run: (host: ProcessHost) => Promise<number | void> | void,
  args: readonly string[] = [],
): Promise<never> {
  const host = processHost(command);
  host.lifetime.listenToSignals();
  let status: number = STATUS.ok;
  try {
    repeatWarnings(args).forEach(host.warn);
    status = await run(host) ?? STATUS.ok;
    await host.pause();
  } catch (error) {
    if (!(error instanceof OutputClosed)) {
      const kind = error instanceof UserError ? "" : "internal error: ";
      writeStderr(`${name}: ${kind}${printable(causeOf(error))}\n`);
      status = STATUS.unusable;
    }
  }
  return host.lifetime.exit(status);
}

/**
 * `deno task` starts in the project's folder, so each task passes the caller's, and this goes back
 * there. `--task-from` is INIT_CWD, which is wrong inside another project's task. So on Linux
 * `--task-in` is tried first: it is the folder that the task runner itself was started in.
 */
export function enterCallersFolder(all: string[]): { args: string[]; project?: string } {
  const [runners, rest] = all[0] === "--task-in" ? [all[1], all.slice(2)] : ["", all];
  const [flag, passed, ...args] = rest;
  if (flag !== "--task-from") return { args: all };
  const project = Deno.cwd();
  // The task's shell makes one space of each run of blanks. The variable itself still has them.
  const exact = variableIfAllowed("INIT_CWD");
  const inherited = exact?.trim().replace(/\s+/g, " ") === passed ? exact : passed;
  for (const folder of runners === passed || !runners ? [inherited] : [runners, inherited]) {
    try {
      Deno.chdir(folder);
      break;
    } catch {
      // If the folders are gone, the project's will do.
    }
  }
  return { args, project };
}
