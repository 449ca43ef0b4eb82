// Faults and warnings in words. A game's --record loads this, so it must import no package.

import { causeOf } from "../../core/errors.ts";
import { count, printable, printableWithTabs, quote } from "../../core/text.ts";
import { Runaway } from "../../hosts/memory.ts";
import { describeStop } from "../../driver/stop.ts";
import type { Fault, FaultCause, LastInput, Warning } from "../result.ts";
import { goldenPathOf } from "../transcript/files.ts";

const LINES_SHOWN = 20;
const LONGEST_LINE_SHOWN = 200;

/** What the program did, as the rest of a sentence that starts with its name. */
export function describeFault(cause: FaultCause): string {
  if (cause.kind === "no file") return `had not written ${cause.path}`;
  if (cause.kind === "not shown") {
    const missed = `never showed ${quote(cause.text)}, which line ${cause.line} waits for`;
    return cause.stop.kind === "timeout" ? missed : `${describeStop(cause.stop)}, and ${missed}`;
  }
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

function lastLines(label: string, text: string, most: number = LINES_SHOWN): string[] {
  const lines = text.trimEnd() ? text.trimEnd().split(/\r?\n/).slice(-most) : [];
  return lines.map((line) => {
    const isLong = line.length > LONGEST_LINE_SHOWN;
    const shown = isLong ? `...${line.slice(-LONGEST_LINE_SHOWN).toWellFormed()}` : line;
    return `  ${label}: ${printableWithTabs(shown)}`.trimEnd();
  });
}

export function explainFault(path: string, fault: Fault, after?: LastInput): string[] {
  const place = typeof after === "object"
    ? `${path}:${after.number}: after ${quote(after.text)},`
    : `${path}:`;
  return [
    printable(`${place} the program ${describeFault(fault)}${expectation(fault)}`),
    ...fault.kind === "not shown" && fault.screen
      ? lastLines("screen", fault.screen, Infinity)
      : lastLines("output", fault.printed),
    ...lastLines("stderr", fault.stderr),
  ];
}

export function describeWarning(path: string, warning: Warning): string {
  switch (warning.kind) {
    case "leftover":
      return `${path}:${warning.number}: the ${warning.reader} ended before ${
        quote(warning.text)
      } was read`;
    case "needs format 2":
    case "needs format 3": {
      const formats = warning.kind === "needs format 2" ? "1" : "1 or 2";
      return `${path}:${warning.line}: "# ${warning.name}:" is only a comment in format ` +
        `${formats}; add "# format: 3" to make it a setting`;
    }
    case "limit":
      return `${path}: ${printable(warning.text)}`;
    case "unknown setting":
      return `${path}:${warning.line}: there is no setting ${quote(warning.name)}, ` +
        "so this is a comment; start it with ## to say so";
    case "only wildcards":
      return `${goldenPathOf(path)} holds only wildcards, so it tests none of the output`;
    case "wildcard printed":
      return `${goldenPathOf(path)}: the output holds [..], which a golden of format 1 takes for ` +
        "any text; replay it with --strict, or use format 3";
    case "wildcards lost": {
      const [first, ...others] = warning.lines;
      const more = others.length > 0 ? `, and so were ${count(others.length, "other")}` : "";
      return `${
        goldenPathOf(path)
      }: the wildcard of line ${first} no longer fitted, and was replaced${more}`;
    }
  }
}
