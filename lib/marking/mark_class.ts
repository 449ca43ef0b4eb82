// Marks a class. Whatever a run adds or takes out, the same steps follow for everyone: whoever's
// work or assignment has changed is judged again, and the marks of all are written.

import { UserError } from "../core/errors.ts";
import { runInOrder } from "../core/in_order.ts";
import type { ProcessHost } from "../hosts/process.ts";
import { barText, Progress } from "../report/progress.ts";
import { painter } from "../tui/style.ts";
import { checkFolderIsFree, lockFolder } from "./folder/claim.ts";
import {
  type ClassRecord,
  type Enrolment,
  UNKNOWN_WORK,
  writeClassRecord,
} from "./folder/class_record.ts";
import { orError, readAnswers } from "./folder/decision_files.ts";
import { textsOf } from "./folder/judged.ts";
import { openClassRecord } from "./folder/upgrade.ts";
import { hashOf } from "./hash.ts";
import { type Judge, Judging, testHashes } from "./judging.ts";
import { MarksFolder, type WriteReports } from "./marks_folder.ts";
import { closingLines, openingLines, studentLine } from "./results/terminal.ts";
import { type ClassOptions, planUpdate, type UpdatedClass } from "./roster/update_class.ts";
import { leadsInWords, writeSimilarWork } from "./similar/similar_work.ts";

export interface MarkOptions extends ClassOptions {
  readonly jobs: number;
  /** Throws if this machine cannot judge. */
  openJudge(): Promise<Judge>;
  readonly writeReports: WriteReports;
}

/** The class that is in a folder already. One that holds something else is refused. */
function earlierClass({ out, assignment }: ClassOptions): ClassRecord | undefined {
  const record = openClassRecord(out);
  if (!record) checkFolderIsFree(out);
  else if (record.assignment !== assignment.name) {
    throw new UserError(
      `${out} holds the marks of ${record.assignment}; name another folder with --out`,
    );
  }
  return record;
}

/** Adds the run's attempts to the class. */
async function enter(
  options: MarkOptions,
  isNew: boolean,
  update: () => Promise<UpdatedClass>,
  judgeHash: string,
): Promise<MarksFolder> {
  const { out, assignment } = options;
  if (isNew) {
    const answers = orError(() => readAnswers(out));
    const shownAnswers = answers instanceof Error ? {} : answers;
    writeClassRecord(out, { ...await update(), judgeHash, notes: {}, shownAnswers });
    return new MarksFolder(out);
  }
  const marks = new MarksFolder(out);
  // This notes what the decisions were made on, before any of that changes.
  const noted = new Set(
    marks.sheet().marks.flatMap(({ student, errors }) => errors.length > 0 ? [] : student.id),
  );
  const workOf = ({ attempts }: Enrolment): string => attempts.map(({ id }) => id).join();
  const before = new Map(marks.record.students.map((each) => [each.id, workOf(each)]));
  const updated = await update();
  // Decisions that have an error, or no judgement to be noted on, are not about work that comes now.
  const unnoted = updated.students
    .filter((each) =>
      !noted.has(each.id) && (before.get(each.id) || workOf(each)) !== workOf(each)
    );
  marks.update(({ notes, shownAnswers, firstTests }) => ({
    ...{ ...updated, judgeHash, shownAnswers },
    notes: {
      ...notes,
      ...Object.fromEntries(unnoted.map(({ id }) => [id, { ...notes[id], stamp: UNKNOWN_WORK }])),
    },
    firstTests: firstTests && Object.keys(firstTests).length === 0
      ? testHashes(assignment)
      : firstTests,
  }));
  return marks;
}

export async function markClass(options: MarkOptions, host: ProcessHost): Promise<void> {
  const { assignment, out, writeReports } = options;
  const earlier = earlierClass(options);
  const update = await planUpdate(options, earlier, host.warn);
  await using judge = await options.openJudge();
  // Nothing is written before this, so a run that is refused leaves no folder behind.
  using _lock = lockFolder(out);
  const roster = (record?: ClassRecord): string => hashOf([record?.students, record?.settings]);
  if (roster(earlierClass(options)) !== roster(earlier)) {
    throw new UserError(`another mark has just changed ${out}; run this again`);
  }
  const marks = await enter(options, !earlier, update, judge.hash);
  const { record } = marks;
  host.write(openingLines(record));

  const judging = new Judging(marks, assignment, judge);
  const students = record.students.filter(({ attempts }) => attempts.length > 0);
  const waiting = students.filter((student) => judging.isDue(student));
  // If this run is killed, the reports on disk must not show the grades that it was to replace.
  if (earlier && waiting.length > 0) writeReports(out, marks.sheet());

  const paint = painter(host.terminal?.colour);
  let done = 0;
  const bar = new Progress((seconds) => barText(done, waiting.length, seconds), waiting.length > 0);
  async function finish(): Promise<void> {
    bar[Symbol.dispose]();
    await judge[Symbol.asyncDispose]();
    const sheet = marks.sheet();
    const ids = sheet.marks.map(({ student }) => student.id);
    const provided = textsOf({ files: assignment.provided ?? [] });
    const handedOut = [...record.settings.starter?.value ?? [], ...provided];
    const leads = host.lifetime.ending ? [] : leadsInWords(writeSimilarWork(out, ids, handedOut));
    writeReports(out, sheet);
    marks.update((latest) => latest);
    sheet.warnings.forEach(host.warn);
    for (const { student, errors } of sheet.marks) {
      for (const error of errors) host.warn(`In the decisions on ${student.id}: ${error}`);
    }
    const [unchanged, left] = [students.length - waiting.length, waiting.length - done];
    host.write(closingLines(sheet, { judged: done, unchanged, left }, leads, out, host));
  }
  const withdraw = host.lifetime.atExit(finish);
  try {
    bar.show();
    await runInOrder(waiting, Math.min(options.jobs, waiting.length), async (student) => {
      await judging.run(student, () => host.lifetime.ending);
      const mark = marks.markOf(student.id);
      done++;
      bar.hide();
      if (mark) host.write(studentLine(mark, students, paint));
      await host.pause();
      bar.show();
    }, () => {});
  } finally {
    withdraw();
    bar[Symbol.dispose]();
  }
  await finish();
}
