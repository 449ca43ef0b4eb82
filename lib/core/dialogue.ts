import type { Host } from "./host.ts";
import { type Chunks, readLines } from "./lines.ts";
import { printableWithTabs, trimBlanks } from "./text.ts";

const LONGEST_LINE = 4096;

/** Stands for a line that is too long. It is that line's echo, and no prompt accepts it. */
const TOO_LONG = "...";

const FIXED_CLOCK_START = Date.UTC(2000, 0, 1);

export interface Dialogue extends Pick<Host, "ask"> {
  /** The clock of a replay: it gains a second for each line read. */
  fixedNow(): number;
}

/** The rules of prompting and reading that every host shares. */
export function createDialogue(
  input: Chunks,
  write: (text: string) => void,
  { echo, onRead }: { echo: boolean; onRead?: () => void },
): Dialogue {
  const lines = readLines(input, LONGEST_LINE, TOO_LONG);
  let linesRead = 0;
  return {
    async ask(prompt, compose) {
      write(prompt);
      const typed = compose ? await compose() : (await lines.next()).value ?? null;
      if (typed === null) {
        if (!compose) write("\n");
        return null;
      }
      linesRead++;
      onRead?.();
      const line = trimBlanks(typed);
      if (echo) write(`${printableWithTabs(line)}\n`);
      return line;
    },
    fixedNow: () => FIXED_CLOCK_START + linesRead * 1000,
  };
}

/** Whether a line, already in lower case, asks to leave. */
export function isQuit(line: string): boolean {
  return line === "q" || line === "quit" || line === "exit";
}
