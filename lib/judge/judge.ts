// Runs an assignment's checks on one submission.

import { join } from "node:path";
import { causeOf } from "../core/errors.ts";
import { count } from "../core/text.ts";
import { MachineFault } from "../driver/machine_fault.ts";
import { details } from "../report/details.ts";
import { type Finding, type Result, unread } from "../report/result.ts";
import type { Assignment } from "./assignment.ts";
import type { BuildEnvironment } from "./build/build_folder.ts";
import { Candidate, type JudgeOptions, Unjudgeable } from "./build/candidate.ts";
import { warningsOf } from "./build/failure.ts";
import { BUILDS } from "./code_checks.ts";
import { laidOver } from "./submission/overlay.ts";
import type { Submission } from "./submission/submission.ts";
import type { Judgement } from "./judgement.ts";
import { MemoryErrors } from "./memory_errors.ts";

const MOST_WARNINGS = 10;

/** What the marker should know, if the program that was judged may not be the one that is meant. */
function doubtAbout({ project: { tree } }: Candidate, { exec }: JudgeOptions): string | undefined {
  const { entry, parts, language, alternatives } = tree;
  if (entry?.isProvided && language.isInterpreted && parts.every(({ isProvided }) => isProvided)) {
    return `None of its files has a name that ${entry.path} loads.`;
  }
  const others = alternatives.slice(0, 3).map(({ path }) => path).join(", ");
  if (!others || exec) return undefined;
  return `It holds several programs. ${entry?.path} was judged, not ${others}.`;
}

/** A guess at the program costs no points, not even through the answer to a question. */
function heldOpen(found: Finding, doubt: string): Finding {
  if (found.verdict === "pass" || found.verdict === "note") return found;
  return { ...found, asked: undefined, verdict: "unread", summary: `${doubt} ${found.summary}` };
}

/** `build` shows only how the work that was handed in fared, so this tells of the mended copy. */
async function remarkOnMending(mended: Candidate): Promise<string> {
  const built = await mended.build().catch(() => undefined);
  return !built || built.program
    ? "Every check but build judges the mended copy."
    : `The mended copy does not build. ${built.finding.summary}`;
}

/** Whether the machine kept it from being built. */
function lackedSomething(candidate: Candidate): Promise<boolean> {
  return candidate.build().then(({ excuse }) => excuse === "lacks-tool", () => true);
}

/** Whatever stops a check leaves it open, and the other checks still count. */
export async function judgeSubmission(
  { files, remarks, adapter, mended = [] }: Submission,
  { hints, checks, provided }: Pick<Assignment, "hints" | "checks" | "provided">,
  options: JudgeOptions,
  environment: BuildEnvironment,
): Promise<Judgement> {
  const candidateOf = (own: Submission["files"], scratch: string): Candidate =>
    new Candidate(own, hints, options, { ...environment, scratch }, { adapter, provided });
  const handedIn = candidateOf(files, environment.scratch);
  const candidate = mended.length > 0
    ? candidateOf(laidOver(mended, files), join(environment.scratch, "mended"))
    : handedIn;
  let isProvisional = await lackedSomething(handedIn) || await lackedSomething(candidate);
  const memoryErrors = new MemoryErrors(candidate);
  const doubt = doubtAbout(candidate, options);
  const findings: Record<string, Finding> = {};
  for (const check of checks) {
    try {
      const found = await check.judge(check.id === BUILDS.id ? handedIn : candidate);
      const explained = kept(await memoryErrors.explained(found));
      findings[check.id] = doubt ? heldOpen(explained, doubt) : explained;
    } catch (error) {
      isProvisional ||= !(error instanceof Unjudgeable);
      findings[check.id] = unread(whyOpen(error));
    }
  }
  const notes: Result[] = [];
  for (const remark of candidate.remarks) notes.push(kept(await memoryErrors.explained(remark)));
  const allRemarks = [
    ...remarks,
    ...candidate === handedIn ? [] : [await remarkOnMending(candidate)],
    ...doubt ? [doubt] : [],
    ...notes.map(({ summary }) => summary),
  ];
  if (options.advises && !isProvisional) {
    notes.push(...await memoryErrors.silent(checks), ...await warnings(candidate));
  }
  return { findings, notes, remarks: allRemarks, isProvisional };
}

/** Whole games of evidence are too much to keep for a class. */
function kept<Found extends Finding>(found: Found): Found {
  const inDetails = { evidence: undefined, screen: undefined, setting: undefined };
  return { ...found, ...inDetails, details: details(found) };
}

async function warnings(candidate: Candidate): Promise<Result[]> {
  const { ran } = await candidate.build().catch(() => ({ ran: undefined }));
  const all = ran ? warningsOf(ran) : [];
  if (all.length === 0) return [];
  const text = all.slice(0, MOST_WARNINGS).join("") + (all.length > MOST_WARNINGS ? "..." : "");
  return [{
    id: "warnings",
    title: "It compiles with no warnings",
    verdict: "note",
    summary: `With -Wall -Wextra the compiler gives ${count(all.length, "warning")}.`,
    details: [{ label: "Printed", text: text.trimEnd(), isVerbatim: true }],
  }];
}

function whyOpen(error: unknown): string {
  if (error instanceof Unjudgeable) return error.message;
  const cause = error instanceof MachineFault
    ? error.message
    : `it could not be tried (${causeOf(error)})`;
  return `This is left open: ${cause}.`;
}
