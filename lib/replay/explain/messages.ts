// A run that went wrong, for a person to read.

import { causeOf } from "../../core/errors.ts";
import { printable, printableWithTabs, quote } from "../../core/text.ts";
import { Runaway } from "../../hosts/memory.ts";
import type { Fault, Moment, Stop } from "../result.ts";

const LINES_SHOWN = 20;
const LONGEST_LINE_SHOWN = 200;

function hint({ hasAllInput }: { hasAllInput: boolean }): string {
  return hasAllInput ? "; does it stop at the end of its input?" : "";
}

/** What the program did, as the rest of a sentence that starts with its name. */
export function describeStop(stop: Stop): string {
  switch (stop.kind) {
    case "status":
      return `exited with status ${stop.status}`;
    case "signal":
      return `was killed by ${stop.signal}`;
    case "asking":
      return "still asked for input";
    case "no file":
      return `had not written ${stop.path}`;
    case "timeout":
      return `timed out after ${stop.seconds} s${hint(stop)}`;
    case "flood":
      return `printed over ${stop.megabytes} MB${hint(stop)}`;
    case "thrown":
      return stop.error instanceof Runaway ? stop.error.message : `crashed: ${causeOf(stop.error)}`;
  }
}

function expectation(fault: Fault): string {
  if (fault.expected === undefined) return "";
  if (fault.expected !== 0) return `, but "# status:" expects ${fault.expected}`;
  return fault.kind === "status" ? `; if that is right, add "# status: ${fault.status}"` : "";
}

function lastLines(label: string, text: string): string[] {
  const lines = text.trimEnd() ? text.trimEnd().split(/\r?\n/).slice(-LINES_SHOWN) : [];
  return lines.map((line) => {
    const isLong = line.length > LONGEST_LINE_SHOWN;
    const shown = isLong ? `...${line.slice(-LONGEST_LINE_SHOWN).toWellFormed()}` : line;
    return `  ${label}: ${printableWithTabs(shown)}`.trimEnd();
  });
}

export function explainFault(path: string, fault: Fault, after?: Moment): string[] {
  const place = typeof after === "object"
    ? `${path}:${after.number}: after ${quote(after.text)},`
    : `${path}:`;
  return [
    printable(`${place} the program ${describeStop(fault)}${expectation(fault)}`),
    ...lastLines("output", fault.printed),
    ...lastLines("stderr", fault.stderr),
  ];
}
