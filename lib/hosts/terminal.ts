// What kind of terminal and shell the user has.

import type { Host, Keyboard, Size, Terminal } from "../core/host.ts";
import { joinWindowsWords, joinWords } from "../core/words.ts";

const USUAL_SIZE: Size = { columns: 80, rows: 24 };

function windowSize(): Size {
  try {
    const size = Deno.consoleSize();
    // A pseudo-terminal may report 0x0.
    return size.columns > 0 && size.rows > 0 ? size : USUAL_SIZE;
  } catch {
    return USUAL_SIZE;
  }
}

/** A variable's value. Without the permission to read it there is none, and no prompt for it. */
export function variableIfAllowed(variable: string): string | undefined {
  const { state } = Deno.permissions.querySync({ name: "env", variable });
  return state === "granted" ? Deno.env.get(variable) : undefined;
}

/** Whether the terminal, if there is one, would show escape codes as text. */
export function isDumbTerminal(): boolean {
  return variableIfAllowed("TERM") === "dumb";
}

/** The terminal that stdout is, if it is one. */
export function findTerminal(keyboard?: Keyboard): Terminal | undefined {
  if (!Deno.stdout.isTerminal()) return undefined;
  if (isDumbTerminal()) return { colour: false, isDumb: true, size: windowSize };
  return { colour: !Deno.noColor, size: windowSize, keyboard };
}

/** One of our commands to suggest, started as the running one was and quoted for this system's shell. */
export function commandLine(
  host: Pick<Host, "command">,
  name: string,
  args: readonly string[],
): string {
  const join = Deno.build.os === "windows" ? joinWindowsWords : joinWords;
  return `${host.command.replace(/\S+$/, name)} ${join(args)}`;
}
