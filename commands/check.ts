import { join } from "node:path";
import { type Args, choiceArg } from "../lib/core/args.ts";
import { causeOf, UserError } from "../lib/core/errors.ts";
import { printable, quote } from "../lib/core/text.ts";
import { inspect, isWithin, realPathOf, TemporaryFolder } from "../lib/hosts/files.ts";
import type { ProcessHost } from "../lib/hosts/process.ts";
import type { Assignment } from "../lib/judge/assignment.ts";
import type { JudgeOptions } from "../lib/judge/build/candidate.ts";
import { isArchive } from "../lib/judge/file_kinds.ts";
import { judgeSubmission } from "../lib/judge/judge.ts";
import type { Judgement } from "../lib/judge/judgement.ts";
import { isSource } from "../lib/judge/languages/all.ts";
import { CODE_CHECK_IDS } from "../lib/judge/code_checks.ts";
import { partOf } from "../lib/judge/model/files/folder.ts";
import { inShownWords, withoutHidden } from "../lib/judge/model/files/hidden.ts";
import { readRubric } from "../lib/judge/rubric.ts";
import { environmentOf, type WorkerSetup, workerSetup } from "../lib/judge/setup.ts";
import { fileEntry, folderEntries } from "../lib/judge/submission/entry.ts";
import { readSubmission, type Submission } from "../lib/judge/submission/submission.ts";
import { markAlone } from "../lib/marking/grading/marks.ts";
import { gradescopeJson, gradescopeMessage } from "../lib/marking/results/gradescope.ts";
import { Progress } from "../lib/report/progress.ts";
import { type ReporterName, REPORTERS, statusOf } from "../lib/report/reporters.ts";
import type { Report } from "../lib/report/result.ts";
import { painter } from "../lib/tui/style.ts";
import { assignmentFrom, judgingOf, openAssignment } from "./assignment.ts";
import { command, TIMEOUT_FLAG } from "./command.ts";

const MANUAL = {
  name: "check",
  summary:
    "Builds and checks one folder, source file or archive, as mark would. ASSIGNMENT is rpsls, bomber, or your teacher's file or folder.",
  usage: ["ASSIGNMENT [PATH] [FLAGS]"],
  flags: {
    reporter: { value: "NAME", help: "text, json, tap, junit or gradescope" },
    build: { value: '"SHELL LINE"', help: "how to build it" },
    exec: { value: '"CMD ARGS"', help: "how to start it" },
    timeout: TIMEOUT_FLAG,
    sandbox: { help: "keep the program away from your files and the network" },
  },
  example: "parcel.json my-work",
} as const;

type Flags = Args<typeof MANUAL.flags>["flags"];

/** The fault lies with what was handed in, so its author may read the message. */
class UnreadableWork extends UserError {}

/** An assignment that lies in the folder is no part of the work. */
async function readWork(work: string, { path }: Assignment): Promise<Submission> {
  const root = realPathOf(work);
  const apart = path !== undefined && !isWithin(root, realPathOf(path)) && realPathOf(path);
  try {
    if (inspect(root)?.isFile) return await readSubmission([fileEntry(work)]);
    return await readSubmission(
      folderEntries(root).filter((entry) => !apart || !isWithin(join(root, ...entry.path), apart)),
    );
  } catch (error) {
    throw new UnreadableWork(`cannot check ${work}: ${causeOf(error)}`);
  }
}

function hasHiddenTests({ checks }: Assignment): boolean {
  return checks.some(({ isHidden }) => isHidden);
}

function hasSolution({ path }: Assignment): boolean {
  return !!path && !!inspect(path)?.isDirectory && partOf(path, "solution") !== undefined;
}

/** Throws if the program must be confined, and cannot be. */
function setupFor(assignment: Assignment, judging: JudgeOptions, flags: Flags): WorkerSetup {
  const hasSecrets = hasSolution(assignment) || hasHiddenTests(assignment);
  // An autograder runs as root, who could read the expected answers and write the results.
  const isAutograder = flags.reporter?.toLowerCase() === "gradescope" && Deno.uid() === 0;
  const isSandboxed = !!flags.sandbox || hasSecrets || isAutograder;
  const otherFlags = flags.sandbox ? "leave out --sandbox" : "use another --reporter";
  const advice = hasSecrets
    ? "check against the file that pack writes, since this folder holds a solution or hidden tests"
    : otherFlags;
  return workerSetup({ assignment, judging, isSandboxed, allowsOtherUser: !flags.sandbox, advice });
}

