import { UserError } from "../core/errors.ts";
import { readFile, writeAtomically } from "../hosts/files.ts";
import { LARGEST_FILE_MB } from "../hosts/memory.ts";
import type { Paint } from "../tui/style.ts";
import { printable, printableWithTabs } from "../core/text.ts";
import { findDifference } from "./compare/compare.ts";
import { explainDifference, explainFault, leftoverWarning } from "./report/explain.ts";
import { goldenPathOf, loadTranscript } from "./transcript/paths.ts";
import type { Run, Runner } from "./run.ts";
import type { Transcript } from "./transcript/transcript.ts";

export type Verdict = "passed" | "updated" | "failed" | "unusable";

export interface Result {
  readonly path: string;
  readonly verdict: Verdict;
  /** What went wrong, ready to print. */
  readonly details: readonly string[];
  readonly warning?: string;
}

export interface CheckOptions {
  readonly runner: Runner;
  readonly strict: boolean;
  /** The command for a transcript that has none. */
  readonly run?: string;
  readonly paint: Paint;
  /** The command line that would write a transcript's golden. */
  updateCommand(path: string): string;
  /** Decides whether output that differs, or has no golden, becomes the golden. */
  accept?(explain: () => Promise<string[]>): Promise<boolean>;
}

type Judgement = Pick<Result, "verdict" | "details">;

const PREVIEW_LINES = 20;

function previewLines(goldenPath: string, { stdout }: Run): string[] {
  const lines = new TextDecoder().decode(stdout.subarray(0, 4096)).trimEnd().split("\n");
  const shown = lines.slice(0, PREVIEW_LINES).map((line) => `+${line}`);
  return [`${goldenPath} is new, and would begin:`, ...shown].map(printableWithTabs);
}

async function judge(transcript: Transcript, run: Run, options: CheckOptions): Promise<Judgement> {
  if (run.fault) return { verdict: "failed", details: explainFault(transcript, run.fault) };
  const goldenPath = goldenPathOf(transcript.name);
  const golden = readFile(goldenPath, LARGEST_FILE_MB);
  const difference = golden && findDifference(golden, run.stdout, options.strict);
  if (golden && !difference) return { verdict: "passed", details: [] };

  const explain = async (): Promise<string[]> =>
    difference
      ? await explainDifference(transcript, goldenPath, run, difference, options.paint)
      : previewLines(goldenPath, run);
  if (!options.accept) {
    const advice = `${goldenPath} is missing; create it with: ${
      options.updateCommand(transcript.name)
    }`;
    return { verdict: "failed", details: difference ? await explain() : [printable(advice)] };
  }
  if (!await options.accept(explain)) return { verdict: "failed", details: [] };

  const revised = difference
    ? (await import("./compare/update.ts")).revisedGolden(run.stdout, difference)
    : run.stdout;
  writeAtomically(goldenPath, revised);
  return { verdict: "updated", details: [] };
}

/** Replays one file. Whatever is wrong with it is in the result, so that the others can go on. */
export async function checkFile(path: string, options: CheckOptions): Promise<Result> {
  try {
    const transcript = loadTranscript(path, options.run);
    const run = await options.runner(transcript);
    return {
      path,
      ...await judge(transcript, run, options),
      warning: leftoverWarning(transcript, run),
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { path, verdict: "unusable", details: [printable(error.message)] };
  }
}
