import { STATUS } from "../core/errors.ts";
import { count, joinLines, printable, printableWithTabs } from "../core/text.ts";
import { wrap } from "../tui/layout.ts";
import { type Paint, painter, type Style } from "../tui/style.ts";
import type { Report, Result, Verdict } from "./result.ts";
import { details } from "./details.ts";
import { junitXml, tapPlan, tapTest, type TestCase } from "./test_formats.ts";

const STYLES: Readonly<Record<Verdict, Style>> = {
  pass: "green",
  fail: "red",
  unread: "yellow",
  note: "cyan",
};

const NARROWEST = 20;
const LABEL_WIDTH = 10;
const INDENT = " ".repeat(7);

function countOf({ checks }: Report, verdict: Verdict): number {
  return checks.filter((check) => check.verdict === verdict).length;
}

function totals(report: Report): string {
  const [unread, notes] = [countOf(report, "unread"), countOf(report, "note")];
  return `${countOf(report, "pass")} passed, ${countOf(report, "fail")} failed` +
    (unread > 0 ? `, ${unread} unread` : "") + (notes > 0 ? `, ${count(notes, "note")}` : "");
}

function fit(sentence: string, columns: number): string[] {
  return wrap(sentence, Math.max(columns, NARROWEST));
}

function detailLines(check: Result, paint: Paint = painter(false), columns = Infinity): string[] {
  return details(check).flatMap(({ label, text, isVerbatim }) =>
    (isVerbatim ? text.split("\n") : fit(text, columns - LABEL_WIDTH)).map((line, index) =>
      (paint((index === 0 ? `${label}:` : "").padEnd(LABEL_WIDTH), "dim") + printableWithTabs(line))
        .trimEnd()
    )
  );
}

function text(report: Report, paint: Paint, columns = Infinity): string {
  const width = Math.max(...report.checks.map(({ id }) => id.length));
  const explained = new Set<string>();
  const lines = report.checks.flatMap((check) => {
    const { id, verdict, summary } = check;
    const label = paint((verdict === "fail" ? "FAIL" : verdict).padEnd(6), STYLES[verdict]);
    const rows = detailLines(check, paint, columns - INDENT.length).map((line) =>
      (INDENT + line).trimEnd()
    );
    // One screen often stops several checks.
    const isNew = rows.length > 0 && !explained.has(rows.join("\n"));
    explained.add(rows.join("\n"));
    const margin = INDENT.length + width + 2;
    const heading = `${label} ${paint(id.padEnd(width), "bold")}  ` +
      fit(printable(summary), columns - margin).join(`\n${" ".repeat(margin)}`);
    return isNew ? [heading, "", ...rows, ""] : [heading];
  });
  const end = report.played ? totals(report) : `The game could not be played: ${totals(report)}`;
  return joinLines([...lines, ...lines.at(-1) === "" ? [] : [""], end]);
}

function json(report: Report): string {
  // JSON allows the control characters past ASCII's as they are, but a terminal acts on them.
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(report, null, 2).replace(/[\x7f-\x9f]/g, escape)}\n`;
}

function testCases({ checks }: Report, unread: "skipped" | "error"): TestCase[] {
  const statuses = { pass: "passed", fail: "failed", note: "noted", unread } as const;
  return checks.map((check) => ({
    name: check.id,
    status: statuses[check.verdict],
    type: check.verdict,
    summary: check.summary,
    lines: detailLines(check),
  }));
}

function tap(report: Report): string {
  const tests = testCases(report, "skipped").map(tapTest);
  const end = report.played ? `# ${totals(report)}` : "Bail out! The game could not be played.";
  return `${tapPlan(tests.length)}${tests.join("")}${end}\n`;
}

function junit(report: Report): string {
  const tests = testCases(report, report.played ? "skipped" : "error");
  return junitXml(report.game, `referee.${report.game}`, tests);
}

/** `columns` is the width of the terminal, if there is one. */
type Reporter = (report: Report, paint: Paint, columns?: number) => string;

export type ReporterName = "text" | "json" | "tap" | "junit";

export const REPORTERS: Readonly<Record<ReporterName, Reporter>> = {
  text,
  json,
  tap,
  junit,
};

/** The exit status of a command that gives this report. */
export function statusOf(report: Report): number {
  if (!report.played) return STATUS.unusable;
  return countOf(report, "fail") > 0 ? STATUS.failed : STATUS.ok;
}
