// The commands that are not games. Each binds a part of lib/ to our games.

import { loadLate } from "../lib/core/late.ts";
import type { ProcessHost } from "../lib/hosts/process.ts";

export interface Command {
  /** `project` is this project's folder, when the command was started as one of its tasks. */
  run(args: string[], host: ProcessHost, project?: string): Promise<number | void>;
}

interface Modules {
  record: typeof import("./record.ts");
  play: typeof import("./play.ts");
  referee: typeof import("./referee.ts");
  replay: typeof import("./replay.ts");
  mark: typeof import("./mark.ts");
}

/** Each command's line in the help: the arguments that it needs, and what it does. */
export const COMMANDS: Readonly<Record<string, readonly [string, string]>> = {
  play: ["", "choose a game from a menu"],
  record: ["FILE.txt", "play any program once, and keep it as a test"],
  replay: ["[PATH...]", "check transcripts against their goldens"],
  referee: ["GAME", "judge someone's own version of a game"],
  mark: ["GAME FOLDER", "build, referee and mark a whole class"],
};

export function loadCommand(name: string): Promise<Command> {
  return loadLate<Modules[keyof Modules]>(import.meta, `./${name}`);
}
