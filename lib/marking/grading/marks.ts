// A judgement with the rubric, the marker's decisions and the late policy applied to it.

import { createHash } from "node:crypto";
import { count, findName, quote } from "../../core/text.ts";
import { type Meanings, settle } from "../../report/phrases.ts";
import type { Check, Finding, Verdict } from "../../report/result.ts";
import type { Judgement } from "../../judge/judgement.ts";
import { type Decisions, restsOnWork } from "./decisions.ts";
import { type Arrival, daysLate, percentLost } from "./late.ts";
import type { LatePolicy } from "../../judge/late_policy.ts";
import type { Rubric } from "../../judge/rubric.ts";
import { type Points, pointsFor, sum } from "./points.ts";

export interface MarkingScheme {
  readonly title: string;
  /** Each check's id and when it holds, in order. */
  readonly checks: readonly Omit<Check<never>, "judge">[];
  readonly rubric: Rubric;
  readonly late: LatePolicy;
  /** Without it, only a student who has a due time of their own can be late. */
  readonly due?: string;
}

export interface MarkedStudent extends Arrival {
  readonly name: string;
  /** The course site's id. */
  readonly id?: string;
  /** Their name in `students/` and `decisions/`. */
  readonly folder: string;
  /** The stamp that stood when `mark` first saw decisions that name none themselves. */
  readonly decidedOn?: string;
  /** The oldest first. */
  readonly attempts?: readonly Arrival[];
  /** The one that was judged, from 1. */
  readonly attempt?: number;
}

export interface Mark extends Points {
  readonly student: MarkedStudent;
  /** With the marker's verdicts in place of the machine's. */
  readonly judgement: Judgement;
  /** What the machine found. */
  readonly machine: Judgement;
  /** Rows and checks are spelled as in the scheme. Those that fit nothing are left out. */
  readonly decisions: Decisions;
  /** All that the file holds. There is nothing if it cannot be read. */
  readonly written?: Decisions;
  /** What is wrong in the file of decisions. */
  readonly errors: readonly string[];
  readonly stamp: string;
  /** The decisions were made on another stamp, and wait to be confirmed. */
  readonly isUnconfirmed: boolean;
  /** There are none if nothing is due, or while `isLateOpen`. */
  readonly lateDays?: number;
  readonly isLateOpen: boolean;
  readonly penalty: number;
  /** The points less the penalty, and never below zero. */
  readonly net: number;
  /** What holds up the grade, besides open points. */
  readonly obstacles: readonly string[];
  /** It is `net`, once there is no obstacle and nothing but a bonus is open. */
  readonly final?: number;
  /** Why the marker should look at this one. Empty if the machine's word will do. */
  readonly reason: string;
}

export interface MarkSheet {
  readonly scheme: MarkingScheme;
  readonly marks: readonly Mark[];
  /** What the marker says that each phrase means, or the error in reading that. */
  readonly meanings?: Meanings | Error;
  /** How many students an interrupted run did not reach. */
  readonly waiting: number;
  readonly warnings: readonly string[];
}

export function titleOf({ checks }: MarkingScheme, id: string): string {
  return checks.find((check) => check.id === id)!.title;
}

export function idsWith({ findings }: Judgement, verdict: Verdict): string[] {
  return Object.keys(findings).filter((id) => findings[id].verdict === verdict);
}

/** Stands for what a marker decides on: the files, what they leave open, and the attempts passed over. */
function stampOf({ attempts, attempt }: MarkedStudent, machine: Judgement, rubric: Rubric): string {
  const open = rubric.map((row) => [row.name, pointsFor([row], machine).open] as const)
    .filter(([, points]) => points > 0).sort();
  const passedOver = attempts && attempt ? attempts.length - attempt : 0;
  const decidedOn = JSON.stringify([machine.work, idsWith(machine, "unread"), open, passedOver]);
  // The letter keeps a person from writing it as a number.
  return `s${createHash("sha256").update(decidedOn).digest("hex").slice(0, 7)}`;
}

/** The entries whose names are known, in any letter case. The others become errors. */
function known<Value>(
  given: Readonly<Record<string, Value>> = {},
  names: readonly string[],
  kind: string,
  errors: string[],
): Record<string, Value> {
  const entries = new Map<string, Value>();
  for (const [name, value] of Object.entries(given)) {
    const found = findName(names, name);
    if (!found) errors.push(`There is no ${kind} ${quote(name)}; use ${names.join(", ")}.`);
    else if (entries.has(found)) errors.push(`The ${kind} ${quote(found)} is named twice.`);
    else entries.set(found, value);
  }
  return Object.fromEntries(entries);
}

