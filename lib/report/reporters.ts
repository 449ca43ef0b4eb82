import { escapeTap, escapeXml, tapLines } from "../core/test_formats.ts";
import { count, joinLines, printable } from "../core/text.ts";
import { type Paint, painter, type Style } from "../tui/style.ts";
import type { Report, Result, Verdict } from "./result.ts";
import { details } from "./details.ts";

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

/** Breaks a sentence at spaces, so that a terminal need not break it inside a word. */
function wrap(sentence: string, columns: number): string[] {
  if (sentence.length <= columns) return [sentence];
  return sentence.match(
    new RegExp(`\\S.{0,${Math.max(columns, NARROWEST) - 1}}(?= |$)|\\S+`, "g"),
  )!;
}

function detailLines(check: Result, paint: Paint = painter(false), columns = Infinity): string[] {
  return details(check).flatMap(({ label, text, isVerbatim }) =>
    (isVerbatim ? text.split("\n") : wrap(text, columns - LABEL_WIDTH)).map((line, index) =>
      (paint((index === 0 ? `${label}:` : "").padEnd(LABEL_WIDTH), "dim") + printable(line))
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
      wrap(printable(summary), columns - margin).join(`\n${" ".repeat(margin)}`);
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

function tap(report: Report): string {
  const tests = report.checks.map((check, index) => {
    const { id, verdict } = check;
    const summary = escapeTap(check.summary);
    const rest = verdict === "unread" ? ` # SKIP ${summary}` : `: ${summary}`;
    const status = verdict === "fail" ? "not ok" : "ok";
    return tapLines(`${status} ${index + 1} - ${id}${rest}`, detailLines(check));
  });
  const end = report.played ? `# ${totals(report)}` : "Bail out! The game could not be played.";
  return `TAP version 13\n1..${tests.length}\n${tests.join("")}${end}\n`;
}

function junit(report: Report): string {
  const unreadTag = report.played ? "skipped" : "error";
  const cases = report.checks.map((check) => {
    const opening = `    <testcase classname="referee.${report.game}" name="${check.id}"`;
    if (check.verdict === "pass") return `${opening}/>`;
    const tag = { fail: "failure", unread: unreadTag, note: "system-out" }[check.verdict];
    const message = check.verdict === "note" ? "" : ` message="${escapeXml(check.summary)}"`;
    const body = escapeXml([check.summary, ...detailLines(check)].join("\n"));
    return `${opening}>\n      <${tag}${message}>${body}</${tag}>\n    </testcase>`;
  });
  const unread = countOf(report, "unread");
  const counts = `tests="${cases.length}" failures="${countOf(report, "fail")}" ` +
    `errors="${report.played ? 0 : unread}"`;
  return joinLines([
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<testsuites ${counts}>`,
    `  <testsuite name="${report.game}" ${counts} skipped="${report.played ? unread : 0}">`,
    ...cases,
    "  </testsuite>",
    "</testsuites>",
  ]);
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
