import { GAMES } from "../games/all.ts";
import { inspect } from "../lib/hosts/files.ts";
import type { ProcessHost } from "../lib/hosts/process.ts";
import { replay } from "../lib/replay/command.ts";

export function run(args: string[], host: ProcessHost, project?: string): Promise<number | void> {
  const usualFolder = project && !inspect("replays") ? `${project}/replays` : "replays";
  return replay(args, host, GAMES, usualFolder);
}
