// What a build comes to, and whose fault one that went wrong is.

import { stripVTControlCharacters } from "node:util";
import { type Detail, type Finding, finding } from "../../report/result.ts";
import type { Binary, ObjectFile } from "../languages/native/objects.ts";
import type { ToolRun } from "./build_folder.ts";

const MOST_LINES = 30;
const MOST_COLUMNS = 240;
const LINES_BEFORE = 2;
const FIRST_ERROR = /error:|undefined reference|multiple definition|\*\*\*|not found/i;
/** A compiler's warning, with its excerpts and notes. */
const WARNING = /^(?:.*: In function .*\n)?.*:\d+:\d+: warning: .*\n(?:(?: .*|\S+ note: .*)\n)*/gm;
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
/** Signs, in an error, of what Windows, macOS or a later compiler has. */
const ELSEWHERE = [
  /\b(\w+_s|(?!__attribute__)_+[a-z]\w*|errno_t|nullptr|constexpr)\b/i,
  /\b(getche?|kbhit|clrscr|Sleep|itoa|str(cmpi|n?icmp|lwr|upr|rev|lcpy|lcat))\b/,
  /\b(arc4random\w*|srand(om)?dev|fpurge|strtonum|(windows|conio|stdafx|pch)\.h)\b/i,
  /did you forget to '#include|is not a member of 'std'|'::main' must return/,
];
/** No flag or library could mend these. A `&` among parameters may be meant for a C++ compiler. */
const SYNTAX_ERROR = /: error: (expected(?!.*before '&')|stray|missing terminating|unterminated)/;

export interface Build {
  readonly finding: Finding;
  /** The program to run, or the Python file. There is none after a failed build. */
  readonly program?: Pick<Binary, "path" | "isArm">;
  /** The objects that were linked, if we compiled them. */
  readonly units?: readonly ObjectFile[];
  /** Otherwise, all that the build left. */
  readonly binaries?: readonly Binary[];
  /** The step that made the program, for its warnings. */
  readonly ran?: ToolRun;
  /** Why a step that failed is not held against the student. */
  readonly excuse?: "lacks-tool" | "other-system" | "guessed" | "limit";
}

export function warningsOf({ output }: ToolRun): string[] {
  return [...new Set(stripVTControlCharacters(output).match(WARNING))];
}

function linesOf({ output }: ToolRun): string[] {
  return stripVTControlCharacters(output).replace(WARNING, "").trimEnd().split("\n");
}

/** A tool's output from its first error on, since later ones often follow from that. */
export function messageOf(ran: ToolRun): Detail {
  const lines = linesOf(ran);
  const firstError = lines.findIndex((line) => FIRST_ERROR.test(line));
  const start = lines.length > MOST_LINES ? Math.max(0, firstError - LINES_BEFORE) : 0;
  const shown = lines.slice(start, start + MOST_LINES)
    .map((line) => line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}...` : line);
  const more = start + MOST_LINES < lines.length ? ["..."] : [];
  return { label: "Printed", text: [...shown, ...more].join("\n"), isVerbatim: true };
}

/** The first error, with the excerpt and the note that follow it. */
function firstErrorIn(message: string): string[] {
  const lines = message.split("\n");
  const start = lines.findIndex((line) => FIRST_ERROR.test(line));
  const end = lines.findIndex((line, index) => index > start && !/^ |: note: /.test(line));
  return start < 0 ? [] : lines.slice(start, end < 0 ? undefined : end);
}

/**
 * `what` names the step that failed, at the start of a sentence. If only its flags were our guess,
 * a syntax error is still the student's. If we also guessed which program is meant, nothing is.
 */
export function failedBuild(what: string, ran: ToolRun, guessed?: "flags" | "program"): Build {
  const message = messageOf(ran);
  const open = (excuse: Build["excuse"], summary: string): Build => ({
    finding: finding("unread", summary, message),
    excuse,
  });
  if (ran.stopped) return open("limit", `${what} ${ran.stopped}.`);
  const lacking = NOT_INSTALLED.map((pattern) => pattern.exec(ran.output)?.[1]).find(Boolean);
  if (lacking) {
    return open(
      "lacks-tool",
      `${what} needs ${lacking}, which is not installed where the checks run.`,
    );
  }
  const error = firstErrorIn(message.text);
  const failed = `${what} failed${error.length > 0 ? `: ${error[0]}` : "."}`;
  // The name of a file is no sign.
  const words = error.join("\n").replace(/^\S+:/gm, "");
  if (ELSEWHERE.some((sign) => sign.test(words))) {
    return open(
      "other-system",
      `It may build on Windows or macOS, or with another compiler. ${failed}`,
    );
  }
  if (guessed === "program" || (guessed && !SYNTAX_ERROR.test(error[0] ?? ""))) {
    return open("guessed", `How it should be built could only be guessed. ${failed}`);
  }
  return { finding: finding("fail", failed, message) };
}
