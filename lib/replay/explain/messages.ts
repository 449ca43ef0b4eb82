// A run that went wrong, for a person to read.

import { causeOf } from "../../core/errors.ts";
import { printable, printableWithTabs, quote } from "../../core/text.ts";
import { Runaway } from "../../hosts/memory.ts";
import type { Fault, FaultCause, Moment } from "../result.ts";
import { describeStop } from "../../process/stop.ts";

const LINES_SHOWN = 20;
const LONGEST_LINE_SHOWN = 200;

/** What the program did, as the rest of a sentence that starts with its name. */
export function describeFault(cause: FaultCause): string {
  if (cause.kind === "no file") return `had not written ${cause.path}`;
  if (cause.kind === "thrown") {
    return cause.error instanceof Runaway
      ? cause.error.message
      : `crashed: ${causeOf(cause.error)}`;
  }
  const ranOn = cause.hasAllInput && (cause.kind === "timeout" || cause.kind === "flood");
  return describeStop(cause) + (ranOn ? "; does it stop at the end of its input?" : "");
}

function expectation(fault: Fault): string {
  if (fault.expected === undefined) return "";
  if (fault.expected !== 0) return `, but "# status:" expects ${fault.expected}`;
  return fault.kind === "exited" ? `; if that is right, add "# status: ${fault.status}"` : "";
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
    printable(`${place} the program ${describeFault(fault)}${expectation(fault)}`),
    ...lastLines("output", fault.printed),
    ...lastLines("stderr", fault.stderr),
  ];
}
