// Plays random weeks of marking against a model of what the marker has done. After each step, every
// final grade is that of a fresh marking, no decision is lost, and no grade is in another's row.
// REPRISE_WEEKS sets the number of weeks, for a longer run.

import { below, randomSeeded } from "../../../lib/core/random.ts";
import { settle } from "../../../lib/report/questions.ts";
import { deepEqual, equal } from "../../support/assert.ts";
import { asSubmitted } from "../../support/class.ts";
import { Course, Killed, program, type Run, standIn, TESTS } from "../../support/marking.ts";
import { type Sandbox, systemTest } from "../../support/system.ts";

const STEPS = 24;
const DUE = "2026-10-09 23:59";
/** In weeks of group work, the first team has this, which is two days more. */
const EXTENSION = "Extension granted until: 11 October 2026, 11:59 PM";
const RUBRICS = [
  { build: 2, Tests: { one: 4, two: 4 }, Bonus: 2 },
  { build: 4, Tests: { one: 4, two: 2 }, Bonus: 2 },
  { build: 2, Tests: { one: 4, two: 4 }, Bonus: 3 },
];

interface Attempt {
  text: string;
  /** The day of October. Work by mail has none. */
  day?: number;
}

/** What a judgement is of. */
interface Judged {
  work: string;
  mended?: string;
  tests: Record<string, string>;
}

interface Decision {
  setting: "points" | "verdicts" | "comment" | "late-days" | "attempt" | "mended";
  entry?: string;
  value: string | number;
  madeOn?: string;
}

class Student {
  atSite: Attempt[] = [];
  inClass: Attempt[] = [];
  decisions = new Map<string, Decision>();
  shown?: Judged;
  /** An older download without times came again, or the machine failed. */
  mayBeOpen = false;

  constructor(readonly name: string, readonly number: number, readonly siteId: string) {}

  get attempt() {
    const chosen = Number(this.decisions.get("attempt")?.value ?? Infinity);
    return this.inClass[Math.min(chosen, this.inClass.length) - 1];
  }
}

/** As a file of decisions holds them. */
function asWritten(decisions: Iterable<Decision>) {
  const written: Record<string, unknown> = {};
  for (const { setting, entry, value } of decisions) {
    if (setting === "mended") continue;
    written[setting] = entry ? { ...written[setting] as object, [entry]: value } : value;
  }
  return written;
}

class Week {
  readonly log: string[] = [];
  readonly random;
  readonly isD2l;
  /** Moodle's groups of two, with a worksheet for each download. */
  readonly isTeamWork;
  readonly students;
  readonly downloads = new Map<string, Attempt[][]>();
  readonly answers: Record<string, boolean> = {};
  course;
  tests = TESTS;
  points = RUBRICS[0];
  release = "1";
  serial = 0;
  isDiskFull = false;
  fresh = { state: "", finals: {} as Record<string, number | null> };

  constructor(readonly box: Sandbox, readonly seed: number) {
    this.random = randomSeeded(seed);
    this.isD2l = seed % 3 === 0;
    this.isTeamWork = seed % 3 === 1;
    // D2L's rows are found by name, and Moodle's by id.
    const names = this.isTeamWork
      ? ["Red", "Blue", "Red Li"]
      : ["Li Yang", "Yang Li", this.isD2l ? "Bo Ray" : "Li Yang"];
    this.students = names.map((name, at) =>
      new Student(name, at + 1, this.isD2l ? `${at + 1}-5` : `${at + 1}`)
    );
    this.course = new Course(box, box.path(this.newName()));
  }

  newName() {
    return `${this.seed}_${++this.serial}`;
  }

  pick<Value>(values: readonly Value[]) {
    return values[Math.floor(values.length * this.random())];
  }

  newWork() {
    const answers = [this.pick(["1", "1", "1", "7", "uno", "?"]), this.pick(["2", "2", "dos"])];
    return program(...answers, this.newName());
  }

  get present() {
    return this.students.filter(({ inClass }) => inClass.length > 0);
  }

  idOf({ siteId }: Student) {
    return this.course.folder.record.students.find((each) => each.siteId === siteId)!.id;
  }

  current({ attempt, decisions }: Student): Judged {
    return {
      work: attempt.text,
      mended: decisions.get("mended")?.value as string,
      tests: this.tests,
    };
  }

