// A judgement with the rubric, the marker's decisions and the late policy applied to it.

import { count, findName, quote } from "../../core/text.ts";
import type { Judgement } from "../../judge/judgement.ts";
import type { LatePolicy } from "../../judge/late_policy.ts";
import type { Rubric } from "../../judge/rubric.ts";
import { type Answers, settle } from "../../report/questions.ts";
import type { Check, Finding, Verdict } from "../../report/result.ts";
import { hashOf } from "../hash.ts";
import { chosenAttempt, type Decisions } from "./decisions.ts";
import { type Arrival, type Deadline, latenessOf, percentLost } from "./late.ts";
import {
  confirmationOf,
  decisionsIn,
  type Facts,
  type MadeOn,
  type MendedHashes,
  outdatedOf,
  unconfirmed,
} from "./made_on.ts";
import { type MarkedJudgement, type Points, pointsFor, shareOf, sum } from "./points.ts";

export interface MarkingScheme extends Deadline {
  readonly title: string;
  /** Each check's id and when it holds, in order. */
  readonly checks: readonly Omit<Check<never>, "judge">[];
  readonly rubric: Rubric;
  readonly late: LatePolicy;
}

export interface MarkedAttempt extends Arrival {
  readonly id: string;
  readonly submittedAt?: string;
}

export interface MarkedStudent {
  /** Their NAME in `students/` and `decisions/`. It never changes, and never passes to another. */
  readonly id: string;
  readonly name: string;
  /** The name, with what tells them from a namesake if they have one. */
  readonly label: string;
  readonly siteId?: string;
  /** The oldest first. */
  readonly attempts: readonly MarkedAttempt[];
  /** The number of an earlier attempt that may be the newest: it came again, or has a later time. */
  readonly rival?: number;
}

/** A file of the marker's, and the one of the student's that it replaces. */
export interface MendedFile {
  readonly path: string;
  readonly before?: string;
  readonly after: string;
}

/** What is known of an attempt that was laid over earlier code. */
export interface Layering {
  /** Why the earlier code may have been judged in place of the new. */
  readonly layeringDoubt?: string;
  /** The attempt holds only a report or the like, so all of the code came in before it. */
  readonly hasNoNewCode?: boolean;
}

/** A judgement as a class keeps it. */
export interface ClassJudgement extends Judgement, Layering {
  /** The hash of each check's test, where it has one. */
  readonly tests?: Readonly<Record<string, string>>;
  readonly mended?: readonly MendedFile[];
}

/** What the folder of marks knows besides the files of decisions. */
export interface Circumstances {
  /** What the decisions that were written by hand were made on. */
  readonly madeOn?: MadeOn;
  readonly mended?: MendedHashes;
  /** Why the judgement no longer holds, if it does not. */
  readonly staleness?: string;
}

export interface Mark extends Points {
  readonly student: MarkedStudent;
  /** With the class's answers, and the marker's verdicts in place of the machine's. */
  readonly judgement: MarkedJudgement;
  /** What the machine found. */
  readonly machine: Judgement;
  /** Each check's points. It has earned none yet while it is `unread`. */
  readonly checks: Readonly<Record<string, { readonly worth: number; readonly earned?: number }>>;
  /** Each row's points before the marker's, so its `open` is the most that they may give. */
  readonly rows: Readonly<Record<string, Points>>;
  /** Rows and checks are spelled as in the scheme. Those that fit nothing are left out. */
  readonly decisions: Decisions;
  /** All that the file holds. There is nothing if it cannot be read. */
  readonly written?: Decisions;
  /** What is wrong in the file of decisions. */
  readonly errors: readonly string[];
  /** The hash of what the marker is shown to decide on. Their own verdicts and points leave it as it is. */
  readonly stamp: string;
  /** A sentence for each decision that was made on something else, and waits to be confirmed. */
  readonly unconfirmed: readonly string[];
  /** What those decisions were made on. */
  readonly outdated: MadeOn;
  /** Another `mark` must judge them before the grade can be final. */
  readonly needsJudging: boolean;
  readonly mended: readonly MendedFile[];
  /** The number of the attempt that counts, from 1. */
  readonly attempt: number;
  readonly submittedAt?: string;
  /** The student's own due time, from the marker or the site. */
  readonly due?: string;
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
  readonly doubts: string;
  /** The same for someone who is not at the desk, with how to confirm by hand. */
  readonly reason: string;
}

