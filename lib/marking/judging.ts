// Judges one student from the class's own copies, and keeps the result.

import { causeOf } from "../core/errors.ts";
import { isPresent } from "../hosts/files.ts";
import type { Assignment } from "../judge/assignment.ts";
import { type Judgement, notJudged } from "../judge/judgement.ts";
import type { Submission } from "../judge/submission/submission.ts";
import type { Enrolment } from "./folder/class_record.ts";
import { readCopy } from "./folder/copies.ts";
import {
  attemptsBehind,
  sourcesPath,
  storedJudgement,
  storeJudgement,
  storeSources,
  workHash,
} from "./folder/judged.ts";
import { changesBy } from "./folder/mended.ts";
import { hashOf } from "./hash.ts";
import { joinAttempts, type JoinedWork } from "./intake/attempts.ts";
import type { MarksFolder } from "./marks_folder.ts";

/** Turns one submission into findings. It throws if the fault is the machine's. */
export interface Judge extends AsyncDisposable {
  /** The hash of all that its judgements depend on, besides the submission. */
  readonly hash: string;
  judge(submission: Submission): Promise<Judgement>;
}

/** The hash of what each check asks for. Decisions record it, so it must outlast a release. */
export function testHashes({ definition }: Assignment): Record<string, string> {
  const tests = (definition?.tests ?? []).map(({ id, inputs, stdin, args, files, ...test }) => {
    const printed = test.answers.map(({ printed }) => printed).join("");
    const expected = [printed, test.written, test.expectedStatus, test.isExact];
    return [id, hashOf([inputs, stdin, args, files, expected], 12)];
  });
  const functions = definition?.settings.functions;
  return Object.fromEntries([...tests, ...functions ? [["functions", hashOf(functions, 12)]] : []]);
}

export class Judging {
  readonly #tests: Record<string, string>;

  constructor(readonly marks: MarksFolder, readonly assignment: Assignment, readonly judge: Judge) {
    const { firstTests = {} } = marks.record;
    this.#tests = Object.fromEntries(
      Object.entries(testHashes(assignment)).filter(([id, hash]) => firstTests[id] !== hash),
    );
  }

  /** What a fault of the machine left open is always tried again. */
  isDue(student: Enrolment): boolean {
    const stored = storedJudgement(this.marks.out, student.id, this.assignment.checks);
    return stored?.key !== this.marks.taskOf(student).key || stored.judgement.isProvisional ||
      !isPresent(sourcesPath(this.marks.out, student.id));
  }

  /** Once `isEnding` gives a promise, nothing more is kept: the programs are being killed. */
  async run(student: Enrolment, isEnding: () => Promise<never> | undefined): Promise<void> {
    const { marks, assignment } = this;
    const { key, attempt, mended } = marks.taskOf(student);
    const attempts = attemptsBehind(student, attempt);
    let work: JoinedWork | undefined;
    let judgement: Judgement;
    try {
      work = joinAttempts(
        attempts.map(({ copy }) => readCopy(marks.out, copy)),
        attempt,
        assignment,
      );
      const { adapter } = student;
      judgement = await (isEnding() ?? this.judge.judge({ ...work, adapter, mended }));
    } catch (error) {
      judgement = notJudged(assignment.checks.map(({ id }) => id), causeOf(error));
    }
    await isEnding();
    marks.noteDecisionsOf(student.id);
    storeSources(marks.out, student.id, work ?? { files: [] });
    const grounds = {
      work: work ? workHash(work) : attempts.at(-1)?.id,
      tests: this.#tests,
      layeringDoubt: work?.layeringDoubt,
      hasNoNewCode: work?.hasNoNewCode,
      mended: work && changesBy(mended, work.files),
    };
    storeJudgement(marks.out, student.id, { key, judgement: { ...judgement, ...grounds } });
  }
}
