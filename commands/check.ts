import { join } from "node:path";
import { choiceArg } from "../lib/core/args.ts";
import { causeOf, UserError } from "../lib/core/errors.ts";
import { printable, quote } from "../lib/core/text.ts";
import { inspect, isWithin, realPathOf, TemporaryFolder } from "../lib/hosts/files.ts";
import type { Assignment } from "../lib/judge/assignment.ts";
import { isArchive, languageOf } from "../lib/judge/file_kinds.ts";
import { markOf } from "../lib/marking/grading/marks.ts";
import { readRubric } from "../lib/judge/rubric.ts";
import { fileEntry, folderEntries } from "../lib/judge/submission/entry.ts";
import { readSubmission, type Submission } from "../lib/judge/submission/submission.ts";
import type { Judgement } from "../lib/judge/judgement.ts";
import { gradescopeJson } from "../lib/marking/results/gradescope.ts";
import { judgeSubmission } from "../lib/judge/judge.ts";
import { environmentOf, workerSetup } from "../lib/judge/setup.ts";
import { CODE_CHECK_IDS } from "../lib/judge/model/assignment.ts";
import { execWords } from "../lib/driver/command.ts";
import { Progress } from "../lib/report/progress.ts";
import { type ReporterName, REPORTERS, statusOf } from "../lib/report/reporters.ts";
import type { Report } from "../lib/report/result.ts";
import { painter } from "../lib/tui/style.ts";
import { openAssignment } from "./assignment.ts";
import { command, TIMEOUT_FLAG, timeoutArg } from "./command.ts";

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
    throw new UserError(`cannot check ${work}: ${causeOf(error)}`);
  }
}

function reportOf({ name, checks }: Assignment, { findings, notes = [] }: Judgement): Report {
  const results = checks.map(({ id, title }) => ({
    id,
    title,
    ...findings[id],
    wording: undefined,
  }));
  const played = results.some(({ id, verdict }) =>
    !CODE_CHECK_IDS.includes(id) && (verdict !== "unread" || findings[id].wording)
  );
  return { game: name, played, checks: [...results, ...notes] };
}

function gradescopeOf(assignment: Assignment, judgement: Judgement): string {
  const ids = assignment.checks.map(({ id }) => id);
  const scheme = { ...assignment, rubric: readRubric(undefined, assignment.rubric, ids) };
  const jsonOf = (shown: Judgement): string =>
    gradescopeJson(markOf({ name: "", folder: "" }, shown, scheme), scheme);
  if (!assignment.checks.some(({ isHidden }) => isHidden)) return jsonOf(judgement);
  // A note from playing could show what a hidden test types, and the grade in words how it went.
  const notes = judgement.notes?.filter(({ id }) => id === "warnings");
  const results = { ...JSON.parse(jsonOf({ ...judgement, notes })), output: undefined };
  return `${JSON.stringify(results, null, 2)}\n`;
}

export const run = command(MANUAL, async ({ positionals, flags }, host) => {
  const [name, path = ".", extra] = positionals;
  if (name === undefined) {
    throw new UserError(`name the assignment, as in: check ${MANUAL.example}`);
  }
  if (extra !== undefined) {
    throw new UserError(`${quote(extra)} is not expected; name one folder or file`);
  }
  const names = [...Object.keys(REPORTERS) as ReporterName[], "gradescope" as const];
  const reporter = choiceArg("--reporter", flags.reporter ?? "text", names);
  if (!inspect(path)?.isDirectory && !(inspect(path) && (languageOf(path) || isArchive(path)))) {
    throw new UserError(`name your work; ${quote(path)} is no folder, source file or archive`);
  }
  if (Deno.build.os !== "linux") throw new UserError("checking needs Linux; on Windows, use WSL");
  const timeoutSeconds = timeoutArg(flags.timeout);
  const exec = flags.exec ? execWords(flags.exec) : undefined;
  const judging = { build: flags.build, exec, timeoutSeconds, advises: true };

  using progress = new Progress((seconds) => `building and checking, ${seconds} s`);
  const assignment = await openAssignment(name, { timeoutSeconds }, host);
  const work = await readWork(path, assignment);
  const setup = workerSetup({ assignment, judging, isSandboxed: flags.sandbox ?? false });
  await using scratch = new TemporaryFolder(host.lifetime);
  const environment = environmentOf(setup, scratch.path, host.lifetime);
  const judgement = await judgeSubmission(work, assignment, judging, environment);
  await host.lifetime.ending;
  progress[Symbol.dispose]();

  for (const remark of judgement.remarks) host.warn(printable(remark));
  const report = reportOf(assignment, judgement);
  host.write(
    reporter === "gradescope"
      ? gradescopeOf(assignment, judgement)
      : REPORTERS[reporter](report, painter(host.terminal?.colour), host.terminal?.size().columns),
  );
  return statusOf(report);
});