export interface MarkSheet {
  /** The assignment's name, and where it was kept if it is a teacher's own. */
  readonly assignment: string;
  readonly assignmentPath?: string;
  readonly scheme: MarkingScheme;
  readonly marks: readonly Mark[];
  /** The marker's answers to the class's questions, or the error in reading them. */
  readonly answers: Answers | Error;
  /** How many students an interrupted run did not reach. */
  readonly waiting: number;
  readonly warnings: readonly string[];
}

export function titleOf({ checks }: MarkingScheme, id: string): string {
  return checks.find((check) => check.id === id)?.title ?? id;
}

export function idsWith({ findings }: Judgement, verdict: Verdict): string[] {
  return Object.keys(findings).filter((id) => findings[id].verdict === verdict);
}

function answered(machine: Judgement, answers: Answers | Error): Judgement {
  const findings = Object.entries(machine.findings)
    .map(([id, finding]) => [id, settle(finding, answers instanceof Error ? {} : answers)]);
  return { ...machine, findings: Object.fromEntries(findings) };
}

export function factsOf(
  { attempts }: MarkedStudent,
  machine: ClassJudgement,
  { checks, rubric, due }: MarkingScheme,
  answers: Answers | Error,
): Facts {
  const { findings } = answered(machine, answers);
  const tests = new Map(Object.entries(machine.tests ?? {}));
  const { siteDues = [], siteSays } = attempts.at(-1) ?? {};
  const extensions = siteDues.filter((each) => each && due && each > due);
  return {
    work: machine.work,
    checks: new Map(checks.map(({ id }) => {
      const { verdict } = findings[id];
      return [id, [verdict === "note" ? "pass" : verdict, tests.get(id)]];
    })),
    rubric,
    attempts: attempts.map(({ id }) => id),
    dues: [due, ...extensions, ...siteSays === "on time" ? [siteSays] : []],
  };
}

/** The hash of all that an upload shows of these marks. */
export function hashOfMarks(marks: readonly Mark[]): string {
  return hashOf(
    marks.map(({ student, final, decisions, stamp }) => [student, final, decisions, stamp]),
  );
}