async function judgeWork(
  work: Submission,
  assignment: Assignment,
  setup: WorkerSetup,
  { lifetime }: ProcessHost,
): Promise<Judgement> {
  async function judgeBy(checks: Assignment, advises: boolean): Promise<Judgement> {
    await using scratch = new TemporaryFolder(lifetime);
    const environment = environmentOf(setup, scratch.path, lifetime);
    return await judgeSubmission(work, checks, { ...setup.judging, advises }, environment);
  }
  const { definition } = assignment;
  if (!definition || !hasHiddenTests(assignment)) return await judgeBy(assignment, true);
  // The shown tests go first, while the program has seen no hidden input that it could repeat.
  const shown = await judgeBy(assignmentFrom(withoutHidden(definition)), true);
  return inShownWords(await judgeBy(assignment, false), shown);
}

/** Whoever reads it may be a student, as in a repository's log, so a hidden test has only a verdict. */
function reportOf({ name, checks }: Assignment, { findings, notes = [] }: Judgement): Report {
  const results = checks.map(({ id, title, isHidden }) => {
    const { asked: _, ...finding } = findings[id];
    const hidden = { verdict: finding.verdict, summary: "This test is hidden; mark shows it." };
    return { id, title, ...isHidden ? hidden : finding };
  });
  const played = checks.some(({ id }) =>
    !CODE_CHECK_IDS.includes(id) && (findings[id].verdict !== "unread" || findings[id].asked)
  );
  return { game: name, played, checks: [...results, ...notes] };
}

function gradescopeOf(assignment: Assignment, judgement: Judgement): string {
  const ids = assignment.checks.map(({ id }) => id);
  const scheme = { ...assignment, rubric: readRubric(undefined, assignment.rubric, ids) };
  const json = gradescopeJson(markAlone(judgement, scheme), scheme);
  if (!hasHiddenTests(assignment)) return json;
  // The grade in words would tell how the hidden tests went.
  return `${JSON.stringify({ ...JSON.parse(json), output: undefined }, null, 2)}\n`;
}

async function check(
  { positionals: [name, path = ".", extra], flags }: Args<typeof MANUAL.flags>,
  host: ProcessHost,
): Promise<{ assignment: Assignment; judgement: Judgement }> {
  if (name === undefined) {
    throw new UserError(`name the assignment, as in: check ${MANUAL.example}`);
  }
  if (extra !== undefined) {
    throw new UserError(`${quote(extra)} is not expected; name one folder or file`);
  }
  if (!inspect(path)?.isDirectory && !(inspect(path) && (isSource(path) || isArchive(path)))) {
    throw new UserError(`name your work; ${quote(path)} is no folder, source file or archive`);
  }
  if (Deno.build.os !== "linux") throw new UserError("checking needs Linux; on Windows, use WSL");
  const judging = judgingOf(flags);

  using _progress = new Progress((seconds) => `building and checking, ${seconds} s`);
  const assignment = await openAssignment(name, judging, host);
  const work = await readWork(path, assignment);
  const setup = setupFor(assignment, judging, flags);
  if (setup.confinement?.kind === "other user" && assignment.path) {
    host.warn(printable(`no sandbox can start, so ${assignment.path} stays closed to other users`));
  }
  const judgement = await judgeWork(work, assignment, setup, host);
  await host.lifetime.ending;
  return { assignment, judgement };
}

/** An error in the assignment may quote a hidden test or the solution, so only stderr has it. */
function whyUnchecked(error: unknown): string {
  return error instanceof UnreadableWork
    ? `Your work could not be read, so nothing was checked. Mend it, and hand it in again.\n\n${error.message}`
    : "Nothing was checked, because the autograder itself failed. This score is not your grade; " +
      "tell your teacher, who will find the cause in the autograder's output.";
}

export const run = command(MANUAL, async (args, host) => {
  const names = [...Object.keys(REPORTERS) as ReporterName[], "gradescope" as const];
  const reporter = choiceArg("--reporter", args.flags.reporter ?? "text", names);
  const { assignment, judgement } = await check(args, host).catch((error) => {
    if (reporter === "gradescope") host.write(gradescopeMessage(whyUnchecked(error)));
    throw error;
  });
  for (const remark of judgement.remarks) host.warn(printable(remark));
  const report = reportOf(assignment, judgement);
  host.write(
    reporter === "gradescope"
      ? gradescopeOf(assignment, judgement)
      : REPORTERS[reporter](report, painter(host.terminal?.colour), host.terminal?.size().columns),
  );
  return statusOf(report);
});
