// The class while the desk is open. It is held in memory, so that a save reads and writes one
// student, whatever the size of the class.

import { causeOf, UserError } from "../../core/errors.ts";
import { orError, readAnswers } from "../../marking/folder/decision_files.ts";
import type { Mark, MarkSheet } from "../../marking/grading/marks.ts";
import { classQuestions } from "../../marking/grading/questions.ts";
import { MarksFolder } from "../../marking/marks_folder.ts";
import { viewOf } from "../class_page.ts";
import { feedbackPage } from "../feedback.ts";
import type { Markup } from "../html.ts";
import { classToShow } from "../reports.ts";
import type { ClassToShow, DeskExtras } from "../views/frame.ts";
import { answerText } from "../views/questions.ts";
import { EarlierComments } from "./earlier_comments.ts";
import { checkUnchanged, type Edit, mendedNow, saveEdit } from "./edits.ts";
import { LiveReports } from "./live_reports.ts";

/** Runs `mark` on the folder, and throws what it said if it stopped. */
export type RunMark = (sheet: MarkSheet) => Promise<void>;

export class OpenClass {
  readonly folder: MarksFolder;
  readonly #reports: LiveReports;
  readonly #comments = new EarlierComments();
  /** The list of `#shown.sheet`, in which one mark at a time is replaced. */
  #marks: Mark[] = [];
  #shown: ClassToShow;
  #isJudging = false;
  #markFailure?: string;

  constructor(readonly out: string, readonly runMark: RunMark, warn: (message: string) => void) {
    this.folder = new MarksFolder(out);
    this.#reports = new LiveReports(out, warn);
    this.#shown = this.#read();
    this.#reports.writeAll(this.sheet);
  }

  get sheet(): MarkSheet {
    return this.#shown.sheet;
  }

  #read(): ClassToShow {
    const sheet = this.folder.sheet();
    for (const mark of this.#marks) this.#comments.count(mark, -1);
    this.#marks = [...sheet.marks];
    for (const mark of this.#marks) this.#comments.count(mark, 1);
    return classToShow(this.out, { ...sheet, marks: this.#marks });
  }

  /** Reads everyone again, for what an editor or a running `mark` has changed. */
  #readAll(): void {
    const before = new Map(this.#marks.map((mark) => [mark.student.id, JSON.stringify(mark)]));
    this.#shown = this.#read();
    const changed = this.#marks.filter((mark) =>
      before.get(mark.student.id) !== JSON.stringify(mark)
    );
    this.#reports.update(this.sheet, changed);
  }

  #readSome(ids: readonly string[]): void {
    const changed = ids.flatMap((id) => {
      const [old, mark] = [this.#shown.markOf(id), this.folder.markOf(id)];
      if (!old || !mark || JSON.stringify(old) === JSON.stringify(mark)) return [];
      this.#marks[this.#marks.indexOf(old)] = mark;
      this.#comments.count(old, -1);
      this.#comments.count(mark, 1);
      return [mark];
    });
    this.#reports.update(this.sheet, changed);
  }

  /** Works out the questions anew. Where an answer has changed on disk, its students are read again. */
  #readAnswers(): void {
    const before = new Map(this.#shown.questions.map((each) => [each.question.key, each.answer]));
    const sheet = { ...this.sheet, answers: orError(() => readAnswers(this.out)) };
    const answered = classQuestions(sheet)
      .filter(({ question, answer }) => answer !== before.get(question.key));
    this.#readSome(answered.flatMap(({ students }) => students));
    this.#shown = { ...this.#shown, sheet, questions: classQuestions(sheet) };
  }

  /** Follows another command, which may have written its reports from older decisions. */
  catchUp(): void {
    if (!this.#reports.areWrittenByAnother()) return;
    this.#shown = this.#read();
    this.#reports.writeAll(this.sheet);
    // That command may have gone on meanwhile, and its reports must not give way to older ones.
    this.#readAll();
  }

  /** A page asks for it all the time, and fetches its view again when it changes. */
  version(): string {
    return this.#reports.version();
  }

  view(route: string): Markup | undefined {
    this.catchUp();
    const [kind, id] = route.split("/");
    if (kind === "" || this.sheet.waiting > 0) this.#readAll();
    else if (kind === "questions") this.#readAnswers();
    else if (kind === "student") this.#readSome([decodeURIComponent(id)]);
    const desk: DeskExtras = {
      earlierComments: () => this.#comments.recent(),
      mendedNow: (id) => {
        const changes = orError(() => mendedNow(this.folder, id));
        // The student's mark says why they cannot be read.
        return changes instanceof Error ? [] : changes;
      },
      isJudging: this.#isJudging,
      failures: [this.#markFailure, this.#reports.failure],
    };
    return viewOf(route, { ...this.#shown, desk });
  }

  feedback(id: string): string | undefined {
    const mark = this.folder.markOf(id);
    return mark && feedbackPage(mark, this.sheet.scheme, this.folder.sourcesOf(id));
  }

  /** Gives the text as the field will show it. It throws, and saves nothing, if it does not fit. */
  save(edit: Edit): string {
    this.catchUp();
    this.#reports.flagIndex();
    const [id, setting, entry = ""] = edit.field;
    if (setting === "answers") return this.#answer(entry, edit);
    const mark = this.folder.markOf(id);
    if (!mark) throw new UserError("that student is not in the marks now");
    const text = saveEdit(this.folder, mark, edit, this.sheet.scheme);
    this.#readSome([id]);
    return text;
  }

  #answer(key: string, edit: Edit): string {
    const asked = this.#shown.questions.find(({ question }) => question.key === key);
    if (!asked) throw new UserError("that question is not asked now");
    checkUnchanged(answerText(asked.answer), edit);
    const answer = [true, false].find((answer) => answerText(answer) === edit.text);
    this.folder.answer(key, answer, asked.students);
    this.#readAnswers();
    return edit.text;
  }

  judgeAgain(): void {
    if (this.#isJudging) throw new UserError("mark is running already");
    [this.#isJudging, this.#markFailure] = [true, undefined];
    this.runMark(this.sheet)
      .catch((error) => this.#markFailure = causeOf(error))
      .finally(() => this.#isJudging = false);
  }

  /** Leaves every report up to date. */
  close(): void {
    this.#reports.writeAll(this.folder.sheet());
  }
}