function overruled(machine: Judgement, verdicts: Readonly<Record<string, Verdict>>): Judgement {
  const changed = Object.entries(verdicts).filter(([id, verdict]) =>
    machine.findings[id].verdict !== verdict
  ).map(([id, verdict]): [string, Finding] => {
    const { summary, details = [] } = machine.findings[id];
    return [id, {
      verdict,
      summary: `The marker ${verdict === "pass" ? "passed" : "failed"} this.`,
      details: [{ label: "At first", text: summary }, ...details],
    }];
  });
  return { ...machine, findings: { ...machine.findings, ...Object.fromEntries(changed) } };
}

/** The marker's points, less any that exceed what their row has open. */
function fitting(
  given: Readonly<Record<string, number>>,
  rubric: Rubric,
  judgement: Judgement,
  errors: string[],
): Record<string, number> {
  return Object.fromEntries(
    Object.entries(given).filter(([name, points]) => {
      const { open } = pointsFor(rubric.filter((row) => row.name === name), judgement);
      if (points > open) {
        errors.push(`${quote(name)} is given ${count(points, "point")}, but has ${open} open.`);
      }
      return points <= open;
    }),
  );
}

function unsettledInWords(judgement: Judgement, { unread }: Points): string[] {
  const { findings, remarks } = judgement;
  if (["fail", "unread"].includes(findings.build.verdict)) {
    return [...new Set([...remarks, findings.build.summary])];
  }
  const causes = [...Map.groupBy(idsWith(judgement, "unread"), (id) => findings[id].summary)]
    .sort(([, a], [, b]) => b.length - a.length).slice(0, unread > 0 ? 2 : 0)
    .map(([cause, ids]) => `${ids.length > 3 ? `${ids.length} checks` : ids.join(", ")}: ${cause}`);
  return [...remarks, ...causes];
}

/** `written` and the class's `meanings` are what their files hold, or the errors in reading them. */
export function markOf(
  student: MarkedStudent,
  machine: Judgement,
  scheme: MarkingScheme,
  written: Decisions | Error = {},
  meanings: Meanings | Error = {},
): Mark {
  const { rubric, checks, late } = scheme;
  const given = written instanceof Error ? {} : written;
  const errors = written instanceof Error ? [`${written.message}.`] : [];
  const findings = Object.entries(machine.findings).map(([id, finding]) =>
    [id, settle(finding, meanings instanceof Error ? {} : meanings)] as const
  );
  if (meanings instanceof Error && findings.some(([, { wording }]) => wording)) {
    errors.push(`${meanings.message}.`);
  }
  const verdicts = known(given.verdicts, checks.map(({ id }) => id), "check", errors);
  const judgement = overruled({ ...machine, findings: Object.fromEntries(findings) }, verdicts);
  const byRow = known(given.points, rubric.map(({ name }) => name), "row", errors);
  const decisions = { ...given, verdicts, points: fitting(byRow, rubric, judgement, errors) };
  const points = pointsFor(rubric, judgement, decisions.points);

  const stamp = stampOf(student, machine, rubric);
  const isUnconfirmed = restsOnWork(given) &&
    (given.submission ?? student.decidedOn ?? stamp) !== stamp;
  const due = given.due ?? scheme.due;
  const lateDays = given["late-days"] ?? (due === undefined ? undefined : daysLate(student, due));
  const isLateOpen = due !== undefined && lateDays === undefined;
  const penalty = sum([points.outOf * percentLost(lateDays ?? 0, late) / 100]);

  const attempts = student.attempts?.length ?? 1;
  const chosen = given.attempt ?? attempts;
  if (chosen > attempts) errors.push(`There is no attempt ${chosen}.`);
  const isOtherAttempt = chosen <= attempts && chosen !== (student.attempt ?? attempts);

  const obstacles = [
    ...errors.map((error) => `In the decisions: ${error}`),
    ...isUnconfirmed
      ? [
        `The work, or what it leaves open, has changed since your decisions. Confirm them in review, or add "submission": "${stamp}".`,
      ]
      : [],
    ...isOtherAttempt ? [`Attempt ${chosen} is chosen. Run mark again to judge it.`] : [],
    ...isLateOpen ? ["It may be late, but its time is not known."] : [],
  ];
  const net = Math.max(0, sum([points.points, -penalty]));
  const isFinal = obstacles.length === 0 && points.unsettled === 0;
  return {
    ...points,
    ...{ student, judgement, machine, decisions, errors, stamp, isUnconfirmed },
    ...{ lateDays, isLateOpen, penalty, net, obstacles },
    written: written instanceof Error ? undefined : written,
    final: isFinal ? net : undefined,
    reason: [...obstacles, ...unsettledInWords(judgement, points)].join(" "),
  };
}

/** Those who need a look, with the most points at stake first. */
export function needingALook(marks: readonly Mark[]): Mark[] {
  return marks.filter(({ reason }) => reason !== "").sort((a, b) => b.unread - a.unread);
}
