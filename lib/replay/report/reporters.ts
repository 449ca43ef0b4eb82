import type { Paint, Style } from "../../tui/style.ts";
import { escapeTap, escapeXml, tapLines } from "../../core/test_formats.ts";
import { joinLines, printable } from "../../core/text.ts";
import type { Result, Verdict } from "../result.ts";
import { goldenPathOf } from "../transcript/paths.ts";
import { explainFailure, type Wording } from "../explain/failure.ts";

/** A result with its details in words. It is small enough to keep, which a difference is not. */
export interface Entry {
  readonly path: string;
  readonly verdict: Verdict;
  readonly details: readonly string[];
}

export async function entryOf(result: Result, wording: Wording): Promise<Entry> {
  const { path, verdict } = result;
  if (verdict === "unusable") return { path, verdict, details: [printable(result.error.message)] };
  if (verdict === "updated") {
    return { path, verdict, details: [printable(`wrote ${goldenPathOf(path)}`)] };
  }
  const failure = verdict === "failed" && result.failure;
  return { path, verdict, details: failure ? await explainFailure(path, failure, wording) : [] };
}

/** Words a run for stdout: each result as it comes, in order, and then the whole. */
export interface Reporter {
  start(total: number): string;
  result(entry: Entry, index: number): string;
  finish(entries: readonly Entry[], total: number): string;
}

const LABELS: Readonly<Record<Verdict, readonly [string, Style]>> = {
  passed: ["ok", "green"],
  updated: ["wrote", "yellow"],
  failed: ["FAIL", "red"],
  unusable: ["ERROR", "red"],
};

function countOf(entries: readonly Entry[], verdict: Verdict): number {
  return entries.filter((entry) => entry.verdict === verdict).length;
}

function summary(entries: readonly Entry[], total: number): string {
  const updated = countOf(entries, "updated");
  const failed = countOf(entries, "failed") + countOf(entries, "unusable");
  return `${countOf(entries, "passed")} passed, ${failed} failed` +
    (updated > 0 ? `, ${updated} updated` : "") +
    (entries.length < total ? `, ${total - entries.length} not run` : "");
}

function textReporter(paint: Paint): Reporter {
  return {
    start: () => "",
    result({ path, verdict, details }) {
      const [label, style] = LABELS[verdict];
      // Why a file is unusable is an error, and goes to stderr.
      const shown = verdict === "failed" && details.length > 0 ? [...details, ""] : [];
      return joinLines([`${paint(label.padEnd(5), style)} ${printable(path)}`, ...shown]);
    },
    finish: (entries, total) => `${summary(entries, total)}\n`,
  };
}

function tapReporter(): Reporter {
  return {
    start: (total) => `TAP version 13\n1..${total}\n`,
    result({ path, verdict, details }, index) {
      const status = verdict === "passed" || verdict === "updated" ? "ok" : "not ok";
      return tapLines(`${status} ${index + 1} - ${escapeTap(path)}`, details);
    },
    finish: (entries, total) => `# ${summary(entries, total)}\n`,
  };
}

function testCase({ path, verdict, details }: Entry): string {
  const opening = `    <testcase classname="replay" name="${escapeXml(printable(path))}"`;
  if (verdict === "passed") return `${opening}/>`;
  if (verdict === "updated") {
    return `${opening}>\n      <system-out>${escapeXml(details[0])}</system-out>\n    </testcase>`;
  }
  const tag = verdict === "failed" ? "failure" : "error";
  const problem = `<${tag} message="${escapeXml(details[0])}">${
    escapeXml(details.join("\n"))
  }</${tag}>`;
  return `${opening}>\n      ${problem}\n    </testcase>`;
}

function junitReporter(): Reporter {
  return {
    start: () => "",
    result: () => "",
    finish(entries) {
      const counts = `tests="${entries.length}" failures="${countOf(entries, "failed")}" ` +
        `errors="${countOf(entries, "unusable")}"`;
      return joinLines([
        `<?xml version="1.0" encoding="UTF-8"?>`,
        `<testsuites ${counts}>`,
        `  <testsuite name="replay" ${counts}>`,
        ...entries.map(testCase),
        "  </testsuite>",
        "</testsuites>",
      ]);
    },
  };
}

export const REPORTERS = { text: textReporter, tap: tapReporter, junit: junitReporter } as const;

export type ReporterName = keyof typeof REPORTERS;