/** The entries under `names`, which they may spell in any letter case. The others become errors. */
function byProperName<Value>(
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

function overruled(machine: Judgement, verdicts: Decisions["verdicts"] = {}): MarkedJudgement {
  const findings = new Map<string, Finding>(Object.entries(machine.findings));
  const shares = new Map<string, number>();
  for (const [id, given] of Object.entries(verdicts)) {
    const share = given === "pass" ? 1 : given === "fail" ? 0 : given;
    const verdict = share === 1 ? "pass" : "fail";
    const isPart = share > 0 && share < 1;
    const { summary, details = [], verdict: found } = machine.findings[id];
    if (isPart) shares.set(id, share);
    if (found === verdict) continue;
    findings.set(id, {
      verdict,
      summary: `The marker ${isPart ? "gave part of the points for" : `${verdict}ed`} this.`,
      details: [{ label: "At first", text: summary }, ...details],
    });
  }
  return { ...machine, findings: Object.fromEntries(findings), shares: Object.fromEntries(shares) };
}

function checkPoints(
  judgement: MarkedJudgement,
  { checks, rubric }: MarkingScheme,
): Mark["checks"] {
  const worths = new Map(rubric.flatMap(({ checks }) => Object.entries(checks)));
  return Object.fromEntries(checks.map(({ id }) => {
    const [worth, share] = [worths.get(id) ?? 0, shareOf(judgement, id)];
    return [id, { worth, earned: share === undefined ? undefined : sum([worth * share]) }];
  }));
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

/** Why the last attempt may not be the one that should count. */
function doubtOnAttempt(
  { attempts, rival }: MarkedStudent,
  { layeringDoubt, hasNoNewCode }: Layering,
  lateDays = 0,
): string | undefined {
  const doubt = rival
    ? `Attempt ${rival} may be newer than attempt ${attempts.length}.`
    : layeringDoubt ??
      (hasNoNewCode && lateDays > 0 ? `Attempt ${attempts.length} is late, but has no code.` : "");
  return doubt ? `${doubt} Choose the attempt that counts.` : undefined;
}

/** `written` and the class's `answers` are what their files hold, or the errors in reading them. */
export function markOf(
  student: MarkedStudent,
  machine: ClassJudgement,
  scheme: MarkingScheme,
  written: Decisions | Error = {},
  answers: Answers | Error = {},
  { madeOn, mended = {}, staleness }: Circumstances = {},
): Mark {
  const { rubric, checks, late } = scheme;
  const { attempts } = student;
  const given = written instanceof Error ? {} : written;
  const errors = written instanceof Error ? [`${written.message}.`] : [];
  if (answers instanceof Error && Object.values(machine.findings).some(({ asked }) => asked)) {
    errors.push(`${answers.message}.`);
  }
  const verdicts = byProperName(given.verdicts, checks.map(({ id }) => id), "check", errors);
  const judgement = overruled(answered(machine, answers), verdicts);
  const rows = Object.fromEntries(rubric.map((row) => [row.name, pointsFor([row], judgement)]));
  const byRow = byProperName(given.points, Object.keys(rows), "row", errors);
  for (const [name, amount] of Object.entries(byRow)) {
    const { open } = rows[name];
    if (amount <= open) continue;
    errors.push(`${quote(name)} is given ${count(amount, "point")}, but has ${open} open.`);
    delete byRow[name];
  }
  const decisions = { ...given, verdicts, points: byRow };
  const points = pointsFor(rubric, judgement, decisions.points);

  const attempt = chosenAttempt(attempts, given);
  if ((given.attempt ?? 0) > attempt) {
    errors.push(`There is no attempt ${given.attempt}; the last is attempt ${attempt}.`);
  }
  const counted = attempts.at(attempt - 1);
  const lateness = latenessOf(counted ?? { times: [], siteDues: [] }, scheme, given);
  const penalty = sum([points.outOf * percentLost(lateness.days ?? 0, late) / 100]);

  const facts = factsOf(student, machine, scheme, answers);
  const made = decisionsIn(given, mended, facts);
  const outdated = outdatedOf(made, given["made-on"], madeOn);
  const waiting = unconfirmed(made, outdated);
  const obstacles = [
    staleness,
    given.attempt === undefined ? doubtOnAttempt(student, machine, lateness.days) : undefined,
    ...errors.map((error) => `In the decisions: ${error}`),
    lateness.doubt,
    ...waiting,
  ].filter((obstacle) => obstacle !== undefined);
  const howToConfirm = `Confirm in review, or add "submission": "${confirmationOf(made)}".`;
  const unsettled = unsettledInWords(judgement, points);
  const net = Math.max(0, sum([points.points, -penalty]));
  return {
    ...points,
    ...{ student, judgement, machine, rows, decisions, errors, attempt, penalty, net, obstacles },
    checks: checkPoints(judgement, scheme),
    written: written instanceof Error ? undefined : written,
    stamp: hashOf({ ...facts, checks: [...facts.checks] }, 12),
    unconfirmed: waiting,
    outdated,
    needsJudging: staleness !== undefined,
    mended: machine.mended ?? [],
    submittedAt: counted?.submittedAt,
    due: lateness.extension,
    lateDays: lateness.days,
    isLateOpen: lateness.doubt !== undefined,
    final: obstacles.length === 0 && points.unsettled === 0 ? net : undefined,
    doubts: [...obstacles, ...unsettled].join(" "),
    reason: [...obstacles, ...waiting.length > 0 ? [howToConfirm] : [], ...unsettled].join(" "),
  };
}

/** The mark of work that is in no class, and on which nobody has decided anything. */
export function markAlone(judgement: Judgement, scheme: MarkingScheme): Mark {
  return markOf({ id: "", name: "", label: "", attempts: [] }, judgement, scheme);
}

/** Those who need a look, with the most points at stake first. */
export function needingALook(marks: readonly Mark[]): Mark[] {
  return marks.filter(({ reason }) => reason !== "").sort((a, b) => b.unread - a.unread);
}
