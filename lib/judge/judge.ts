// Runs an assignment's checks on one submission.

import { join, posix } from "node:path";
import { causeOf } from "../core/errors.ts";
import { allOf, count } from "../core/text.ts";
import { MachineFault } from "../driver/machine_fault.ts";
import { details } from "../report/details.ts";
import { type Finding, type Result, unread } from "../report/result.ts";
import type { Assignment } from "./assignment.ts";
import type { BuildEnvironment } from "./build/build_folder.ts";
import { Candidate, type JudgeOptions, Unjudgeable } from "./build/candidate.ts";
import { warningsOf } from "./build/failure.ts";
import { mentions } from "./build/source_tree.ts";
import { BUILDS } from "./code_checks.ts";
import { laidOver } from "./submission/overlay.ts";
import type { Submission } from "./submission/submission.ts";
import type { Judgement } from "./judgement.ts";
import type { SourceTree } from "./languages/language.ts";
import { MemoryErrors } from "./memory_errors.ts";

const MOST_WARNINGS = 10;
/** With more other programs than this, none of them is judged and every check is open. */
const MOST_RIVALS = 3;

type Criteria = Pick<Assignment, "hints" | "checks" | "provided">;

/** A guess decides no points, not even through the answer to a question. */
function heldOpen(found: Finding, doubt: string): Finding {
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

/** Judges the likeliest program. Whatever stops a check leaves it open, and the others still count. */
async function judgeProgram(
  { files, remarks, adapter, mended = [] }: Submission,
  { hints, checks, provided }: Criteria,
  options: JudgeOptions,
  environment: BuildEnvironment,
): Promise<[Judgement, SourceTree]> {
  const candidateOf = (own: Submission["files"], scratch: string): Candidate =>
    new Candidate(own, hints, options, { ...environment, scratch }, { adapter, provided });
  const handedIn = candidateOf(files, environment.scratch);
  const candidate = mended.length > 0
    ? candidateOf(laidOver(mended, files), join(environment.scratch, "mended"))
    : handedIn;
  let isProvisional = await lackedSomething(handedIn) || await lackedSomething(candidate);
  const memoryErrors = new MemoryErrors(candidate);
  const { tree } = candidate.project;
  // A part that has a start of its own cannot be judged apart, and may yet be the one that is meant.
  const inner = !options.exec && tree.alternatives.find((each) => tree.parts.includes(each));
  const { doubt = inner && `It holds several programs, and ${inner.path} was not started.` } =
    candidate.project;
  const findings: Record<string, Finding> = {};
  for (const check of checks) {
    try {
      const found = await check.judge(check.id === BUILDS.id ? handedIn : candidate);
      const explained = kept(await memoryErrors.explained(found));
      const hasPassed = found.verdict === "pass" || found.verdict === "note";
      findings[check.id] = doubt && !hasPassed ? heldOpen(explained, doubt) : explained;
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
  return [{ findings, notes, remarks: allRemarks, isProvisional }, tree];
}

/** Two findings with the same outcome earn the same, whatever answers their questions get. */
function outcomeOf({ verdict, asked }: Finding): string {
  const questions = asked && [asked.questions.map(({ key }) => key), outcomeOf(asked.otherwise)];
  return JSON.stringify([verdict === "note" ? "pass" : verdict, questions]);
}

/** Where any of several programs may be the one that is meant, a verdict stands if it is that of each. */
export async function judgeSubmission(
  submission: Submission,
  criteria: Criteria,
  options: JudgeOptions,
  environment: BuildEnvironment,
): Promise<Judgement> {
  const [first, tree] = await judgeProgram(submission, criteria, options, environment);
  const { entry, parts, alternatives } = tree;
  const rivals = alternatives.filter((each) => !parts.includes(each));
  if (!entry || rivals.length === 0) return first;
  const paths = [entry, ...rivals].map(({ path }) => path);
  const named = paths.filter((path) => mentions(options.build ?? "", posix.basename(path)));
  // The marker's own command may say which is meant.
  if (options.exec || (named.length === 1 && !entry.language.isInterpreted)) return first;
  const files = laidOver(submission.mended ?? [], submission.files);
  const others: Judgement[] = [];
  for (const rival of rivals.length > MOST_RIVALS ? [] : rivals) {
    const own = files.filter(({ path }) => path === rival.path || !paths.includes(path));
    const [judgement] = await judgeProgram(
      { ...submission, files: own, mended: [] },
      criteria,
      { ...options, advises: false },
      { ...environment, scratch: join(environment.scratch, `rival-${others.length}`) },
    );
    others.push(judgement);
  }
  const several = `It holds several programs: ${allOf(paths.slice(0, MOST_RIVALS + 2))}.`;
  const findings = Object.entries(first.findings).map(([id, found]) => {
    const isAgreed = others.length > 0 &&
      others.every(({ findings }) => outcomeOf(findings[id]) === outcomeOf(found));
    return [id, isAgreed ? found : heldOpen(found, `${several} Only for ${entry.path}:`)];
  });
  return {
    ...first,
    findings: Object.fromEntries(findings),
    remarks: [...first.remarks, several],
    isProvisional: [first, ...others].some(({ isProvisional }) => isProvisional),
  };
}

/** Whole games of evidence are too much to keep for a class. */
function kept<Found extends Finding>(found: Found): Found {
  const inDetails = { evidence: undefined, screen: undefined, setting: undefined };
  return { ...found, ...inDetails, details: details(found) };
}

async function warnings(candidate: Candidate): Promise<Result[]> {
  const { ran } = await candidate.build();
  const all = ran ? warningsOf(ran) : [];
  if (all.length === 0) return [];
  const text = all.slice(0, MOST_WARNINGS).join("") + (all.length > MOST_WARNINGS ? "..." : "");
  const summary = `With -Wall -Wextra the compiler gives ${count(all.length, "warning")}.`;
  const details = [{ label: "Printed", text: text.trimEnd(), isVerbatim: true }];
  const title = "It compiles with no warnings";
  return [{ id: "warnings", title, verdict: "note", summary, details }];
}

function whyOpen(error: unknown): string {
  if (error instanceof Unjudgeable) return error.message;
  const cause = error instanceof MachineFault
    ? error.message
    : `it could not be tried (${causeOf(error)})`;
  return `This is left open: ${cause}.`;
}
