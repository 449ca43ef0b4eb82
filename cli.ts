/**
 * The `reprise` command, and the entry of every task that is not a game.
 *
 * @module
 */

import { COMMANDS, loadCommand } from "./commands/all.ts";
import { GAMES } from "./games/all.ts";
import { launchGame } from "./games/launch.ts";
import { UserError } from "./lib/core/errors.ts";
import { loadGame, VERSION } from "./lib/core/program.ts";
import { joinLines, oneOf, quote } from "./lib/core/text.ts";
import { enterCallersFolder, launch } from "./lib/hosts/launch.ts";

// Named as a type, so that the packed tarball holds this entry too.
import type {} from "./games/daily.ts";

const OLDEST_DENO = "2.9";

async function help(): Promise<string> {
  const games = await Promise.all(Object.values(GAMES).map((load) => load()));
  const rows = [
    ...games.map(({ name, listing }) => [name, listing] as const),
    ...Object.entries(COMMANDS),
  ].map(([name, [args, purpose]]) => [`${name} ${args}`, purpose]);
  const width = Math.max(...rows.map(([form]) => form.length));
  const usage = [
    ...rows.map(([form, purpose]) => `${form.padEnd(width)}   ${purpose}`),
    "--version",
  ];
  return joinLines([
    "Two terminal games, and a harness that replays recorded input and diffs the output.",
    "The same harness plays other people's programs, and marks a class of them.",
    "",
    ...usage.map((line, index) => `${index === 0 ? "Usage:" : "      "} reprise ${line}`),
    "",
    "Each command has its own --help.",
  ]);
}

/** Driving other programs takes every permission. A game gives up those that it has no use for. */
function keepGamePermissions(): void {
  for (const name of ["net", "run", "ffi", "sys", "import"] as const) {
    Deno.permissions.revokeSync({ name });
  }
}

/** An older Deno lacks built-ins that the commands use, and would fail in the middle of one. */
function demandDeno(): void {
  const { deno } = Deno.version;
  const [[major, minor], oldest] = [deno, OLDEST_DENO].map((text) => text.split(".").map(Number));
  if ((major - oldest[0] || minor - oldest[1]) >= 0) return;
  throw new UserError(
    `this needs Deno ${OLDEST_DENO} or later, not ${deno}; try: npx -y deno@${OLDEST_DENO}`,
  );
}

async function dispatch(
  { args: [given, ...args], project }: { args: string[]; project?: string },
): Promise<never> {
  const name = given ?? (Deno.stdin.isTerminal() && Deno.stdout.isTerminal() ? "play" : given);
  const prefix = project ? "deno task" : "reprise";
  const game = await loadGame(GAMES, name);
  if (game) {
    keepGamePermissions();
    return launchGame(game, args, `${prefix} ${name}`);
  }
  if (Object.hasOwn(COMMANDS, name)) {
    return launch(name, `${prefix} ${name}`, async (host) => {
      if (name !== "play") demandDeno();
      const run = await loadCommand(name);
      if (name === "play") keepGamePermissions();
      return await run(args, host, project);
    }, args);
  }
  return launch("reprise", prefix, async (host) => {
    if (name === "--version") return host.write(`reprise ${VERSION}\n`);
    if (name === "--help" || name === "-h" || name === "help") return host.write(await help());
    const problem = name === undefined ? "name a command" : `there is no command ${quote(name)}`;
    const choices = [...Object.keys(GAMES), ...Object.keys(COMMANDS), "--help", "--version"];
    throw new UserError(`${problem}; use ${oneOf(choices)}`);
  });
}

if (import.meta.main) await dispatch(enterCallersFolder(Deno.args));
