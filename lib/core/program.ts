import type { Flags } from "./args.ts";
import type { Game } from "./host.ts";
import { joinLines } from "./text.ts";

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
  readonly main: Game;
}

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
    `Example: ${command} ${example}`,
  ]);
}
