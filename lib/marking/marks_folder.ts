// A folder of marks as it stands now: reads each student's mark, and saves the marker's decisions.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../core/errors.ts";
import { v } from "../core/schema.ts";
import { quote } from "../core/text.ts";
import { inspect, isWithin, tryStat } from "../hosts/files.ts";
import { readJsonFile } from "../hosts/json_file.ts";
import type { SubmittedFile } from "../judge/file_kinds.ts";
import { ANSWERS, type Answers } from "../report/questions.ts";
import { lockToWrite } from "./folder/claim.ts";
import {
  type ClassRecord,
  type Enrolment,
  type Notes,
  recordPath,
  writeClassRecord,
} from "./folder/class_record.ts";
import {
  decisionFiles,
  joinAnswers,
  orError,
  readAnswers,
  readDecisions,
  type StudentFiles,
  writeAnswer,
  writeDecisions,
} from "./folder/decision_files.ts";
import { changedFile, fileHashesOf } from "./folder/file_hashes.ts";
import { judgementKey, storedJudgement, storedSources } from "./folder/judged.ts";
import { mendedFolders, mendedHashes, readMended } from "./folder/mended.ts";
import { notesOn, type Reading, unlessEmpty, withCode } from "./folder/notes.ts";
import { withdrawUpload, writeOutput } from "./folder/output.ts";
import { openClassRecord } from "./folder/upgrade.ts";
import { chosenAttempt, type Decisions } from "./grading/decisions.ts";
import { type Edit, edited } from "./grading/fields.ts";
import { faultInExtension } from "./grading/late.ts";
import type { SourceText } from "./grading/lines.ts";
import { decisionsIn, type Facts, type MadeOn, onOtherWork, recordOf } from "./grading/made_on.ts";
import {
  factsOf,
  hashOfMarks,
  type Mark,
  type MarkedStudent,
  markOf,
  type MarkSheet,
} from "./grading/marks.ts";
import { hashOf } from "./hash.ts";
import { markedStudents } from "./roster/enrol.ts";

/** Writes marks.csv, index.html and each student's feedback. */
export type WriteReports = (out: string, sheet: MarkSheet) => void;

/** What is read once for the whole class, and again when class.json changes. */
interface Loaded {
  readonly version: string;
  readonly record: ClassRecord;
  readonly students: ReadonlyMap<string, readonly [Enrolment, MarkedStudent]>;
  readonly decisions: StudentFiles;
  readonly mended: StudentFiles;
  /** The path of the assignment, the rubric or the like, if that has changed since the last run. */
  readonly changed?: string;
}

interface Task {
  readonly written: Decisions | Error;
  readonly attempt: number;
  readonly mended: readonly SubmittedFile[];
  /** Why the mended files cannot be read. */
  readonly fault?: Error;
  readonly key: string;
}

interface Read extends Reading {
  readonly staleness?: string;
  readonly notes: Notes;
}

export class MarksFolder {
  #loaded: Loaded;
  /** What each mark that was given out showed, by its stamp. */
  readonly #shown = new Map<string, Facts>();

  constructor(readonly out: string) {
    this.#loaded = this.#load();
  }

  get record(): ClassRecord {
    return this.#current().record;
  }

