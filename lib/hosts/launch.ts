import { causeOf, OutputClosed, STATUS, UserError } from "../core/errors.ts";
import { type ProcessHost, processHost } from "./process.ts";
import { writeStderr } from "./stdio.ts";
import { printable } from "../core/text.ts";

/** Runs a command as the whole process: it handles signals, words errors and sets the status. */
export async function launch(
  name: string,
  command: string,
  run: (host: ProcessHost) => Promise<number | void> | void,
): Promise<never> {
  const host = processHost(command);
  host.lifetime.listenToSignals();
  host.lifetime.atExit(host.flush);
  let status: number = STATUS.ok;
  try {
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
 * `deno task` moves to the project's folder, so the tasks pass the caller's as `--task-from`, and
 * this goes back there. INIT_CWD itself will not do: outside a task it can be a stale one.
 */
export function enterCallersFolder(args: string[]): { args: string[]; project?: string } {
  if (args[0] !== "--task-from") return { args };
  const project = Deno.cwd();
  try {
    Deno.chdir(args[1]);
  } catch {
    // A task can inherit a stale one too, naming a folder that is gone. The project's will do.
  }
  return { args: args.slice(2), project };
}
