// What a check finds, as plain data. Reporters word it.

import type { Size } from "../core/host.ts";

export type Verdict = "pass" | "fail" | "unread" | "note";

/** A line that was typed, or null for the end of input. */
export type Input = string | null;

/** The one input that is a key and not a line. */
export const CTRL_C = "\x03";

/** All that it takes to play one game again. */
export interface Replayable {
  readonly args: readonly string[];
  readonly pin: number;
  readonly inputs: readonly Input[];
  /** All of its standard input, in base 64, if that was a file and nothing was typed. */
  readonly stdin?: string;
  /** Its terminal, if that is not the referee's usual one. */
  readonly terminal?: Size;
  /** The places of any inputs that were single keys, with no Enter. */
  readonly pressed?: readonly number[];
  /** What its folder held at the start, if anything: each file by its path, in base 64. */
  readonly files?: Readonly<Record<string, string>>;
}

/** Why a check failed or deserves a note, in words that a beginner can act on. */
export interface Evidence {
  /** What the assignment asks for, as a sentence. */
  readonly rule: string;
  /** Everything that was typed, up to the fault. */
  readonly typed: readonly Input[];
  /** The part of the output that shows the fault. */
  readonly printed: string;
  readonly expected: string;
  readonly game: Replayable;
}

/** One labelled row of what stands behind a verdict. */
export interface Detail {
  readonly label: string;
  /** One line or several. It holds a program's own text, so it must be escaped. */
  readonly text: string;
  /** The text is a screen, a list or JSON, whose lines should stay as they are. */
  readonly isVerbatim?: boolean;
}

/** A difference from the model solution that only a person can call right or wrong. */
export interface Question {
  /** The same for every student and test that shows this difference. Answers are kept under it. */
  readonly key: string;
  /** What is asked, as a sentence. Yes means that the student is right. */
  readonly text: string;
  /** The model's line or lines, as printed. It is empty if the model has nothing there. */
  readonly model: string;
  /** The student's, likewise. */
  readonly student: string;
  /** What was typed, printed and expected. */
  readonly details: readonly Detail[];
  /** The two as `phrases` names them, and the model's outcomes that are surely others. */
  readonly phrase?: {
    readonly text: string;
    readonly expected: string;
    readonly rivals: readonly string[];
  };
  /** The answer that the finding was last settled with. */
  readonly answer?: boolean;
}

export interface Finding {
  readonly verdict: Verdict;
  /** One line: what was seen, or why nothing could be. */
  readonly summary: string;
  /** The game behind a `fail` or a `note`. */
  readonly evidence?: Evidence;
  /** For `unread`: the output that stopped the referee. */
  readonly screen?: string;
  /** For `unread`: an adapter that would help, as JSON text. */
  readonly setting?: string;
  /** What stands behind a verdict that no game shows, such as a compiler's message. */
  readonly details?: readonly Detail[];
  /** The questions on which the verdict rests, and the finding if every answer is yes. */
  readonly asked?: { readonly questions: readonly Question[]; readonly otherwise: Finding };
}

/** One thing that is asked of a subject, such as a submission or the games that were played. */
export interface Check<Subject> {
  readonly id: string;
  /** When it holds. */
  readonly title: string;
  /** Students are not to see it before the marks are out. */
  readonly isHidden?: boolean;
  judge(subject: Subject): Finding | Promise<Finding>;
}

/** What one check found. */
export interface Result extends Finding {
  readonly id: string;
  /** When the check holds. */
  readonly title: string;
}

export interface Report {
  readonly game: string;
  /** False if the referee never got as far as one move. */
  readonly played: boolean;
  readonly checks: readonly Result[];
}

/** A `note` costs nothing, so it counts as a pass. */
export function hasPassed({ verdict }: Pick<Finding, "verdict">): boolean {
  return verdict === "pass" || verdict === "note";
}

export function finding(verdict: Verdict, summary: string, ...details: Detail[]): Finding {
  return { verdict, summary, details: details.filter(({ text }) => text.trim() !== "") };
}

export function pass(summary: string): Finding {
  return { verdict: "pass", summary };
}

export function fail(summary: string, evidence: Evidence): Finding {
  return { verdict: "fail", summary, evidence };
}

export function note(summary: string, evidence: Evidence): Finding {
  return { verdict: "note", summary, evidence };
}

export function unread(summary: string, screen?: string, setting?: string): Finding {
  return {
    verdict: "unread",
    summary,
    ...screen?.trim() ? { screen: excerpt(screen) } : {},
    ...setting ? { setting } : {},
  };
}

const MOST_LINES = 40;
const MOST_COLUMNS = 240;

/**
 * Output made fit for a report, with no empty lines around it. If it is long, what is kept is the
 * part around the character at `focus`, or else its last lines.
 */
export function excerpt(printed: string, focus?: number): string {
  const lines = printed.trimEnd().split("\n");
  const before = printed.slice(0, focus).split("\n");
  const row = focus === undefined ? lines.length : before.length - 1;
  const start = Math.max(0, lines.findIndex((line) => line.trim() !== ""));
  const first = Math.max(start, Math.min(row - MOST_LINES / 2, lines.length - MOST_LINES));
  const shown = lines.slice(first, first + MOST_LINES).map((whole, n) => {
    const line = whole.trimEnd();
    if (line.length <= MOST_COLUMNS) return line;
    const half = MOST_COLUMNS / 2;
    if (first + n !== row) return `${line.slice(0, half)}...${line.slice(-half)}`;
    const from = Math.max(0, Math.min(before[row].length - half, line.length - MOST_COLUMNS));
    const to = from + MOST_COLUMNS;
    return `${from > 0 ? "..." : ""}${line.slice(from, to)}${to < line.length ? "..." : ""}`;
  });
  if (first > start) shown.unshift("...");
  if (first + MOST_LINES < lines.length) shown.push("...");
  return shown.join("\n").toWellFormed();
}
