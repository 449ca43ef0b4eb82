// What a build comes to, and whose fault one that went wrong is.

import { stripVTControlCharacters } from "node:util";
import { type Detail, type Finding, finding } from "../../report/result.ts";
import type { BuildErrors, Program } from "../languages/language.ts";
import type { ToolRun } from "./build_folder.ts";

const MOST_LINES = 30;
const MOST_COLUMNS = 240;
const LINES_BEFORE = 2;
const FIRST_ERROR = /error:|undefined reference|multiple definition|\*\*\*|not found/i;
/** A compiler's warning, with its excerpts and notes. */
const WARNING = /^(?:.*: In function .*\n)?.*:\d+:\d+: warning: .*\n(?:(?: .*|\S+ note: .*)\n)*/gm;
/** How make, a shell and the languages' own checks name what is not there. */
const NOT_INSTALLED = [
  /^make\S*: ([^\s/:]+): .*\nmake\S*: \*\*\* .* Error 127$/m,
  /^\S*sh: (?:line )?\d+: (?:exec: )?([^\s/:]+): (?:command )?not found$/m,
  /^This needs (.+)\.$/m,
];

export interface Build {
  readonly finding: Finding;
  /** There is none after a failed build. */
  readonly program?: Program;
  /** The step that made the program, for its warnings. */
  readonly ran?: ToolRun;
  /** A step failed, and this is why that is not held against the student. */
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
export function failedBuild(
  what: string,
  ran: ToolRun,
  { missing = [], elsewhere = [], certain = /^/ }: BuildErrors = {},
  guessed?: "flags" | "program",
): Build {
  const message = messageOf(ran);
  const open = (excuse: Build["excuse"], summary: string): Build => ({
    finding: finding("unread", summary, message),
    excuse,
  });
  if (ran.stopped) return open("limit", `${what} ${ran.stopped}.`);
  const lacking = [...NOT_INSTALLED, ...missing].map((pattern) => pattern.exec(ran.output)?.[1])
    .find(Boolean);
  if (lacking) {
    return open(
      "lacks-tool",
      `${what} needs ${lacking}, which is neither among its files nor installed where the checks run.`,
    );
  }
  const error = firstErrorIn(message.text);
  const failed = `${what} failed${error.length > 0 ? `: ${error[0]}` : "."}`;
  // The name of a file is no sign.
  const words = error.join("\n").replace(/^\S+:/gm, "");
  if (elsewhere.some((sign) => sign.test(words))) {
    return open(
      "other-system",
      `It may build on Windows or macOS, or with another compiler. ${failed}`,
    );
  }
  if (guessed === "program" || (guessed && !certain.test(error[0] ?? ""))) {
    return open("guessed", `How it should be built could only be guessed. ${failed}`);
  }
  return { finding: finding("fail", failed, message) };
}
