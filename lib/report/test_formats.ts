// TAP and JUnit XML, the two formats that test runners and CI services read.

import { joinLines, printable } from "../core/text.ts";

/** `noted` is a pass with something to say, and `error` a test that could not be run. */
export type TestStatus = "passed" | "noted" | "failed" | "error" | "skipped";

/** One test, in words. Any of them may be a program's own text. */
export interface TestCase {
  readonly name: string;
  readonly status: TestStatus;
  /** The sort of failure or error, by which a CI service groups them. */
  readonly type?: string;
  /** One line on what was seen. Without it, the first of `lines` serves. */
  readonly summary?: string;
  readonly lines: readonly string[];
  readonly seconds?: number;
}

export function countWithStatus(tests: readonly TestCase[], status: TestStatus): number {
  return tests.filter((test) => test.status === status).length;
}

function messageOf({ summary, lines }: TestCase): string {
  return printable(summary ?? lines[0] ?? "");
}

/** A bare # would start a directive, and "# TODO" turns a failure into a pass. */
function escapeTap(text: string): string {
  return printable(text).replace(/[\\#]/g, "\\$&");
}

/** Each value is a JSON string on one line, which Perl's small subset of YAML reads too. */
function yamlBlock(test: TestCase): string[] {
  const severity = test.status === "failed" ? "fail" : "error";
  const fields = Object.entries({ message: messageOf(test), severity, type: test.type ?? severity })
    .map(([key, value]) => `  ${key}: ${JSON.stringify(value.toWellFormed())}`);
  return ["  ---", ...fields, "  ..."];
}

export function tapPlan(total: number): string {
  return `TAP version 13\n1..${total}\n`;
}

/** The test line, YAML if it is `not ok`, and then its lines as comments. `index` starts at 0. */
export function tapTest(test: TestCase, index: number): string {
  const { name, status, summary, lines } = test;
  const isOk = status !== "failed" && status !== "error";
  const joint = status === "skipped" ? " # SKIP " : summary === undefined ? "" : ": ";
  const description = escapeTap(name) + joint + escapeTap(summary ?? "");
  // YAML forbids U+FFFE and U+FFFF, and some parsers end a line at U+2028 or U+2029.
  return joinLines([
    `${isOk ? "ok" : "not ok"} ${index + 1} - ${description}`,
    ...isOk ? [] : yamlBlock(test).map((line) => line.replace(/[\ufffe\uffff]/g, "?")),
    ...lines.map((line) => `# ${line}`),
  ]).replace(/[\u2028\u2029]/g, "?");
}

function escapeXml(text: string): string {
  return text.toWellFormed()
    .replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, "?")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function attributes(values: Readonly<Record<string, string | number>>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeXml(printable(String(value)))}"`).join("");
}

const TAGS = { noted: "system-out", failed: "failure", error: "error", skipped: "skipped" };

function junitCase(test: TestCase, classname: string): string {
  const { name, status, summary, lines, seconds = 0 } = test;
  const opening = `    <testcase${attributes({ classname, name, time: seconds.toFixed(3) })}`;
  if (status === "passed") return `${opening}/>`;
  const tag = TAGS[status];
  const about = attributes({
    ...status === "noted" ? {} : { message: messageOf(test) },
    ...status === "failed" || status === "error" ? { type: test.type ?? tag } : {},
  });
  // The body repeats the message, because GitLab shows only the body.
  const body = escapeXml([...summary === undefined ? [] : [summary], ...lines].join("\n"));
  return `${opening}>\n      <${tag}${about}>${body}</${tag}>\n    </testcase>`;
}

/** A whole document of one suite, whose time is that of the command so far. */
export function junitXml(name: string, classname: string, tests: readonly TestCase[]): string {
  const counts = {
    tests: tests.length,
    failures: countWithStatus(tests, "failed"),
    errors: countWithStatus(tests, "error"),
  };
  // Jenkins's schema allows `skipped` on a suite, but not on the root.
  const skipped = countWithStatus(tests, "skipped");
  const time = (performance.now() / 1000).toFixed(3);
  return joinLines([
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<testsuites${attributes({ ...counts, time })}>`,
    `  <testsuite${attributes({ name, ...counts, skipped, time })}>`,
    ...tests.map((test) => junitCase(test, classname)),
    "  </testsuite>",
    "</testsuites>",
  ]);
}
