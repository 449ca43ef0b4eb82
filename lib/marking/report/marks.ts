// A result with the rubric applied, which is what every report shows.

import { count } from "../../core/text.ts";
import type { Verdict } from "../../report/result.ts";
import type { Result } from "../judgement.ts";
import { type Points, pointsFor, type Rubric } from "../rubric.ts";

export interface Scheme {
  readonly title: string;
  /** When each check holds, by its id. */
  readonly checks: Readonly<Record<string, string>>;
  readonly rubric: Rubric;
}

export interface Mark extends Points {
  readonly name: string;
  readonly folder: string;
  readonly result: Result;
  /** Why the marker should look at this one. Empty if the machine's word will do. */
  readonly reason: string;
}

export interface Sheet {
  readonly marks: readonly Mark[];
  /** How many students an interrupted run did not reach. */
  readonly waiting: number;
  readonly warnings: readonly string[];
}

export function idsWith({ outcomes }: Result, verdict: Verdict): string[] {
  return Object.keys(outcomes).filter((id) => outcomes[id].verdict === verdict);
}

function reasonFor(result: Result, { unread }: Points): string {
  const { outcomes, remarks } = result;
  if (["fail", "unread"].includes(outcomes.build.verdict)) {
    return [...new Set([...remarks, outcomes.build.summary])].join(" ");
  }
  const causes = [...Map.groupBy(idsWith(result, "unread"), (id) => outcomes[id].summary)]
    .sort(([, a], [, b]) => b.length - a.length).slice(0, unread > 0 ? 2 : 0)
    .map(([cause, ids]) => `${ids.length > 3 ? `${ids.length} checks` : ids.join(", ")}: ${cause}`);
  return [...remarks, ...causes].join(" ");
}

export function markOf(
  { name, folder }: { name: string; folder: string },
  result: Result,
  { rubric }: Scheme,
): Mark {
  const points = pointsFor(rubric, result);
  return { name, folder, result, ...points, reason: reasonFor(result, points) };
}

/** Those who need a look, with the most points at stake first. */
export function needingALook(marks: readonly Mark[]): Mark[] {
  return marks.filter(({ reason }) => reason !== "").sort((a, b) => b.unread - a.unread);
}

/** `72 of 100 points, and 10 left open` */
export function pointsInWords({ points, outOf, open }: Points): string {
  return `${points} of ${count(outOf, "point")}${
    open > 0 ? `, and ${open} left open for the marker` : ""
  }`;
}
