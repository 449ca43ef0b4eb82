// How a command or a game describes itself, and the help that is made from that.

import type { Flags } from "./args.ts";
import { UserError } from "./errors.ts";
import { type Game, type Host, isInteractive } from "./host.ts";
import { joinLines, quote } from "./text.ts";

/** Repeats deno.json, which the packed tarball does not hold. A test keeps the two equal. */
export const VERSION = "2.0.0";

/** What `--help` says of a command. */
export interface Manual {
  readonly name: string;
  readonly summary: string;
  /** The forms of its arguments. */
  readonly usage: readonly string[];
  readonly flags: Flags;
  readonly example: string;
}

export interface GameProgram extends Manual {
  /** Its line in the list of commands: the arguments that it needs, and what it does. */
  readonly listing: readonly [args: string, purpose: string];
  readonly main: Game;
  /** The log that it keeps beside the score log, as `Host.openLog` names it. */
  readonly siblingLog?: string;
  /** The flags that repeat a game with this seed, if they are not `--seed`. */
  repeatFlags?(seed: bigint): Record<string, string>;
}

/** Games by name. Each is loaded when it is first wanted. */
export type Games<Name extends string = string> = Readonly<
  Record<Name, () => Promise<GameProgram>>
>;

export async function loadGame(games: Games, name: string): Promise<GameProgram | undefined> {
  return Object.hasOwn(games, name) ? await games[name]() : undefined;
}

/** The flags that every game gets from its launcher. */
export const RECORD_FLAGS = {
  record: { value: "FILE.txt", help: "save the game as a transcript, with its golden" },
  force: { help: "let --record replace them" },
} as const;

export function helpText({ summary, usage, flags, example }: Manual, command: string): string {
  const rows = Object.entries(flags)
    .map(([name, { value, help }]) => [`--${name} ${value ?? ""}`, help])
    .concat([["--help", "show this help"]]);
  const width = Math.max(...rows.map(([flag]) => flag.length));
  return joinLines([
    summary,
    "",
    ...usage.map((form, index) => `${index === 0 ? "Usage:" : "      "} ${command} ${form}`),
    "",
    ...rows.map(([flag, help]) => `  ${flag.padEnd(width)}  ${help}`),
    "",
    `Example: ${command} ${example}`.trimEnd(),
  ]);
}

export function gameHelp(game: GameProgram, command: string): string {
  return helpText({ ...game, flags: { ...game.flags, ...RECORD_FLAGS } }, command);
}

/** For a command that takes flags only. */
export function refuseWords([first]: readonly string[]): void {
  if (first === undefined) return;
  throw new UserError(`unexpected argument ${quote(first)}; only flags go here, see --help`);
}

/** Whether a game that was asked for `--screen` gets it. A dumb terminal plays in lines. */
export function grantScreen(host: Host): boolean {
  if (isInteractive(host)) return true;
  if (!host.terminal?.isDumb) {
    throw new UserError("--screen needs a terminal for its input and its output");
  }
  host.warn("Note: TERM=dumb has no full screen, so this game is in lines.");
  return false;
}
