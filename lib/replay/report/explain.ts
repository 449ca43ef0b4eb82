import type { Paint } from "../../tui/style.ts";
import { printable, printableWithTabs, quote } from "../../core/text.ts";
import { commonPrefix, type Difference, lineAt, type Side } from "../compare/compare.ts";
import { findEchoes } from "../compare/echoes.ts";
import { fromByteString, utf16Label } from "../transcript/encoding.ts";
import type { Run } from "../run.ts";
import { inputLine, textOf, type Transcript } from "../transcript/transcript.ts";

const STDERR_LINES_SHOWN = 20;

export function explainFault({ name }: Transcript, fault: NonNullable<Run["fault"]>): string[] {
  const stderr = fault.stderr.trimEnd();
  const said = stderr ? stderr.split(/\r?\n/).slice(-STDERR_LINES_SHOWN) : [];
  return [
    printable(`${name}: the program ${fault.cause}`),
    ...said.map((line) => `  stderr: ${printableWithTabs(line)}`),
  ];
}

/** How many input lines had been read when the texts parted, if that can be told. */
function inputsBefore(
  transcript: Transcript,
  run: Run,
  { golden, output }: Difference,
): number | undefined {
  const column = commonPrefix(lineAt(golden), lineAt(output));
  const countIn = (side: Side): number | undefined =>
    (run.readAt ?? findEchoes(transcript, side.text))
      ?.filter((offset) => offset <= side.start + column).length;
  return countIn(output) ?? countIn(golden);
}

function headline(
  transcript: Transcript,
  goldenName: string,
  run: Run,
  difference: Difference,
): string {
  const place = `${goldenName}:${difference.line}`;
  const read = inputsBefore(transcript, run, difference);
  if (read === undefined) return `${place}: the output differs from this line`;
  const input = read > 0 ? inputLine(transcript, read - 1) : undefined;
  const moment = input ? `${input.number}: after ${quote(textOf(input))}` : " before any input";
  return `${transcript.name}:${moment}, the output differs from ${place}`;
}

export async function explainDifference(
  transcript: Transcript,
  goldenName: string,
  run: Run,
  difference: Difference,
  paint: Paint,
): Promise<string[]> {
  if (difference.strict && utf16Label(fromByteString(difference.golden.text.slice(0, 2)))) {
    return [
      printable(`${goldenName}:1: this is UTF-16, and --strict compares bytes; save it as UTF-8`),
    ];
  }
  const { firstChangeLines, unifiedDiff } = await import("./diff.ts");
  return [
    printable(headline(transcript, goldenName, run, difference)),
    ...firstChangeLines(difference, paint),
    ...unifiedDiff(difference, printable(goldenName), paint),
  ];
}

export function leftoverWarning(transcript: Transcript, { readAt }: Run): string | undefined {
  const input = readAt && inputLine(transcript, readAt.length);
  return input &&
    `${transcript.name}:${input.number}: the game ended before ${quote(textOf(input))} was read`;
}
