// Marks a class: judges those who have changed, and writes the marks of all.

import { readdirSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { causeOf } from "../../core/errors.ts";
import { runInOrder } from "../../core/in_order.ts";
import { settingsSchema } from "../../core/schema.ts";
import { splitWords } from "../../core/words.ts";
import { inspect } from "../../hosts/files.ts";
import { readJsonFile } from "../../hosts/json_file.ts";
import type { ProcessHost } from "../../hosts/process.ts";
import { Sandbox } from "../../process/sandbox.ts";
import { barText, Progress } from "../../report/progress.ts";
import { painter } from "../../tui/style.ts";
import type { Assignment } from "../assignment.ts";
import type { JudgeOptions } from "../build/candidate.ts";
import { findToolchain } from "../build/toolchain.ts";
import { readClass, type Student } from "../intake/class.ts";
import { readSubmission, type Submission } from "../intake/submission.ts";
import { type Judgement, notJudged } from "../judgement.ts";
import { type Mark, type MarkingScheme, markOf } from "../grading/marks.ts";
import { prepareFolder, writeClass, writeStudent } from "../folder/reports.ts";
import { closingLines, studentLine } from "../report/terminal.ts";
import type { Rubric } from "../grading/rubric.ts";
import { fingerprint, storedJudgement, storeJudgement } from "../folder/judged.ts";
import { JudgeWorkers, NO_SANDBOX, type WorkerSetup } from "./workers.ts";

export interface MarkOptions {
  readonly assignment: Assignment;
  readonly submissions: string;
  readonly out: string;
  /** The folder of students' adapters. */
  readonly adapters: string;
  readonly rubric: Rubric;
  readonly judging: JudgeOptions;
  readonly jobs: number;
  readonly isSandboxed: boolean;
  /** A module that calls `serveJobs`, and can find the assignment by its name. */
  readonly workerUrl: string;
}

/** Each student's adapter. A wrong one stops the run before it starts. */
function readAdapters(
  { adapters: folder, assignment }: MarkOptions,
  students: readonly Student[],
  warn: (message: string) => void,
): Map<Student, object> {
  const found = new Map<Student, object>();
  const schema = settingsSchema(assignment.adapterSettings);
  if (!inspect(folder)?.isDirectory) return found;
  for (const file of readdirSync(folder).filter((name) => /^[^.].*\.json$/is.test(name)).sort()) {
    const stem = file.slice(0, -".json".length).normalize();
    const student = students.find((each) => each.name === stem || each.folder === stem) ??
      students.find(({ name }) => name.toLowerCase() === stem.toLowerCase());
    if (student) found.set(student, readJsonFile(join(folder, file), "adapter", schema));
    else warn(`The adapter ${join(folder, file)} is named for no student.`);
  }
  return found;
}

function workerSetup(
  { assignment, judging, isSandboxed, submissions, out }: MarkOptions,
): WorkerSetup {
  const words = [...splitWords(judging.build ?? "") ?? [], ...judging.exec ?? []];
  const toolchain = findToolchain(words.filter((word) => /^\w[\w.+-]*$/.test(word)));
  const view = {
    tools: Object.values(toolchain),
    readable: words.filter((word) =>
      isAbsolute(word) && statSync(word, { throwIfNoEntry: false })?.isFile()
    ),
    hidden: [resolve(submissions), resolve(out)],
  };
  return { assignment: assignment.name, judging, toolchain, view: isSandboxed ? view : undefined };
}

export async function markClass(options: MarkOptions, host: ProcessHost): Promise<void> {
  const { assignment, out, judging, rubric, isSandboxed } = options;
  const { students, warnings } = await readClass(options.submissions);
  const adapters = readAdapters(options, students, host.warn);
  if (isSandboxed) new Sandbox(NO_SANDBOX);
  prepareFolder(out);
  warnings.forEach(host.warn);

  const scheme: MarkingScheme = {
    title: assignment.title,
    checks: Object.fromEntries(assignment.checks.map(({ id, title }) => [id, title])),
    rubric,
  };
  const ids = Object.keys(scheme.checks);
  const marks = new Map<Student, Mark>();
  const read = async (student: Student): Promise<Submission> => ({
    ...await readSubmission(student.entries),
    adapter: adapters.get(student),
  });
  const keyOf = (submission: Submission): string =>
    fingerprint(submission, [assignment.name, judging, isSandboxed]);
  function record(student: Student, judgement: Judgement): Mark {
    const mark = markOf(student, judgement, scheme);
    marks.set(student, mark);
    writeStudent(out, mark, scheme);
    return mark;
  }

  // All that is known comes first, so that the marks after a Ctrl-C hold it too.
  for (const student of students) {
    const submission = await read(student).catch(() => undefined);
    const judgement = submission && storedJudgement(out, student.folder, keyOf(submission), ids);
    if (judgement) record(student, judgement);
  }
  const unchanged = marks.size;
  const waiting = students.filter((student) => !marks.has(student));

  const paint = painter(host.terminal?.colour);
  const jobs = new JudgeWorkers(options.workerUrl, workerSetup(options));
  const bar = new Progress(
    (seconds) => barText(marks.size - unchanged, waiting.length, seconds),
    waiting.length > 0,
  );
  bar.show();
  async function finish(): Promise<void> {
    bar[Symbol.dispose]();
    await jobs[Symbol.asyncDispose]();
    const sheet = {
      marks: students.flatMap((student) => marks.get(student) ?? []),
      waiting: students.length - marks.size,
      warnings,
    };
    writeClass(out, sheet, scheme);
    host.write(closingLines(sheet, unchanged, out, paint));
  }
  const withdraw = host.lifetime.atExit(finish);

  async function judge(student: Student): Promise<void> {
    let key = "";
    const judgement = await read(student)
      .then((submission) => {
        key = keyOf(submission);
        return host.lifetime.ending ?? jobs.judge(submission);
      })
      .catch((error) => notJudged(ids, causeOf(error)));
    await host.lifetime.ending;
    storeJudgement(out, student.folder, key, judgement);
    const mark = record(student, judgement);
    bar.hide();
    host.write(studentLine(mark, students, paint));
    await host.pause();
    bar.show();
  }
  await runInOrder(waiting, Math.min(options.jobs, waiting.length), judge, () => {});
  withdraw();
  await finish();
}
