// Marks a class: judges those who have changed, and writes the marks of all.

import { causeOf } from "../../core/errors.ts";
import { runInOrder } from "../../core/in_order.ts";
import { settingsSchema } from "../../core/schema.ts";
import { readJsonFile } from "../../hosts/json_file.ts";
import type { ProcessHost } from "../../hosts/process.ts";
import { barText, Progress } from "../../report/progress.ts";
import { painter } from "../../tui/style.ts";
import type { Assignment } from "../assignment.ts";
import type { JudgeOptions } from "../build/candidate.ts";
import { readClass } from "../intake/class.ts";
import { readSubmission, type Submission } from "../intake/submission.ts";
import { notJudged } from "../judgement.ts";
import { markOf } from "../grading/marks.ts";
import { restsOnWork } from "../grading/decisions.ts";
import { readMarkSheet, writeReports } from "../folder/reports.ts";
import { closingLines, studentLine } from "../report/terminal.ts";
import type { Rubric } from "../grading/rubric.ts";
import {
  type ClassRecord,
  enrol,
  type Enrolment,
  readClassRecord,
  writeClassRecord,
} from "../folder/class_record.ts";
import { decisionFiles, readDecisions, StudentFiles } from "../folder/decision_files.ts";
import {
  forgetJudgement,
  judgementKey,
  storedJudgement,
  storeJudgement,
  storeSources,
  workOf,
} from "../folder/judged.ts";
import { checkMachine } from "./check_machine.ts";
import { methodKey, workerSetup } from "./setup.ts";
import { JudgeWorkers } from "./workers.ts";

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

/** Each student's adapter, by their key. A wrong one stops the run before it starts. */
function readAdapters(
  { adapters, assignment }: MarkOptions,
  students: readonly Enrolment[],
  warn: (message: string) => void,
): Map<string, object> {
  const files = new StudentFiles(adapters);
  const schema = settingsSchema(assignment.adapterSettings);
  const found = students.flatMap(({ key, name, folder }): [string, object][] => {
    const path = files.find(folder) ?? files.find(name);
    return path ? [[key, readJsonFile(path, "adapter", schema)]] : [];
  });
  for (const path of files.unclaimed()) warn(`The adapter ${path} is named for no student.`);
  return new Map(found);
}

/** Notes which submission each student's decisions were made on, before any is judged again. */
function withDecidedOn(out: string, students: readonly Enrolment[]): Enrolment[] {
  const files = decisionFiles(out);
  return students.map((student) => {
    const decisions = readDecisions(files, student.folder);
    const hasDecided = decisions instanceof Error || restsOnWork(decisions);
    return { ...student, decidedOn: hasDecided ? student.decidedOn ?? student.stamp : undefined };
  });
}

export async function markClass(options: MarkOptions, host: ProcessHost): Promise<void> {
  const { assignment, out, rubric } = options;
  const setup = workerSetup(options);
  const method = await methodKey(setup);
  const download = await readClass(options.submissions);
  const entries = new Map(download.students.map(({ key, entries }) => [key, entries]));
  const checks = assignment.checks.map(({ id, title }) => ({ id, title }));
  const record: ClassRecord = {
    version: 1,
    assignment: assignment.name,
    scheme: { title: assignment.title, checks, rubric, late: assignment.late },
    students: withDecidedOn(
      out,
      enrol(
        readClassRecord(out)?.students ?? [],
        download.students.map(({ entries: _, ...rest }) => rest),
      ),
    ),
    warnings: download.warnings,
  };
  const students = record.students.filter(({ isMissing }) => !isMissing);
  const adapters = readAdapters(options, students, host.warn);
  await checkMachine(setup, host.lifetime);
  writeClassRecord(out, record);

  const read = async ({ key }: Enrolment): Promise<Submission> => ({
    ...await readSubmission(entries.get(key)!),
    adapter: adapters.get(key),
  });
  const keyOf = (submission: Submission): string => judgementKey(submission, method);
  const waiting: Enrolment[] = [];
  for (const student of students) {
    const stored = storedJudgement(out, student.folder, checks);
    const isCurrent = stored && !stored.judgement.isProvisional &&
      stored.key === await read(student).then(keyOf, () => undefined);
    if (isCurrent) continue;
    forgetJudgement(out, student.folder);
    waiting.push(student);
  }

  const paint = painter(host.terminal?.colour);
  const workers = new JudgeWorkers(options.workerUrl, setup);
  let done = 0;
  const bar = new Progress((seconds) => barText(done, waiting.length, seconds), waiting.length > 0);
  bar.show();
  async function finish(): Promise<void> {
    bar[Symbol.dispose]();
    await workers[Symbol.asyncDispose]();
    const sheet = readMarkSheet(out);
    const stamps = new Map(sheet.marks.map(({ student, stamp }) => [student.folder, stamp]));
    const stamped = record.students.map((each) => ({
      ...each,
      stamp: stamps.get(each.folder) ?? each.stamp,
    }));
    writeClassRecord(out, { ...record, students: stamped });
    writeReports(out, sheet);
    sheet.warnings.forEach(host.warn);
    for (const { student, errors } of sheet.marks) {
      for (const error of errors) host.warn(`In the decisions on ${student.folder}: ${error}`);
    }
    host.write(closingLines(sheet, students.length - waiting.length, out, paint));
  }
  const withdraw = host.lifetime.atExit(finish);

  const decisions = decisionFiles(out);
  async function judge(student: Enrolment): Promise<void> {
    let key = "";
    const judgement = await read(student)
      .then(async (submission) => {
        key = keyOf(submission);
        storeSources(out, student.folder, submission);
        const judged = await (host.lifetime.ending ?? workers.judge(submission));
        return { ...judged, work: workOf(submission) };
      })
      .catch((error) => notJudged(checks.map(({ id }) => id), causeOf(error)));
    await host.lifetime.ending;
    storeJudgement(out, student.folder, { key, judgement });
    const mark = markOf(
      student,
      judgement,
      record.scheme,
      readDecisions(decisions, student.folder),
    );
    done++;
    bar.hide();
    host.write(studentLine(mark, students, paint));
    await host.pause();
    bar.show();
  }
  await runInOrder(waiting, Math.min(options.jobs, waiting.length), judge, () => {});
  withdraw();
  await finish();
}
