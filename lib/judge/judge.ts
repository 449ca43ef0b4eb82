// Runs an assignment's checks on one submission.

import { causeOf } from "../core/errors.ts";
import { count } from "../core/text.ts";
import { details } from "../report/details.ts";
import { type Finding, type Result, unread } from "../report/result.ts";
import type { Assignment } from "./assignment.ts";
import type { BuildEnvironment } from "./build/build_folder.ts";
import { Candidate, type JudgeOptions, Unjudgeable } from "./build/candidate.ts";
import { warningsOf } from "./build/failure.ts";
import { MissingTool } from "./build/toolchain.ts";
import type { SubmittedFile } from "./file_kinds.ts";
import type { Submission } from "./submission/submission.ts";
import type { Judgement } from "./judgement.ts";
import { MemoryErrors } from "./memory_errors.ts";

const MOST_WARNINGS = 10;

/** Whatever stops a check leaves it open, and the other checks still count. */
export async function judgeSubmission(
  { files, remarks, adapter }: Submission,
  { hints, checks, provided }: Pick<Assignment, "hints" | "checks"> & {
    readonly provided?: readonly SubmittedFile[];
  },
  options: JudgeOptions,
  environment: BuildEnvironment,
): Promise<Judgement> {
  const candidate = new Candidate(files, hints, options, environment, { adapter, provided });
  let isProvisional = await candidate.build().then(
    ({ excuse }) => excuse === "lacks-tool",
    () => true,
  );
  const memoryErrors = new MemoryErrors(candidate);
  const findings: Record<string, Finding> = {};
  for (const check of checks) {
    try {
      findings[check.id] = kept(await memoryErrors.explained(await check.judge(candidate)));
    } catch (error) {
      isProvisional ||= !(error instanceof Unjudgeable);
      findings[check.id] = unread(whyOpen(error));
    }
  }
  const { entry, alternatives } = candidate.project.tree;
  const others = alternatives.slice(0, 3).map(({ path }) => path).join(", ");
  const choice = others && !options.exec
    ? [`It holds several programs. ${entry!.path} was judged, not ${others}.`]
    : [];
  const notes: Result[] = [];
  for (const remark of candidate.remarks) notes.push(kept(await memoryErrors.explained(remark)));
  const beyond = notes.map(({ summary }) => summary);
  if (options.advises) {
    notes.push(...await memoryErrors.silent(checks), ...await warnings(candidate));
  }
  return { findings, notes, remarks: [...remarks, ...choice, ...beyond], isProvisional };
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
  const cause = error instanceof MissingTool
    ? error.message
    : `it could not be tried (${causeOf(error)})`;
  return `This is left open: ${cause}.`;
}