  verdicts({ work, mended, tests }: Judged) {
    const files = {
      files: asSubmitted({ "a.c": work }),
      mended: asSubmitted(mended ? { "a.c": mended } : {}),
    };
    const { findings } = standIn({ ...files, remarks: [] }, tests);
    return Object.fromEntries(
      Object.entries(findings).map((
        [id, each],
      ) => [id, settle(each, { answers: this.answers }).verdict]),
    );
  }

  /** The model's own account of what a decision rests on. */
  grounds(student: Student, { setting, entry = "" }: Decision, judged: Judged) {
    const { work, tests } = judged;
    const verdicts = this.verdicts(judged);
    const open = Object.entries(this.points.Tests)
      .filter(([id]) => verdicts[id] === "unread" && !student.decisions.has(`verdicts ${id}`))
      .map(([id, worth]) => [id, worth, tests[id]]);
    return JSON.stringify(
      {
        "points": [work, entry === "Bonus" ? this.points.Bonus : open],
        "verdicts": [work, tests[entry], verdicts[entry]],
        "comment": work,
        "mended": work,
        "late-days": student.attempt.text,
        "attempt": student.inClass.map(({ text }) => text),
      }[setting],
    );
  }

  async run(download?: string, flags: Run = {}) {
    const killAfter = this.pick([1, 2, undefined, undefined, undefined, undefined]);
    this.isDiskFull = below(12, this.random) === 0;
    const { tests, points, release, isDiskFull } = this;
    const due = this.isD2l || this.isTeamWork ? DUE : undefined;
    this.log.push(JSON.stringify({ killAfter, isDiskFull }));
    await this.course.mark(download, {
      tests,
      points,
      release,
      due,
      killAfter,
      isDiskFull,
      ...flags,
    })
      .catch((error) => error instanceof Killed || Promise.reject(error));
    for (const student of this.present) {
      const mark = this.course.folder.markOf(this.idOf(student));
      if (!mark || mark.machine.isProvisional) student.shown = undefined;
      else if (!mark.needsJudging) student.shown = this.current(student);
      if (killAfter === undefined && !isDiskFull) deepEqual(student.shown, this.current(student));
    }
  }

  /** The start of each of a student's rows in the site's sheet. A team's number is another's member's. */
  rowsOf({ name, number }: Student) {
    if (this.isD2l) return [`#3${number},${name.replace(" ", ",")},`];
    if (!this.isTeamWork) return [`Participant ${number},${name},`];
    return [4 - number, 4 + number].map((id) => `Participant ${id},Li ${id},${name},`);
  }

  markDownload(name: string) {
    for (const [at, attempts] of this.downloads.get(name)!.entries()) {
      const student = this.students[at];
      for (const attempt of attempts.filter((each) => !student.inClass.includes(each))) {
        const later = student.inClass.findIndex(({ day = 0 }) => this.isD2l && day > attempt.day!);
        student.inClass.splice(later < 0 ? Infinity : later, 0, attempt);
      }
      if (attempts.length === 0 || this.isD2l) continue;
      const newest = Math.max(...student.inClass.map(({ day = 0 }) => day));
      student.mayBeOpen = student.inClass.findLast(({ day }) => day) !== attempts[0] ||
        (this.isTeamWork && newest !== attempts[0].day);
    }
    return this.run(name, { times: this.isTeamWork ? `${name}.csv` : undefined });
  }

  /** The marker can decide only on what has been judged. */
  decide(decision: Decision, isByHand: boolean, student = this.pick(this.present)) {
    if (!student.shown) return;
    const [id, { folder }] = [this.idOf(student), this.course];
    const { setting, entry } = decision;
    if (setting === "attempt") decision.value = 1 + below(student.inClass.length, this.random);
    const key = [setting, entry].join(" ").trim();
    const was = `${student.decisions.get(key)?.value ?? ""}`;
    const text = `${decision.value}`;
    if (was === text) return;
    this.log.push(`${id}: ${key} is ${JSON.stringify(text)}${isByHand ? ", by hand" : ""}`);
    student.decisions.set(key, decision);
    decision.madeOn = this.grounds(student, decision, student.shown!);
    if (!isByHand) {
      const { stamp } = folder.markOf(id)!;
      if (setting === "mended") folder.mend(id, "a.c", text);
      else folder.save(id, { setting, entry, was, text, stamp });
    } else if (setting === "mended") {
      this.box.write(`${this.course.out.split("/").at(-1)}/mended/${id}/a.c`, text);
    } else {this.course.decide(id, {
        ...folder.markOf(id)!.written,
        ...asWritten(student.decisions.values()),
      });}
  }

