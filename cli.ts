/**
 * The `reprise` command, and the entry of the `replay` task.
 *
 * @module
 */

import { UserError } from "./lib/core/errors.ts";
import { enterCallersFolder, launch, launchGame } from "./lib/hosts/launch.ts";
import { quote } from "./lib/core/text.ts";
import { VERSION } from "./lib/core/version.ts";

const HELP = `Two classic terminal games, and a harness that replays them.

Usage: reprise rpsls              play Rock-Paper-Scissors-Lizard-Spock
       reprise bomber NAME N M    bomb a board of N rows and M columns to find the exit
       reprise replay [PATH...]   check transcripts against their goldens
       reprise --version

Each command has its own --help.
`;

/** Each command loads only its own code, which keeps a game's start short. */
async function dispatch(
  { args: [name, ...args], project }: { args: string[]; project?: string },
): Promise<never> {
  const prefix = project ? "deno task" : "reprise";
  const command = `${prefix} ${name}`;
  if (name === "rpsls") return launchGame((await import("./games/rpsls.ts")).rpsls, args, command);
  if (name === "bomber") {
    return launchGame((await import("./games/bomber.ts")).bomber, args, command);
  }
  if (name === "replay") {
    return launch(name, command, async (host) => {
      const { GAMES } = await import("./games/all.ts");
      const { inspect } = await import("./lib/hosts/files.ts");
      const { replay } = await import("./lib/replay/command.ts");
      const usualFolder = project && !inspect("replays") ? `${project}/replays` : "replays";
      return await replay(args, host, GAMES, usualFolder);
    });
  }
  return launch("reprise", prefix, (host) => {
    if (name === "--version") return host.write(`reprise ${VERSION}\n`);
    if (name === "--help" || name === "-h" || name === "help") return host.write(HELP);
    const problem = name === undefined ? "name a command" : `there is no command ${quote(name)}`;
    throw new UserError(`${problem}; use rpsls, bomber, replay, --help or --version`);
  });
}

if (import.meta.main) await dispatch(enterCallersFolder(Deno.args));
