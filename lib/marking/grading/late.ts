// Late work. Times are wall-clock times in the class's zone, so a change of clocks adds no day.

import { v } from "../../core/schema.ts";
import { count } from "../../core/text.ts";
import type { LatePolicy } from "../../judge/late_policy.ts";

/** What is known of when a submission came in. */
export interface Arrival {
  readonly submittedAt?: string;
  /** The course site's own word, for a download that has no times. */
  readonly isLate?: boolean;
}

/** A time such as `2026-10-09 23:59`, in its one written form. A date alone means its last minute. */
export function parseTime(text: string): string | undefined {
  const [, date, hour = "23", minute = "59"] =
    /^(\d{4}-\d\d-\d\d)(?:[ T]+(\d\d?):(\d\d)(?::\d\d)?)?$/i.exec(text.trim()) ?? [];
  const time = `${date} ${hour.padStart(2, "0")}:${minute}`;
  try {
    return Temporal.PlainDateTime.from(time) && time;
  } catch {
    return undefined;
  }
}

export const TIME = v.pipe(v.string(), v.transform(parseTime), v.string());

/** Each day or part of one. It is undefined if the work may be late, but its time is not known. */
export function daysLate({ submittedAt, isLate }: Arrival, due: string): number | undefined {
  if (submittedAt === undefined) return isLate === false ? 0 : undefined;
  const rounding = { smallestUnit: "day", roundingMode: "ceil" } as const;
  return Math.max(0, Temporal.PlainDateTime.from(due).until(submittedAt, rounding).days);
}

/** The percentage of the total that is lost. */
export function percentLost(days: number, policy: LatePolicy): number {
  const listed = policy.slice(0, days).reduce((sum, percent) => sum + percent, 0);
  return Math.min(100, listed + Math.max(0, days - policy.length) * policy.at(-1)!);
}

/** `12.5% a day for 2 days, then 25% a day, of the total; ...` */
export function policyInWords(policy: LatePolicy): string {
  const steps: { percent: number; days: number }[] = [];
  for (const percent of policy) {
    if (steps.at(-1)?.percent === percent) steps.at(-1)!.days++;
    else steps.push({ percent, days: 1 });
  }
  const early = steps.slice(0, -1).map(({ percent, days }) =>
    `${percent}% a day for ${count(days, "day")}, then `
  );
  return `${early.join("")}${policy.at(-1)}% a day, of the total; part of a day counts as a day`;
}
