import { repeatWarnings } from "../core/args.ts";
import { causeOf, OutputClosed, STATUS, UserError } from "../core/errors.ts";
import { type ProcessHost, processHost } from "./process.ts";
import { writeStderr } from "./stdio.ts";
import { variableIfAllowed } from "./terminal.ts";
import { joinLines, printable, printableWithTabs } from "../core/text.ts";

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
      if (error instanceof UserError) writeStderr(joinLines(error.lines.map(printableWithTabs)));
      status = STATUS.unusable;
    }
  }
  return host.lifetime.exit(status);
}

/**
 * `deno task` runs a task in this project's folder, but a relative path should mean the caller's.
 * So each task's line starts with `--task`, and this goes back there.
 */
export function enterCallersFolder(all: string[]): { args: string[]; project?: string } {
  const [first, ...args] = all;
  if (first !== "--task") return { args: all };
  const project = Deno.cwd();
  // Inside another project's task, INIT_CWD is the outer caller's folder. Linux shows the right one,
  // as the folder of `deno task` itself, but only to a command that has every permission.
  for (const folder of [`/proc/${Deno.ppid}/cwd`, variableIfAllowed("INIT_CWD") ?? project]) {
    try {
      Deno.chdir(folder);
      break;
    } catch {
      // The next one will do.
    }
  }
  return { args, project };
}
