// The commands with which a submission's README says to build it.

import { posix } from "node:path";

const MOST_COMMANDS = 30;
const LONGEST_LINE = 500;
/** What follows a build on its line, and starts the program. */
const START = /(&&|;)\s*(\.\/|qemu).*/;

export function isReadme(path: string): boolean {
  return /^read_?me.*?(\.(md|txt))?$/i.test(posix.basename(path)) &&
    !/\.(?!md|txt)\w+$/i.test(path);
}

export function buildCommandsIn(readme: string, command: RegExp): string[] {
  return readme.replaceAll("\\\n", " ").split("\n")
    .flatMap((line) => command.exec(line.slice(0, LONGEST_LINE))?.[0] ?? [])
    .map((found) => found.replace(START, "").replace(/^\.\//, "bash ./").trim())
    .slice(0, MOST_COMMANDS);
}
