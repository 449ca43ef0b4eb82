// Marks a class: judges those who have changed, and writes the marks of all.

import { causeOf, UserError } from "../core/errors.ts";
import { runInOrder } from "../core/in_order.ts";
import { settingsSchema } from "../core/schema.ts";
import { readJsonFile } from "../hosts/json_file.ts";
import type { ProcessHost } from "../hosts/process.ts";
import { barText, Progress } from "../report/progress.ts";
import { painter } from "../tui/style.ts";
import type { JudgeOptions } from "../judge/build/candidate.ts";
import { readAttempts } from "./intake/attempts.ts";
import type { Submission } from "../judge/submission/submission.ts";
import { notJudged } from "../judge/judgement.ts";
import { markOf } from "./grading/marks.ts";
import { earlierClass, lockFolder } from "./folder/claim.ts";
import { readMarkSheet, type WriteReports } from "./folder/mark_sheet.ts";
import { closingLines, openingLines, studentLine } from "./results/terminal.ts";
import { leadsInWords, writeSimilarWork } from "./similar/similar_work.ts";
import { type Enrolment, writeClassRecord } from "./folder/class_record.ts";
import {
  decisionFiles,
  readDecisions,
  readMeanings,
  StudentFiles,
} from "./folder/decision_files.ts";
import {
  forgetJudgement,
  judgementKey,
  storedJudgement,
  storeJudgement,
  storeSources,
  workOf,
} from "./folder/judged.ts";
import { checkMachine } from "../judge/check_machine.ts";
import { methodKey, workerSetup } from "../judge/setup.ts";
import { type ClassOptions, updateClass } from "./roster/update_class.ts";
import { JudgeWorkers } from "../judge/workers.ts";

export interface MarkOptions extends ClassOptions {
  /** The folder of students' adapters. */
  readonly adapters: string;
  readonly judging: JudgeOptions;
  readonly jobs: number;
  readonly isSandboxed: boolean;
  /** A module that calls `serveJobs`, and can find the assignment by its name. */
  readonly workerUrl: string;
  readonly writeReports: WriteReports;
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

export async function markClass(options: MarkOptions, host: ProcessHost): Promise<void> {
  const { assignment, out } = options;
  const setup = workerSetup(options);
  const method = await methodKey(setup);
  const earlier = earlierClass(out, assignment);
  const { record, attempts } = await updateClass(options, earlier, host.warn);
  const { checks } = record.scheme;
  const students = record.students.filter(({ key }) => attempts.has(key));
  const adapters = readAdapters(options, record.students, host.warn);
  await checkMachine(setup, host.lifetime);
  // Nothing is written before this, so a run that is refused leaves no folder behind.
  using _lock = lockFolder(out);
  if (JSON.stringify(earlierClass(out, assignment)) !== JSON.stringify(earlier)) {
    throw new UserError(`another mark has just changed ${out}; run this again`);
  }
  host.write(openingLines(record));

  const read = async ({ key }: Enrolment): Promise<Submission> => ({
    ...await readAttempts(attempts.get(key)!, assignment.hints),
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
  writeClassRecord(out, record);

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
    const folders = sheet.marks.map(({ student }) => student.folder);
    const leads = host.lifetime.ending
      ? []
      : leadsInWords(writeSimilarWork(out, folders, record.settings.starter?.value));
    options.writeReports(out, sheet);
    sheet.warnings.forEach(host.warn);
    for (const { student, errors } of sheet.marks) {
      for (const error of errors) host.warn(`In the decisions on ${student.folder}: ${error}`);
    }
    host.write(closingLines(sheet, sheet.marks.length - done, leads, out, host));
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
      readMeanings(out),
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