  #version(): string {
    const info = tryStat(recordPath(this.out));
    return [info?.ino, info?.size, info?.mtime?.getTime()].join();
  }

  #load(): Loaded {
    const { out } = this;
    const version = this.#version();
    const record = openClassRecord(out);
    if (!record) {
      throw new UserError(`${out} holds no class.json; run mark first, with --out ${out}`);
    }
    const present = record.students.filter(({ attempts }) => attempts.length > 0);
    const marked = markedStudents(present);
    return {
      version,
      record,
      students: new Map(present.map((each, index) => [each.id, [each, marked[index]]])),
      decisions: decisionFiles(out),
      mended: mendedFolders(out),
      changed: changedFile(out, record),
    };
  }

  #current(): Loaded {
    if (this.#loaded.version !== this.#version()) this.#loaded = this.#load();
    return this.#loaded;
  }

  #answers(): Answers | Error {
    return orError(() => readAnswers(this.out));
  }

  /** What a student is to be judged on, by their decisions and mended files as they are now. */
  taskOf(student: Enrolment): Task {
    const { record, decisions, mended: folders } = this.#loaded;
    const written = orError(() => readDecisions(decisions.pathOf(student.id)));
    const files = orError(() => readMended(folders.pathOf(student.id)));
    const [mended, fault] = files instanceof Error ? [[], files] : [files];
    const attempt = chosenAttempt(student.attempts, written);
    const key = judgementKey(record.judgeHash, student, attempt, mendedHashes(mended));
    return { written, attempt, mended, fault, key };
  }

  /** There is nothing for someone who is not in the class, or is not judged yet. */
  #read(id: string, answers: Answers | Error): Read | undefined {
    const { record, students, changed } = this.#loaded;
    const [enrolment, student] = students.get(id) ?? [];
    const stored = enrolment && storedJudgement(this.out, id, record.scheme.checks);
    if (!enrolment || !student || !stored) return undefined;
    const { written, fault, key, mended: files } = this.taskOf(enrolment);
    const mended = mendedHashes(files);
    const cause = changed ??
      (stored.key !== key && "The attempt, its mended files or the assignment");
    const change = cause ? `${cause} changed after this was judged. Run mark again.` : undefined;
    const staleness = fault ? `Mend this first: ${fault.message}.` : change;

    const old = Object.hasOwn(record.notes, id) ? record.notes[id] : {};
    const { judgement } = stored;
    const read = { student, judgement, written, mended, staleness, notes: old };
    if (written instanceof Error) return read;
    const [placed, code] = withCode(written, old, () => this.sourcesOf(id));
    const notes = { ...notesOn({ ...read, written: placed }, old, record, answers), code };
    return { ...read, written: placed, notes };
  }

  #markOf(read: Read, answers: Answers | Error): Mark {
    const { student, judgement, written, mended, staleness, notes } = read;
    const { scheme } = this.#loaded.record;
    const circumstances = { madeOn: notes.madeOn, mended, staleness };
    const mark = markOf(student, judgement, scheme, written, answers, circumstances);
    this.#shown.getOrInsertComputed(mark.stamp, () => factsOf(student, judgement, scheme, answers));
    return mark;
  }

  /** One student's mark, at a cost that does not grow with the class. */
  markOf(id: string): Mark | undefined {
    this.#current();
    const answers = this.#answers();
    const read = this.#read(id, answers);
    return read && this.#markOf(read, answers);
  }

  /** A student's files of text, as they were handed in. */
  sourcesOf(id: string): readonly SourceText[] {
    return storedSources(this.out, id);
  }

  /** Changes class.json as it is on disk now. */
  update(change: (record: ClassRecord) => ClassRecord): void {
    this.#current();
    using _lock = lockToWrite(this.out);
    writeClassRecord(this.out, change(this.#current().record));
    this.#loaded = this.#load();
  }

  /** Keeps what hand-written decisions were made on, before anything that they rest on can change. */
  #keepNotes(reads: readonly Read[], answers?: Answers | Error): void {
    const { notes, shownAnswers } = this.#loaded.record;
    const isKept = (id: string, each: Notes): boolean =>
      hashOf(Object.hasOwn(notes, id) ? notes[id] : {}) === hashOf(each);
    const added = reads.filter(({ student, notes }) => !isKept(student.id, notes))
      .map(({ student, notes }) => [student.id, notes]);
    const shown = !answers || answers instanceof Error ? shownAnswers : answers;
    if (added.length === 0 && hashOf(shown) === hashOf(shownAnswers)) return;
    this.update((record) => (
      { ...record, notes: { ...record.notes, ...Object.fromEntries(added) }, shownAnswers: shown }
    ));
  }

  /** To be called before a student's judgement is replaced. */
  noteDecisionsOf(id: string): void {
    this.#current();
    const read = this.#read(id, this.#answers());
    if (read) this.#keepNotes([read]);
  }

  /** Reads the whole class afresh. */
  sheet(): MarkSheet {
    const { record, students } = this.#loaded = this.#load();
    const { assignment, assignmentPath, scheme } = record;
    const answers = this.#answers();
    const reads = [...students.keys()].flatMap((id) => this.#read(id, answers) ?? []);
    const marks = reads.map((read) => this.#markOf(read, answers));
    this.#keepNotes(reads, answers);
    using _lock = lockToWrite(this.out);
    withdrawUpload(this.out, hashOfMarks(marks));
    const waiting = students.size - marks.length;
    const warnings = [...record.warnings, ...this.strays()];
    return { assignment, assignmentPath, scheme, marks, answers, waiting, warnings };
  }

  /** A sentence for each of the marker's files that is nobody's. */
  strays(): string[] {
    const { record, decisions, mended } = this.#loaded;
    const ids = record.students.map(({ id }) => id);
    const strayIn = (what: string, files: StudentFiles): string[] =>
      files.otherThan(ids).map((path) => `The ${what} in ${path} are named for no student.`);
    return [...strayIn("decisions", decisions), ...strayIn("mended files", mended)];
  }

  /**
   * Changes one student's decisions as they are on disk now, and records what each was made on.
   * A decision that changes is made on what `stamp` showed, and so is each one that `isRenewed`.
   */
  #decide(
    id: string,
    stamp: string | undefined,
    change: (written: Decisions) => Decisions,
    isRenewed: (key: string) => boolean,
    restored?: MadeOn,
  ): void {
    this.#current();
    using _lock = lockToWrite(this.out);
    const answers = this.#answers();
    const read = this.#read(id, answers);
    if (!read) {
      throw new UserError("that student is not in the marks now; if mark is running, wait for it");
    }
    const { student, judgement, written, mended, notes } = read;
    if (written instanceof Error) throw written;
    const changed = change(written);
    if (changed === written) return;

    const { record: { scheme }, decisions } = this.#loaded;
    const refusal = changed.due !== written.due && faultInExtension(changed.due, scheme);
    if (refusal) throw new UserError(refusal);
    const [after] = withCode(changed, {}, () => this.sourcesOf(id));
    const now = this.#markOf(read, answers).stamp;
    const shown = this.#shown.get(stamp ?? now);
    const facts = factsOf(student, judgement, scheme, answers);
    const asShown = decisionsIn(after, mended, shown ?? facts);
    const madeOn = decisionsIn(after, mended, facts).flatMap((decision, index) => {
      const { key, record } = asShown[index];
      const fresh = shown ? record : decision.record && onOtherWork(decision.record);
      const kept = !isRenewed(key) && recordOf(decision, written["made-on"], notes.madeOn);
      const made = recordOf(decision, restored) || kept || fresh;
      return made ? [[key, made]] : [];
    });
    withdrawUpload(this.out);
    const recorded = { ...after, "submission": undefined, "made-on": unlessEmpty(madeOn) };
    writeDecisions(decisions.pathOf(id), recorded);
  }

  /** Throws, and writes nothing, if the file cannot be read or the edit does not fit. */
  save(id: string, edit: Edit): void {
    const key = [edit.setting, edit.entry].filter(Boolean).join("/").toLowerCase();
    const isEdited = (each: string): boolean => each.toLowerCase() === key;
    this.#decide(id, edit.stamp, (written) => edited(written, edit), isEdited);
  }

  /** Makes all of a student's decisions hold for what `stamp` showed. */
  confirm(id: string, stamp?: string): void {
    this.#decide(id, stamp, (written) => ({ ...written }), () => true);
  }

  /** Undoes `confirm`, given the `outdated` records of the mark before it. */
  unconfirm(id: string, outdated: MadeOn): void {
    this.#decide(id, undefined, (written) => ({ ...written }), () => false, outdated);
  }

  /** Writes one of a student's mended files. With no text, it removes the file. */
  mend(id: string, path: string, text?: string): void {
    const { students, mended } = this.#current();
    const folder = mended.pathOf(id);
    const target = join(folder, path);
    if (!students.has(id) || target === folder || !isWithin(target, folder)) {
      throw new UserError(`${quote(path)} is no file of a student's`);
    }
    if (text === undefined) rmSync(target, { force: true });
    else writeOutput(target, text);
    this.#decide(id, undefined, (written) => ({ ...written }), (key) => key === `mended/${path}`);
  }

  /**
   * Answers one of the class's questions. With no answer, it is open again. `ids` are all who show
   * that difference, and save reading the whole class.
   */
  answer(key: string, answer?: boolean, ids?: readonly string[]): void {
    const before = this.#answers();
    if (!ids || hashOf(before) !== hashOf(this.record.shownAnswers)) this.sheet();
    else this.#keepNotes(ids.flatMap((id) => this.#read(id, before) ?? []));
    {
      using _lock = lockToWrite(this.out);
      withdrawUpload(this.out);
      writeAnswer(this.out, key, answer);
    }
    this.#keepNotes([], this.#answers());
  }

  /** Copies the class's answers into its assignment.json, for next year. Gives that file's path. */
  keepAnswers(): string {
    const { record: { assignmentPath }, changed } = this.#loaded = this.#load();
    if (!assignmentPath || !inspect(assignmentPath)?.isDirectory) {
      throw new UserError("the assignment has no folder on this machine to keep them in");
    }
    const path = join(assignmentPath, "assignment.json");
    const schema = v.looseObject({
      answers: v.optional(ANSWERS.answers.schema),
      phrases: v.optional(ANSWERS.phrases.schema),
    });
    const before = inspect(path) ? readJsonFile(path, "file", schema) : {};
    const after = { ...before, ...joinAnswers(before, readAnswers(this.out)) };
    writeOutput(path, `${JSON.stringify(after, null, 2)}\n`);
    // The class has these answers already, so its grades stand.
    if (!changed) {
      this.update((record) => ({ ...record, fileHashes: fileHashesOf(this.out, record) }));
    }
    return path;
  }
}
