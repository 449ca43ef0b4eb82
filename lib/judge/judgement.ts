// What is known of one submission, as plain data. The rubric is applied to it afterwards.

import { type Finding, type Result, unread } from "../report/result.ts";

export interface Judgement {
  /** By the id of the check. */
  readonly findings: Readonly<Record<string, Finding>>;
  /** What was found beyond the checks, such as a crash that none claims. It carries no points. */
  readonly notes?: readonly Result[];
  /** What the marker should know, and no check says. */
  readonly remarks: readonly string[];
  /** The cause lay with this machine, so the next run tries again. */
  readonly isProvisional: boolean;
  /** A hash of the files that were judged. */
  readonly work?: string;
}

/** The judgement of a submission that could not even be built. */
export function notJudged(ids: readonly string[], cause: string): Judgement {
  const summary = `It was not judged: ${cause}.`;
  const findings = Object.fromEntries(ids.map((id) => [id, unread(summary)]));
  return { findings, remarks: [summary], isProvisional: true };
}
