// The commands with which a submission's README says to build it.

import { posix } from "node:path";

const MOST_COMMANDS = 30;
const LONGEST_LINE = 500;
const COMMAND =
  /(?<![\w.-])(?:(?:aarch64-linux-gnu-)?(?:m4|gcc|g\+\+|cc|clang|(?:as|ld)(?=.* -o )) [^`]*\.(?:c|cpp|asm|s|o|m4)\b[^`]*|(?:(?:ba)?sh |\.\/)[\w./-]+\.sh\b)/i;
/** What follows a build on its line, and starts the program. */
const START = /(&&|;)\s*(\.\/|qemu).*/;

export function isReadme(path: string): boolean {
  return /^read_?me.*?(\.(md|txt))?$/i.test(posix.basename(path)) &&
    !/\.(?!md|txt)\w+$/i.test(path);
}

export function buildCommandsIn(readme: string): string[] {
  return readme.replaceAll("\\\n", " ").split("\n")
    .flatMap((line) => COMMAND.exec(line.slice(0, LONGEST_LINE))?.[0] ?? [])
    .map((command) => command.replace(START, "").replace(/^\.\//, "bash ./").trim())
    .slice(0, MOST_COMMANDS);
}
