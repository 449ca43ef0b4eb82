// Why a replay failed, for a person to read.

import type { Terminal } from "../../core/host.ts";
import { printable, printableWithTabs, quote } from "../../core/text.ts";
import type { Paint } from "../../tui/style.ts";
import type { LastInput, ReplayFailure } from "../result.ts";
import { utf16Label } from "../../core/lines.ts";
import { fromByteString } from "../../hosts/encoding.ts";
import { explainFault } from "./messages.ts";

const PREVIEW_LINES = 20;

export interface ExplainOptions {
  readonly paint: Paint;
  /** Where the report goes. On one with colour, screens are shown in theirs. */
  readonly terminal?: Terminal;
  /** The command line that would write a transcript's golden. Without it, a new one is previewed. */
  updateCommand?(path: string): string;
}

function previewLines(golden: string, output: Uint8Array): string[] {
  const lines = new TextDecoder().decode(output.subarray(0, 4096)).trimEnd().split("\n");
  const shown = lines.slice(0, PREVIEW_LINES).map((line) => `+${line}`);
  return [`${golden} is new, and would begin:`, ...shown].map(printableWithTabs);
}

function headline(path: string, place: string, after?: LastInput): string {
  if (after === undefined) return `${place}: the output differs from this line`;
  const moment = after === "start"
    ? " before any input"
    : `${after.number}: after ${quote(after.text)}`;
  return `${path}:${moment}, the output differs from ${place}`;
}

export async function explainFailure(
  path: string,
  failure: ReplayFailure,
  { paint, terminal, updateCommand }: ExplainOptions,
): Promise<string[]> {
  if (failure.kind === "fault") return explainFault(path, failure.fault, failure.after);
  if (failure.kind === "no golden") {
    return updateCommand
      ? [printable(`${failure.golden} is missing; create it with: ${updateCommand(path)}`)]
      : previewLines(failure.golden, failure.output);
  }
  const { golden, difference, after, file } = failure;
  if (difference.strict && utf16Label(fromByteString(difference.golden.text.slice(0, 2)))) {
    return [
      printable(`${golden}:1: this is UTF-16, and --strict compares bytes; save it as UTF-8`),
    ];
  }
  const place = `${golden}:${difference.line}`;
  const first = printable(
    file ? `${path}: the file ${file} differs from ${place}` : headline(path, place, after),
  );
  // These need packages, which a run that passes can do without.
  const screens = failure.hasScreens && !file &&
    (await import("./screens.ts")).screenLines(difference, paint, terminal);
  if (screens) return [first, ...screens];
  const { firstChangeLines, unifiedDiff } = await import("./diff.ts");
  return [
    first,
    ...firstChangeLines(difference, paint),
    ...unifiedDiff(difference, printable(golden), paint),
  ];
}
