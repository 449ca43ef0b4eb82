// The one list of the commands that are not games.

import type { Command } from "./command.ts";

interface CommandModule {
  readonly run: Command;
}

/**
 * A command's line in the help. Naming its module as a type has it checked, and put in the tarball.
 */
type Row<_Module extends CommandModule> = readonly [args: string, purpose: string];

/** Each command is the `run` of the file that has its name. */
// deno-fmt-ignore
export const COMMANDS: Readonly<Record<string, Row<CommandModule>>> = {
  play: ["", "choose a game from a menu"] as Row<typeof import("./play.ts")>,
  replay: ["[PATH...]", "check transcripts against their goldens"] as Row<typeof import("./replay.ts")>,
  record: ["FILE.txt", "play any program once, and keep it as a test"] as Row<typeof import("./record.ts")>,
  mark: ["ASSIGNMENT WORK", "build, judge and mark a whole class"] as Row<typeof import("./mark.ts")>,
  review: ["[MARKS]", "give points and comments in the browser"] as Row<typeof import("./review.ts")>,
  grades: ["MARKS", "put the final grades into the course site's sheet"] as Row<typeof import("./grades.ts")>,
  check: ["ASSIGNMENT", "build and check your own work, as mark would"] as Row<typeof import("./check.ts")>,
  pack: ["FOLDER", "pack an assignment for students, without its solution"] as Row<typeof import("./pack.ts")>,
  referee: ["GAME", "judge someone's own version of a game"] as Row<typeof import("./referee.ts")>,
};

/**
 * Before it starts, Deno fetches every package that a literal `import()` leads to. So this path is
 * computed, and a game that starts from cli.ts fetches none. In the tarball it ends in `.js`.
 */
export async function loadCommand(name: string): Promise<Command> {
  const extension = import.meta.url.slice(import.meta.url.lastIndexOf("."));
  const module: CommandModule = await import(new URL(name + extension, import.meta.url).href);
  return module.run;
}
