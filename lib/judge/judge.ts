// Runs an assignment's checks on one submission.

import { join } from "node:path";
import { causeOf } from "../core/errors.ts";
import { allOf, count } from "../core/text.ts";
import { MachineFault } from "../driver/machine_fault.ts";
import { details } from "../report/details.ts";
import { type Finding, hasPassed, type Result, unread } from "../report/result.ts";
import type { Assignment } from "./assignment.ts";
import type { BuildEnvironment } from "./build/build_folder.ts";
import { Candidate, type JudgeOptions, Unjudgeable } from "./build/candidate.ts";
import { warningsOf } from "./build/failure.ts";
import { type Rival, rivalsOf } from "./build/rivals.ts";
import { readSourceTree } from "./build/source_tree.ts";
import { BUILDS, CODE_CHECK_IDS } from "./code_checks.ts";
import { laidOver } from "./submission/overlay.ts";
import type { Submission } from "./submission/submission.ts";
import type { Judgement } from "./judgement.ts";
import { isCode } from "./languages/all.ts";
import { MemoryErrors } from "./memory_errors.ts";

const MOST_WARNINGS = 10;
/** With more rivals than these, none of them is judged and every check is open. */
const MOST_LIKELY = 3;
const MOST_RIVALS = 10;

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
): Promise<[Judgement, Candidate]> {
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
      findings[check.id] = doubt && !hasPassed(found) ? heldOpen(explained, doubt) : explained;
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
  return [{ findings, notes, remarks: allRemarks, isProvisional }, candidate];
}

/** Two findings with the same outcome earn the same, whatever answers their questions get. */
function outcomeOf({ verdict, asked }: Finding): string {
  const questions = asked && [asked.questions.map(({ key }) => key), outcomeOf(asked.otherwise)];
  return JSON.stringify([verdict === "note" ? "pass" : verdict, questions]);
}

function mayPass(found: Finding): boolean {
  return hasPassed(found.asked?.otherwise ?? found);
}

function playedIn({ findings }: Judgement): [string, Finding][] {
  return Object.entries(findings).filter(([id]) => !CODE_CHECK_IDS.includes(id));
}

/** Whether `other` may pass a test that `first` does not. */
function doesBetter(other: Judgement, first: Judgement): boolean {
  return playedIn(first).some(([id, found]) =>
    (found.asked || !mayPass(found)) && mayPass(other.findings[id]) &&
    outcomeOf(found) !== outcomeOf(other.findings[id])
  );
}

/** Only the verdicts that all of the others get too stand, and none if no other was judged. */
function agreed(
  first: Judgement,
  others: readonly Judgement[],
  doubt: string,
  judged: string,
): Judgement {
  const findings = Object.entries(first.findings).map(([id, found]) => {
    const isAgreed = others.length > 0 &&
      others.every(({ findings }) => outcomeOf(findings[id]) === outcomeOf(found));
    return [id, isAgreed ? found : heldOpen(found, `${doubt} Only for ${judged}:`)];
  });
  return { ...first, findings: Object.fromEntries(findings), remarks: [...first.remarks, doubt] };
}

function inWords(rivals: readonly Rival[]): string {
  return [...Map.groupBy(rivals, ({ used }) => used)].slice(0, MOST_LIKELY).map(([used, some]) => {
    const paths = [used, ...some.slice(0, MOST_LIKELY + 1).map(({ path }) => path)];
    const what = some[0].isProgram ? "programs" : "versions of a module";
    return `It holds several ${what}: ${allOf(paths)}.`;
  }).join(" ");
}

/**
 * Where other files may be the ones that are meant, a verdict stands if it is that of each. Files
 * that are unlikely to be meant count only if they do better.
 */
export async function judgeSubmission(
  submission: Submission,
  criteria: Criteria,
  options: JudgeOptions,
  environment: BuildEnvironment,
): Promise<Judgement> {
  const [first, candidate] = await judgeProgram(submission, criteria, options, environment);
  const files = laidOver(submission.mended ?? [], submission.files);
  const all = [first];
  async function judgeOther(files: Submission["files"], entry?: string): Promise<Judgement> {
    const [judgement] = await judgeProgram(
      { ...submission, files, mended: [] },
      { ...criteria, hints: { ...criteria.hints, entry } },
      { ...options, advises: false },
      { ...environment, scratch: join(environment.scratch, `rival-${all.length}`) },
    );
    all.push(judgement);
    return judgement;
  }
  const mayLose = Object.values(first.findings).some((each) =>
    each.verdict === "fail" || each.asked
  );
  const played = playedIn(first);
  const passed = played.filter(([, found]) => mayPass(found)).length;
  // What passes no test may be the starter, beside work that does not even build.
  const mayBeMeant = (other: Judgement): boolean => passed === 0 || doesBetter(other, first);

  const rivals = (await rivalsOf(candidate, options)).filter(({ isLikely }) => isLikely || mayLose);
  const isTooMany = rivals.length > MOST_RIVALS ||
    rivals.filter(({ isLikely }) => isLikely).length > MOST_LIKELY;
  const counted = new Map<Rival, Judgement>();
  for (const rival of isTooMany ? [] : rivals) {
    const other = await judgeOther(rival.files(files), rival.isProgram ? rival.path : undefined);
    // Any scratch file that prints a number raises questions, so those alone show nothing.
    const isScratch = rival.isStranger && passed > 0 &&
      playedIn(other).every(([, { verdict }]) => verdict === "fail" || verdict === "unread");
    if (rival.isLikely || (mayBeMeant(other) && !isScratch)) counted.set(rival, other);
  }
  const named = isTooMany ? rivals : [...counted.keys()];
  let result = named.length > 0
    ? agreed(first, [...counted.values()], inWords(named), named[0].used)
    : first;

  // What fails most tests may be only a part of the program, such as a module with a demonstration.
  const { earlier = [] } = submission;
  const joined = laidOver(files, earlier);
  const left = joined.filter((file) => earlier.includes(file) && isCode(file.path));
  if (mayLose && 2 * passed < played.length && left.length > 0) {
    const other = await judgeOther(joined, readSourceTree(earlier, criteria.hints).entry?.path);
    const paths = allOf(left.slice(0, MOST_LIKELY).map(({ path }) => path));
    const doubt = `It may need an earlier attempt's ${paths}.`;
    if (mayBeMeant(other)) result = agreed(result, [other], doubt, "this attempt alone");
  }
  return { ...result, isProvisional: all.some(({ isProvisional }) => isProvisional) };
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
