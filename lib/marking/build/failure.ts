// What a build comes to, and the wording of one that went wrong.

import { stripVTControlCharacters } from "node:util";
import { type Detail, type Finding, finding } from "../../report/result.ts";
import type { Binary, ObjectFile } from "./objects.ts";
import type { ToolRun } from "./build_folder.ts";

const MOST_LINES = 30;
const MOST_COLUMNS = 240;
const LINES_BEFORE = 2;
const FIRST_ERROR = /error:|undefined reference|multiple definition|\*\*\*|not found/i;
/** How make, a shell, the compiler, the linker and our look at Python name what is not there. */
const NOT_INSTALLED = [
  /^make\S*: ([^\s/:]+): .*\nmake\S*: \*\*\* .* Error 127$/m,
  /^\S*sh: (?:line )?\d+: (?:exec: )?([^\s/:]+): (?:command )?not found$/m,
  /fatal error: (\S+): No such file or directory\n.*#\s*include\s*</,
  /cannot find (-l\w+|S?crt\w+\.o)/,
  /cannot execute '(\w+)'/,
  /No (space) left on device/,
  /^This needs (.+)\.$/m,
];

export interface Build {
  readonly finding: Finding;
  /** The program to run, or the Python file. There is none after a failed build. */
  readonly program?: Pick<Binary, "path" | "isArm">;
  /** Its objects, if they are known already. */
  readonly units?: readonly ObjectFile[];
  /** Something that the build wanted is not on this machine. */
  readonly lacksTool?: boolean;
}

/** A tool's output from its first error on, since later ones often follow from that. */
export function messageOf({ output }: ToolRun): Detail {
  const lines = stripVTControlCharacters(output).trimEnd().split("\n");
  const firstError = lines.findIndex((line) => FIRST_ERROR.test(line));
  const start = lines.length > MOST_LINES ? Math.max(0, firstError - LINES_BEFORE) : 0;
  const shown = lines.slice(start, start + MOST_LINES)
    .map((line) => line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}...` : line);
  const more = start + MOST_LINES < lines.length ? ["..."] : [];
  return { label: "Printed", text: [...shown, ...more].join("\n"), isVerbatim: true };
}

/** `what` names the step that failed, at the start of a sentence. */
export function failedBuild(what: string, ran: ToolRun): Build {
  const lacking = NOT_INSTALLED.map((pattern) => pattern.exec(ran.output)?.[1]).find(Boolean);
  if (lacking && !ran.stopped) {
    const summary = `${what} needs ${lacking}, which the marker's machine does not have.`;
    return { finding: finding("unread", summary, messageOf(ran)), lacksTool: true };
  }
  const message = messageOf(ran);
  const error = message.text.split("\n").find((line) => FIRST_ERROR.test(line));
  const how = ran.stopped ? `${ran.stopped}.` : error ? `failed: ${error}` : "failed.";
  return { finding: finding("fail", `${what} ${how}`, message) };
}