  someDecision(): Decision {
    return this.pick<Decision>([
      { setting: "points", entry: "Bonus", value: this.pick([1, 2]) },
      {
        setting: "verdicts",
        entry: this.pick(["build", "one", "two"]),
        value: this.pick(["pass", "fail", 0.5]),
      },
      { setting: "verdicts", entry: "two", value: "pass" },
      { setting: "comment", value: this.newName() },
      { setting: "late-days", value: this.pick([0, 1]) },
      { setting: "attempt", value: 1 },
      { setting: "mended", value: program(this.pick(["1", "7"]), "2", this.newName()) },
    ]);
  }

  readonly changes: Record<string, () => unknown> = {
    "a new download": () => {
      const name = this.newName();
      for (const { atSite, name: who, siteId } of this.students) {
        const day = (atSite.at(-1)?.day ?? 7) + 1 + below(2, this.random);
        if (below(2, this.random) === 0 || this.downloads.size === 0) {
          atSite.push({ text: this.newWork(), day });
        }
        for (const { text, day } of atSite.slice(this.isD2l ? 0 : -1)) {
          const folder = this.isD2l
            ? `${siteId} - ${who} - Oct ${day}, 2026 803 PM`
            : `${who}_${siteId}_assignsubmission_file`;
          this.box.write(`${name}/${folder}/a.c`, text);
        }
      }
      const times = this.students.flatMap((each) =>
        this.rowsOf(each).map((row) =>
          `${row}"${each.number === 1 ? EXTENSION : ""}",${
            each.atSite.at(-1)?.day
          } October 2026 20:03`
        )
      );
      const head = "Identifier,Full name,Group,Status,Last modified (submission)";
      if (this.isTeamWork) this.box.write(`${name}.csv`, [head, ...times].join("\n"));
      this.downloads.set(
        name,
        this.students.map(({ atSite }) => atSite.slice(this.isD2l ? 0 : -1)),
      );
      return this.markDownload(name);
    },
    "an earlier download": () => this.markDownload(this.pick([...this.downloads.keys()])),
    "work by mail": async () => {
      const [student, text, name] = [this.pick(this.students), this.newWork(), this.newName()];
      this.box.write(`${name}/${student.siteId}/a.c`, text);
      student.inClass.push({ text });
      await this.run(name, { isAdding: true });
      Deno.removeSync(this.box.path(name), { recursive: true });
    },
    "a removal": () => {
      if (this.present.length < 2) return;
      const student = this.pick(this.present);
      const own = student.inClass.filter(({ day }) => day);
      student.inClass = own.length < student.inClass.length ? own : [];
      if (student.inClass.length === 0) student.shown = undefined;
      return this.run(undefined, { remove: student.siteId });
    },
    "a changed test": () => {
      this.tests = { one: this.pick(["1", "7"]), two: this.pick(["2", "3"]) };
      return this.run();
    },
    "a changed rubric": () => {
      this.points = this.pick(RUBRICS);
      return this.run();
    },
    "an upgrade": () => {
      this.release += "1";
      return this.run();
    },
    "an answer": () => {
      const key = this.pick([`uno => ${this.tests.one}`, `dos => ${this.tests.two}`]);
      this.course.folder.answer(key, this.answers[key] = this.pick([true, false]));
    },
  };

  readonly steps: Record<string, () => unknown> = {
    ...this.changes,
    "a run": () => this.run(),
    "a decision": () => this.decide(this.someDecision(), false),
    "two decisions": () =>
      [false, true].map((isByHand) => this.decide(this.someDecision(), isByHand)),
    "a decision by hand, and a change before anything reads it": () => {
      this.decide(this.someDecision(), true);
      const name = this.pick(Object.keys(this.changes));
      this.log.push(name);
      return this.changes[name]();
    },
    "settling everyone": () => {
      for (const student of this.present) {
        const isByHand = this.pick([true, false]);
        this.decide(this.someDecision(), !isByHand, student);
        this.decide({ setting: "points", entry: "Tests", value: 0 }, isByHand, student);
      }
    },
    "confirming everyone": () => {
      for (const student of this.present.filter(({ shown }) => shown)) {
        const [id, { folder }] = [this.idOf(student), this.course];
        folder.confirm(id, folder.markOf(id)!.stamp);
        for (const each of student.decisions.values()) {
          each.madeOn = this.grounds(student, each, student.shown!);
        }
      }
    },
    "a move": () => {
      const out = this.box.path(this.newName());
      Deno.renameSync(this.course.out, out);
      this.course = new Course(this.box, out);
    },
  };

