// A result with the rubric applied, which is what every report shows.

import { count } from "../../core/text.ts";
import type { Verdict } from "../../report/result.ts";
import type { Judgement } from "../judgement.ts";
import { type Points, pointsFor, type Rubric } from "./rubric.ts";

export interface MarkingScheme {
  readonly title: string;
  /** When each check holds, by its id. */
  readonly checks: Readonly<Record<string, string>>;
  readonly rubric: Rubric;
}

export interface Mark extends Points {
  readonly name: string;
  readonly folder: string;
  readonly judgement: Judgement;
  /** Why the marker should look at this one. Empty if the machine's word will do. */
  readonly reason: string;
}

export interface MarkSheet {
  readonly marks: readonly Mark[];
  /** How many students an interrupted run did not reach. */
  readonly waiting: number;
  readonly warnings: readonly string[];
}

export function idsWith({ findings }: Judgement, verdict: Verdict): string[] {
  return Object.keys(findings).filter((id) => findings[id].verdict === verdict);
}

function reasonFor(judgement: Judgement, { unread }: Points): string {
  const { findings, remarks } = judgement;
  if (["fail", "unread"].includes(findings.build.verdict)) {
    return [...new Set([...remarks, findings.build.summary])].join(" ");
  }
  const causes = [...Map.groupBy(idsWith(judgement, "unread"), (id) => findings[id].summary)]
    .sort(([, a], [, b]) => b.length - a.length).slice(0, unread > 0 ? 2 : 0)
    .map(([cause, ids]) => `${ids.length > 3 ? `${ids.length} checks` : ids.join(", ")}: ${cause}`);
  return [...remarks, ...causes].join(" ");
}

export function markOf(
  { name, folder }: { name: string; folder: string },
  judgement: Judgement,
  { rubric }: MarkingScheme,
): Mark {
  const points = pointsFor(rubric, judgement);
  return { name, folder, judgement, ...points, reason: reasonFor(judgement, points) };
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
