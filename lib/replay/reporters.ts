// What `replay` prints: each transcript as it comes, in order, and then the totals.

import { joinLines, printable } from "../core/text.ts";
import {
  countWithStatus,
  junitXml,
  tapPlan,
  tapTest,
  type TestCase,
  type TestStatus,
} from "../report/test_formats.ts";
import type { Paint, Style } from "../tui/style.ts";
import { goldenPathOf } from "./transcript/files.ts";

interface ReplayReporter {
  start?(total: number): string;
  test?(test: TestCase, index: number, paint: Paint): string;
  finish(tests: readonly TestCase[], total: number): string;
}

const LABELS: Readonly<Record<TestStatus, readonly [string, Style]>> = {
  passed: ["ok", "green"],
  noted: ["wrote", "yellow"],
  failed: ["FAIL", "red"],
  error: ["ERROR", "red"],
  skipped: ["skip", "yellow"],
};

function totals(tests: readonly TestCase[], total: number): string {
  const updated = countWithStatus(tests, "noted");
  const failed = countWithStatus(tests, "failed") + countWithStatus(tests, "error");
  return `${countWithStatus(tests, "passed")} passed, ${failed} failed` +
    (updated > 0 ? `, ${updated} updated` : "") +
    (tests.length < total ? `, ${total - tests.length} not run` : "");
}

function textLines({ name, status, lines }: TestCase, _index: number, paint: Paint): string {
  const [label, style] = LABELS[status];
  // Why a file is unusable is an error, and goes to stderr.
  const shown = status === "failed" && lines.length > 0 ? [...lines, ""] : [];
  const file = status === "noted" ? goldenPathOf(name) : name;
  return joinLines([`${paint(label.padEnd(5), style)} ${printable(file)}`, ...shown]);
}

export type ReplayReporterName = "text" | "tap" | "junit";

export const REPLAY_REPORTERS: Readonly<Record<ReplayReporterName, ReplayReporter>> = {
  text: { test: textLines, finish: (tests, total) => `${totals(tests, total)}\n` },
  tap: { start: tapPlan, test: tapTest, finish: (tests, total) => `# ${totals(tests, total)}\n` },
  junit: { finish: (tests) => junitXml("replay", "replay", tests) },
};
