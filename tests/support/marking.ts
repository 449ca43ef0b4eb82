// Runs `mark` and `grades` in this process, with a stand-in for the judge.

import type { ProcessHost } from "../../lib/hosts/process.ts";
import type { Assignment } from "../../lib/judge/assignment.ts";
import type { Definition } from "../../lib/judge/model/files/definition.ts";
import { laidOver } from "../../lib/judge/submission/overlay.ts";
import type { Submission } from "../../lib/judge/submission/submission.ts";
import { markClass, type MarkOptions } from "../../lib/marking/mark_class.ts";
import { MarksFolder } from "../../lib/marking/marks_folder.ts";
import { type UploadOptions, writeUpload } from "../../lib/marking/sheets/upload.ts";
import { Lifetime } from "../../lib/hosts/lifetime.ts";
import type { Finding } from "../../lib/report/result.ts";
import type { Sandbox } from "./system.ts";

/** What each test expects, by its id. */
export type Tests = Record<string, string>;

export const TESTS: Tests = { one: "1", two: "2" };
export const RUBRIC = { build: 2, Tests: { one: 4, two: 4 } };

/** Work that answers each test with a word. It builds unless it has a "?". */
export function program(...answers: string[]) {
  return `int main() {}\n// ${answers.join(" ")}\n`;
}

export const RIGHT = program("1", "2");
export const HALF = program("1", "0");

/** A number that is not the test's fails it, and a word is a question. */
function findingOn(answer: string, expected: string): Finding {
  const passed = { verdict: "pass", summary: "Right." } as const;
  if (answer === expected) return passed;
  if (/^\d/.test(answer)) return { verdict: "fail", summary: "Wrong." };
  const key = `${answer} => ${expected}`;
  const questions = [{ key, text: "Is it right?", model: expected, student: answer, details: [] }];
  return { verdict: "unread", summary: "Other words.", asked: { questions, otherwise: passed } };
}

export function standIn({ files, mended = [] }: Submission, tests: Tests) {
  const [handedIn, judged] = [files, laidOver(mended, files)]
    .map((all) => all.map(({ bytes }) => new TextDecoder().decode(bytes)).join(""));
  const answers = /\/\/ (.*)/.exec(judged)?.[1].split(" ") ?? [];
  const findings = Object.entries(tests).map(([id, expected], at): [string, Finding] => [
    id,
    judged.includes("?")
      ? { verdict: "unread", summary: "Not built." }
      : findingOn(answers[at] ?? "0", expected),
  ]);
  const build: Finding = { verdict: handedIn.includes("?") ? "fail" : "pass", summary: "Build." };
  return {
    findings: { build, ...Object.fromEntries(findings) },
    remarks: [],
    isProvisional: false,
  };
}

export interface Run extends Partial<MarkOptions> {
  tests?: Tests;
  points?: Assignment["rubric"];
  /** Where the assignment is kept. */
  path?: string;
  /** Stands for the release of Reprise. */
  release?: string;
  /** The run is killed once it has judged this many. */
  killAfter?: number;
  /** The machine fails on every submission. */
  isDiskFull?: boolean;
}

export class Killed extends Error {}

/** The folder `marks` in a sandbox. Paths are the sandbox's. */
export class Course {
  said = "";
  judged = 0;

  constructor(readonly box: Sandbox, public out = box.path("marks")) {}

  async mark(submissions?: string, run: Run = {}) {
    const { tests = TESTS, points = RUBRIC, release, killAfter, isDiskFull, times, ...flags } = run;
    const answered = Object.entries(tests).map(([id, printed]) => ({ id, answers: [{ printed }] }));
    const assignment = {
      name: "sums",
      title: "Sums",
      hints: { program: "sums", functions: [], words: [] },
      checks: ["build", ...Object.keys(tests)].map((id) => ({ id, title: id })),
      rubric: points,
      path: run.path,
      late: [10],
      adapterSettings: {},
      definition: { tests: answered, settings: {} } as unknown as Definition,
    } as unknown as Assignment;
    [this.said, this.judged] = ["", 0];
    const say = (text: string) => void (this.said += `${text}\n`);
    const pause = () =>
      this.judged === killAfter ? Promise.reject(new Killed()) : Promise.resolve();
    const host = {
      write: say,
      warn: say,
      pause,
      command: "reprise mark",
      lifetime: new Lifetime(),
    };
    const judge = {
      hash: JSON.stringify([tests, release]),
      judge: (submission: Submission) => {
        this.judged++;
        if (isDiskFull) return Promise.reject(new Error("the disk is full"));
        return Promise.resolve(standIn(submission, tests));
      },
      [Symbol.asyncDispose]: () => Promise.resolve(),
    };
    await markClass({
      assignment,
      out: this.out,
      submissions: submissions && this.box.path(submissions),
      times: times && times !== "none" ? this.box.path(times) : times,
      jobs: 1,
      openJudge: () => Promise.resolve(judge),
      writeReports() {},
      ...flags,
    }, host as unknown as ProcessHost);
    return this.finals();
  }

  get folder() {
    return new MarksFolder(this.out);
  }

  /** By id. An open grade is null. */
  finals() {
    return Object.fromEntries(
      this.folder.sheet().marks.map(({ student, final }) => [student.id, final ?? null]),
    );
  }

  reason(id: string) {
    return this.folder.markOf(id)?.reason ?? "";
  }

  /** Writes a student's decisions by hand. */
  decide(id: string, decisions: object) {
    Deno.mkdirSync(`${this.out}/decisions/class`, { recursive: true });
    Deno.writeTextFileSync(`${this.out}/decisions/${id}.json`, JSON.stringify(decisions));
  }

  /** The sheet to upload, with what is open left out unless the flags say otherwise. */
  async grades(sheet: string | Uint8Array, flags: Partial<UploadOptions> = {}) {
    this.box.write("sheet.csv", sheet);
    const options = { out: this.out, gradebook: this.box.path("sheet.csv"), isPartial: true };
    this.said = "";
    const lines = await writeUpload(
      { ...options, writeReports() {}, ...flags },
      (text) => this.said += `${text}\n`,
    );
    this.said += lines.join("\n");
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(
      Deno.readFileSync(`${this.out}/upload/grades.csv`),
    );
  }
}
