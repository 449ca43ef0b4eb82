// The commands that are not games. Each binds a part of lib/ to our games.

import type { ProcessHost } from "../lib/hosts/process.ts";

export interface Command {
  /** `project` is this project's folder, when the command was started as one of its tasks. */
  run(args: string[], host: ProcessHost, project?: string): Promise<number | void>;
}

/** Naming the modules as types has them checked and packed, and costs a start nothing. */
interface Modules {
  record: typeof import("./record.ts");
  play: typeof import("./play.ts");
  referee: typeof import("./referee.ts");
  replay: typeof import("./replay.ts");
}

/** Each command's line in the help: the arguments that it needs, and what it does. */
export const COMMANDS: Readonly<Record<string, readonly [string, string]>> = {
  play: ["", "choose a game from a menu"],
  record: ["FILE.txt", "play any program once, and keep it as a test"],
  replay: ["[PATH...]", "check transcripts against their goldens"],
  referee: ["GAME", "judge someone's own version of a game"],
  mark: ["GAME FOLDER", "build, referee and mark a whole class"],
};

/**
 * Before it starts, Deno reads every module and fetches every package that an import names, even
 * a dynamic one. A path that is worked out here spares the games that wait. It ends as this
 * file's does, because the packed tarball holds `.js` files.
 */
export async function loadCommand(name: string): Promise<Command> {
  const module: Modules[keyof Modules] = await import(
    import.meta.url.replace(/all(?=\.[jt]s$)/, name)
  );
  return module;
}
