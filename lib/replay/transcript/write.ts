// Transcripts as text.

import { joinLines, printableWithTabs } from "../../core/text.ts";
import { joinWords } from "../../core/words.ts";
import { type Cue, type DrivenSettings, EXCEPT } from "./settings.ts";
import type { TranscriptInput } from "./transcript.ts";

/** All that a transcript of format 3 holds. */
export interface DrivenScript extends Partial<DrivenSettings> {
  /** A name for the program, and then its arguments. */
  readonly run: readonly string[];
  readonly comments?: readonly string[];
  readonly inputs: readonly TranscriptInput[];
}

export function formatHeader(command: readonly string[], format: number = 1): string {
  return `# format: ${format}\n# run: ${joinWords(command)}\n`;
}

function escapeLine(line: string): string {
  return /^([ \t]*$|[#\\])/.test(line) ? `\\${line}` : line;
}

/** A typed line as a transcript holds it. A control character becomes `?`, as in its echo. */
export function formatInput(line: string): string {
  // The space, which a game ignores, stops a typed U+FEFF from passing for a byte order mark.
  return `${line.startsWith("\ufeff") ? " " : ""}${escapeLine(printableWithTabs(line))}\n`;
}

function cueLines({ afterMs, waits, isHidden, isAtOnce }: Cue = { waits: [] }): string[] {
  return [
    ...afterMs === undefined ? [] : [`# after: ${afterMs / 1000}`],
    ...waits.map(({ text }) => `# wait: ${printableWithTabs(text)}`),
    ...isHidden ? ["# input: hidden"] : [],
    ...isAtOnce ? ["# input: at once"] : [],
  ];
}

export function formatScript(script: DrivenScript): string {
  const { terminal, pin, status, files, env = {}, golden, cues, compare = [], except = [] } =
    script;
  const size = terminal && `${terminal.columns}x${terminal.rows}`;
  const settings = [
    ["terminal", size],
    ["file-times", script.pinsFileTimes ? "pinned" : undefined],
    ...Object.entries({ pin, status: status || undefined, files, golden }),
    ...Object.entries(env).map((variable) => ["env", variable.join("=")]),
    ...[...compare, ...except.map((path) => EXCEPT + path)].map((path) => ["compare", path]),
  ].filter(([, value]) => value !== undefined).map(([name, value]) => `# ${name}: ${value}`);
  // With two marks, no comment can be taken for a setting.
  const comments = (script.comments ?? []).flatMap((comment) => comment.split("\n"))
    .map((line) => `## ${printableWithTabs(line)}`.trimEnd());
  const inputs = script.inputs.flatMap((input, at) => [
    ...cueLines(cues?.get(at)),
    typeof input === "string" ? escapeLine(input) : `# key: ${input.keys.join(" ")}`,
  ]).concat(cueLines(cues?.get(script.inputs.length)));
  return formatHeader(script.run, 3) +
    joinLines([...settings, ...comments, ...inputs]);
}
