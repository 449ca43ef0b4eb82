// What is known of one submission, as plain data. The rubric is applied to it afterwards.

import type { Verdict } from "../report/result.ts";

export interface Detail {
  readonly label: string;
  readonly text: string;
}

export interface Outcome {
  readonly verdict: Verdict;
  readonly summary: string;
  readonly details: readonly Detail[];
}

export interface Result {
  /** By the id of the check. */
  readonly outcomes: Readonly<Record<string, Outcome>>;
  /** What the marker should know, and no check says. */
  readonly remarks: readonly string[];
  /** The cause lay with this machine, so the next run tries again. */
  readonly isProvisional: boolean;
}

export function outcome(verdict: Verdict, summary: string, ...details: Detail[]): Outcome {
  return { verdict, summary, details: details.filter(({ text }) => text.trim() !== "") };
}

export function allUnread(ids: readonly string[], summary: string): Record<string, Outcome> {
  return Object.fromEntries(ids.map((id) => [id, outcome("unread", summary)]));
}

/** The result of a submission that could not even be built. */
export function notJudged(ids: readonly string[], cause: string): Result {
  const summary = `It was not judged: ${cause}.`;
  return { outcomes: allUnread(ids, summary), remarks: [summary], isProvisional: true };
}
