// Marks a class. Whatever a run adds or takes out, the same steps follow for everyone: whoever's
// work or assignment has changed is judged again, and the marks of all are written.

import { causeOf, UserError } from "../core/errors.ts";
import { runInOrder } from "../core/in_order.ts";
import type { ProcessHost } from "../hosts/process.ts";
import type { Assignment } from "../judge/assignment.ts";
import { type Judgement, notJudged } from "../judge/judgement.ts";
import type { Submission } from "../judge/submission/submission.ts";
import { barText, Progress } from "../report/progress.ts";
import { painter } from "../tui/style.ts";
import { checkFolderIsFree, lockFolder } from "./folder/claim.ts";
import { type ClassRecord, type Enrolment, writeClassRecord } from "./folder/class_record.ts";
import { readCopy } from "./folder/copies.ts";
import { decisionFiles, orError, readAnswers, readDecisions } from "./folder/decision_files.ts";
import {
  attemptsBehind,
  judgementKey,
  storedJudgement,
  storeJudgement,
  storeSources,
  textsOf,
  workHash,
} from "./folder/judged.ts";
import { changesBy, mendedFolders, mendedHashes, readMended } from "./folder/mended.ts";
import { withdrawUpload } from "./folder/output.ts";
import { openClassRecord } from "./folder/upgrade.ts";
import { chosenAttempt } from "./grading/decisions.ts";
import { hashOf } from "./hash.ts";
import { joinAttempts } from "./intake/attempts.ts";
import { MarksFolder, type WriteReports } from "./marks_folder.ts";
import { closingLines, openingLines, studentLine } from "./results/terminal.ts";
import { type ClassOptions, planUpdate, type UpdatedClass } from "./roster/update_class.ts";
import { leadsInWords, writeSimilarWork } from "./similar/similar_work.ts";

/** Turns one submission into findings. It throws if the fault is the machine's. */
export interface Judge extends AsyncDisposable {
  /** The hash of all that its judgements depend on, besides the submission. */
  readonly hash: string;
  judge(submission: Submission): Promise<Judgement>;
}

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

/** The hash of what each check asks for. Decisions record it, so it must outlast a release. */
function testHashes({ definition }: Assignment): Record<string, string> {
  const tests = (definition?.tests ?? []).map(
    ({ id, inputs, stdin, args, files, answers, written, isExact }) => {
      const printed = answers.map(({ printed }) => printed).join("");
      return [id, hashOf([inputs, stdin, args, files, printed, written, isExact], 12)];
    },
  );
  const functions = definition?.settings.functions;
  return Object.fromEntries([...tests, ...functions ? [["functions", hashOf(functions, 12)]] : []]);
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
  marks.sheet();
  const updated = await update();
  withdrawUpload(out);
  marks.update(({ notes, shownAnswers, firstTests }) => ({
    ...{ ...updated, judgeHash, notes, shownAnswers },
    firstTests: firstTests && Object.keys(firstTests).length === 0
      ? testHashes(assignment)
      : firstTests,
  }));
  return marks;
}

/** Judges one student from the class's copies, and keeps the result. */
class Judging {
  readonly #decisions;
  readonly #mended;
  readonly #tests: Record<string, string>;

  constructor(readonly marks: MarksFolder, readonly assignment: Assignment, readonly judge: Judge) {
    this.#decisions = decisionFiles(marks.out);
    this.#mended = mendedFolders(marks.out);
    const { firstTests = {} } = marks.record;
    this.#tests = Object.fromEntries(
      Object.entries(testHashes(assignment)).filter(([id, hash]) => firstTests[id] !== hash),
    );
  }

  #task(student: Enrolment): { key: string; attempt: number; mended: Submission["files"] } {
    const written = orError(() => readDecisions(this.#decisions.pathOf(student.id)));
    const attempt = chosenAttempt(student.attempts, written);
    const files = orError(() => readMended(this.#mended.pathOf(student.id)));
    const mended = files instanceof Error ? [] : files;
    return {
      attempt,
      mended,
      key: judgementKey(this.judge.hash, student, attempt, mendedHashes(mended)),
    };
  }

  /** What a fault of the machine left open is always tried again. */
  isDue(student: Enrolment): boolean {
    const stored = storedJudgement(this.marks.out, student.id, this.assignment.checks);
    return stored?.key !== this.#task(student).key || stored.judgement.isProvisional;
  }

  /** Once `isEnding` gives a promise, nothing more is kept: the programs are being killed. */
  async run(student: Enrolment, isEnding: () => Promise<never> | undefined): Promise<void> {
    const { marks, assignment: { hints, checks } } = this;
    const { key, attempt, mended } = this.#task(student);
    const attempts = attemptsBehind(student, attempt);
    let work: Submission | undefined;
    let judgement: Judgement;
    try {
      work = joinAttempts(attempts.map(({ copy }) => readCopy(marks.out, copy)), attempt, hints);
      const submission = {
        ...work,
        adapter: student.adapter,
        mended: mended.length > 0 ? mended : undefined,
      };
      judgement = await (isEnding() ?? this.judge.judge(submission));
    } catch (error) {
      judgement = notJudged(checks.map(({ id }) => id), causeOf(error));
    }
    await isEnding();
    marks.noteDecisionsOf(student.id);
    storeSources(marks.out, student.id, work ?? { files: [] });
    storeJudgement(marks.out, student.id, {
      key,
      judgement: {
        ...judgement,
        work: work ? workHash(work) : attempts.at(-1)?.id,
        tests: this.#tests,
        mended: work && changesBy(mended, work.files),
      },
    });
  }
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
    const handedOut = [
      ...record.settings.starter?.value ?? [],
      ...textsOf({ files: assignment.provided ?? [] }),
    ];
    const leads = host.lifetime.ending ? [] : leadsInWords(writeSimilarWork(out, ids, handedOut));
    writeReports(out, sheet);
    marks.update((latest) => latest);
    sheet.warnings.forEach(host.warn);
    for (const { student, errors } of sheet.marks) {
      for (const error of errors) host.warn(`In the decisions on ${student.id}: ${error}`);
    }
    const counts = {
      judged: done,
      unchanged: students.length - waiting.length,
      left: waiting.length - done,
    };
    host.write(closingLines(sheet, counts, leads, out, host));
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
