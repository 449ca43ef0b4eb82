import { hasFlag, readArgs } from "../core/args.ts";
import { causeOf, OutputClosed, STATUS, UserError } from "../core/errors.ts";
import { type ProcessHost, processHost } from "./process.ts";
import { type GameProgram, helpText } from "../core/program.ts";
import { writeStderr } from "./stdio.ts";
import { printable } from "../core/text.ts";

export const RECORD_FLAGS = {
  record: { value: "FILE.txt", help: "save the game as a transcript, with its golden" },
  force: { help: "let --record replace them" },
} as const;

export function wantsHelp(args: readonly string[]): boolean {
  return hasFlag(args, "--help") || hasFlag(args, "-h");
}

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

/** Runs a game as the whole process, adding `--help` and `--record` from outside. */
export function launchGame(game: GameProgram, args: string[], command: string): Promise<never> {
  const flags = { ...game.flags, ...RECORD_FLAGS };
  return launch(game.name, command, async (host) => {
    if (wantsHelp(args)) return host.write(helpText({ ...game, flags }, command));
    const parsed = await readArgs(args, flags);
    if (parsed.flags.record === undefined) {
      if (parsed.flags.force) throw new UserError("--force goes with --record FILE.txt");
      return await game.main(args, host);
    }
    const { record } = await import("../replay/record.ts");
    return await record(game, parsed, host);
  });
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

/**
 * Runs a game from its own file. Its task starts there and not at cli.ts, because Deno first
 * reads every module that an entry could import.
 */
export function launchGameFile(game: GameProgram): Promise<never> {
  const { args, project } = enterCallersFolder(Deno.args);
  const command = project ? `deno task ${game.name}` : `deno run -RWE games/${game.name}.ts`;
  return launchGame(game, args, command);
}