  stillApplying(student: Student) {
    return [...student.decisions.values()]
      .filter((each) => each.madeOn === this.grounds(student, each, this.current(student)));
  }

  /** The same work as a plain class in a new folder, with the decisions that still apply. */
  async markAfresh() {
    const { tests, points, answers, isD2l, isTeamWork } = this;
    const all = this.present.map((student) => ({
      number: student.number,
      ...student.attempt,
      decisions: this.stillApplying(student).filter(({ setting }) => setting !== "attempt"),
    }));
    const state = JSON.stringify([all, tests, points, answers]);
    if (state === this.fresh.state) return this.fresh.finals;
    const name = this.newName();
    const course = new Course(this.box, this.box.path(`${name}/marks`));
    course.decide("class/answers", { answers });
    for (const { number, text, decisions } of all) {
      this.box.write(`${name}/class/s${number}/a.c`, text);
      course.decide(`s${number}`, asWritten(decisions));
      const mended = decisions.find(({ setting }) => setting === "mended");
      if (mended) this.box.write(`${name}/marks/mended/s${number}/a.c`, `${mended.value}`);
    }
    const times = all.map(({ number, day }) =>
      `s${number},${
        day ? `${isTeamWork && number === 1 ? day - 2 : day} October 2026 20:03` : ""
      }\n`
    );
    this.box.write(`${name}/times.csv`, `Student,Submitted\n${times.join("")}`);
    const lateness = isD2l || isTeamWork ? { due: DUE, times: `${name}/times.csv` } : {};
    this.fresh = {
      state,
      finals: await course.mark(`${name}/class`, { tests, points, ...lateness }),
    };
    return this.fresh.finals;
  }

  async check() {
    const fresh = await this.markAfresh();
    const { marks } = this.course.folder.sheet();
    const rows = this.students.flatMap((each) => this.rowsOf(each));
    const head = this.isD2l
      ? "OrgDefinedId,First Name,Last Name,A Points Grade"
      : `Identifier,Full name,${this.isTeamWork ? "Group," : ""}Grade`;
    const upload = (await this.course.grades([head, ...rows].join("\n"))).split("\n").slice(1);

    for (const student of this.students) {
      const mark = marks.find(({ student: { siteId } }) => siteId === student.siteId);
      const final = mark?.final ?? null;
      const who = `student ${student.number}: ${mark?.reason}`;
      for (const row of this.rowsOf(student)) {
        equal(upload[rows.indexOf(row)], row + (final ?? ""), who);
      }
      if (student.inClass.length === 0) equal(mark, undefined, who);
      if (!mark) continue;
      const { version: _, "made-on": __, ...written } = mark.written!;
      deepEqual(written, asWritten(student.decisions.values()), who);

      const waiting = student.decisions.size - this.stillApplying(student).length;
      const isJudged = JSON.stringify(student.shown) === JSON.stringify(this.current(student)) &&
        !mark.needsJudging;
      const expected = waiting === 0 ? fresh[`s${student.number}`] : null;
      if (mark.machine.isProvisional) continue;
      if (isJudged) equal(mark.unconfirmed.length, waiting, who);
      if (final !== null || (isJudged && !student.mayBeOpen)) equal(final, expected, who);
    }
  }

  async play() {
    for (let step = 0; step < STEPS; step++) {
      const name = step === 0 ? "a new download" : this.pick(Object.keys(this.steps));
      this.log.push(name);
      await this.steps[name]();
      await this.check();
    }
  }
}

systemTest("in a week of marking, every final grade is that of a fresh marking", async (box) => {
  for (let seed = 1; seed <= Number(Deno.env.get("REPRISE_WEEKS") ?? 6); seed++) {
    const week = new Week(box, seed);
    await week.play().catch((cause) => {
      throw new Error(`Week ${seed} went wrong after:\n${week.log.join("\n")}`, { cause });
    });
  }
});
