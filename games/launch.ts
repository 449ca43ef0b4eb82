// Runs a game as the whole process, adding `--help` and `--record` from outside.

import { readArgs, wantsHelp } from "../lib/core/args.ts";
import { UserError } from "../lib/core/errors.ts";
import { gameHelp, type GameProgram, RECORD_FLAGS } from "../lib/core/program.ts";
import { enterCallersFolder, launch } from "../lib/hosts/launch.ts";

export function launchGame(game: GameProgram, args: string[], command: string): Promise<never> {
  return launch(game.name, command, async (host) => {
    if (wantsHelp(args)) return host.write(gameHelp(game, command));
    const parsed = await readArgs(args, { ...game.flags, ...RECORD_FLAGS });
    const { log } = parsed.flags as { log?: string };
    if (log && (await import("../lib/hosts/log_disk.ts")).takesOutput(log)) {
      throw new UserError(`--log ${log} is where the output goes too, so scores would be lost`);
    }
    if (parsed.flags.record === undefined) {
      if (parsed.flags.force) throw new UserError("--force goes with --record FILE.txt");
      return await game.main(args, host);
    }
    const { recordGame } = await import("../lib/replay/record/game.ts");
    return await recordGame(game, parsed, host);
  }, args);
}

/** Runs a game from its own file. It needs no permission until it uses a file or the screen. */
export function launchGameFile(game: GameProgram): Promise<never> {
  const { args, project } = enterCallersFolder(Deno.args);
  const command = project ? `deno task ${game.name}` : `deno run -RWE games/${game.name}.ts`;
  return launchGame(game, args, command);
}
