// Runs an assignment's checks on one submission.

import { causeOf } from "../../core/errors.ts";
import { details } from "../../report/details.ts";
import { type Finding, unread } from "../../report/result.ts";
import type { Assignment } from "../assignment.ts";
import type { BuildEnvironment } from "../build/build_folder.ts";
import { Candidate, type JudgeOptions, Unjudgeable } from "../build/candidate.ts";
import { MissingTool } from "../build/toolchain.ts";
import type { Submission } from "../intake/submission.ts";
import type { Judgement } from "../judgement.ts";

/** Whatever stops a check leaves it open, and the other checks still count. */
export async function judgeSubmission(
  { files, remarks, adapter }: Submission,
  { hints, checks }: Pick<Assignment, "hints" | "checks">,
  options: JudgeOptions,
  environment: BuildEnvironment,
): Promise<Judgement> {
  const candidate = new Candidate(files, hints, options, environment, adapter);
  let isProvisional = await candidate.build().then(
    ({ lacksTool = false }) => lacksTool,
    () => true,
  );
  const findings: Record<string, Finding> = {};
  for (const check of checks) {
    try {
      const found = await check.judge(candidate);
      // Whole games of evidence are too much to keep for a class.
      findings[check.id] = {
        verdict: found.verdict,
        summary: found.summary,
        details: details(found),
      };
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
  const beyond = candidate.remarks.map(({ summary }) => summary);
  return { findings, remarks: [...remarks, ...choice, ...beyond], isProvisional };
}

function whyOpen(error: unknown): string {
  if (error instanceof Unjudgeable) return error.message;
  const cause = error instanceof MissingTool
    ? error.message
    : `it could not be tried (${causeOf(error)})`;
  return `This is left open: ${cause}.`;
}
